//! A school's two hard moments: everyone signing in, and a teacher's reports after a year.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::future::{join, join_all};

use crate::lesson::enrol;
use crate::load::{Connection, Timings, block_on, peak_memory, time_reads};
use crate::players::{Game, Work, answer};
use crate::support::school::in_days;
use crate::support::{Fields, Server, Value, json};

async fn sign_in(url: &str, card: &Value) -> Value {
    Connection::open(url, "")
        .await
        .post("/v1/auth/login", card.clone())
        .await
}

/// 300 pupils sign in at the same instant, while 64 others each play ten turns a second.
pub fn bell() {
    let server = Server::with(&["--rate-limit", "on"]);
    let cards = enrol(&server.class(), 300);
    let ringing = Cell::new(true);
    let started = Instant::now();
    let arrivals = async {
        join_all(cards.iter().map(|card| sign_in(&server.url, card))).await;
        ringing.set(false);
    };
    let playing = (0..64).map(async |_| {
        let connection = Connection::guest(&server.url).await;
        let pause = Duration::from_millis(100);
        Work::Mix.run(connection, pause, || ringing.get()).await
    });
    let (guests, ()) = block_on(join(join_all(playing), arrivals));
    println!(
        "bell: all 300 in after {:.1?}; play meanwhile: {}; peak memory {}",
        started.elapsed(),
        Timings::of(&guests, started.elapsed()),
        peak_memory(&server)
    );
}

/// 35 pupils really play 365 assignments of ten practice problems.
pub fn reports() {
    let server = Server::start();
    let class = server.class();
    let cards = enrol(&class, 35);
    let assignments: Vec<String> = (0..365)
        .map(|_| class.assign(json!({ "game": "practice" })))
        .collect();
    let year = cards.iter().map(async |card| {
        let tokens = sign_in(&server.url, card).await;
        let mut connection = Connection::open(&server.url, &tokens.text("access_token")).await;
        for assignment in &assignments {
            let mut game: Game = connection
                .post(&format!("{assignment}/attempts"), json!({}))
                .await;
            while game.is_active() {
                game = game.after(&mut connection, answer).await;
            }
        }
        tokens["user"].text("id")
    });
    let pupil = block_on(join_all(year)).remove(0);
    let [answers, progress] = ["answers", "progress"].map(|part| format!("/pupils/{pupil}/{part}"));
    println!("reports after a year:");
    let reports = [
        "/gradebook",
        "/gradebook?format=csv",
        "/facts",
        "/mistakes",
        "/stuck-pupils",
        "/leaderboard",
        &answers,
        &progress,
    ];
    let token = class.teacher.tokens.text("access_token");
    time_reads(&server.url, &token, reports.map(|report| class.at(report)));

    println!("with one assignment in ten done late:");
    for assignment in assignments.iter().step_by(10) {
        class.edit(assignment, json!({ "due_at": in_days(-1) }));
    }
    time_reads(&server.url, &token, [class.at("/gradebook")]);
}
