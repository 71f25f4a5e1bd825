//! The LMS's own due times, for a class and for one pupil.

use super::{as_teacher, delivery, registered};
use crate::support::school::in_days;
use crate::support::{Client, Value, json};

const UNKNOWN: &str = "$ResourceLink.submission.endDateTime";

fn due(lms_due_at: &Value) -> Value {
    json!({ "custom": { "game": "quiz", "lms_due_at": lms_due_at } })
}

fn due_at(client: &Client) -> Value {
    client.get(&client.linked_assignment()).is(200)["due_at"].take()
}

#[test]
fn a_pupils_own_due_time_in_the_lms_moves_nobody_elses() {
    let (server, lms) = registered("");
    let [monday, tuesday, wednesday, friday] = [1, 2, 3, 5].map(in_days);
    let none = json!(UNKNOWN);
    let extended = lms.arrive(&server, "Extended", due(&friday));
    let untimed = lms.arrive(&server, "Untimed", due(&none));
    let usual = lms.arrive(&server, "Usual", due(&monday));
    let teacher = lms.arrive(&server, "Teacher", as_teacher(due(&monday)));
    let all = || json!([&teacher, &usual, &extended, &untimed].map(due_at));
    assert_eq!(all(), json!([monday, monday, friday, null]));

    lms.arrive(&server, "Usual", due(&tuesday));
    assert_eq!(all(), json!([monday, tuesday, friday, null]));
    lms.arrive(&server, "Teacher", as_teacher(due(&wednesday)));
    assert_eq!(all(), json!([wednesday, wednesday, friday, null]));
    lms.arrive(&server, "Extended", due(&wednesday));
    assert_eq!(all(), json!([wednesday, wednesday, wednesday, null]));

    teacher
        .patch(&teacher.linked_assignment(), json!({ "due_at": friday }))
        .is(200);
    lms.arrive(&server, "Usual", due(&wednesday));
    assert_eq!(all(), json!([friday, friday, friday, null]));
    let export = untimed.get("/v1/me/export").is(200);
    assert_eq!(
        export["lms_due_times"][0]["assignment_id"],
        untimed.tokens["assignment_id"]
    );
    lms.arrive(&server, "Teacher", as_teacher(due(&none)));
    assert_eq!(all(), json!([null, null, null, null]));
}

#[test]
fn a_teachers_extension_here_outlasts_whatever_the_lms_says_next() {
    let (server, lms) = registered("");
    let [past, friday, later] = [-1, 5, 9].map(in_days);
    let pupil = lms.arrive(&server, "Pupil", due(&past));
    let work = pupil.linked_assignment();
    pupil.attempt(&work).refused(409, "assignment_not_open");
    let teacher = lms.arrive(&server, "Teacher", as_teacher(due(&past)));
    let allowance = format!("{work}/pupils/{}", pupil.id());
    teacher
        .patch(&allowance, json!({ "due_at": friday }))
        .is(200);
    lms.arrive(&server, "Pupil", due(&past)).do_homework(0);
    assert_eq!(due_at(&lms.arrive(&server, "Pupil", due(&later))), later);
    assert_eq!(due_at(&lms.arrive(&server, "Pupil", due(&past))), friday);
    delivery(&teacher, "sent");
    assert!(
        lms.grades()
            .iter()
            .all(|call| call.body["scoreGiven"] == 100.0)
    );
}

#[test]
fn more_time_reaches_a_game_that_was_begun_before_the_game_changed() {
    let (server, lms) = registered("");
    let [monday, friday, later] = [1, 5, 9].map(in_days);
    let pupil = lms.arrive(&server, "Pupil", due(&monday));
    pupil.attempt(&pupil.linked_assignment()).is(201);
    let practice = |time: &Value| json!({ "custom": { "game": "practice", "lms_due_at": time } });
    lms.arrive(&server, "Teacher", as_teacher(practice(&friday)));
    assert_eq!(due_at(&pupil), friday);
    lms.arrive(&server, "Pupil", practice(&later));
    assert_eq!(due_at(&pupil), later);
}
