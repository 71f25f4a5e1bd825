//! The puzzle's scoring, hints and clock.

use chrono::TimeDelta;

use crate::support::oracle::solutions;
use crate::support::{Fields, Server, Value, eventually, json};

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
fn a_hint_is_reread_from_the_session_and_says_what_its_digit_costs() {
    let server = Server::start();
    let child = server.guest();
    let puzzle = child.start(json!({ "game": "puzzle" }));
    assert!(puzzle.get("hint").is_none() && puzzle.get("solution").is_none());
    let solution = solutions(&puzzle).remove(0);
    let hint = || child.get(&puzzle.at("")).is(200)["hint"].take();
    for _ in 0..3 {
        let mut step = child.post(&puzzle.at("/hint-steps"), json!({})).is(201);
        step.as_object_mut().unwrap().remove("session");
        assert_eq!(hint(), step);
        assert_eq!((step.get("digit"), step.int("digit_cost")), (None, 60));
    }

    let wrong = (solution[0] + 1) % 10;
    child.put(&puzzle, 0, wrong).is(201);
    let mindful = hint();
    assert_eq!(mindful["digit_cost"], 15);
    assert_eq!(
        mindful["deductions"][0]["text"],
        format!(
            "You know that row 1, column 1 is not {wrong}. \
             Treat a cell with a wrong digit as empty."
        )
    );
    child.post(&puzzle.at("/hints"), json!({})).is(201);
    assert_eq!(hint()["digit"], solution[0]);
    assert_eq!(child.put(&puzzle, 0, solution[0]).is(201)["points"], 0);
    assert_eq!(hint(), Value::Null);
}

#[test]
fn a_wrong_digit_rubs_out_but_still_counts_and_the_end_shows_all() {
    let server = Server::start();
    let child = server.guest();
    let puzzle = child.start(json!({ "game": "puzzle" }));
    let solution = solutions(&puzzle).remove(0);
    let rub_out = |row| child.post(&puzzle.at("/rub-out"), json!({ "row": row, "col": 1 }));
    let wrong = (solution[1] + 1) % 10;
    child.put(&puzzle, 1, wrong).is(201);
    let rubbed = json!({ "status": "empty", "tries": 1, "wrong_digits": [wrong] });
    assert_eq!(rub_out(0).is(200)["cells"][0][1], rubbed);
    assert_eq!(rub_out(0).is(200)["cells"][0][1], rubbed);
    assert_eq!(child.put(&puzzle, 1, solution[1]).is(201)["points"], 15);
    rub_out(0).refused(409, "cell_locked");
    rub_out(5).blames("/row");
    assert_eq!(child.all(&puzzle.at("/moves")).len(), 2);
    assert!(child.get("/v1/me/export").text.contains("rub_out"));

    let over = child.post(&puzzle.at("/quit"), json!({})).is(200);
    assert_eq!(over["solution"], json!(Vec::from_iter(solution.chunks(5))));
    assert_eq!(
        over["points"],
        json!({ "cells": 15, "perfect_lines": 0, "time_bonus": 0 })
    );
}

#[test]
fn a_server_clock_that_is_set_back_adds_no_bonus() {
    let server = Server::start();
    let child = server.guest();
    let puzzle = child.start(json!({ "game": "puzzle" }));
    server.db.shift_times(&puzzle, TimeDelta::hours(1));
    let resumed = child.get(&puzzle.at("")).is(200);
    assert!((590..=600).contains(&resumed.int("seconds_left")));
    let score = child.solve(&puzzle)["session"].int("score");
    assert!((1200..=1280).contains(&score), "{score}");
}
