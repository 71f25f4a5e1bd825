use crate::support::school::Class;
use crate::support::{Client, Fields, Server, json};

#[test]
fn a_pupil_signs_in_with_a_card_that_the_teacher_can_replace() {
    let server = Server::start();
    let class = server.class();
    let mut card = class.upload("Name\n<b>Pupil</b> Alpha\n").is(201)["pupils"][0].take();
    card["secret_words"] = card
        .text("secret_words")
        .replace('-', " ")
        .to_uppercase()
        .into();
    let in_lower_case = Class {
        code: class.code.to_lowercase(),
        ..Class::new(&class.teacher)
    };
    let pupil = server
        .nobody()
        .with_tokens(in_lower_case.sign_in(&card).is(200));
    Class::new(&class.teacher)
        .sign_in(&card)
        .refused(401, "invalid_credentials");
    pupil
        .patch("/v1/me", json!({ "name": "Other" }))
        .refused(403, "forbidden");
    pupil.delete("/v1/me").refused(403, "forbidden");

    let page = class
        .teacher
        .post(&class.at("/cards?format=html"), json!({}))
        .text;
    assert!(page.contains("&lt;b&gt;Pupil"));
    assert!(page.contains(&class.code));
    pupil.get("/v1/me").refused(401, "invalid_token");
    class.sign_in(&card).refused(401, "invalid_credentials");
    let only_this_pupil = json!({ "pupil_ids": [card["id"]] });
    let reprint = class
        .teacher
        .post(&class.at("/cards"), only_this_pupil)
        .is(201);
    class.sign_in(&reprint["cards"][0]).is(200);
}

#[test]
fn a_teacher_sees_only_what_a_player_did_as_a_member_and_has_no_hold_on_their_account() {
    let server = Server::start();
    let class = server.class();
    let player = server.register("own-account");
    let join = |code| player.post("/v1/join-requests", json!({ "join_code": code }));
    let new_code = || {
        class
            .teacher
            .post(&class.at("/join-code"), json!({}))
            .is(201)
            .text("join_code")
    };
    let expired = new_code();
    server.db.sql("UPDATE classes SET join_code_expires_at = 1");
    join(expired).blames("/join_code");
    join(class.code.clone()).blames("/join_code");
    assert_eq!(join(new_code()).is(201)["approved"], false);
    let begun_before = player.drill(2);
    class
        .teacher
        .post(
            &class.at(&format!("/join-requests/{}/approve", player.id())),
            json!({}),
        )
        .is(200);
    player.finish(begun_before, 0);
    player.finish(
        player.start(json!({ "game": "drill", "initials": "abc", "level": 2, "seed": "s" })),
        0,
    );
    let shown = player.finish(player.drill(1), 0);

    let answers = class
        .teacher
        .all(&class.at(&format!("/pupils/{}/answers?limit=3", player.id())));
    assert_eq!(answers.len(), 10);
    assert!(
        answers
            .iter()
            .all(|answer| answer["session_id"] == shown["id"] && answer["seconds"].is_number())
    );
    assert!(
        class
            .report("/facts")
            .list("facts")
            .iter()
            .all(|fact| fact["operator"] != "*")
    );
    assert_eq!(
        class.report("/leaderboard")["items"],
        json!([
            {
                "rank": 1,
                "nickname": player.tokens["user"]["nickname"],
                "total_points": 145,
                "games_played": 1,
            },
        ])
    );
    class
        .teacher
        .get(&format!("/v1/users/{}/export", player.id()))
        .refused(403, "forbidden");
    class
        .teacher
        .delete(&format!("/v1/users/{}", player.id()))
        .refused(403, "forbidden");
    class
        .teacher
        .post(&class.at("/cards"), json!({ "pupil_ids": [player.id()] }))
        .refused(403, "forbidden");

    let mut open = player.drill(1);
    class
        .teacher
        .delete(&class.at(&format!("/pupils/{}", player.id())))
        .is(204);
    player.answer(&mut open, false);
    assert!(class.report("/facts").list("facts").is_empty());
}

#[test]
fn a_co_teacher_shares_the_class_until_removed() {
    let server = Server::start();
    let class = server.class();
    let colleague = server.staff("teacher", "colleague", "Default");
    server.register("player");
    class
        .teacher
        .post(&class.at("/teachers"), json!({ "username": "player" }))
        .blames("/username");
    class
        .teacher
        .post(&class.at("/teachers"), json!({ "username": "Colleague" }))
        .is(201);
    colleague
        .delete(&class.at(&format!("/teachers/{}", class.teacher.id())))
        .is(204);
    assert_eq!(colleague.all("/v1/classes").len(), 1);
    assert_eq!(class.teacher.all("/v1/classes").len(), 0);
    colleague
        .delete(&class.at(&format!("/teachers/{}", colleague.id())))
        .refused(409, "not_applicable");
}

#[test]
fn an_api_key_is_hashed_scoped_rotatable_and_revocable() {
    let server = Server::start();
    let admin = server.staff("admin", "admin", "Default");
    let key = admin.api_key(json!(["tokens", "classes"]));
    assert!(server.db.tables_holding(key.tokens.text("key")).is_empty());
    let sign_in = |key: &Client| {
        key.with_tokens(
            key.post("/v1/auth/external", json!({ "external_id": "s-1" }))
                .is(200),
        )
    };
    let class = Class::new(&key);
    let pupil = sign_in(&key);
    assert_eq!(
        class
            .upload("sourcedId,givenName,familyName\ns-1,Pupil,Alpha\n")
            .is(201)["pupils"][0]["id"],
        pupil.id()
    );
    key.get(&class.at("/gradebook")).refused(403, "forbidden");

    let next = admin
        .post(
            "/v1/api-keys",
            json!({ "name": "Next", "scopes": ["results"], "replaces": key.tokens["id"] }),
        )
        .is(201);
    admin
        .delete(&format!("/v1/api-keys/{}", key.tokens.text("id")))
        .is(204);
    assert_eq!(
        [key.get("/v1/classes").status, pupil.get("/v1/me").status],
        [401, 401]
    );
    assert_eq!(
        key.with_bearer(&next.text("key"))
            .get(&class.at("/gradebook"))
            .is(200)["pupils"][0]["name"],
        "Pupil Alpha"
    );
    server.db.cli(&["school", "add", "Other"], "");
    let other_admin = server.staff("admin", "other-admin", "Other");
    let other_key = other_admin.api_key(json!(["tokens"]));
    assert_ne!(sign_in(&other_key).id(), pupil.id());
}

#[test]
fn an_admin_corrects_staff_but_the_last_admin_stays_one() {
    let server = Server::start();
    let admin = server.staff("admin", "admin", "Default");
    let class = server.class();
    let edit = |user: &Client, fields| admin.patch(&format!("/v1/users/{}", user.id()), fields);
    edit(&admin, json!({ "role": "teacher" })).refused(409, "not_applicable");
    edit(&class.teacher, json!({ "role": "player" })).blames("/role");
    edit(&class.pupil("Pupil"), json!({ "role": "admin" })).refused(409, "not_applicable");
    edit(&class.teacher, json!({ "name": "Head", "role": "admin" })).is(200);
    edit(&admin, json!({ "role": "teacher" })).is(200);
    admin.get("/v1/users").refused(403, "forbidden");
    assert_eq!(class.teacher.all("/v1/users?role=admin")[0]["name"], "Head");
}
