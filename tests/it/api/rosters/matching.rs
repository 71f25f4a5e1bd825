//! Which of the school's pupils each row means, upload after upload.

use super::{column, preview};
use crate::support::school::Class;
use crate::support::{Fields, Server, Value, json};

const NUMBERED: &str = "Student number,Name\n1,One Alpha\n2,Two Beta\n3,Three Gamma\n";

/// A class for a teacher, an admin and a key, each in a school of its own.
fn classes_of_each_caller(server: &Server) -> [Class; 3] {
    for school in ["Second", "Third"] {
        server.db.cli(&["school", "add", school], "");
    }
    let admin = server.staff("admin", "admin", "Second");
    let key = server
        .staff("admin", "other-admin", "Third")
        .api_key(json!(["classes"]));
    [server.class(), Class::new(&admin), Class::new(&key)]
}

fn outcomes(import: &Value) -> Vec<Value> {
    column(import, "outcome")
}

#[test]
fn a_second_upload_duplicates_nobody_and_namesakes_stay_two() {
    let server = Server::start();
    let class = server.class();
    let plain = "Name\nZoë O'Alpha\nPupil van Beta\nPupil van Beta\n";
    let first = class.upload(plain).is(201);
    assert_eq!(column(&first, "username"), ["zoeo", "pupilv", "pupilv2"]);
    assert!(first["pupils"][2].text("note").contains("two children"));
    for card in first.list("pupils") {
        assert_eq!(class.sign_in(card).is(200)["user"]["id"], card["id"]);
    }
    let one_namesake = "Student ID,Name\n1002,Pupil van Beta\n";
    assert_eq!(
        outcomes(&preview(&class, "", one_namesake).is(200)),
        ["question"]
    );
    let with_ids =
        "Student ID,Name\n001001,ZOË O’ALPHA\n1002,Pupil van Beta\n1003,Pupil van Beta\n";
    let retyped = with_ids
        .replace("001001", "1001")
        .replace("van ", "van \u{200E}");
    for file in [plain, with_ids, with_ids, &retyped, plain] {
        let again = class.upload(file).is(201);
        assert_eq!(column(&again, "id"), column(&first, "id"));
        assert_eq!(outcomes(&again), ["unchanged"; 3]);
    }
    let other_ids = with_ids.replace("100", "200");
    assert_eq!(
        outcomes(&preview(&class, "", other_ids).is(200)),
        ["question"; 3]
    );
    let changed = "Student ID,Name\n1001,Zoë Gamma\n1004,Pupil van Beta\n1001,Zoë Gamma\n";
    let changed = class.upload(changed).is(201);
    assert_eq!(outcomes(&changed), ["renamed", "created"]);
    assert_eq!(changed["skipped"][0]["reason"], "It repeats row 2.");
    assert_eq!(class.pupils().len(), 4);
}

#[test]
fn a_newcomer_never_inherits_an_account_through_a_list_number() {
    let server = Server::start();
    for class in classes_of_each_caller(&server) {
        let first = class.upload(NUMBERED).is(201);
        let leaver = &first["pupils"][1];
        let newcomer = NUMBERED.replace("Two Beta", "Two Delta");

        let asked = preview(&class, "", newcomer.clone()).is(200);
        assert_eq!(outcomes(&asked), ["unchanged", "question", "unchanged"]);
        assert_eq!(asked["pupils"][1]["candidates"][0]["id"], leaver["id"]);
        let problem = class
            .upload(newcomer.clone())
            .refused(422, "invalid_roster");
        assert_eq!(problem["errors"][0]["parameter"], "matches");
        assert!(problem.text("detail").contains(&leaver.text("id")));

        let answered = class.upload_with("matches=3:new", newcomer.clone()).is(201);
        assert_eq!(outcomes(&answered), ["unchanged", "created", "unchanged"]);
        let again = class.upload(newcomer).is(201);
        assert_eq!(column(&again, "id"), column(&answered, "id"));
        assert_eq!(class.sign_in(leaver).is(200)["user"]["name"], "Two Beta");

        // No question is needed once the leaver is out, or if the names share nothing.
        class
            .teacher
            .delete(&class.member(&first["pupils"][0]))
            .is(204);
        let others = "Student number,Name\n1,One Epsilon\n3,Four Zeta\n";
        assert_eq!(
            outcomes(&class.upload(others).is(201)),
            ["created", "created"]
        );
    }
}

#[test]
fn a_renumbered_list_keeps_every_childs_account() {
    let server = Server::start();
    let class = server.class();
    let first = column(&class.upload(NUMBERED).is(201), "id");
    let shifted = "Student number,Name\n1,Sibling Alpha\n2,One Alpha\n3,Two Beta\n4,Three Gamma\n";
    for newcomer in ["created", "unchanged"] {
        let import = class.upload(shifted).is(201);
        assert_eq!(import["pupils"][0]["outcome"], newcomer);
        assert_eq!(column(&import, "id")[1..], first);
    }
}

#[test]
fn two_teachers_may_both_number_their_pupils_from_one() {
    let server = Server::start();
    let class = server.class();
    class
        .upload("Student number,Name\n1,One\n2,Two Beta\n")
        .is(201);
    let colleague = Class::new(&server.staff("teacher", "colleague", "Default"));
    let file = "Student number,Name\n1,One\n2,Two Gamma\n";
    let import = colleague.upload(file).is(201);
    assert_eq!(outcomes(&import), ["created", "created"]);
    assert!(!import.to_string().contains("Beta"));
    assert_eq!(outcomes(&colleague.upload(file).is(201)), ["unchanged"; 2]);
    let newcomer = preview(&colleague, "", file.replace("Gamma", "Delta")).is(200);
    assert_eq!(newcomer["pupils"][1]["candidates"][0]["name"], "Two Gamma");
    assert_eq!(outcomes(&newcomer), ["unchanged", "question"]);
    let export = format!("/v1/users/{}/export", import["pupils"][1].text("id"));
    assert_eq!(
        colleague.teacher.get(&export).is(200)["classes"][0]["list_number"],
        "2"
    );
}

#[test]
fn a_real_id_renames_and_the_preview_shows_both_names() {
    let server = Server::start();
    for class in classes_of_each_caller(&server) {
        for (heading, id) in [
            ("Student ID", "S1001"),
            ("sourcedId", "7"),
            ("Username", "one"),
        ] {
            let file = |name: &str| format!("{heading},Name\n{id},{name}\n");
            let card = class.enrol(&file("One Alpha"));
            let shown = preview(&class, "", file("One Beta")).is(200)["pupils"][0].take();
            assert_eq!(shown["outcome"], "renamed");
            assert_eq!(
                [&shown["previous_name"], &shown["name"]],
                ["One Alpha", "One Beta"]
            );
            assert_eq!(class.sign_in(&card).is(200)["user"]["name"], "One Alpha");
            class.enrol(&file("One Beta"));
            assert_eq!(class.sign_in(&card).is(200)["user"]["name"], "One Beta");
            class
                .teacher
                .delete(&format!("/v1/users/{}", card.text("id")))
                .is(204);
        }
    }
}

#[test]
fn a_wholly_new_name_under_an_id_is_a_question_and_the_id_follows_the_answer() {
    let server = Server::start();
    let class = server.class();
    for (heading, id, successor) in [
        ("Student ID", "S1001", "Two Beta"),
        ("Username", "alpha", "Sibling Alpha"),
    ] {
        let file = |name: &str| format!("{heading},Name\n{id},{name}\n");
        let first = class
            .upload_with("matches=2:new", file("One Alpha"))
            .is(201);
        class.upload(file(successor)).refused(422, "invalid_roster");
        let second = class.upload_with("matches=2:new", file(successor)).is(201);
        assert_ne!(column(&second, "id"), column(&first, "id"));
        let renamed = class.upload(file(&format!("{successor}-Gamma"))).is(201);
        assert_eq!(column(&renamed, "id"), column(&second, "id"));
    }
}

#[test]
fn a_corrected_spelling_is_offered_as_a_match() {
    let server = Server::start();
    let class = server.class();
    let list = |name: &str| format!("Name\n{name}\nTwo Beta\nThree Gamma\n");
    let card = class.enrol(&list("Zoe Alhpa"));
    for spelling in [
        "Zoe Alpha",
        "Zoë Alhpa",
        "Alhpa Zoe",
        "Zoe Middle Alhpa",
        "Zoe A",
        "Zoey Alpha",
        "Zosia Alhpa",
    ] {
        let asked = preview(&class, "", list(spelling)).is(200)["pupils"][0].take();
        assert_eq!(asked["outcome"], "question", "{spelling}");
        assert_eq!(asked["candidates"][0]["name"], "Zoe Alhpa");
    }
    for half_alike in ["Zoe Delta", "Sibling Alhpa"] {
        let shown = preview(&class, "", list(half_alike)).is(200)["pupils"][0].take();
        assert_eq!(shown["outcome"], "created");
        assert_eq!(shown["candidates"][0]["id"], card["id"]);
    }
    assert!(preview(&class, "", list("Wholly Other")).is(200)["pupils"][0]["candidates"].is_null());
    // On its own the row may well be a newcomer, so it is offered but not asked.
    let alone = preview(&class, "", "Name\nZoe Alpha\n").is(200)["pupils"][0].take();
    assert_eq!(alone["outcome"], "created");
    assert_eq!(alone["candidates"][0]["id"], card["id"]);

    class
        .upload(list("Zoe Alpha"))
        .refused(422, "invalid_roster");
    let twice = format!("matches=2:{0},3:{0}", card.text("id"));
    class
        .upload_with(&twice, list("Zoe Alpha"))
        .refused(422, "invalid_roster");
    let confirmed = class.upload_with(&format!("matches=2:{}", card.text("id")), list("Zoe Alpha"));
    assert_eq!(
        outcomes(&confirmed.is(201)),
        ["renamed", "unchanged", "unchanged"]
    );
    assert_eq!(class.sign_in(&card).is(200)["user"]["name"], "Zoe Alpha");
    assert_eq!(class.pupils().len(), 3);
}

#[test]
fn a_late_pupil_may_share_a_classmates_name() {
    let server = Server::start();
    let class = server.class();
    class.upload(NUMBERED).is(201);
    assert_eq!(class.enrol("Name\nOne Alpha\n")["outcome"], "unchanged");
    let said_so = class
        .upload_with("matches=2:new", "Name\nOne Alpha\n")
        .is(201);
    let numbered = class.enrol("Student number,Name\n4,Two Beta\n");
    let form = json!({ "given_name": "Three", "family_name": "Gamma" });
    let single = class.teacher.post(&class.at("/pupils"), form).is(201);
    for card in [&said_so["pupils"][0], &numbered, &single] {
        assert_eq!(class.sign_in(card).is(200)["user"]["id"], card["id"]);
    }
    let whole = format!("{NUMBERED}4,Two Beta\n5,One Alpha\n6,Three Gamma\n");
    assert_eq!(outcomes(&class.upload(whole).is(201)), ["unchanged"; 6]);

    class.teacher.delete(&class.member(&single)).is(204);
    let stayer = preview(&class, "", "Name\nThree Gamma\n").is(200)["pupils"][0].take();
    assert_eq!(stayer["candidates"][0]["id"], single["id"]);
}

#[test]
fn a_pupil_who_was_taken_out_comes_back_to_the_same_account_and_grades() {
    let server = Server::start();
    let class = server.class();
    let card = class.enrol("Name\nOne Alpha\n");
    let child = server.nobody().with_tokens(class.sign_in(&card).is(200));
    child.finish(
        child
            .attempt(&class.assign(json!({ "game": "quiz" })))
            .is(201),
        0,
    );
    class.teacher.delete(&class.member(&card)).is(204);
    class.sign_in(&card).is(401);
    let back = class.enrol("Name\nOne Alpha\n");
    assert_eq!(
        [&back["id"], &back["outcome"]],
        [&card["id"], &json!("added")]
    );
    class.sign_in(&card).is(200);
    assert_eq!(
        class.report("/gradebook")["pupils"][0]["grades"][0]["grade"],
        100.0
    );
}

#[test]
fn ids_match_only_within_a_school() {
    let server = Server::start();
    let ids = classes_of_each_caller(&server)
        .map(|class| class.enrol("Student ID,Name\nS1001,One Alpha\n"));
    assert!(ids.iter().all(|pupil| pupil["outcome"] == "created"));
}

#[test]
fn an_id_that_may_have_passed_to_another_child_is_a_question() {
    let server = Server::start();
    for class in classes_of_each_caller(&server) {
        let asks =
            |file: &str| preview(&class, "", file).is(200)["pupils"][0]["outcome"] == "question";
        let leaver = class.enrol("sourcedId,Name\n1,One Alpha\n");
        class.teacher.delete(&class.member(&leaver)).is(204);
        assert!(
            asks("sourcedId,Name\n1,One Gamma\n"),
            "its holder was taken out"
        );
        class.enrol("Student ID,Name\n4B-07,Three Delta\n");
        assert!(
            asks("Student ID,Name\n4B-07,Three Epsilon\n"),
            "it is a list number"
        );
        class.enrol("Username,Name\nfourz,Four Zeta\n");
        assert!(
            asks("Username,Name\nfourz,Four Zero\n"),
            "both names give that username"
        );
    }
    let class = Class::new(&server.staff("teacher", "colleague", "Default"));
    class.enrol("Student ID,Name\nS1002,Two Beta\nS1003,Twin Beta\n");
    let classmates_name = preview(&class, "", "Student ID,Name\nS1002,Twin Beta\n").is(200);
    assert_eq!(outcomes(&classmates_name), ["question"]);
}

#[test]
fn renumbered_namesakes_keep_their_own_accounts() {
    let server = Server::start();
    let class = server.class();
    let first = class
        .upload("Student number,Name\n1,Two Beta\n2,Two Beta\n")
        .is(201);
    let shifted = "Student number,Name\n1,One Alpha\n2,Two Beta\n3,Two Beta\n";
    for _ in 0..2 {
        assert_eq!(
            column(&class.upload(shifted).is(201), "id")[1..],
            column(&first, "id")
        );
    }
}

#[test]
fn a_portal_signs_in_the_child_who_has_a_list_number_now() {
    let server = Server::start();
    let portal = server
        .staff("admin", "admin", "Default")
        .api_key(json!(["tokens", "classes"]));
    let signed_in = |id| {
        portal
            .post("/v1/auth/external", json!({ "external_id": id }))
            .is(200)["user"]
            .take()
    };
    let class = server.class();
    let leaver = class.enrol(NUMBERED);
    assert_eq!(signed_in("1")["id"], leaver["id"]);
    let stranger = json!({ "given_name": "Wholly", "family_name": "Other", "external_id": "1" });
    portal
        .post(&Class::new(&portal).at("/pupils"), stranger)
        .blames("/external_id");
    class.teacher.delete(&class.member(&leaver)).is(204);
    let newcomer = class.enrol("Student number,Name\n1,Four Delta\n");
    assert_eq!(signed_in("1")["id"], newcomer["id"]);

    let nameless = signed_in("9");
    let file = "Student number,Name\n9,Nine Iota\n";
    class.upload(file).refused(422, "invalid_roster");
    class
        .upload_with(&format!("matches=2:{}", nameless.text("id")), file)
        .is(201);
    assert_eq!(signed_in("9")["name"], "Nine Iota");
}

#[test]
fn a_child_with_two_accounts_is_not_enrolled_twice_unasked() {
    let server = Server::start();
    let class = server.class();
    let own = class.enrol("Name\nOne Alpha\n");
    let file = "Student ID,Name\nS1001,One Alpha\n";
    let other = Class::new(&server.staff("teacher", "colleague", "Default")).enrol(file);
    class.upload(file).refused(422, "invalid_roster");
    for (pupil, outcome) in [(own, "unchanged"), (other, "added")] {
        let answered = class.upload_with(&format!("matches=2:{}", pupil.text("id")), file);
        assert_eq!(outcomes(&answered.is(201)), [outcome]);
    }
}
