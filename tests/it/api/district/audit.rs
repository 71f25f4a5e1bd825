//! The audit log.

use crate::support::school::Class;
use crate::support::{Client, Fields, Server, Value, json};

/// Oldest first, as in `teacher card.made Pupil Example`.
fn in_short(admin: &Client, query: &str) -> Vec<String> {
    let line = |entry: &Value| {
        let who = entry["actor_name"]
            .as_str()
            .or(entry["actor_kind"].as_str());
        let words = [who, entry["action"].as_str(), entry["user_name"].as_str()];
        Vec::from_iter(words.into_iter().flatten()).join(" ")
    };
    admin
        .all(&format!("/v1/audit-log?{query}"))
        .iter()
        .rev()
        .map(line)
        .collect()
}

#[test]
fn it_says_who_did_what_to_a_pupil_and_their_grades() {
    let server = Server::start();
    let admin = server.staff("admin", "admin", "Default");
    let class = server.class();
    let (teacher, other) = (&class.teacher, Class::new(&class.teacher));
    let pupil = class.pupil("Old");
    let work = class.assign(json!({ "game": "quiz" }));
    class.edit(&class.place_of(&pupil), json!({ "given_name": "New" }));
    admin.post(&class.at("/cards.html"), json!({})).is(201);
    class
        .allow(&work, &pupil, json!({ "excused": true }))
        .is(200);
    class.edit(&work, json!({ "title": "No grade changes" }));
    class.edit(&work, json!({ "grading": "first" }));
    teacher.get(&class.at("/gradebook.csv")).is(200);
    teacher
        .get(&format!("/v1/users/{}/export", pupil.id()))
        .is(200);
    let transfer = format!("{}/transfer", class.place_of(&pupil));
    for (query, status) in [("?dry_run=true", 200), ("", 200), ("", 404)] {
        teacher
            .post(
                &format!("{transfer}{query}"),
                json!({ "to_class_id": other.id() }),
            )
            .is(status);
    }
    teacher.delete(&work).is(204);
    admin.delete(&class.path).is(204);
    assert_eq!(
        in_short(&admin, "")[2..],
        [
            "teacher pupil.added New Example",
            "teacher card.made New Example",
            "teacher user.renamed New Example",
            "admin card.made New Example",
            "teacher allowance.changed New Example",
            "teacher grading.changed",
            "teacher gradebook.exported",
            "teacher user.exported New Example",
            "teacher pupil.removed New Example",
            "teacher pupil.added New Example",
            "teacher pupil.handed_on New Example",
            "teacher assignment.deleted",
            "admin class.deleted",
        ]
    );
    assert_eq!(
        in_short(&admin, &format!("actor_id={}&action=card.made", admin.id())).len(),
        1
    );
}

#[test]
fn it_says_who_changed_staff_and_keys() {
    let server = Server::start();
    let admin = server.staff("admin", "admin", "Default");
    let form = json!({ "username": "colleague", "password": "correct horse" });
    let path = format!(
        "/v1/users/{}",
        admin.post("/v1/users", form).is(201).text("id")
    );
    admin
        .patch(&path, json!({ "role": "admin", "external_id": "7" }))
        .is(200);
    admin
        .post(
            &format!("{path}/password"),
            json!({ "password": "battery staple" }),
        )
        .is(204);
    let key = admin.api_key(json!(["staff"]));
    let newcomer = json!({ "external_id": "8", "role": "teacher", "name": "Newcomer" });
    key.post("/v1/auth/external", newcomer).is(200);
    admin
        .delete(&format!("/v1/api-keys/{}", key.tokens.text("id")))
        .is(204);
    assert_eq!(
        in_short(&admin, ""),
        [
            "operator staff.added admin",
            "admin staff.added colleague",
            "admin staff.role_changed colleague",
            "admin user.external_id_set colleague",
            "admin staff.password_set colleague",
            "admin api_key.created",
            "Portal staff.added Newcomer",
            "admin api_key.revoked",
        ]
    );
}

#[test]
fn an_erasure_leaves_its_entry_which_only_the_id_can_tie_to_anyone() {
    let server = Server::start();
    let admin = server.staff("admin", "admin", "Default");
    let class = server.class();
    let pupil = class.pupil("Zyxwv");
    class
        .teacher
        .delete(&format!("/v1/users/{}", pupil.id()))
        .is(204);
    let log = admin.all("/v1/audit-log");
    assert_eq!(
        (&log[0]["user_erased"], &log[0]["class_name"]),
        (&json!(true), &json!("Year 4"))
    );
    let log = json!(log).to_string();
    assert!(!log.contains("Zyxwv") && !log.contains(&pupil.id()));
    let theirs = in_short(&admin, &format!("user_id={}", pupil.id()));
    assert_eq!(
        theirs,
        [
            "teacher pupil.added",
            "teacher card.made",
            "teacher user.erased"
        ]
    );

    class.teacher.delete(&class.path).is(204);
    class.teacher.delete("/v1/me").is(204);
    let by_them = in_short(&admin, &format!("actor_id={}", class.teacher.id()));
    assert_eq!(
        by_them[2..],
        [
            "staff user.erased",
            "staff class.deleted",
            "staff user.erased"
        ]
    );
}
