//! Retries and simultaneous edits outside play. The permissions test retries every route once.

use crate::support::{Client, Fields, Server, Value, at_once, json};

const KEY: &str = "0b7d1c52-5c0e-4b57-9f0a-3d6f1f1c8e21";

/// Every kept reply, uncompressed.
fn kept_replies(server: &Server) -> String {
    let blocks = server.db.sql("SELECT body FROM replies").concat();
    let open = |block: &Vec<u8>| lz4_flex::decompress_size_prepended(block).unwrap();
    String::from_utf8(blocks.iter().flat_map(open).collect()).unwrap()
}

#[test]
fn a_retried_import_gives_the_same_cards_on_any_replica_and_stores_no_secret() {
    let server = Server::start();
    let replica = server.replica();
    let admin = server.staff("admin", "admin", "Default");
    let class = server.class();
    let file = "Name\nZyxwv One\nZyxwv Two\n";
    let keyed = |key, server| class.run_by(&class.teacher.with_key(key).via(server));
    keyed("import", &server)
        .upload_with("dry_run=true", file)
        .is(200);
    let replies = at_once(4, |at| {
        keyed("import", [&server, &replica][at % 2]).upload(file)
    });
    assert!(replies.iter().all(|reply| reply.text == replies[0].text));
    let first_card = &replies[0].json["pupils"][0];
    class.sign_in(first_card).is(200);
    assert_eq!(class.pupils().len(), 2);
    keyed("import", &server)
        .upload("Name\nAnother Pupil\n")
        .refused(422, "idempotency_key_reused");

    let print = |query: &str| {
        let path = class.at(&format!("/cards?{query}"));
        class.teacher.with_key("cards").post(&path, json!({}))
    };
    let new_card = print("").is(201)["cards"][0].take();
    assert!(
        print("format=html")
            .text
            .contains(&new_card.text("secret_words"))
    );
    class.sign_in(&new_card).is(200);

    let key = admin
        .with_key("key")
        .api_key(json!(["results"]))
        .tokens
        .text("key");
    let kept = kept_replies(&server);
    assert_eq!(server.db.number("SELECT COUNT(*) FROM replies"), 3);
    assert!(!kept.contains("Zyxwv"));
    for secret in [
        first_card.text("secret_words"),
        new_card.text("secret_words"),
        key,
    ] {
        assert!(!kept.contains(&secret));
        assert_eq!(server.db.tables_holding(&secret), [""; 0]);
    }
}

#[test]
fn a_burst_under_one_key_makes_one_class_pupil_or_assignment() {
    let server = Server::start();
    let replica = server.replica();
    let class = server.class();
    for (path, form) in [
        ("/v1/classes".into(), json!({ "name": "Year 5" })),
        (class.at("/pupils"), json!({ "given_name": "Pupil" })),
        (class.at("/assignments"), json!({ "game": "quiz" })),
    ] {
        let before = class.teacher.all(&path).len();
        let teacher = class.teacher.with_key(&path);
        let replies = at_once(6, |at| {
            teacher
                .via([&server, &replica][at % 2])
                .post(&path, form.clone())
        });
        assert!(
            replies
                .iter()
                .all(|reply| reply.status == 201 && reply.text == replies[0].text)
        );
        assert_eq!(class.teacher.all(&path).len(), before + 1);
    }
}

#[test]
fn a_retried_guest_or_registration_is_one_account_but_a_short_key_shares_none() {
    let server = Server::start();
    let guest_under = |key| {
        server
            .nobody()
            .with_key(key)
            .post("/v1/auth/guest", json!({}))
            .is(201)
    };
    assert_ne!(guest_under("1")["user"], guest_under("1")["user"]);
    let tokens = guest_under(KEY);
    assert_eq!(guest_under(KEY), tokens);
    assert_eq!(
        server.db.tables_holding(tokens.text("refresh_token")),
        [""; 0]
    );

    let guest = server.nobody().with_tokens(tokens).with_key(KEY);
    let register = |password: &str| {
        let form = json!({ "username": "player", "password": password, "keep_history": true });
        guest.post("/v1/auth/register", form)
    };
    let account = register("correct horse").is(201);
    assert_eq!(register("correct horse").is(201), account);
    register("a wrong guess").refused(401, "invalid_token");

    server.db.sql("UPDATE tickets SET expires_at = 1");
    assert_ne!(guest_under(KEY)["user"]["id"], account["user"]["id"]);
}

/// Sends each field in a PATCH of its own, all at once, and expects to read every one back.
fn assert_none_is_lost(editors: &[Client; 2], path: &str, fields: impl Fn(i64) -> Value) {
    for round in 0..10 {
        let fields = fields(round);
        let each: Vec<_> = fields.as_object().unwrap().iter().collect();
        let edit = |at: usize| editors[at % 2].patch(path, json!({ each[at].0: each[at].1 }));
        for reply in at_once(each.len(), edit) {
            reply.is(200);
        }
        let stored = editors[0].patch(path, json!({})).is(200);
        for (name, value) in each {
            assert_eq!(stored[name], *value, "{path} lost {name}");
        }
    }
}

#[test]
fn simultaneous_edits_of_different_fields_all_hold() {
    let server = Server::start();
    let replica = server.replica();
    let class = server.class();
    let admin = server.staff("admin", "admin", "Default");
    let editors = [admin.clone(), admin.via(&replica)];
    assert_none_is_lost(
        &editors,
        &class.assign(json!({ "game": "quiz" })),
        |round| {
            json!({
                "title": format!("Week {round}"),
                "max_attempts": round + 2,
                "due_at": format!("204{round}-01-31T16:00:00Z"),
                "grading": if round % 2 == 0 { "first" } else { "latest" },
            })
        },
    );
    assert_none_is_lost(&editors, &class.place_of(&class.pupil("Pupil")), |round| {
        let name = "n".repeat(round as usize);
        json!({
            "given_name": format!("Give{name}"),
            "family_name": format!("Family{name}"),
            "extra_puzzle_seconds": round + 1,
        })
    });
    let work = class.assign(json!({ "game": "quiz" }));
    let allowance = format!("{work}/pupils/{}", class.pupil("Allowed").id());
    assert_none_is_lost(&editors, &allowance, |round| {
        json!({
            "extra_attempts": round + 1,
            "due_at": format!("204{round}-01-31T16:00:00Z"),
            "excused": round % 2 == 0,
        })
    });
    assert_none_is_lost(
        &editors,
        &class.path,
        |round| json!({ "name": format!("Year {round}"), "archived": round % 2 == 0 }),
    );
    assert_none_is_lost(
        &editors,
        &format!("/v1/users/{}", class.teacher.id()),
        |round| {
            let role = if round % 2 == 0 { "admin" } else { "teacher" };
            json!({ "name": format!("Teacher {round}"), "role": role })
        },
    );
}

#[test]
fn an_attempt_that_starts_during_a_change_of_level_has_the_level_that_stays() {
    let server = Server::start();
    let replica = server.replica();
    let class = server.class();
    let pupil = class.pupil("Pupil").via(&replica);
    for _ in 0..10 {
        let work = class.assign(json!({ "game": "drill", "options": { "level": 1 } }));
        let replies = at_once(2, |at| match at {
            0 => pupil.attempt(&work),
            _ => class
                .teacher
                .patch(&work, json!({ "options": { "level": 2 } })),
        });
        let stored = class.teacher.get(&work).is(200);
        assert_eq!(replies[0].json.int("level"), stored["options"].int("level"));
    }
}

#[test]
fn teachers_who_each_add_or_remove_a_pupil_undo_none_of_the_others_work() {
    let server = Server::start();
    let class = server.class();
    let ids = ["One", "Two", "Three", "Four"].map(|name| class.pupil(name).id());
    let work = class.assign(json!({ "game": "quiz", "pupil_ids": ids[..2] }));
    at_once(3, |at| {
        let field = if at == 0 {
            "remove_pupil_ids"
        } else {
            "add_pupil_ids"
        };
        class.teacher.patch(&work, json!({ field: [ids[at + 1]] }))
    });
    assert_eq!(
        class.teacher.get(&work).is(200)["pupil_ids"],
        json!([ids[0], ids[2], ids[3]])
    );
    class
        .teacher
        .patch(&work, json!({ "remove_pupil_ids": ids }))
        .blames("/pupil_ids");
    class.edit(&work, json!({ "whole_class": true }));
    assert_eq!(
        class
            .edit(&work, json!({ "add_pupil_ids": [ids[1]] }))
            .get("pupil_ids"),
        None
    );
    let all_but_one = class
        .teacher
        .patch(&work, json!({ "remove_pupil_ids": [ids[1]] }));
    all_but_one.refused(409, "not_applicable");
}
