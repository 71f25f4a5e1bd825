//! Measures a real server over loopback HTTP.
//!
//! Name parts to run only those: `cargo bench --bench server -- play bell`. It uses SQLite, or
//! MySQL when `ARITHMUS_TEST_MYSQL_URL` names a server, which `MYSQL_DELAY_MS` then puts that much
//! further away. The peers need Node.js.

mod district;
mod fairness;
mod lesson;
mod load;
mod peers;
mod players;
mod races;
mod school;
mod stored;
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/it/support/mod.rs"]
mod support;
mod uploads;

use std::time::{Duration, Instant};

use lesson::School;
use load::{Load, Trial};
use peers::Peer;
use players::Work;
use support::Server;
use support::relay::Relay;

fn main() {
    support::flood::allow_many_sockets();
    delay_mysql();
    let named: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    let parts: [(&str, fn()); 9] = [
        ("play", play),
        ("capacity", lesson::capacity),
        ("fairness", fairness::run),
        ("races", races::run),
        ("bell", school::bell),
        ("reports", school::reports),
        ("stored", stored::run),
        ("district", district::run),
        ("uploads", uploads::run),
    ];
    parts
        .into_iter()
        .filter(|(name, _)| named.is_empty() || named.iter().any(|named| named == name))
        .for_each(|(_, run)| run());
}

/// Every server that is started afterwards reaches MySQL through a relay.
fn delay_mysql() {
    let Ok(millis) = std::env::var("MYSQL_DELAY_MS") else {
        return;
    };
    let mysql = support::database::mysql_server().expect("a delay needs MySQL");
    let relay = Relay::to(&mysql, Duration::from_millis(millis.parse().unwrap()));
    support::database::ROUTE_TO_MYSQL.set(relay.url).unwrap();
}

fn play() {
    let started = Instant::now();
    let first = Server::start();
    first.nobody().send("HEAD", "/readyz", "", "").is(200);
    let first_start = started.elapsed();
    let started = Instant::now();
    let server = first.replica();
    server.nobody().send("HEAD", "/readyz", "", "").is(200);
    println!(
        "ready after {first_start:.0?} on a new database, {:.0?} on an existing one",
        started.elapsed()
    );
    drop(first);
    let express = Peer::start("express.js");
    let tuned = Peer::start("tuned.js");
    let school = School::on(&server);
    let pupils = school.pupils(2, 450, 10);
    let in_long_games = school.pupils(2, 90, 50);
    let trial = |name, url, load| Trial { name, url, load };
    load::compare(&[
        trial("empty route", &server.url, Load::Guests(Work::Nothing)),
        trial("Express, rolls", &express.url, Load::Guests(Work::Rolls)),
        trial("tuned peer, rolls", &tuned.url, Load::Guests(Work::Rolls)),
        trial("rolls", &server.url, Load::Guests(Work::Rolls)),
        trial("mix", &server.url, Load::Guests(Work::Mix)),
        trial("class answers", &server.url, Load::Pupils(&pupils)),
        trial(
            "class answers, 50 to a game",
            &server.url,
            Load::Pupils(&in_long_games),
        ),
    ]);
    println!("peak memory: {}", load::peak_memory(&server));
}
