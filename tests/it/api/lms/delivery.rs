//! Progress, and grades on their way through an LMS's bad days.

use super::{delivery, listed, registered, teacher};
use crate::support::lms::{HANG, Lms, answer};
use crate::support::{Fields, Value, eventually, json};

#[test]
fn a_saved_game_is_sent_as_progress_which_never_clears_a_grade() {
    let (server, lms) = registered("");
    let teacher = teacher(&server, &lms);
    let pupil = lms.arrive(&server, "Pupil", json!({}));
    let mut quiz = pupil.attempt(&pupil.linked_assignment()).is(201);
    pupil.answer_many(&mut quiz, 9, true);
    let says_90 = |body: &Value| body.text("comment").contains("90 out of 100");
    let progress = eventually(|| Some(lms.report("InProgress").body).filter(says_90));
    assert_eq!(progress["gradingProgress"], "NotReady");
    assert_eq!(progress.get("scoreGiven"), None);
    assert_eq!(listed(&teacher, "/grade-deliveries", "status"), json!([]));

    pupil.finish(quiz, 0);
    delivery(&teacher, "sent");
    let mut again = pupil.attempt(&pupil.linked_assignment()).is(201);
    pupil.answer_many(&mut again, 3, true);
    // Once a later pupil's progress has come, any of the first's would have too.
    let witness = lms.arrive(&server, "Witness", json!({}));
    witness.attempt(&witness.linked_assignment()).is(201);
    eventually(|| (lms.report("InProgress").body["userId"] == "Witness").then_some(()));
    let mut scores = lms.calls("/scores").into_iter();
    let last = scores.rfind(|call| call.body["userId"] == "Pupil").unwrap();
    assert_eq!(last.body["scoreGiven"], 100.0);
    assert_eq!(lms.grades().len(), 1);
}

#[test]
fn progress_costs_a_canvas_pupil_no_attempt() {
    let (server, lms) = registered("");
    let canvas = json!({ "tool_platform": { "product_family_code": "canvas" } });
    let pupil = lms.arrive(&server, "Pupil", canvas);
    pupil.attempt(&pupil.linked_assignment()).is(201);
    assert_eq!(
        lms.report("InProgress").body["https://canvas.instructure.com/lti/submission"],
        json!({ "new_submission": false, "preserve_score": true })
    );
}

#[test]
fn canvass_throttling_only_delays_a_grade() {
    let (server, lms) = registered("");
    let teacher = teacher(&server, &lms);
    let mut answers = vec![
        answer("429 Too Many Requests\r\nRetry-After: 1", ""),
        answer("403 Forbidden", "403 Forbidden (Rate Limit Exceeded)"),
    ];
    lms.follow(move |call| call.is_grade().then(|| answers.pop())??);
    lms.arrive(&server, "Pupil", json!({})).do_homework(0);
    delivery(&teacher, "sent");
    assert_eq!(lms.grades().len(), 3);
    assert_eq!(lms.calls("/token").len(), 1, "the token is still good");
}

#[test]
fn an_lms_that_hangs_holds_up_no_other_and_its_grades_share_one_wait_for_a_token() {
    let (server, hanging) = registered("");
    let healthy = Lms::start();
    healthy.register(&server, "");
    let teacher = teacher(&server, &hanging);
    let pupils =
        Vec::from_iter((0..10).map(|at| hanging.arrive(&server, &format!("P{at}"), json!({}))));
    let other = healthy.arrive(&server, "Other", json!({}));
    hanging.follow(|_| answer(HANG, ""));
    pupils.iter().for_each(|pupil| pupil.do_homework(0));
    eventually(|| hanging.calls("/token").pop());

    other.do_homework(0);
    healthy.score(1);
    let explained = || {
        let reasons = listed(&teacher, "/grade-deliveries", "reason");
        let reasons = reasons
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|one| one.as_str());
        reasons.filter(|reason| reason.contains("in time")).count()
    };
    assert!(explained() < 10, "the other LMS waited for this one");
    eventually(|| (explained() == 10).then_some(()));
    assert!(
        hanging.calls("/token").len() < pupils.len(),
        "each grade waited in turn"
    );

    hanging.follow(|_| None);
    hanging.score(10);
}

#[test]
fn each_failure_is_put_into_words_and_logged_without_the_lmss_own() {
    let (server, lms) = registered("");
    let teacher = teacher(&server, &lms);
    let pupil = lms.arrive(&server, "Pupil", json!({}));
    let canvas = r#"{"errors":{"type":"unprocessable","message":"Zoë is not a student"}}"#;
    let failures = [
        ("400 Bad Request", "[]", "refused", "enrolled as a student"),
        (
            "422 Unprocessable Entity",
            canvas,
            "refused",
            "“Zoë is not a student”",
        ),
        ("403 Forbidden", "", "refused", "tool is active"),
        ("500 Internal Server Error", "[]", "pending", "locked"),
        (
            "503 Unavailable",
            "<!DOCTYPE html><p>Back soon",
            "pending",
            "maintenance",
        ),
    ];
    for (at, (head, body, status, words)) in failures.into_iter().enumerate() {
        lms.follow(move |call| answer(head, body).filter(|_| call.is_grade()));
        if at == 0 {
            pupil.do_homework(0);
        }
        let resend = teacher.linked_class("/grade-deliveries/resend");
        teacher.post(&resend, json!({})).is(204);
        let reason = eventually(|| {
            let reason = delivery(&teacher, status)["reason"].as_str()?.to_owned();
            reason.contains(words).then_some(reason)
        });
        assert!(!reason.contains(['[', '<', '{']), "{reason}");
    }
    let line = server.logged("an LMS didn't take a grade").unwrap();
    assert!(line.text("cause").contains("400"), "{line}");
    assert!(!server.log().contains("Zoë"));
}
