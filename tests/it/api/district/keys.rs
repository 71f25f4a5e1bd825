//! What each kind of key reaches, and finding records by external ids.

use super::{class_known_as, external_ids, imported};
use crate::support::school::Class;
use crate::support::{Fields, Server, json};

#[test]
fn one_command_sets_up_schools_staff_and_keys_with_no_password() {
    let server = Server::start();
    let district = server.district("District");
    let form = json!({ "name": "Default", "external_id": "n" });
    let school = district.post("/v1/schools", form.clone()).is(201);
    district
        .post("/v1/schools", form)
        .refused(409, "external_id_taken");
    assert_eq!(district.find("schools", "n"), school);
    let there = |list: &str| format!("/v1/{list}?school_id={}", school.text("id"));

    let head = json!({ "external_id": "7", "name": "Head Teacher", "role": "admin" });
    let problem = district.post("/v1/users", head.clone()).is(422);
    assert_eq!(problem["errors"][0]["parameter"], "school_id");
    district.post(&there("users"), head.clone()).is(201);
    district
        .post(&there("users"), head)
        .refused(409, "external_id_taken");
    let admin = district.sign_on("teacher", "7");
    assert_eq!(admin.tokens["user"]["role"], "admin");
    district
        .post(
            &there("api-keys"),
            json!({ "name": "Key", "scopes": ["events"] }),
        )
        .is(201);
    assert_eq!(admin.all("/v1/api-keys").len(), 1);
    assert_eq!(
        server.db.number("SELECT COUNT(password_hash) FROM users"),
        0
    );

    let path = format!("/v1/schools/{}", school.text("id"));
    district.delete(&path).refused(409, "not_applicable");
    district
        .delete(&format!("/v1/users/{}", admin.id()))
        .is(204);
    district.delete(&path).is(204);
    assert_eq!(server.db.number("SELECT COUNT(*) FROM api_keys"), 1);
}

#[test]
fn districts_with_the_same_ids_reach_nothing_of_each_others() {
    let server = Server::start();
    let district = imported(&server);
    let other = server.district("Other");
    other.import("", &crate::support::district::Export::small());
    assert_ne!(
        other.sign_on("player", "p1").id(),
        district.sign_on("player", "p1").id()
    );
    let school_id = district.find("schools", "s1").text("id");
    let class = class_known_as(&district, "c1");
    let work = class.assign(json!({ "game": "quiz" }));
    let export = format!(
        "/v1/users/{}/export",
        district.find("pupils", "p1").text("id")
    );
    let lists = ["classes", "users", "events", "audit-log", "api-keys"];
    let lists = lists.map(|list| format!("/v1/{list}?school_id={school_id}"));
    let elsewhere = server.staff("admin", "admin", "Default");
    for path in [class.at("/gradebook"), work, export].iter().chain(&lists) {
        district.get(path).is(200);
        other.get(path).is(404);
        elsewhere.get(path).is(404);
    }
    assert!(!json!(other.events("")).to_string().contains(&school_id));
    assert!(
        !json!(other.all("/v1/audit-log"))
            .to_string()
            .contains(&school_id)
    );
}

#[test]
fn a_districts_key_is_rotated_at_the_command_line() {
    let server = Server::start();
    let old = imported(&server);
    let pupil = old.sign_on("player", "p1");
    let new = old.with_bearer(&server.db.cli(&["district", "key", "district"], ""));
    let listed = server.db.cli(&["district", "list"], "");
    let oldest = listed
        .split("\tkey ")
        .nth(1)
        .unwrap()
        .split('\t')
        .next()
        .unwrap();
    server.db.cli(&["district", "revoke", oldest], "");
    old.get("/v1/schools").is(401);
    pupil.get("/v1/me").is(401);
    assert_eq!(new.all("/v1/schools").len(), 2);
    assert!(
        !server
            .db
            .run(&["district", "add", "DISTRICT"], "")
            .status
            .success()
    );
}

#[test]
fn only_a_key_made_for_the_whole_school_reaches_its_teachers_classes() {
    let server = Server::start();
    let admin = server.staff("admin", "admin", "Default");
    let class = server.class();
    let pupil = class.pupil("Pupil");
    let make = |form| {
        let key = admin.post("/v1/api-keys", form).is(201);
        (admin.with_bearer(&key.text("key")), key["id"].clone())
    };
    let (narrow, _) = make(json!({ "name": "Narrow", "scopes": ["tokens", "classes", "results"] }));
    let (_, id) = make(json!({ "name": "Wide", "scopes": ["results"], "whole_school": true }));
    let (wide, _) = make(json!({ "name": "Newer", "scopes": ["results"], "replaces": id }));
    for path in [
        class.at("/gradebook"),
        format!("/v1/users/{}/export", pupil.id()),
    ] {
        narrow.get(&path).is(404);
        wide.get(&path).is(200);
    }
    assert_eq!(
        [&narrow, &wide].map(|key| key.all("/v1/classes").len()),
        [0, 1]
    );
    wide.delete(&class.path).is(403);
    wide.get("/v1/users").is(403);
    wide.get(&format!("/v1/users/{}/export", admin.id()))
        .is(404);
    narrow
        .post("/v1/launch-links", json!({ "user_id": pupil.id() }))
        .is(404);
}

#[test]
fn external_ids_are_returned_found_corrected_and_kept_unique() {
    let server = Server::start();
    let admin = server.staff("admin", "admin", "Default");
    let [class, other] = [server.class(), Class::new(&admin)];
    class.edit(&class.path, json!({ "external_id": "4A" }));
    admin
        .patch(&other.path, json!({ "external_id": "4A" }))
        .refused(409, "external_id_taken");
    assert_eq!(class.teacher.find("classes", "4A")["id"], class.id());

    let homework = json!({ "game": "quiz", "external_id": "hw" });
    let work = class.assign(homework.clone());
    other.assign(homework.clone());
    class
        .teacher
        .post(&class.at("/assignments"), homework)
        .refused(409, "external_id_taken");
    assert_eq!(
        class.edit(&work, json!({ "title": "Renamed" }))["external_id"],
        "hw"
    );
    assert_eq!(class.teacher.find("assignments", "hw")["title"], "Renamed");
    assert_eq!(admin.all("/v1/assignments?external_id=hw").len(), 2);
    let next = json!({ "name": "Next", "copy_assignments": true, "archive": false });
    class.teacher.post(&class.at("/rollover"), next).is(201);
    assert_eq!(
        class
            .edit(&work, json!({ "external_id": "" }))
            .get("external_id"),
        None
    );
    assert!(
        class
            .teacher
            .all("/v1/assignments?external_id=hw")
            .is_empty()
    );

    let pupils = class
        .upload("Student ID,Name\nS-100,Pupil One\nS-200,Pupil Two\n")
        .is(201);
    assert_eq!(external_ids(pupils.list("pupils")), ["S-100", "S-200"]);
    let first = class.member(&pupils["pupils"][0]);
    class
        .teacher
        .patch(&first, json!({ "external_id": "S-200" }))
        .refused(409, "external_id_taken");
    class.edit(&first, json!({ "external_id": "S-101" }));
    assert_eq!(
        external_ids(class.report("/gradebook").list("pupils")),
        ["S-101", "S-200"]
    );
    assert_eq!(admin.find("users", "S-101")["name"], "Pupil One");
    assert!(admin.all("/v1/pupils?external_id=").is_empty());
    let account = format!("/v1/users/{}", pupils["pupils"][0].text("id"));
    for id in ["S-102", "S-101"] {
        assert_eq!(
            admin.patch(&account, json!({ "external_id": id })).is(200)["external_id"],
            id
        );
    }
    let portal = admin.api_key(json!(["tokens"]));
    portal.try_sign_on("player", "S-100").is(404);
    portal.try_sign_on("player", "S-101").is(200);

    let borrowed = other.enrol("Student ID,Name\nS-200,Pupil Two\n");
    let colleague = server.staff("teacher", "colleague", "Default");
    admin
        .post(&other.at("/teachers"), json!({ "username": "colleague" }))
        .is(201);
    colleague
        .patch(&other.member(&borrowed), json!({ "external_id": "S-9" }))
        .is(403);
}

#[test]
fn one_schools_sync_locks_nobody_else_out() {
    let server = Server::with(&["--rate-limit", "on"]);
    let district = imported(&server);
    let [north, south] = ["s1", "s2"].map(|id| district.find("schools", id).text("id"));
    let list = |school: &str| district.get(&format!("/v1/api-keys?school_id={school}"));
    let is_refused = |_: &usize| list(&north).status == 429;
    // Together they outrun the rate at which the budget refills.
    let floods = std::thread::scope(|scope| {
        [(); 4]
            .map(|()| scope.spawn(|| (0..5000).find(is_refused)))
            .map(|flood| flood.join().unwrap())
    });
    assert!(floods.iter().all(Option::is_some));
    let junk = district.with_bearer("ak_junk");
    assert!((0..200).any(|_| junk.get("/v1/classes").status == 429));

    for _ in 0..100 {
        list(&south).is(200);
        let sign_on = format!("/v1/auth/external?school_id={north}");
        district
            .post(&sign_on, json!({ "external_id": "p1" }))
            .is(200);
    }
    server.guest();
}
