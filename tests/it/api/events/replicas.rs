//! The feed, while replicas commit out of order and are killed.

use std::collections::BTreeSet;
use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use super::{followed_class, types};
use crate::support::{Client, Fields, Server, Value, an_answer, eventually, json};

#[test]
fn an_event_that_was_made_early_and_committed_late_is_not_missed() {
    let server = Server::start();
    let (class, key) = followed_class(&server);
    let mut cursor = String::new();
    key.follow("", &mut cursor);
    let class_id = class.id().replace('-', "");
    server.db.sql(&format!(
        "INSERT INTO new_events (id, kind, class_id, created_at) \
         SELECT X'00000000000170008000000000000001', 'class.updated', id, created_at - 60000 \
         FROM classes WHERE id = X'{class_id}'"
    ));
    assert_eq!(types(&key.follow("", &mut cursor)), ["class.updated"]);
}

/// Two replicas, either of which may be dead at any moment.
struct Pair([RwLock<Server>; 2]);

impl Pair {
    /// Tries one replica and then the other, under one idempotency key, until one answers.
    fn send(&self, caller: &Client, method: &str, path: &str, body: Value) -> Value {
        let caller = caller.with_key(&uuid::Uuid::new_v4().to_string());
        let content_type = if method == "GET" {
            ""
        } else {
            "application/json"
        };
        let mut at = rand::random_range(0..2);
        eventually(|| {
            at = 1 - at;
            let caller = caller.via(&*self.0[at].try_read().ok()?);
            let reply = caller
                .try_send(method, path, content_type, body.to_string())
                .ok()?;
            assert!(reply.status < 300 || reply.status == 503, "{}", reply.text);
            (reply.status < 300).then_some(reply.json)
        })
    }

    fn restart(&self, at: usize) {
        let mut server = self.0[at].write().unwrap();
        server.kill();
        *server = server.replica();
    }
}

fn through_kills(kills: usize) {
    let server = Server::start();
    let (class, key) = followed_class(&server);
    let pupils: Vec<Client> = (0..6).map(|_| class.pupil("Pupil")).collect();
    let db = server.db.clone();
    let pair = Pair([server.replica(), server].map(RwLock::new));
    let (is_over, games) = (AtomicBool::new(false), AtomicUsize::new(0));

    let play = |pupil: &Client| {
        while !is_over.load(Ordering::Relaxed) {
            let options = json!({ "questions": [{ "expression": "7 * 8" }] });
            let form = json!({ "game": "worksheet", "options": options });
            let work = pair.send(&class.teacher, "POST", &class.at("/assignments"), form);
            let attempts = format!("/v1/assignments/{}/attempts", work.text("id"));
            let game = pair.send(pupil, "POST", &attempts, json!({}));
            let answer = json!({ "answer": an_answer(&game["question"], true) });
            pair.send(
                pupil,
                "POST",
                &format!("/v1/sessions/{}/answers", game.text("id")),
                answer,
            );
            games.fetch_add(1, Ordering::Relaxed);
        }
    };
    let (mut read, mut cursor) = (Vec::new(), String::new());
    let mut read_on = || {
        let page = pair.send(
            &key,
            "GET",
            &format!("/v1/events?limit=7&cursor={cursor}"),
            Value::Null,
        );
        read.extend(page.list("items").iter().cloned());
        cursor = page.text("next_cursor");
        !page.list("items").is_empty()
    };
    std::thread::scope(|scope| {
        for pupil in &pupils {
            scope.spawn(|| play(pupil));
        }
        scope.spawn(|| {
            while !is_over.load(Ordering::Relaxed) {
                read_on();
            }
        });
        for kill in 0..kills {
            let enough = games.load(Ordering::Relaxed) + rand::random_range(3..9);
            eventually(|| (games.load(Ordering::Relaxed) >= enough).then_some(()));
            pair.restart(kill % 2);
        }
        is_over.store(true, Ordering::Relaxed);
    });
    while read_on() {}

    let ids: BTreeSet<String> = read.iter().map(|event| event.text("id")).collect();
    assert_eq!(ids.len(), read.len());
    assert_eq!(read.len() as i64, db.number("SELECT COUNT(*) FROM events"));
    let told = |kind: &str, field: &str| {
        let events = read.iter().filter(|event| event["type"] == kind);
        let mut ids =
            Vec::from_iter(events.map(|event| event["data"].text(field).replace('-', "")));
        ids.sort();
        ids
    };
    let logged = |rows: &str| db.texts(&format!("SELECT LOWER(HEX(id)) FROM {rows} ORDER BY id"));
    let finished = logged("sessions WHERE finished_at IS NOT NULL");
    assert_eq!(finished.len(), games.into_inner());
    assert_eq!(told("session.finished", "session_id"), finished);
    assert_eq!(told("grade.changed", "session_id"), finished);
    assert_eq!(
        told("assignment.created", "assignment_id"),
        logged("assignments")
    );
    println!(
        "{kills} kills, {} games, {} events",
        finished.len(),
        read.len()
    );
}

#[test]
fn through_kills_on_two_replicas_the_feed_equals_the_log() {
    through_kills(6);
}

#[test]
#[ignore = "slow"]
fn through_a_hundred_kills_on_two_replicas_the_feed_equals_the_log() {
    through_kills(100);
}
