//! An assignment follows its link as the teacher changes it.

use super::{as_teacher, delivery, listed, registered, teacher};
use crate::support::{Fields, Value, at_once, json};

fn drill(level: i64) -> Value {
    json!({ "custom": { "game": "drill", "level": level.to_string() } })
}

#[test]
fn other_tries_rule_and_title_apply_and_an_edit_here_stands_until_the_lms_changes() {
    let (server, lms) = registered("");
    let teacher = teacher(&server, &lms);
    let work = teacher.linked_assignment();
    let pupil = lms.arrive(&server, "Pupil", json!({}));
    pupil.do_homework(1);
    pupil.do_homework(0);
    let rules = || {
        let shown = teacher.get(&work).is(200);
        json!([shown["title"], shown["max_attempts"], shown["grading"]])
    };
    let mut link = json!({
        "resource_link": { "id": "link-1", "title": "Week 1, again" },
        "custom": { "game": "quiz", "max_attempts": "3", "grading": "first" },
    });
    let again = lms.arrive(&server, "Pupil", link.clone());
    assert_eq!(again.linked_assignment(), work);
    assert_eq!(rules(), json!(["Week 1, again", 3, "first"]));
    delivery(&teacher, "sent");
    assert_eq!(lms.grades().pop().unwrap().body["scoreGiven"], 90.0);

    teacher.patch(&work, json!({ "max_attempts": 7 })).is(200);
    lms.arrive(&server, "Pupil", link.clone());
    assert_eq!(rules(), json!(["Week 1, again", 7, "first"]));
    link["custom"]["picked"] = json!("again");
    lms.arrive(&server, "Pupil", link);
    assert_eq!(rules(), json!(["Week 1, again", 3, "first"]));
}

#[test]
fn a_game_that_nobody_has_begun_is_changed_in_place() {
    let (server, lms) = registered("");
    let teacher = lms.arrive(&server, "Teacher", as_teacher(drill(1)));
    let pupil = lms.arrive(&server, "Pupil", drill(2));
    assert_eq!(pupil.linked_assignment(), teacher.linked_assignment());
    assert_eq!(
        listed(&teacher, "/assignments", "options"),
        json!([{ "level": 2 }])
    );
}

#[test]
fn a_level_that_changes_in_mid_game_loses_no_grade_and_can_be_changed_back() {
    let (server, lms) = registered("");
    let teacher = lms.arrive(&server, "Teacher", as_teacher(drill(1)));
    let first = teacher.linked_assignment();
    let pupil = lms.arrive(&server, "Pupil", drill(1));
    let excused = lms.arrive(&server, "Excused", drill(1));
    let allowance = format!("{first}/pupils/{}", excused.id());
    teacher
        .patch(&allowance, json!({ "excused": true }))
        .is(200);
    let mut game = pupil.attempt(&first).is(201);
    pupil.answer_many(&mut game, 3, false);

    // A whole class opens it at once.
    let launches = at_once(8, |at| lms.launch(&server, &format!("P{at}"), drill(2)));
    assert!(launches.iter().all(|reply| reply.status == 303));
    let titles = json!(["Week 1", "Week 1 (earlier version 1)"]);
    assert_eq!(listed(&teacher, "/assignments", "title"), titles);
    pupil.finish(game, 0);
    assert_eq!(lms.score(1).body["scoreGiven"], 70.0);
    excused.attempt(&first).refused(409, "assignment_not_open");

    let pupil = lms.arrive(&server, "Pupil", drill(2));
    let second = pupil.linked_assignment();
    assert_eq!(excused.get(&second).is(200)["result"]["status"], "excused");
    let game = pupil.attempt(&second).is(201);
    assert_eq!(game["level"], 2);
    pupil.finish(game, 5);
    assert_eq!(lms.score(2).body["scoreGiven"], 50.0);

    let pupil = lms.arrive(&server, "Pupil", drill(1));
    assert_eq!(pupil.linked_assignment(), first);
    assert_eq!(pupil.get(&first).is(200)["title"], "Week 1");
    assert_eq!(
        teacher.get(&second).is(200)["title"],
        "Week 1 (earlier version 2)"
    );
    pupil.attempt(&first).refused(409, "no_attempts_left");
    assert_eq!(lms.score(3).body["scoreGiven"], 70.0);
    assert!(
        lms.calls("/scores")
            .iter()
            .all(|call| call.line.contains("/items/7/"))
    );
}

#[test]
fn a_slip_that_nobody_played_leaves_nothing_behind() {
    let (server, lms) = registered("");
    let pupil = lms.arrive(&server, "Pupil", drill(1));
    pupil.do_homework(0);
    lms.arrive(&server, "Teacher", as_teacher(drill(2)));
    let teacher = lms.arrive(&server, "Teacher", as_teacher(drill(1)));
    assert_eq!(teacher.linked_assignment(), pupil.linked_assignment());
    assert_eq!(listed(&teacher, "/assignments", "title"), json!(["Week 1"]));
}

#[test]
fn a_renamed_course_renames_its_class() {
    let (server, lms) = registered("");
    let teacher = teacher(&server, &lms);
    let class = teacher.linked_class("");
    teacher.patch(&class, json!({ "name": "My lot" })).is(200);
    lms.arrive(&server, "Pupil", json!({}));
    assert_eq!(teacher.get(&class).is(200)["name"], "My lot");
    let renamed = json!({ "context": { "id": "course-1", "title": "Maths 5" } });
    lms.arrive(&server, "Pupil", renamed);
    assert_eq!(teacher.get(&class).is(200)["name"], "Maths 5");
}

#[test]
fn a_fresh_start_gives_the_tries_back_and_keeps_old_grades_out_of_the_lms() {
    let (server, lms) = registered("");
    let teacher = lms.arrive(&server, "Teacher", as_teacher(drill(1)));
    let old = teacher.linked_assignment();
    lms.arrive(&server, "Pupil", drill(1)).do_homework(0);
    delivery(&teacher, "sent");
    let slow = lms.arrive(&server, "Slow", drill(1));
    let unfinished = slow.attempt(&old).is(201);
    teacher
        .patch(&old, json!({ "due_at": "2020-01-01T00:00:00Z" }))
        .is(200);
    lms.score(3);

    let path = teacher.linked_class("/fresh-start");
    let fresh = teacher.post(&path, json!({})).is(201);
    let not_current = json!({ "assignment_id": teacher.tokens["assignment_id"] });
    teacher.post(&path, not_current).blames("/assignment_id");
    let pupil = lms.arrive(&server, "Pupil", drill(1));
    assert_eq!(
        fresh["assignment_ids"],
        json!([pupil.tokens["assignment_id"]])
    );
    let slow = lms.arrive(&server, "Slow", drill(1));
    slow.post(&unfinished.at("/quit"), json!({}))
        .refused(403, "launch_required");
    teacher.patch(&old, json!({ "no_due_time": true })).is(200);
    assert_eq!(teacher.all(&format!("{old}/attempts"))[1]["grade"], 100.0);

    pupil.do_homework(4);
    assert_eq!(lms.score(4).body["scoreGiven"], 60.0);
    let titles = json!(["Week 1", "Week 1 (earlier version 1)"]);
    assert_eq!(listed(&teacher, "/assignments", "title"), titles);
}
