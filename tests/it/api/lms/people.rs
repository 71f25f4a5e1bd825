//! Who teaches, who is graded, and who only looks.

use super::{as_teacher, listed, registered, teacher};
use crate::support::lms::{Lms, answer};
use crate::support::{Client, Fields, Value, json};

const LIS: &str = "http://purl.imsglobal.org/vocab/lis/v2";
const TEST_USER: &str = "http://purl.imsglobal.org/vocab/lti/system/person#TestUser";

fn list_members(lms: &Lms, members: &[(&str, Value)]) {
    let member = |(id, roles): &(&str, Value)| json!({ "user_id": id, "roles": roles });
    let page = json!({ "members": Vec::from_iter(members.iter().map(member)) });
    lms.follow(move |call| answer("200 OK", &page).filter(|_| call.line == "GET /members"));
}

fn sync(teacher: &Client) -> Value {
    let path = teacher.linked_class("/roster/sync");
    teacher.post(&path, json!({})).is(200)
}

#[track_caller]
fn assert_only_previews(visitor: &Client) {
    assert_eq!(visitor.tokens["launched_as"], "visitor");
    assert_eq!(visitor.tokens["user"]["role"], "player");
    assert_eq!(visitor.get("/v1/me").is(200)["role"], "player");
    visitor.get(&visitor.linked_class("/gradebook")).is(403);
    let work = visitor.linked_assignment();
    assert_eq!(visitor.get(&work).is(200)["preview"], true);
    let ended = visitor.finish(visitor.attempt(&work).is(201), 0);
    assert_eq!(ended.get("assignment_id"), None);
    assert_eq!(ended["ranked"], false);
}

#[test]
fn observers_designers_admins_and_test_users_preview_and_stay_out_of_the_gradebook() {
    let (server, lms) = registered("");
    let teacher = teacher(&server, &lms);
    let learner = format!("{LIS}/membership#Learner");
    let admin = format!("{LIS}/institution/person#Administrator");
    let visitors = [
        ("Observer", json!([format!("{LIS}/membership#Mentor")])),
        ("Designer", json!(["ContentDeveloper"])),
        ("Admin", json!([admin, format!("{LIS}/system/person#User")])),
        ("Canvas", json!([TEST_USER])),
        ("Blackboard", json!([learner, TEST_USER])),
    ];
    // An earlier release took this one for a pupil.
    lms.arrive(&server, "Observer", json!({}));
    for (name, roles) in &visitors {
        assert_only_previews(&lms.arrive(&server, name, json!({ "roles": roles })));
    }
    lms.arrive(&server, "Pupil", json!({ "roles": [admin, learner] }));
    assert_eq!(
        listed(&teacher, "/pupils", "name"),
        json!(["Pupil Example"])
    );

    list_members(
        &lms,
        &[&visitors[..], &[("Pupil", json!(["Learner"]))]].concat(),
    );
    assert_eq!(
        sync(&teacher),
        json!({ "pupils": 1, "added": 0, "removed": 0 })
    );
    assert_eq!(server.db.number("SELECT COUNT(*) FROM grade_outbox"), 0);

    let visitor = lms.arrive(
        &server,
        "Canvas",
        json!({ "resource_link": { "id": "2" }, "roles": [TEST_USER] }),
    );
    visitor.get(&teacher.linked_assignment()).is(404);
    visitor.attempt(&teacher.linked_assignment()).is(404);
}

#[test]
fn sync_leaves_a_non_editing_teacher_a_teacher() {
    let (server, lms) = registered("");
    let teacher = teacher(&server, &lms);
    let assistant = lms.arrive(
        &server,
        "Assistant",
        json!({ "roles": ["TeachingAssistant"] }),
    );
    let elsewhere = as_teacher(json!({ "context": { "id": "course-2" } }));
    lms.arrive(&server, "Colleague", elsewhere);
    let mut members = vec![("Teacher", json!(["Instructor"]))];
    members
        .extend(["Assistant", "Colleague", "Unseen", "Pupil"].map(|id| (id, json!(["Learner"]))));
    list_members(&lms, &members);
    for caller in [&teacher, &assistant] {
        assert_eq!(sync(caller)["pupils"], 2);
    }
    assistant.get(&assistant.linked_class("/gradebook")).is(200);

    lms.arrive(&server, "Unseen", as_teacher(json!({})));
    assert_eq!(
        sync(&teacher),
        json!({ "pupils": 1, "added": 0, "removed": 0 })
    );
    assert_eq!(teacher.all(&teacher.linked_class("/teachers")).len(), 3);
}

#[test]
fn switching_role_gives_a_pupils_view_even_to_one_who_teaches_another_course() {
    let (server, lms) = registered("");
    let colleague = lms.arrive(&server, "Colleague", as_teacher(json!({})));
    let elsewhere = as_teacher(json!({ "context": { "id": "course-2" } }));
    let elsewhere = lms.arrive(&server, "Teacher", elsewhere);
    let before = teacher(&server, &lms);
    let switched = lms.arrive(&server, "Teacher", json!({}));
    assert_only_previews(&switched);
    let refresh = json!({ "refresh_token": switched.tokens["refresh_token"] });
    assert_eq!(
        switched.post("/v1/auth/refresh", refresh).is(200)["user"]["role"],
        "player"
    );
    assert_only_previews(&lms.arrive(&server, "Teacher", json!({})));
    assert_eq!(listed(&colleague, "/pupils", "name"), json!([]));
    before.get(&before.linked_class("/gradebook")).is(404);
    elsewhere.get(&elsewhere.linked_class("/gradebook")).is(200);

    assert_eq!(teacher(&server, &lms).tokens["launched_as"], "teacher");
    before.get(&before.linked_class("/gradebook")).is(200);
}

#[test]
fn a_child_who_was_made_a_teacher_by_mistake_can_become_a_pupil() {
    let (server, lms) = registered("");
    let teacher = teacher(&server, &lms);
    let launch = |name| lms.arrive(&server, name, json!({}));
    for name in ["Listed", "Removed"] {
        lms.arrive(&server, name, as_teacher(json!({})));
        assert_eq!(launch(name).tokens["launched_as"], "visitor");
    }
    let place = format!("/teachers/{}", launch("Removed").id());
    teacher.delete(&teacher.linked_class(&place)).is(204);
    launch("Removed").do_homework(0);
    assert_eq!(lms.score(1).body["userId"], "Removed");

    list_members(&lms, &[("Listed", json!(["Learner"]))]);
    sync(&teacher);
    let listed = launch("Listed");
    assert_eq!(listed.tokens["launched_as"], "pupil");
    teacher
        .get(&format!("/v1/users/{}/export", listed.id()))
        .is(200);
}

#[test]
fn a_teachers_preview_is_the_same_game_and_is_never_graded() {
    let (server, lms) = registered("");
    let link = json!({ "custom": { "game": "drill", "level": "3" } });
    let teacher = lms.arrive(&server, "Teacher", as_teacher(link.clone()));
    let work = teacher.linked_assignment();
    let preview = format!("{work}/preview");
    let game = teacher.post(&preview, json!({})).is(201);
    assert_eq!(game["level"], 3);
    assert_eq!(teacher.finish(game, 0).text("status"), "completed");
    assert_eq!(teacher.get(&work).is(200)["started"], false);
    assert_eq!(server.db.number("SELECT COUNT(*) FROM grade_outbox"), 0);
    lms.arrive(&server, "Pupil", link)
        .post(&preview, json!({}))
        .is(404);
}
