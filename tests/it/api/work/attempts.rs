use crate::support::oracle::solutions;
use crate::support::school::just_now;
use crate::support::{Client, Fields, Server, json};

fn grade(pupil: &Client, assignment: &str) -> f64 {
    pupil.get(assignment).is(200)["result"]["grade"]
        .as_f64()
        .unwrap()
}

#[test]
fn the_server_fixes_the_options_and_counts_an_attempt_from_its_start() {
    let server = Server::start();
    let class = server.class();
    let refuse = |body, pointer| {
        class
            .teacher
            .post(&class.at("/assignments"), body)
            .blames(pointer)
    };
    refuse(json!({ "game": "battle" }), "/game");
    refuse(json!({ "game": "drill" }), "/options/level");
    refuse(
        json!({ "game": "quiz", "options": { "level": 2 } }),
        "/options/level",
    );
    refuse(
        json!({ "game": "quiz", "options": { "seed": "s" } }),
        "/options/seed",
    );
    let pupil = class.pupil("Pupil");
    let assignment = class.assign(json!({ "game": "drill", "options": { "level": 3 } }));
    pupil
        .post(
            &format!("{assignment}/attempts"),
            json!({ "seed": "known" }),
        )
        .blames("/seed");
    pupil
        .attempt(&class.assign(json!({ "game": "quiz", "opens_at": "2999-01-01T00:00:00Z" })))
        .refused(409, "assignment_not_open");
    assert_eq!(pupil.all("/v1/me/assignments").len(), 1);

    let mut drill = pupil.attempt(&assignment).is(201);
    assert_eq!(drill.int("level"), 3);
    assert_eq!(drill.text("initials"), "PUP");
    assert_eq!(grade(&pupil, &assignment), 0.0);
    assert_eq!(
        pupil
            .attempt(&assignment)
            .refused(409, "attempt_in_progress")["session_id"],
        drill["id"]
    );
    pupil.answer(&mut drill, true);
    pupil.post(&drill.at("/hints"), json!({})).is(201);
    pupil.answer(&mut drill, true);
    pupil.post(&drill.at("/quit"), json!({})).is(200);
    assert_eq!(
        grade(&pupil, &assignment),
        10.0,
        "a hinted answer earns no mark"
    );
    pupil.attempt(&assignment).refused(409, "no_attempts_left");
}

#[test]
fn the_gradebook_follows_the_rule_for_attempts_and_opens_safely_in_excel() {
    let server = Server::start();
    let class = server.class();
    let pupil = class.pupil("=Zoë");
    let _absent = class.pupil("Absent");
    let assignment = class.assign(json!({ "game": "quiz", "title": "+Week 1", "max_attempts": 3 }));
    for wrong in [1, 0, 4] {
        pupil.finish(pupil.attempt(&assignment).is(201), wrong);
    }
    for (grading, expected) in [("first", 90.0), ("latest", 0.0), ("best", 100.0)] {
        class
            .teacher
            .patch(&assignment, json!({ "grading": grading }))
            .is(200);
        assert_eq!(
            class.report("/gradebook")["pupils"][0]["grades"][0]["grade"],
            expected
        );
    }
    let csv = class.teacher.get(&class.at("/gradebook?format=csv")).text;
    assert_eq!(
        csv,
        "\u{FEFF}Name,Username,'+Week 1,'+Week 1: status,Display name\r\n\
         '=Zoë Example,zoee,100,finished,'=Zoë Example\r\n\
         Absent Example,absente,,not_started,Absent Example\r\n"
    );
    class.teacher.delete(&assignment).is(204);
    assert!(
        pupil
            .all("/v1/sessions")
            .iter()
            .map(|session| session.get("assignment_id"))
            .eq([None; 3])
    );
}

#[test]
fn a_grade_stands_as_it_was_at_the_due_time_and_the_quiz_plays_on() {
    let server = Server::start();
    let class = server.class();
    let pupil = class.pupil("Pupil");
    let assignment = class.assign(json!({ "game": "quiz", "max_attempts": 2 }));
    let mut quiz = pupil.attempt(&assignment).is(201);
    (0..3).for_each(|_| drop(pupil.answer(&mut quiz, true)));
    class
        .teacher
        .patch(&assignment, json!({ "due_at": just_now() }))
        .is(200);
    assert_eq!(
        class.result(&assignment, &pupil).get("open_session_id"),
        None
    );
    assert_eq!(pupil.finish(quiz, 0).text("status"), "won");
    assert_eq!(grade(&pupil, &assignment), 30.0);
    pupil
        .attempt(&assignment)
        .refused(409, "assignment_not_open");
    class
        .teacher
        .patch(&assignment, json!({ "no_due_time": true }))
        .is(200);
    pupil.attempt(&assignment).is(201);
}

#[test]
fn a_puzzle_is_graded_on_its_cell_points_and_one_pupil_can_have_more_time() {
    let server = Server::start();
    let class = server.class();
    let pupil = class.pupil("Pupil");
    let other = class.pupil("Other");
    let assignment = class.assign(json!({ "game": "puzzle" }));
    class
        .teacher
        .patch(
            &class.at(&format!("/pupils/{}", pupil.id())),
            json!({ "extra_puzzle_seconds": 150 }),
        )
        .is(200);
    let puzzle = pupil.attempt(&assignment).is(201);
    assert_eq!(puzzle.int("seconds_left"), 750);
    assert_eq!(other.attempt(&assignment).is(201).int("seconds_left"), 600);
    pupil
        .put(&puzzle, 0, (solutions(&puzzle)[0][0] + 1) % 10)
        .is(201);
    pupil.solve(&puzzle);
    assert_eq!(grade(&pupil, &assignment), 98.96, "475 of 480");
}

#[test]
fn an_assigned_quiz_turns_no_age_away_and_the_free_quiz_does() {
    let server = Server::start();
    let class = server.class();
    let pupil = class.pupil("Pupil");
    let assignment = class.assign(json!({ "game": "quiz", "max_attempts": 3 }));
    for age in [json!(7), json!(14), json!(null)] {
        let quiz = pupil.post(&format!("{assignment}/attempts"), json!({ "age": age }));
        let quiz = pupil.finish(quiz.is(201), 0);
        assert_eq!(pupil.get(&quiz.at("/report")).is(200)["age"], age);
    }
    let mut free = json!({ "game": "quiz", "name": "Pupil", "age": 7 });
    pupil
        .post("/v1/sessions", free.clone())
        .refused(422, "age_out_of_range");
    free["is_assigned"] = true.into();
    pupil.post("/v1/sessions", free).blames("/is_assigned");
}
