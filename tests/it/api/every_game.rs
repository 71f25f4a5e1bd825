//! What holds for each game that the server lists. A new game needs a line in `cases/games.json`.

use crate::support::school::Class;
use crate::support::{Client, Fields, Server, Value, json};

struct Case {
    game: String,
    /// The options that start it.
    start: Value,
    /// The options of an assignment. Null if it can't be assigned.
    assigned: Value,
    /// What a pupil adds to start an attempt.
    attempt: Value,
}

fn cases(server: &Server) -> Vec<Case> {
    let mut cases: Value = serde_json::from_str(include_str!("../../cases/games.json")).unwrap();
    let case = |guide: Value| {
        let game = guide.text("game");
        let mut case = cases[&game].take();
        assert!(case.is_object(), "add `{game}` to tests/cases/games.json");
        case["start"]["game"] = game.as_str().into();
        Case {
            game,
            start: case["start"].take(),
            assigned: case["assigned"].take(),
            attempt: case["attempt"].take(),
        }
    };
    server
        .nobody()
        .all("/v1/games")
        .into_iter()
        .map(case)
        .collect()
}

fn assert_question_is_the_sessions(player: &Client, session: &Value) {
    let reply = player.get(&session.at("/question"));
    if session.get("question").is_some() {
        let mut expected = session["question"].clone();
        expected["game"] = session["game"].clone();
        let mut question = reply.is(200);
        if let Some(clock) = question.get_mut("time_left_ms") {
            *clock = expected["time_left_ms"].clone();
        }
        assert_eq!(question, expected);
    } else {
        reply.refused(409, "wrong_action");
    }
}

#[test]
fn each_game_starts_resumes_reports_and_is_counted() {
    let server = Server::start();
    let player = server.guest();
    for Case { game, start, .. } in cases(&server) {
        let session = player.start(start);
        assert_eq!(player.get(&session.at("")).is(200)["game"], game);
        assert_question_is_the_sessions(&player, &session);
        assert_eq!(player.get(&session.at("/report")).is(200)["game"], game);
        let has_board = player.get(&format!("/v1/leaderboards/{game}")).status == 200;
        assert!(
            has_board || session["ranked"] == false,
            "{game} is ranked on no board"
        );

        let quit = player.post(&session.at("/quit"), json!({}));
        let ended = quit.status == 200;
        assert!(ended || quit.json["code"] == "cannot_quit");
        let stats = player.get("/v1/me/stats").is(200);
        assert_eq!(stats[&game].int("games_played"), i64::from(ended), "{game}");
    }
}

#[test]
fn each_game_that_has_a_grade_can_be_set_and_attempted() {
    let server = Server::start();
    let teacher = server.staff("teacher", "teacher", "Default");
    let class = Class::new(&teacher);
    let card = class.upload("Name\nPupil Example\n").is(201)["pupils"][0].take();
    let pupil = teacher.with_tokens(class.sign_in(&card).is(200));
    for Case {
        game,
        assigned,
        attempt,
        ..
    } in cases(&server)
    {
        let set = |options| {
            teacher.post(
                &class.at("/assignments"),
                json!({ "game": game, "options": options }),
            )
        };
        if assigned.is_null() {
            set(json!({})).blames("/game");
            continue;
        }
        for value in [json!(1), Value::Null] {
            let mut misspelt = assigned.clone();
            misspelt["misspelt"] = value;
            set(misspelt).blames("/options/misspelt");
        }
        // A generated client may send a null for each option that it has no value for.
        let mut with_nulls = assigned.clone();
        for name in ["level", "difficulty", "skills"] {
            with_nulls[name] = assigned[name].clone();
        }

        let assignment = set(with_nulls).is(201);
        assert_eq!(assignment["options"], assigned);
        let path = format!("/v1/assignments/{}", assignment.text("id"));
        let mut session = pupil.post(&format!("{path}/attempts"), attempt).is(201);
        assert_eq!(session["game"], game);
        let result = pupil.get(&path).is(200)["result"].take();
        assert_eq!(result["open_session_id"], session["id"]);

        if session.get("question").is_some() {
            for rightly in [false, true, true] {
                if session["next_button"] == true {
                    session = pupil.post(&session.at("/next"), json!({})).is(200);
                }
                pupil.answer(&mut session, rightly);
            }
        }
        // The report has the game's own figure, and the gradebook adds up its turns.
        let report = pupil.get(&session.at("/report")).is(200);
        assert_eq!(
            class.result(&path, &pupil)["grade"],
            report["grade"],
            "{game}"
        );
    }
}

#[test]
fn an_assignments_options_are_kept_as_their_game_writes_them() {
    let server = Server::start();
    let class = Class::new(&server.staff("teacher", "teacher", "Default"));
    // serde also reads an enum from this form, which the OpenAPI document doesn't allow in a reply.
    let options = json!({ "difficulty": { "easy": null } });
    let path = class.assign(json!({ "game": "puzzle", "options": options }));
    let assignment = class.teacher.get(&path).is(200);
    assert_eq!(assignment["options"], json!({ "difficulty": "easy" }));
}
