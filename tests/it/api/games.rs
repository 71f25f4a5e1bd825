use crate::support::oracle::{evaluate, numbers_in, solutions};
use crate::support::{Fields, Server, Value, eventually, json, right_answer};

#[test]
fn the_rules_can_be_read_without_a_token() {
    let server = Server::start();
    let games: Vec<String> = server
        .nobody()
        .all("/v1/games?limit=2")
        .iter()
        .map(|game| game.text("game"))
        .collect();
    assert_eq!(games, arithmus::games::NAMES);
    assert_eq!(
        games[..5],
        ["quiz", "drill", "practice", "puzzle", "battle"]
    );
    assert_eq!(
        server.nobody().get("/v1/games/drill").is(200)["levels"][4]["name"],
        "Impossible"
    );
    server
        .nobody()
        .get("/v1/games/chess")
        .refused(404, "not_found");
}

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
fn a_puzzle_scores_each_try_each_perfect_line_and_the_time_left() {
    let server = Server::start();
    let child = server.guest();
    let flawless = child.solve(&child.start(json!({ "game": "puzzle" })));
    assert_eq!(
        flawless["session"].int("score"),
        680 + flawless.int("time_bonus")
    );
    assert!((500..600).contains(&flawless.int("time_bonus")));
    assert_eq!(flawless["session"]["status"], "won");
    assert_eq!(flawless["session"]["ranked"], true);
    assert_eq!(
        flawless["lines_completed"],
        json!([
            { "axis": "row", "index": 4, "perfect": true },
            { "axis": "col", "index": 4, "perfect": true },
        ])
    );

    let puzzle = child.start(json!({ "game": "puzzle", "difficulty": "easy" }));
    let solution = solutions(&puzzle).remove(0);
    for (cell, points) in [20, 15, 10, 5, 0].into_iter().enumerate() {
        for miss in (1..=cell as i64).chain(1..=cell as i64) {
            let wrong = child
                .put(&puzzle, cell, (solution[cell] + miss) % 10)
                .is(201);
            assert_eq!(wrong.int("points"), 0);
            assert_eq!(wrong["session"]["cells"][0][cell]["digit"], wrong["digit"]);
        }
        assert_eq!(
            child.put(&puzzle, cell, solution[cell]).is(201)["points"],
            points,
            "a repeated digit is no new try"
        );
    }
    assert_eq!(
        child.get(&puzzle.at("")).is(200)["rows"][0],
        json!({ "sum": solution[..5].iter().sum::<i64>(), "complete": true, "perfect": false })
    );
    child.put(&puzzle, 0, 1).refused(409, "cell_locked");
    child.put(&puzzle, 12, 1).refused(409, "cell_locked");
    child.put(&puzzle, 25, 1).blames("/row");
    child.put(&puzzle, 5, 10).blames("/digit");
    let ranked: Vec<Value> = (1..=3)
        .map(|miss| {
            child.put(&puzzle, 5, (solution[5] + miss) % 10).is(201)["session"]["ranked"].take()
        })
        .collect();
    assert_eq!(
        ranked,
        [true, true, false],
        "the thirteenth wrong try ends the ranking"
    );
    child.solve(&puzzle);
    let stats = child.get("/v1/me/stats").is(200)["puzzle"].take();
    assert_eq!(stats.int("games_played"), 2);
    assert_eq!(stats.int("perfect_lines"), 13);
    assert_eq!(stats["best_score"], flawless["session"]["score"]);
}

#[test]
fn a_puzzle_hint_names_a_cell_and_a_second_gives_its_digit() {
    let server = Server::start();
    let child = server.guest();
    let puzzle = child.start(json!({ "game": "puzzle" }));
    let first = child.post(&puzzle.at("/hints"), json!({})).is(201);
    assert!(first.get("digit").is_none());
    assert_eq!(first["session"]["ranked"], false);
    assert_eq!(
        child.post(&puzzle.at("/hints"), json!({})).is(201)["digit"],
        solutions(&puzzle)[0][0]
    );
    let last = child.solve(&puzzle);
    assert_eq!(
        last["session"].int("score") - last.int("time_bonus"),
        680 - 20 - 2 * 20
    );
}

#[test]
fn a_puzzle_times_out_whether_or_not_the_player_returns() {
    let server = Server::start();
    let child = server.guest();
    child
        .post(
            "/v1/sessions",
            json!({ "game": "puzzle", "time_limit_seconds": 9 }),
        )
        .blames("/time_limit_seconds");
    let puzzle = child.start(json!({ "game": "puzzle", "time_limit_seconds": 3600 }));
    child.put(&puzzle, 0, solutions(&puzzle)[0][0]).is(201);
    server.db.run_clock_out(&puzzle);
    eventually(|| (server.db.texts("SELECT status FROM sessions") == ["timed_out"]).then_some(()));
    child.put(&puzzle, 1, 1).refused(409, "game_over");
    let over = child.get(&puzzle.at("")).is(200);
    assert_eq!(over.int("score"), 20);
    assert_eq!(over.int("seconds_left"), 0);
    assert_eq!(over.int("version"), 1);
    assert_eq!(over["ranked"], false);
    let expected = json!({
        "games_played": 1,
        "games_finished": 0,
        "total_points": 20,
        "average_points": 20.0,
        "perfect_lines": 0,
        "best_score": 20,
    });
    assert_eq!(child.get("/v1/me/stats").is(200)["puzzle"], expected);
}

#[test]
fn a_battle_shows_each_die_and_each_step_of_the_sum() {
    let server = Server::start();
    let player = server.guest();
    for add_base_attack in [false, true] {
        let mut battle =
            player.start(json!({ "game": "battle", "add_base_attack": add_base_attack }));
        let added = battle["enemy"].int("base_attack") * i64::from(add_base_attack);
        let resistance = battle["character"]["resistances"].int("fire");
        let odds = player.get(&battle.at("/odds?dice=1d20")).is(200)["attacks"][1].take();
        let hitting_faces = (20 + added - resistance).min(20);
        let hit_chance = odds["hit_chance"].as_f64().unwrap();
        assert!((hit_chance - hitting_faces as f64 / 20.0).abs() < 1e-12);
        for dice in ["2d4", "3d6", "1d20", "1000d10"] {
            let roll = player.attack(&battle, dice).is(201);
            let faces: Vec<i64> = roll
                .list("faces")
                .iter()
                .map(|face| face.as_i64().unwrap())
                .collect();
            assert_eq!(faces.len() as i64, numbers_in(dice)[0]);
            assert!(
                faces
                    .iter()
                    .all(|face| (1..=numbers_in(dice)[1]).contains(face))
            );
            let damage = (faces.iter().sum::<i64>() + added - resistance).max(0);
            let health = battle["character"].int("health");
            assert_eq!(roll.int("damage"), damage);
            assert_eq!(roll.int("health_before"), health);
            assert_eq!(roll.int("health_after"), (health - damage).max(0));
            battle = roll["session"].clone();
            if battle["status"] != "active" {
                break;
            }
        }
        assert_eq!(battle.text("status"), "completed");
        assert_eq!(battle["score"], battle["character"]["max_health"]);
    }
    let battle = player.start(json!({ "game": "battle" }));
    for dice in ["2d12", "0d6", "1001d6", "d6", "2d", "2", "2d6+1"] {
        player.attack(&battle, dice).blames("/dice");
    }
    assert_eq!(
        player
            .post(&battle.at("/rolls"), json!({}))
            .refused(422, "invalid_field")["detail"],
        "`dice` is required. `attack_type` is required."
    );
    assert!(player.all(&battle.at("/rolls")).is_empty());
}

#[test]
fn free_rolls_are_stored_and_odds_are_exact() {
    let server = Server::start();
    let player = server.guest();
    let roll = player
        .post("/v1/rolls", json!({ "notation": "4d6kh3" }))
        .is(201);
    assert_eq!(
        player
            .get(&format!("/v1/rolls/{}", roll.text("id")))
            .is(200),
        roll
    );
    let dice = roll["pools"][0].list("dice").iter();
    let kept = dice.filter(|die| die["kept"] == true);
    let total: i64 = kept.map(|die| die.int("value")).sum();
    assert_eq!(total, roll.int("total"));
    assert_eq!(
        player
            .post("/v1/rolls", json!({ "notation": "2d6+" }))
            .refused(422, "invalid_notation")["position"],
        4
    );
    assert_eq!(
        player
            .post("/v1/odds", json!({ "notation": "2d2" }))
            .is(200)["outcomes"][1],
        json!({ "value": 3, "probability": 0.5, "at_least": 0.75 })
    );
    player
        .post("/v1/odds", json!({ "notation": "1000d1000" }))
        .refused(422, "too_complex");
}

#[test]
fn a_seed_repeats_a_game_and_keeps_it_off_the_record() {
    #[derive(Debug, PartialEq)]
    struct Drawn {
        problems: Vec<String>,
        faces: Value,
        rows: Value,
    }

    let server = Server::start();
    let play = |seed: &str| {
        let child = server.guest();
        let drill = child.finish(
            child.start(json!({ "game": "drill", "initials": "abc", "level": 5, "seed": seed })),
            2,
        );
        assert_eq!(drill["ranked"], false);
        let mastery = child.get("/v1/me/mastery").is(200);
        assert!(
            mastery
                .list("skills")
                .iter()
                .all(|skill| skill["tries"] == 0)
        );
        let faces = child
            .attack(
                &child.start(json!({ "game": "battle", "seed": seed })),
                "20d20",
            )
            .is(201)["faces"]
            .take();
        let rows = child.start(json!({ "game": "puzzle", "seed": seed }))["rows"].take();
        let answers = child.all(&drill.at("/answers"));
        let problems = answers
            .iter()
            .map(|answer| answer.text("expression"))
            .collect();
        Drawn {
            problems,
            faces,
            rows,
        }
    };
    assert_eq!(play("monday"), play("monday"));
    assert_ne!(play("monday"), play("tuesday"));
}

/// Every reply is also held to a closed schema, so a leak can only be in a documented field.
/// This looks in them all.
#[test]
fn no_reply_reveals_a_live_answer_a_solution_or_a_seed() {
    let server = Server::start();
    let child = server.guest();
    let everything = |session: &Value| {
        let own = [
            "",
            "/question",
            "/answers",
            "/moves",
            "/report",
            "/report?format=text",
            "/report?format=csv",
        ]
        .map(|resource| session.at(resource));
        own.iter()
            .map(String::as_str)
            .chain(["/v1/sessions", "/v1/me/export", "/v1/me/mastery"])
            .map(|path| child.get(path).text)
            .collect::<String>()
    };
    let mut quiz =
        child.start(json!({ "game": "quiz", "name": "Pupil", "age": 9, "seed": "very-secret" }));
    let wrong = child.answer(&mut quiz, false);
    assert!(numbers_in(&wrong.text("feedback")).is_empty());
    assert!(!(everything(&quiz) + &wrong.to_string()).contains("right_answer"));

    let telling = |session: &Value| evaluate(&session["question"].text("expression")).to_string();
    let mut drill = child
        .start(json!({ "game": "drill", "initials": "abc", "level": 5, "seed": "very-secret" }));
    let mut looked = 0;
    while drill["status"] == "active" {
        if telling(&drill).contains('/') {
            assert!(!everything(&drill).contains(&telling(&drill)));
            looked += 1;
        }
        child.answer(&mut drill, true);
    }
    assert!(looked > 0);

    let puzzle = child.start(json!({ "game": "puzzle", "seed": "very-secret" }));
    let seen = everything(&puzzle);
    let solution = solutions(&puzzle).remove(0);
    assert!(
        !numbers_in(&seen)
            .windows(5)
            .any(|run| run == &solution[5..10])
    );
    assert!(!seen.contains("solution"));
    assert_eq!(
        puzzle.to_string().matches("\"digit\"").count(),
        1,
        "only the centre shows"
    );
    assert!(!seen.contains("seed"));
    assert!(!seen.contains("very-secret"));
}

#[test]
fn open_sessions_and_turns_have_limits_that_say_what_to_do() {
    let server = Server::start();
    let player = server.guest();
    let battles: Vec<Value> = (0..100)
        .map(|_| player.start(json!({ "game": "battle" })))
        .collect();
    assert_eq!(
        player
            .post("/v1/sessions", json!({ "game": "battle" }))
            .refused(409, "too_many_open_sessions")["session_id"],
        battles[0]["id"]
    );
    server.db.sql(
        r#"UPDATE sessions SET version = 5000,
           state = REPLACE(state, '"version":0', '"version":5000')"#,
    );
    player
        .attack(&battles[0], "1d4")
        .refused(409, "turn_limit_reached");
    player.post(&battles[0].at("/quit"), json!({})).is(200);
    player.start(json!({ "game": "battle" }));
    assert_eq!(player.all("/v1/sessions?limit=30").len(), 101);
}
