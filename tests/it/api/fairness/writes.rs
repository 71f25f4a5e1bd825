//! The tests that need MySQL are ignored, and `.ci/run` asks for them by the name `on_mysql`.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use crate::support::database::mysql_server;
use crate::support::flood::{BEHIND_A_PROXY, Socket};
use crate::support::relay::Relay;
use crate::support::{Client, Database, Fields, Server, Value, an_answer, json};

fn raw_answer(player: &Client, session: &Value) -> String {
    let answer = json!({ "answer": an_answer(&session["question"], true) });
    player.raw("POST", &session.at("/answers"), answer)
}

#[test]
fn a_request_repeated_under_one_key_is_done_once_and_fails_no_batch() {
    let server = Server::with(&[BEHIND_A_PROXY, &["--log-level", "debug"]].concat());
    let player = server.guest();
    let drill = player.drill(1);
    let roll = json!({ "notation": "d6" });
    let requests = [
        raw_answer(&player.with_key("answer"), &drill),
        player.with_key("roll").raw("POST", "/v1/rolls", roll),
        server
            .nobody()
            .with_key("sixteen letters or more")
            .raw("POST", "/v1/auth/guest", "{}"),
    ];
    for request in requests {
        let repeats: Vec<Socket> = (0..180).map(|_| server.socket(&request)).collect();
        let heads = Vec::from_iter(repeats.into_iter().map(|mut one| one.head()));
        assert!(heads.iter().all(|head| head.starts_with("http/1.1 201")));
        let is_first = |head: &&String| !head.contains("idempotent-replayed");
        assert_eq!(heads.iter().filter(is_first).count(), 1);
    }
    assert_eq!(player.get(&drill.at("")).is(200).int("version"), 1);
    assert_eq!(server.logged("a transaction was rolled back"), None);
}

#[test]
fn moves_that_race_in_one_game_all_count_and_fail_no_batch() {
    let server = Server::with(&[BEHIND_A_PROXY, &["--log-level", "debug"]].concat());
    let player = server.guest();
    let practice = player.start(json!({ "game": "practice" }));
    let hint = player.raw("POST", &practice.at("/hints"), "{}");
    let hints: Vec<Socket> = (0..100).map(|_| server.socket(&hint)).collect();
    assert!(hints.into_iter().all(|mut one| one.status() == 201));
    assert_eq!(player.get(&practice.at("")).is(200).int("version"), 100);
    assert_eq!(server.logged("a transaction was rolled back"), None);
}

#[test]
#[ignore = "needs MySQL"]
fn on_mysql_a_locked_row_holds_up_only_its_own_pupil() {
    let server = Server::behind_a_proxy();
    let class = server.class();
    let pupils = ["Ada", "Ben", "Cy", "Di"].map(|name| class.pupil(name));
    let [held, others @ ..] = &pupils;
    let whose = format!("X'{}'", held.id().replace('-', ""));
    let rows = [
        ("sessions", "user_id"),
        ("users", "id"),
        ("learners", "user_id"),
    ];
    for (table, column) in rows {
        let mut games = pupils.each_ref().map(|pupil| pupil.drill(1));
        held.answer(&mut games[0], true);
        let lock = format!("SELECT * FROM {table} WHERE {column} = {whose} FOR UPDATE");
        let lock = server.db.hold(&lock);
        let mut waiting = server.socket(&raw_answer(held, &games[0]));
        let answer = |(pupil, game)| server.socket(&raw_answer(pupil, game));
        let answers: Vec<Socket> = others.iter().zip(&games[1..]).map(answer).collect();
        assert!(answers.into_iter().all(|mut one| one.status() == 201));
        server.guest();
        server.nobody().get("/readyz").is(200);
        assert!(!waiting.is_answered(), "{table}");
        drop(lock);
        assert_eq!(waiting.status(), 201, "{table}");
    }
}

#[test]
#[ignore = "needs MySQL"]
fn on_mysql_every_answer_takes_five_round_trips_at_most() {
    let mysql = mysql_server().unwrap();
    let relay = Relay::to(&mysql, Duration::ZERO);
    let db = Arc::new(Database::mysql(&relay.url));
    let in_the_clear = format!("{}?ssl-mode=disabled", db.url);
    let settings = [BEHIND_A_PROXY, &["--database-url", &in_the_clear]].concat();
    let server = Server::on(db, &settings);
    let class = server.class();
    let pupil = class.pupil("Ada");
    let assigned = class.assign(json!({ "game": "practice" }));
    // The first game opens the connections.
    pupil.finish(pupil.drill(1), 0);
    for mut game in [pupil.attempt(&assigned).is(201), pupil.drill(2)] {
        while game["status"] == "active" {
            let keyed = pupil.with_key(&uuid::Uuid::new_v4().to_string());
            let sent = relay.watch(|| drop(keyed.answer(&mut game, true)));
            // Background work has connections of its own, except to look an assignment up.
            let mut by_connection: HashMap<u16, Vec<String>> = HashMap::new();
            let is_background = |text: &str| text.contains("* FROM assignments");
            for one in sent.into_iter().filter(|one| !is_background(&one.text)) {
                by_connection
                    .entry(one.connection)
                    .or_default()
                    .push(one.text);
            }
            let marks = ["FROM logins l", "FROM replies", "UPDATE sessions SET state"];
            let is_ours =
                |texts: &&Vec<String>| marks.iter().any(|mark| texts.concat().contains(mark));
            let trips: usize = by_connection.values().filter(is_ours).map(Vec::len).sum();
            assert_eq!(trips, 5, "{by_connection:#?}");
        }
    }
}
