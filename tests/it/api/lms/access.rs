//! Only the LMS knows whether an activity is open, so only its launch lets a pupil play.

use super::{registered, teacher};
use crate::support::{Fields, json};

#[test]
fn linked_work_starts_and_continues_only_through_a_launch_of_its_own_link() {
    let (server, lms) = registered("");
    let at_first = lms.arrive(&server, "Pupil", json!({}));
    let work = at_first.linked_assignment();
    let other_link = json!({ "resource_link": { "id": "link-2", "title": "Week 2" } });
    let elsewhere = lms.arrive(&server, "Pupil", other_link);
    let titles = || {
        let list = elsewhere.all("/v1/me/assignments");
        Vec::from_iter(list.iter().map(|one| one.text("title")))
    };
    assert_eq!(titles(), ["Week 2"], "the first may be hidden");
    elsewhere.attempt(&work).refused(403, "launch_required");

    let mut quiz = at_first.attempt(&work).is(201);
    at_first.answer_many(&mut quiz, 9, true);
    assert_eq!(titles(), ["Week 2", "Week 1"]);
    let shown = elsewhere.get(&work).is(200);
    assert_eq!([&shown["can_start"], &shown["needs_launch"]], [false, true]);
    for action in ["/answers", "/hints", "/quit"] {
        let body = if action == "/answers" {
            json!({ "answer": "A" })
        } else {
            json!({})
        };
        elsewhere
            .post(&quiz.at(action), body)
            .refused(403, "launch_required");
    }
    assert!(lms.grades().is_empty());

    lms.arrive(&server, "Pupil", json!({})).finish(quiz, 0);
    assert_eq!(lms.score(1).body["scoreGiven"], 100.0);
}

#[test]
fn a_launch_goes_stale_however_often_its_tokens_are_refreshed() {
    let (server, lms) = registered("");
    let launched = lms.arrive(&server, "Pupil", json!({}));
    let work = launched.linked_assignment();
    let refresh = json!({ "refresh_token": launched.tokens["refresh_token"] });
    let pupil = launched.with_tokens(launched.post("/v1/auth/refresh", refresh).is(200));
    let pass_minutes = |minutes: i64| {
        let millis = minutes * 60_000;
        server.db.sql(&format!(
            "UPDATE logins SET launched_at = launched_at - {millis}"
        ));
    };
    pass_minutes(119);
    let quiz = pupil.attempt(&work).is(201);
    pass_minutes(2);
    pupil.finish(quiz, 0);
    pupil.attempt(&work).refused(403, "launch_required");

    let pupil = lms.arrive(&server, "Pupil", json!({}));
    let quiz = pupil.attempt(&work).is(201);
    pass_minutes(181);
    let answer = pupil.post(&quiz.at("/answers"), json!({ "answer": "A" }));
    answer.refused(403, "launch_required");
    let export = pupil.get("/v1/me/export").is(200);
    assert_eq!(export["launches"][1]["launched_as"], "pupil");
}

#[test]
fn work_set_here_needs_no_launch_and_nor_does_a_copy_or_a_removed_lmss_work() {
    let (server, lms) = registered("");
    let teacher = teacher(&server, &lms);
    let work = teacher.linked_assignment();
    let to_class_id = &teacher.tokens["class_id"];
    let copy = teacher.post(
        &format!("{work}/copy"),
        json!({ "to_class_id": to_class_id }),
    );
    let copy = format!("/v1/assignments/{}", copy.is(201).text("id"));
    let pupil = lms.arrive(
        &server,
        "Pupil",
        json!({ "resource_link": { "id": "link-2" } }),
    );
    pupil.attempt(&copy).is(201);

    let admin = server.staff("admin", "admin", "Default");
    let platform = admin.all("/v1/lti/platforms")[0].text("id");
    admin
        .delete(&format!("/v1/lti/platforms/{platform}"))
        .is(204);
    pupil.attempt(&work).is(201);
}
