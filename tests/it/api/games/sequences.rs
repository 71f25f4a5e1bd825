//! The quiz and the drill.

use crate::support::{Fields, Server, json, right_answer};

#[test]
fn a_quiz_is_won_by_ten_right_answers_and_lost_by_four_wrong() {
    let server = Server::start();
    let child = server.guest();
    for age in [7, 14, -1, 300] {
        child
            .post(
                "/v1/sessions",
                json!({ "game": "quiz", "name": "Pupil", "age": age }),
            )
            .refused(422, "age_out_of_range");
    }
    let mut quiz = child.quiz();
    let first = quiz["question"].clone();
    assert!(
        first
            .text("prompt")
            .starts_with("Hello, Pupil! Round 1 (Add), level 1.")
    );
    child
        .post(&quiz.at("/answers"), json!({ "answer": "C" }))
        .refused(422, "unreadable_answer");
    child
        .post(&quiz.at("/quit"), json!({}))
        .refused(409, "cannot_quit");
    child
        .post(&quiz.at("/hints"), json!({}))
        .refused(409, "wrong_action");
    assert_eq!(
        child.answer(&mut quiz, false)["points"],
        0,
        "the score stops at zero"
    );
    assert_eq!(quiz["question"], first);
    assert_eq!(quiz.int("chances_left"), 3);
    assert_eq!(quiz.int("version"), 1);
    quiz = child
        .post(
            &quiz.at("/answers"),
            json!({ "answer": right_answer(&first).to_lowercase() }),
        )
        .is(201)["session"]
        .take();
    child
        .post(
            &quiz.at("/answers"),
            json!({ "answer": "A", "question_id": first["id"] }),
        )
        .refused(409, "stale_question");
    assert_eq!(child.answer(&mut quiz, false)["points"], -5);
    let won = child.finish(quiz, 0);
    let report = child.get(&won.at("/report")).is(200);
    assert_eq!(report["name"], "Pupil");
    assert_eq!(report["age"], 9);
    assert_eq!(report["questions_completed"], 10);
    assert_eq!(report["total_score"], 95);
    assert_eq!(report["status"], "won");
    assert_eq!(child.all(&won.at("/answers?limit=5")).len(), 12);
    child
        .post(&won.at("/answers"), json!({ "answer": "A" }))
        .refused(409, "game_over");

    assert_eq!(child.finish(child.quiz(), 4)["status"], "lost");
    let stats = child.get("/v1/me/stats").is(200)["quiz"].take();
    assert_eq!(stats.int("games_played"), 2);
    assert_eq!(stats.int("games_finished"), 1);
    assert_eq!(stats["average_points"].as_f64(), Some(47.5));
    assert_eq!(child.all("/v1/sessions?game=quiz&status=lost").len(), 1);
}

#[test]
fn a_drill_scores_by_step_and_reports_the_total_over_all_drills() {
    let server = Server::start();
    let child = server.guest();
    for level in 1..=5 {
        let done = child.finish(child.drill(level), 0);
        assert_eq!(done.int("score"), 100 * level + 45);
        assert_eq!(done.text("status"), "completed");
    }
    let mut drill = child.start(json!({ "game": "drill", "initials": "жé李", "level": 3 }));
    let wrong = child.answer(&mut drill, false);
    assert_eq!(wrong.int("points"), -15);
    assert_eq!(drill.int("score"), -15);
    assert_eq!(drill["question"].int("step"), 1);
    assert!(wrong.text("feedback").contains(&wrong.text("right_answer")));
    assert_eq!(child.answer(&mut drill, true)["points"], 30);
    child
        .post(&drill.at("/answers"), json!({ "answer": "1 2" }))
        .refused(422, "unreadable_answer");
    assert_eq!(
        child.get(&drill.at("/question")).is(200)["id"],
        drill["question"]["id"]
    );

    let file = child.get(&drill.at("/report?format=text"));
    assert!(file.header("content-disposition").starts_with("attachment"));
    assert!(file.text.contains("Initials: ЖÉ李\n"), "{}", file.text);
    assert!(
        file.text
            .contains("sequence: 15\nTotal over all drills: 1740\n"),
        "{}",
        file.text
    );
    assert_eq!(
        child.post(&drill.at("/quit"), json!({})).is(200)["status"],
        "quit"
    );
    assert!(
        child
            .get(&drill.at("/report?format=csv"))
            .text
            .contains("drill,ЖÉ李,3,2,15,1740,quit")
    );
    for initials in ["ab", "abcd", "a1c", ""] {
        child
            .post(
                "/v1/sessions",
                json!({ "game": "drill", "initials": initials, "level": 1 }),
            )
            .blames("/initials");
    }
}

#[test]
fn the_open_hint_is_part_of_the_session_until_its_problem_is_answered() {
    let server = Server::start();
    let child = server.guest();
    let practice = json!({ "game": "practice", "skills": ["long_division"] });
    let worksheet = json!({ "game": "worksheet", "text": "456 + 789\n1 + 1" });
    for mut game in [
        child.drill(5),
        child.start(practice),
        child.start(worksheet),
    ] {
        assert!(game.get("hint").is_none());
        for route in ["/hints", "/hint-steps"] {
            let mut hint = child.post(&game.at(route), json!({})).is(201);
            hint.as_object_mut().unwrap().remove("session");
            game = child.get(&game.at("")).is(200);
            assert_eq!(game["hint"], hint);
        }
        child.answer(&mut game, true);
        assert!(game.get("hint").is_none());
    }
}

#[test]
fn a_game_picked_up_the_next_day_is_labelled_and_timed_without_the_night() {
    let server = Server::start();
    let child = server.guest();
    let mut drill = child.drill(2);
    child.answer(&mut drill, false);
    server
        .db
        .shift_times(&drill, chrono::TimeDelta::minutes(-2));
    child.answer(&mut drill, true);
    child.start(json!({ "game": "practice", "tables": [6, 7] }));
    child.start(json!({ "game": "puzzle", "difficulty": "hard" }));
    let listed = child.all("/v1/sessions");
    assert_eq!(
        Vec::from_iter(listed.iter().map(|game| game.text("summary"))),
        [
            "Hard: 0 of 24 cells filled",
            "From the 6 and 7 times tables: 0 of 10 done",
            "Level 2: 2 of 10 done"
        ]
    );

    server.db.shift_times(&drill, chrono::TimeDelta::days(-1));
    let report = child.get(&child.finish(drill, 0).at("/report")).is(200);
    assert_eq!([&report["right_unaided"], &report["questions"]], [9, 10]);
    let seconds = child.get("/v1/me/stats").is(200)["drill"]["average_seconds"].as_f64();
    assert!((150.0..300.0).contains(&seconds.unwrap()), "{seconds:?}");
}

#[test]
fn a_quiz_marks_the_option_tried_and_gives_the_answer_when_it_is_lost() {
    let server = Server::start();
    let child = server.guest();
    let mut quiz = child.quiz();
    let miss = child.answer(&mut quiz, false);
    assert_eq!(quiz["tried"], miss["answer"]);
    child.answer(&mut quiz, true);
    assert!(quiz.get("tried").is_none());
    let last = (0..3)
        .map(|_| child.answer(&mut quiz, false))
        .reduce(|_, last| last);
    let last = last.unwrap();
    let words = format!("The answer is {}.", last.text("right_answer"));
    assert!(last.text("feedback").contains(&words), "{last}");
}
