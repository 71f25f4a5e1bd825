//! Following a race.

use std::sync::Arc;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use super::{guests, standings, sums};
use crate::support::database::mysql_server;
use crate::support::race::Race;
use crate::support::relay::Relay;
use crate::support::{Database, Fields, Server, Value, eventually, json};

fn told<'a>(events: impl IntoIterator<Item = &'a Value>) -> Vec<String> {
    let line = |event: &Value| format!("{} {}", event["number"], event.text("type"));
    events.into_iter().map(line).collect()
}

#[test]
fn a_stream_a_resumed_stream_and_polling_tell_the_same_on_any_replica() {
    let server = Server::start();
    let replica = server.replica();
    let race = sums(&server, json!({ "pace": "host" }));
    let mut unbroken = race.stream(&race.host.via(&replica), None);
    assert_eq!(told(&unbroken.next()), ["0 sync"]);
    let [racer] = guests(&server, &race);
    race.command("start");
    racer.types("85");
    for command in ["pause", "resume", "next"] {
        race.command(command);
    }
    race.set(json!({ "locked": true }));
    let end = race.command("finish");
    let expected = [
        "1 racer.joined",
        "2 race.started",
        "3 question.opened",
        "4 racer.answered",
        "5 race.paused",
        "6 race.resumed",
        "7 question.closed",
        "8 question.opened",
        "9 race.updated",
        "10 race.finished",
    ];
    let heard = Vec::from_iter(unbroken);
    assert_eq!(told(&heard), expected);
    assert_eq!(heard[9]["race"], end);

    let resumed = Vec::from_iter(race.stream(&racer.client, Some(4)));
    assert_eq!(told(&resumed), expected[4..]);
    assert_eq!(resumed[5]["race"], racer.client.get(&race.path).is(200));
    let polled = racer.client.get(&race.at("/updates?after=4")).is(200);
    assert_eq!(polled, json!({ "items": resumed, "last_event": 10 }));
    assert_eq!(race.try_stream(&racer.client, Some(10)).err(), Some(204));
}

#[test]
fn a_listener_whose_place_is_unknown_gets_the_race_afresh() {
    let server = Server::start();
    let race = sums(&server, json!({}));
    let [racer, _] = guests(&server, &race);
    race.command("start");
    server.db.sql("DELETE FROM race_events WHERE number = 1");
    let first = |id: &str| {
        let client = racer.client.with_header("last-event-id", id);
        race.stream(&client, None).next().unwrap()
    };
    for id in ["0", "99", "-1", "abc", "99999999999999999999"] {
        assert_eq!(told([&first(id)]), ["3 sync"], "{id}");
        assert_eq!(first(id)["race"]["status"], "running");
    }
    assert_eq!(told([&first("1")]), ["2 racer.joined"]);
    let polled = racer.client.get(&race.at("/updates?after=0")).is(200);
    assert_eq!(told(polled.list("items")), ["3 sync"]);
}

#[test]
fn a_quiet_stream_has_heartbeats_and_each_listener_has_their_own_language() {
    let server = Server::start();
    let race = sums(&server, json!({ "pace": "host" }));
    let [racer] = guests(&server, &race);
    let mut streams = ["en", "es"].map(|tag| race.stream(&racer.client.asking_for(tag), Some(1)));
    for _ in 0..2 {
        streams.iter_mut().for_each(|it| it.wait_for_heartbeat());
    }
    race.command("start");
    let prompts = streams.map(|mut it| it.until(|_| true)["question"].text("prompt"));
    assert_eq!(prompts, ["What is 47 + 38?", "¿Cuánto es 47 + 38?"]);
}

#[test]
fn a_stream_ends_with_its_sign_in_its_token_its_key_or_its_race() {
    const SECRET: &str = "0123456789abcdef0123456789abcdef";
    let server = Server::with(&["--jwt-secret", SECRET]);
    let replica = server.replica();
    let admin = server.staff("admin", "admin", "Default");
    let key = admin.api_key(json!(["classes"]));
    let race = Race::open(&key, json!({}));
    let [leaving, erased, expiring, staying] = guests(&server, &race);
    let token = expiring.client.tokens.text("access_token");
    let mut claims: Value = jsonwebtoken::dangerous::insecure_decode(token)
        .unwrap()
        .claims;
    claims["exp"] = (chrono::Utc::now().timestamp() + 8).into();
    let signing = jsonwebtoken::EncodingKey::from_secret(SECRET.as_bytes()).unwrap();
    let token = jsonwebtoken::encode(&Default::default(), &claims, &signing).unwrap();
    let brief = expiring.client.with_bearer(&token);

    let ending = [&brief, &leaving.client, &erased.client, &key];
    let streams = ending.map(|client| race.stream(&client.via(&replica), Some(4)));
    let mut lasting = race.stream(&staying.client.via(&replica), Some(4));
    leaving.client.post("/v1/auth/logout", json!({})).is(204);
    erased.client.delete("/v1/me").is(204);
    admin
        .delete(&format!("/v1/api-keys/{}", key.tokens.text("id")))
        .is(204);
    assert_eq!(streams.map(Iterator::count), [0; 4]);

    admin.post(&race.at("/start"), json!({})).is(200);
    let nicknames = standings(&lasting.until(|_| true))
        .into_iter()
        .map(|it| it.1);
    let expected = [&leaving, &expiring, &staying].map(|racer| racer.nickname());
    assert_eq!(Vec::from_iter(nicknames), expected);
    admin.delete(&race.path).is(204);
    assert_eq!(lasting.count(), 0);
    assert_eq!(race.try_stream(&staying.client, Some(5)).err(), Some(404));
}

#[test]
fn one_account_has_ten_streams_of_a_race_and_can_poll_beyond_that() {
    let server = Server::behind_a_proxy();
    let race = sums(&server, json!({}));
    let [greedy, other] = guests(&server, &race);
    let mut streams = Vec::from_iter((0..10).map(|_| race.stream(&greedy.client, None)));
    let refused = greedy.client.get(&race.at("/events"));
    assert_eq!(refused.header("retry-after"), "10");
    refused.refused(429, "too_many_streams");
    greedy.client.get(&race.at("/updates")).is(200);
    race.stream(&other.client, None);
    streams.pop();
    eventually(|| race.try_stream(&greedy.client, None).ok());
}

#[test]
fn streams_are_ended_properly_when_the_server_is_told_to_stop() {
    let mut server = Server::start();
    let race = sums(&server, json!({}));
    let mut socket = server.socket(&race.host.raw("GET", &race.at("/events"), ""));
    eventually(|| socket.is_answered().then_some(()));
    kill_process(Pid::from_child(&server.process), Signal::TERM).unwrap();
    // A stream that the server had to give up waiting for would lack its last, empty chunk.
    let sent = std::io::read_to_string(socket.stream()).unwrap();
    assert!(sent.ends_with("\r\n0\r\n\r\n"), "{sent}");
    assert!(sent.contains("x-accel-buffering: no"));
    assert!(server.process.wait().unwrap().success());
}

#[test]
#[ignore = "needs MySQL"]
fn on_mysql_an_event_is_read_once_however_many_are_listening() {
    let relay = Relay::to(&mysql_server().unwrap(), Duration::ZERO);
    let db = Arc::new(Database::mysql(&relay.url));
    let in_the_clear = format!("{}?ssl-mode=disabled", db.url);
    let server = Server::on(db, &["--database-url", &in_the_clear]);
    let race = sums(&server, json!({}));
    let racers: [_; 30] = guests(&server, &race);
    let started = race.command("start").int("last_event");
    let mut streams = racers
        .each_ref()
        .map(|it| race.stream(&it.client, Some(started)));
    let sent = relay.watch(|| {
        racers[0].send("85").is(201);
        for (stream, racer) in streams.iter_mut().zip(&racers) {
            stream.until(|race| race["answers"] == 1);
            racer.client.get(&race.at("/updates")).is(200);
        }
    });
    for table in ["FROM race_events t", "FROM racers t"] {
        let reads = sent.iter().filter(|one| one.text.contains(table));
        assert_eq!(reads.count(), 1, "{table}");
    }
}
