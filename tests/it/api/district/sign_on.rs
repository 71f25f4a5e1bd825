//! Signing on, launch links, and parents' tokens.

use super::{class_known_as, imported};
use crate::support::{Fields, Server, Value, at_once, json};

#[test]
fn a_typing_slip_makes_no_account_and_staff_need_a_scope_of_their_own() {
    let server = Server::start();
    let admin = server.staff("admin", "admin", "Default");
    let [released, portal] =
        [json!(["tokens"]), json!(["tokens", "staff"])].map(|scopes| admin.api_key(scopes));
    for role in ["player", "teacher"] {
        portal.try_sign_on(role, "7").refused(404, "not_found");
    }
    portal
        .post(
            "/v1/auth/external",
            json!({ "external_id": "7", "role": "admin" }),
        )
        .is(404);
    assert_eq!(admin.all("/v1/users").len(), 1);

    let form = json!({ "external_id": "7", "role": "teacher", "name": "Teacher Seven" });
    released
        .post("/v1/auth/external", form.clone())
        .refused(403, "forbidden");
    let teacher = portal.with_tokens(portal.post("/v1/auth/external", form).is(200));
    teacher
        .post("/v1/classes", json!({ "name": "Mine" }))
        .is(201);
    assert_eq!(portal.sign_on("teacher", "7").id(), teacher.id());

    let without_role = json!({ "external_id": "7" });
    portal
        .post("/v1/auth/external", without_role.clone())
        .blames("/role");
    let pupil = released.post("/v1/auth/external", without_role).is(200);
    assert_eq!(pupil["user"]["role"], "player");
    assert_eq!(portal.sign_on("player", "7").id(), pupil["user"].text("id"));
    released
        .post(
            "/v1/launch-links",
            json!({ "external_id": "7", "role": "teacher" }),
        )
        .is(403);
}

#[test]
fn a_districts_key_must_name_the_school_to_make_someone_or_to_choose_between_two() {
    let server = Server::start();
    let district = imported(&server);
    let south = district.find("schools", "s2")["id"].take();
    let there = format!("/v1/auth/external?school_id={}", south.as_str().unwrap());
    let teacher = json!({ "external_id": "t2", "role": "teacher" });
    for (form, status) in [(teacher, 422), (json!({ "external_id": "new" }), 404)] {
        district.post("/v1/auth/external", form.clone()).is(status);
        assert_eq!(
            district.post(&there, form).is(200)["user"]["school_id"],
            south
        );
    }
    district
        .post(&there, json!({ "external_id": "p1" }))
        .is(404);
    district
        .post(&there, json!({ "external_id": "p1", "create": true }))
        .is(200);
}

#[test]
fn a_launch_link_works_once_for_someone_who_has_a_part_in_the_work() {
    let server = Server::start();
    let replica = server.replica();
    let district = imported(&server);
    let class = class_known_as(&district, "c1");
    let work =
        class.assign(json!({ "game": "quiz", "pupil_ids": [district.find("pupils", "p1")["id"]] }));
    let work_id = work.rsplit('/').next().unwrap();
    let link_for = |role: &str, id: &str| {
        district.post(
            "/v1/launch-links",
            json!({ "external_id": id, "role": role, "assignment_id": work_id }),
        )
    };
    for (role, id) in [("player", "p2"), ("player", "p3"), ("teacher", "t2")] {
        link_for(role, id).refused(409, "not_applicable");
    }
    link_for("player", "p4").is(404);
    link_for("teacher", "t1").is(201);

    let link = link_for("player", "p1").is(201);
    assert_eq!(
        link.text("url"),
        format!("{}/play#link={}", server.url, link.text("code"))
    );
    let redeem = |at: usize, link: &Value| {
        let form = json!({ "code": link["code"] });
        [&server, &replica][at % 2]
            .nobody()
            .post("/v1/launch-links/redeem", form)
    };
    let mut replies = at_once(4, |at| redeem(at, &link));
    replies.sort_by_key(|reply| reply.status);
    assert_eq!(
        Vec::from_iter(replies.iter().map(|reply| reply.status)),
        [200, 401, 401, 401]
    );
    assert_eq!(replies[0].json["assignment_id"], work_id);
    district
        .with_tokens(replies.remove(0).json)
        .attempt(&work)
        .is(201);

    let stale = link_for("player", "p1").is(201);
    server
        .db
        .sql("UPDATE tickets SET expires_at = expires_at - 5 * 60 * 1000");
    redeem(0, &stale).refused(401, "invalid_token");
}

#[test]
fn a_parent_reads_one_childs_progress_until_the_token_ends() {
    let server = Server::start();
    let district = imported(&server);
    let class = class_known_as(&district, "c1");
    let work = class.assign(json!({ "game": "practice" }));
    for (id, wrong) in [("p1", 1), ("p2", 5)] {
        let pupil = district.sign_on("player", id);
        pupil.finish(pupil.attempt(&work).is(201), wrong);
    }
    let child = district.find("pupils", "p1");
    let tokens = format!("/v1/users/{}/parent-tokens", child.text("id"));
    let form = json!({ "name": "Key", "scopes": ["results"], "whole_school": true });
    let key = district
        .post(
            &format!("/v1/api-keys?school_id={}", child.text("school_id")),
            form,
        )
        .is(201);
    let made = [
        (&district, 365),
        (&district, 1),
        (&district.with_bearer(&key.text("key")), 365),
    ]
    .map(|(maker, days)| maker.post(&tokens, json!({ "days": days })).is(201));
    let read = |at: usize| {
        district
            .with_bearer(&made[at].text("token"))
            .get("/v1/child/progress")
    };

    let progress = read(0).is(200);
    assert_eq!(progress["name"], "Zoë Pupilone");
    assert_eq!(progress["classes"][0]["grades"][0]["result"]["grade"], 90.0);
    assert!(!progress.to_string().contains("Pupiltwo"));
    assert!(server.db.tables_holding(made[0].text("token")).is_empty());
    assert!(
        district
            .all(&tokens)
            .iter()
            .all(|listed| listed.get("token").is_none())
    );

    server
        .db
        .sql("UPDATE parent_tokens SET expires_at = expires_at - 24 * 3600 * 1000");
    district
        .delete(&format!("/v1/api-keys/{}", key.text("id")))
        .is(204);
    assert_eq!([0, 1, 2].map(|at| read(at).status), [200, 401, 401]);
    district
        .delete(&format!("{tokens}/{}", made[0].text("id")))
        .is(204);
    read(0).refused(401, "invalid_token");
}
