//! What the games share: guides, seeds, secrecy and limits.

use crate::support::oracle::{evaluate, numbers_in, solutions};
use crate::support::{Fields, Server, Value, json};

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
