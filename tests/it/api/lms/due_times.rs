//! The LMS's own due times, for a class and for one pupil.

use super::{as_teacher, registered};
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
    let [monday, tuesday, friday] = [1, 2, 5].map(in_days);
    let teacher = lms.arrive(&server, "Teacher", as_teacher(due(&monday)));
    let usual = lms.arrive(&server, "Usual", due(&monday));
    let extended = lms.arrive(&server, "Extended", due(&friday));
    let all = || json!([&teacher, &usual, &extended].map(due_at));
    assert_eq!(all(), json!([monday, monday, friday]));

    lms.arrive(&server, "Usual", due(&tuesday));
    assert_eq!(all(), json!([monday, tuesday, friday]));
    lms.arrive(&server, "Teacher", as_teacher(due(&tuesday)));
    assert_eq!(all(), json!([tuesday, tuesday, friday]));
    lms.arrive(&server, "Teacher", as_teacher(due(&monday)));
    lms.arrive(&server, "Extended", due(&monday));
    assert_eq!(all(), json!([monday, monday, monday]));

    lms.arrive(&server, "Extended", due(&friday));
    lms.arrive(&server, "Usual", due(&json!(UNKNOWN)));
    assert_eq!(all(), json!([null, null, null]));
}

#[test]
fn a_teachers_extension_here_outlasts_the_pupils_next_launch() {
    let (server, lms) = registered("");
    let [past, friday] = [-1, 5].map(in_days);
    let pupil = lms.arrive(&server, "Pupil", due(&past));
    let work = pupil.linked_assignment();
    pupil.attempt(&work).refused(409, "assignment_not_open");
    let teacher = lms.arrive(&server, "Teacher", as_teacher(due(&past)));
    let allowance = format!("{work}/pupils/{}", pupil.id());
    teacher
        .patch(&allowance, json!({ "due_at": friday }))
        .is(200);
    lms.arrive(&server, "Pupil", due(&past)).do_homework(0);
    assert_eq!(lms.score(1).body["scoreGiven"], 100.0);
}
