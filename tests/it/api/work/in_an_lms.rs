//! An LMS ends up with the grade that the gradebook has.

use crate::api::lms::registered;
use crate::support::lms::{INSTRUCTOR, Lms};
use crate::support::school::{Class, in_days, just_now};
use crate::support::{Server, eventually, json};

fn course(server: &Server, lms: &Lms) -> Class {
    let teacher = lms.arrive(server, "Teacher", json!({ "roles": [INSTRUCTOR] }));
    Class {
        path: teacher.linked_class(""),
        code: String::new(),
        teacher,
    }
}

#[track_caller]
fn assert_lms_gets(lms: &Lms, grade: f64) {
    eventually(|| {
        lms.grades()
            .pop()
            .filter(|score| score.body["scoreGiven"] == grade)
    });
}

#[test]
fn the_lms_hears_of_a_due_time_an_extension_and_an_archived_class() {
    let (server, lms) = registered("");
    let class = course(&server, &lms);
    let pupil = lms.arrive(&server, "Pupil", json!({}));
    let work = pupil.linked_assignment();
    let other_game = class.teacher.patch(&work, json!({ "game": "practice" }));
    other_game.refused(409, "not_applicable");
    let mut quiz = pupil.attempt(&work).is(201);
    pupil.answer_many(&mut quiz, 4, true);
    class.edit(&work, json!({ "due_at": just_now() }));
    assert_lms_gets(&lms, 40.0);

    pupil.answer_many(&mut quiz, 2, true);
    class
        .allow(&work, &pupil, json!({ "due_at": in_days(1) }))
        .is(200);
    just_now();
    let archive = |archived: bool| {
        class
            .teacher
            .patch(&class.path, json!({ "archived": archived }))
    };
    archive(true).is(200);
    assert_lms_gets(&lms, 60.0);
    pupil.finish(quiz, 0);
    archive(false).is(200);
    assert_lms_gets(&lms, 100.0);
    class.allow(&work, &pupil, json!({})).is(200);
    assert_lms_gets(&lms, 40.0);

    class
        .allow(&work, &pupil, json!({ "excused": true }))
        .is(200);
    let cleared = lms.report("Initialized").body;
    assert_eq!(cleared.get("scoreGiven"), None);
    let sent = lms.grades().len();
    class.allow(&work, &pupil, json!({})).is(200);
    assert_eq!(lms.score(sent + 1).body["scoreGiven"], 40.0);
}

#[test]
fn a_move_that_commits_after_its_attempt_was_sent_has_it_sent_again() {
    let (server, lms) = registered("");
    let class = course(&server, &lms);
    let pupil = lms.arrive(&server, "Pupil", json!({}));
    let work = pupil.linked_assignment();
    class.edit(&work, json!({ "due_at": in_days(1) }));
    let mut quiz = pupil.attempt(&work).is(201);
    // What a replica leaves when it has sent the grade at the due time.
    server.db.sql("UPDATE sessions SET wake_at = NULL");
    pupil.answer(&mut quiz, true);
    assert_eq!(
        server.db.number("SELECT wake_at FROM sessions"),
        server.db.number("SELECT due_at FROM assignments")
    );
    server.db.sql(
        "UPDATE assignments SET due_at = (SELECT MAX(created_at) + 1 FROM turns); \
         UPDATE sessions SET wake_at = 1",
    );
    assert_lms_gets(&lms, 10.0);
    assert_eq!(class.mark(&work, &pupil), "10 late");
}
