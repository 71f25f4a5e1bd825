//! Who has power over a pupil's account, as several people act in turn.

use std::io::Write;
use std::net::TcpStream;

use crate::support::lms::{ALLOW_LOOPBACK, INSTRUCTOR, Lms};
use crate::support::school::Class;
use crate::support::{Client, Fields, Reply, Server, Value, json};

const CHILD: &str = "Student ID,Name\nS1001,One Alpha\n";

fn account(pupil: &Value) -> String {
    format!("/v1/users/{}", pupil.text("id"))
}

fn hand_on(caller: &Client, form: Value) -> Reply {
    caller.post("/v1/pupils/hand-on", form)
}

fn rename(class: &Class, pupil: &Value) -> Reply {
    class
        .teacher
        .patch(&class.member(pupil), json!({ "family_name": "Renamed" }))
}

fn new_card(class: &Class, pupil: &Value) -> Reply {
    class
        .teacher
        .post(&class.at("/cards"), json!({ "pupil_ids": [pupil["id"]] }))
}

/// Tries every way to act on the account of a pupil who is in the class.
#[track_caller]
fn assert_powerless(class: &Class, pupil: &Value) {
    let caller = &class.teacher;
    let refusals = [
        new_card(class, pupil),
        rename(class, pupil),
        caller.get(&format!("{}/export", account(pupil))),
        caller.delete(&account(pupil)),
        hand_on(
            caller,
            json!({ "pupil_ids": [pupil["id"]], "to_class_id": class.id() }),
        ),
    ];
    for refusal in refusals {
        refusal.refused(403, "forbidden");
    }
    let cards = caller.post(&class.at("/cards"), json!({})).is(201);
    assert_eq!(cards["cards"], json!([]));
    assert_eq!(cards["left_out"][0]["id"], pupil["id"]);
    let whole_class = json!({ "from_class_id": class.id(), "to_class_id": class.id() });
    assert_eq!(hand_on(caller, whole_class).is(200)["pupils"], json!([]));
    let listed = class.pupils().remove(0);
    assert_eq!(listed["you_keep_account"], false);
    assert!(listed["other_classes"].is_null() && listed["kept_by"].is_null());
    assert!(caller.all("/v1/pupils").is_empty());
}

#[test]
fn enrolling_a_child_gives_no_power_over_their_account() {
    let server = Server::start();
    let admin = server.staff("admin", "admin", "Default");
    let home = server.class();
    let card = home.enrol(CHILD);
    let child = server.nobody().with_tokens(home.sign_in(&card).is(200));
    let others = [
        server.staff("teacher", "colleague", "Default"),
        admin.api_key(json!(["classes"])),
        admin.api_key(json!(["classes", "results"])),
        admin.api_key(json!(["classes", "results", "tokens"])),
    ];
    for other in &others {
        let class = Class::new(other);
        let enrolled = class.enrol("Student ID,Name,Username\nS1001,One Alpha,planted\n");
        assert_eq!(
            [&enrolled["id"], &enrolled["secret_words"]],
            [&card["id"], &Value::Null]
        );
        assert_powerless(&class, &card);

        let by_id = class.enrol("Student ID,Name\nS1001,One Renamed\n");
        assert_eq!(
            [&by_id["outcome"], &by_id["name"]],
            ["unchanged", "One Alpha"]
        );
        let confirmed = format!("matches=2:{}", card.text("id"));
        class
            .upload_with(&confirmed, "Student ID,Name\nS9999,Wholly Other\n")
            .is(201);
        class
            .upload_with("matches=2:new", CHILD)
            .refused(422, "invalid_roster");
        let as_it_is = json!({ "given_name": "One", "extra_puzzle_seconds": 60 });
        other.patch(&class.member(&card), as_it_is).is(200);
        class.sign_in(&card).is(200);
    }
    let export = child.get("/v1/me/export").is(200);
    assert_eq!(export["user"]["name"], "One Alpha");
    assert_eq!(
        export["identities"],
        json!([{ "kind": "external", "id": "S1001" }])
    );
    assert_eq!(
        export["keepers"],
        json!([{ "kind": "class", "name": "Year 4" }])
    );

    let listed = home.pupils().remove(0);
    assert_eq!(listed["kept_by"]["id"], home.id());
    let teachers = listed
        .list("other_classes")
        .iter()
        .map(|class| &class["teachers"][0]);
    assert_eq!(teachers.filter(|name| *name == "Portal").count(), 3);
    assert_eq!(listed.list("other_classes").len(), 4);
    home.teacher
        .get(&format!("{}/export", account(&card)))
        .is(200);
    home.teacher.delete(&account(&card)).is(204);
}

#[test]
fn an_id_alone_enrols_nobody_and_gives_no_name_away() {
    let server = Server::start();
    let admin = server.staff("admin", "admin", "Default");
    let card = server
        .class()
        .enrol("Student ID,Name,Username\nS1001,One Alpha,first\n");
    let others = [
        server.staff("teacher", "colleague", "Default"),
        admin.api_key(json!(["classes"])),
    ];
    for other in &others {
        let class = Class::new(other);
        let guess = json!({ "given_name": "One", "family_name": "Guess", "external_id": "S1001" });
        let refusals = [
            class.upload_with("dry_run=true", "Student ID,Name\nS1001,One Guess\n"),
            class.upload("Username,Name\nfirst,One Guess\n"),
            class.upload_with(
                &format!("matches=2:{}", card.text("id")),
                "Name\nOne Guess\n",
            ),
            other.post(&class.at("/roster/list"), json!({ "pupils": [guess] })),
            other.post(&class.at("/pupils"), guess),
        ];
        for refusal in refusals {
            assert_eq!(refusal.status, 422, "{}", refusal.text);
            assert!(!refusal.text.contains("Alpha"), "{}", refusal.text);
        }
        assert!(class.pupils().is_empty());
        other.delete(&account(&card)).refused(404, "not_found");
    }
}

#[test]
fn each_scope_alone_gives_only_its_own_powers_over_a_keys_pupils() {
    let server = Server::start();
    let admin = server.staff("admin", "admin", "Default");
    let maker = admin.api_key(json!(["classes"]));
    let class = Class::new(&maker);
    let card = class.enrol(CHILD);
    let tries = |key: &Client| {
        let class = class.run_by(key);
        let replies = [
            key.post("/v1/auth/external", json!({ "external_id": "S1001" })),
            key.get(&format!("{}/export", account(&card))),
            key.get("/v1/pupils"),
            rename(&class, &card),
            new_card(&class, &card),
            hand_on(
                key,
                json!({ "pupil_ids": [card["id"]], "to_class_id": class.id() }),
            ),
            key.delete(&account(&card)),
        ];
        replies.map(|reply| reply.status)
    };
    let cases = [
        ("tokens", false, [200, 403, 403, 403, 403, 403, 403]),
        ("results", false, [403, 404, 200, 403, 403, 403, 403]),
        ("classes", false, [403, 403, 200, 404, 404, 404, 404]),
        ("tokens", true, [200, 403, 403, 403, 403, 403, 403]),
        ("results", true, [403, 200, 200, 403, 403, 403, 403]),
        ("classes", true, [403, 403, 200, 200, 201, 200, 204]),
    ];
    for (scope, shares_classes, statuses) in cases {
        let replaces = shares_classes.then_some(&maker.tokens["id"]);
        let form = json!({ "name": "Next", "scopes": [scope], "replaces": replaces });
        let key = admin.with_bearer(&admin.post("/v1/api-keys", form).is(201).text("key"));
        assert_eq!(
            tries(&key),
            statuses,
            "{scope}, sharing classes: {shares_classes}"
        );
    }
}

#[test]
fn a_key_keeps_the_accounts_that_its_sign_ins_make() {
    let server = Server::start();
    let key = server
        .staff("admin", "admin", "Default")
        .api_key(json!(["tokens", "classes"]));
    let form = json!({ "external_id": "S1001", "name": "One Alpha" });
    let pupil = key.post("/v1/auth/external", form).is(200)["user"].take();
    let first_to_enrol = server.class();
    first_to_enrol.enrol(CHILD);
    assert_powerless(&first_to_enrol, &pupil);

    let class = Class::new(&key);
    assert_eq!(
        class.enrol("sourcedId,Name\nS1001,Wholly Other\n")["previous_name"],
        "One Alpha"
    );
    key.post(&class.at("/teachers"), json!({ "username": "teacher" }))
        .is(201);
    new_card(&class.run_by(&first_to_enrol.teacher), &pupil).is(201);
}

#[test]
fn a_class_is_handed_on_to_next_years_teacher() {
    let server = Server::start();
    let last_year = server.class();
    let card = last_year.enrol("Name\nOne Alpha\nTwo Beta\n");
    let next_year = Class::new(&server.staff("teacher", "colleague", "Default"));
    let form =
        json!({ "from_class_id": last_year.id(), "to_class_code": next_year.code.to_lowercase() });
    hand_on(&next_year.teacher, form.clone()).refused(404, "not_found");
    let shown = last_year
        .teacher
        .post("/v1/pupils/hand-on?dry_run=true", form.clone())
        .is(200);
    assert_eq!(shown["to"]["teachers"], json!(["colleague"]));
    assert!(next_year.pupils().is_empty());

    assert_eq!(
        hand_on(&last_year.teacher, form.clone())
            .is(200)
            .list("pupils")
            .len(),
        2
    );
    assert_eq!(
        hand_on(&last_year.teacher, form)
            .is(200)
            .list("left_out")
            .len(),
        2
    );
    assert_powerless(&last_year, &card);
    assert_eq!(
        next_year.enrol("Name\nOne Alpha\nTwo Beta\n")["id"],
        card["id"]
    );
    next_year.sign_in(&card).is(200);
    rename(&next_year, &card).is(200);
    last_year.teacher.delete(&last_year.path).is(204);
    assert!(last_year.teacher.all("/v1/pupils").is_empty());
    next_year
        .sign_in(&new_card(&next_year, &card).is(201)["cards"][0])
        .is(200);
}

#[test]
fn an_admin_keeps_every_account_and_can_hand_one_on_within_the_school() {
    let server = Server::start();
    let admin = server.staff("admin", "admin", "Default");
    let last_year = server.class();
    let card = last_year.enrol(CHILD);
    admin
        .delete(&format!("/v1/users/{}", last_year.teacher.id()))
        .is(204);
    let next_year = Class::new(&server.staff("teacher", "colleague", "Default"));
    next_year.run_by(&admin).enrol(CHILD);
    assert_powerless(&next_year, &card);
    new_card(&next_year.run_by(&admin), &card).is(201);
    let club = Class::new(&admin);
    club.enrol("Name\nOne Alpha\n");
    let whole = |from: &Class| json!({ "from_class_id": from.id(), "to_class_id": club.id() });
    assert_eq!(
        hand_on(&admin, whole(&next_year)).is(200)["left_out"][0]["id"],
        card["id"]
    );
    let shown = admin
        .post("/v1/pupils/hand-on?dry_run=true", whole(&last_year))
        .is(200);
    assert_eq!(shown["namesakes"][0]["id"], card["id"]);

    server.db.cli(&["school", "add", "Other"], "");
    let abroad = Class::new(&server.staff("admin", "stranger", "Other"));
    let to = |class: &Class| json!({ "pupil_ids": [card["id"]], "to_class_code": class.code });
    hand_on(&admin, to(&abroad)).blames("/to_class_code");
    hand_on(&abroad.teacher, to(&abroad)).refused(404, "not_found");
    hand_on(&admin, json!({ "to_class_code": next_year.code })).blames("/from_class_id");
    hand_on(&admin, to(&next_year)).is(200);
    new_card(&next_year, &card).is(201);
}

#[test]
fn co_teachers_keep_a_classs_accounts_for_as_long_as_they_teach_it() {
    let server = Server::start();
    let class = server.class();
    let card = class.enrol(CHILD);
    let colleague = server.staff("teacher", "colleague", "Default");
    class
        .teacher
        .post(&class.at("/teachers"), json!({ "username": "colleague" }))
        .is(201);
    new_card(&class.run_by(&colleague), &card).is(201);
    let club = Class::new(&colleague);
    club.enrol(CHILD);
    class
        .teacher
        .delete(&class.at(&format!("/teachers/{}", colleague.id())))
        .is(204);
    assert_powerless(&club, &card);
}

#[test]
fn a_pupil_who_is_in_no_class_is_still_their_teachers_to_export_or_erase() {
    let server = Server::start();
    let class = server.class();
    let import = class.upload("Name\nOne Alpha\nTwo Beta\n").is(201);
    let [leaver, stayer] = [&import["pupils"][0], &import["pupils"][1]];
    class.teacher.delete(&class.member(leaver)).is(204);
    let out = class
        .teacher
        .all(&format!("/v1/pupils?enrolled=false&kept_by={}", class.id()));
    assert_eq!(out.len(), 1);
    assert_eq!(
        [&out[0]["id"], &out[0]["classes"]],
        [&leaver["id"], &json!([])]
    );
    assert_eq!(
        class.teacher.all("/v1/pupils?enrolled=true&limit=1")[0]["id"],
        stayer["id"]
    );
    class
        .teacher
        .get(&format!("{}/export", account(leaver)))
        .is(200);
    class.teacher.delete(&account(leaver)).is(204);
}

#[test]
fn the_accounts_of_a_deleted_class_stay_with_its_teachers() {
    let server = Server::start();
    let home = server.class();
    let card = home.enrol(CHILD);
    let club = Class::new(&server.staff("teacher", "colleague", "Default"));
    club.enrol(CHILD);
    home.teacher.delete(&home.path).is(204);
    club.teacher.delete(&club.member(&card)).is(204);
    club.enrol(CHILD);
    assert_powerless(&club, &card);

    let again = Class::new(&home.teacher);
    let shown = again
        .upload_with("dry_run=true", "Name\nOne Alpha\n")
        .is(200);
    assert_eq!(shown["pupils"][0]["candidates"][0]["id"], card["id"]);
    again
        .upload_with(
            &format!("matches=2:{}", card.text("id")),
            "Name\nOne Alpha\n",
        )
        .is(201);
    assert_eq!(again.pupils()[0]["kept_by"]["id"], again.id());
    again.sign_in(&card).is(200);
}

#[test]
fn an_lms_pupils_account_is_kept_by_the_course_that_first_launched_them() {
    let server = Server::with(&ALLOW_LOOPBACK);
    let lms = Lms::start();
    lms.register(&server, "");
    let second = json!({ "id": "second-course" });
    let first_teacher = lms.arrive(&server, "First", json!({ "roles": [INSTRUCTOR] }));
    let second_teacher = lms.arrive(
        &server,
        "Second",
        json!({ "roles": [INSTRUCTOR], "context": second }),
    );
    let pupil = lms.arrive(&server, "Pupil", json!({}));
    lms.arrive(&server, "Pupil", json!({ "context": second }));
    let export = format!("/v1/users/{}/export", pupil.id());
    second_teacher.get(&export).refused(403, "forbidden");
    assert_eq!(first_teacher.get(&export).is(200).list("classes").len(), 2);
}

#[test]
fn a_request_for_cards_that_is_abandoned_voids_none() {
    let server = Server::start();
    let class = server.class();
    let list = |pupils: usize| format!("Name\n{}", "One Alpha\n".repeat(pupils));
    let card = class.enrol(&list(20));
    let child = server.nobody().with_tokens(class.sign_in(&card).is(200));
    let request = format!(
        "POST {} HTTP/1.1\r\nHost: test\r\n\
         Authorization: Bearer {}\r\nContent-Length: 2\r\n\r\n{{}}",
        class.at("/cards"),
        class.teacher.tokens.text("access_token")
    );
    let mut connection = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
    connection.write_all(request.as_bytes()).unwrap();
    // Passwords are hashed in turn, so the request is under way after one more, and would have
    // been finished after forty.
    class.sign_in(&card).is(200);
    drop(connection);
    Class::new(&class.teacher).upload(list(40)).is(201);
    child.get("/v1/me").is(200);
    class.sign_in(&card).is(200);
}
