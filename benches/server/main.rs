//! Measures a real server over loopback HTTP. Name parts to run only those: `cargo bench --bench server -- play bell`.
//!
//! It uses SQLite, or MySQL when `ARITHMUS_TEST_MYSQL_URL` names a server. The baseline needs Node.js.

mod load;
mod players;
mod school;
mod stored;
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/it/support/mod.rs"]
mod support;

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Instant;

use players::Work;
use support::{Database, Server};

fn main() {
    let named: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    let parts: [(&str, fn()); 4] = [
        ("play", play),
        ("bell", school::bell),
        ("reports", school::reports),
        ("stored", stored::run),
    ];
    parts
        .into_iter()
        .filter(|(name, _)| named.is_empty() || named.iter().any(|named| named == name))
        .for_each(|(_, run)| run());
}

/// Starts the Express server, and returns it with its URL.
fn baseline(db: &Database) -> (Child, String) {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/server/baseline");
    if !std::path::Path::new(folder).join("node_modules").exists() {
        assert!(
            Command::new("npm")
                .args(["ci", "--silent"])
                .current_dir(folder)
                .status()
                .expect("the baseline needs npm")
                .success()
        );
    }
    let mut node = Command::new("node")
        .arg("server.js")
        .arg(db.file("baseline.db"))
        .current_dir(folder)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let url = BufReader::new(node.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    (node, url)
}

fn play() {
    let started = Instant::now();
    let first = Server::start();
    first.nobody().send("HEAD", "/readyz", "", "").is(200);
    let (first_start, started) = (started.elapsed(), Instant::now());
    let server = first.replica();
    server.nobody().send("HEAD", "/readyz", "", "").is(200);
    println!(
        "ready after {first_start:.0?} on a new database, {:.0?} on an existing one",
        started.elapsed()
    );
    drop(first);
    let folder = Database::sqlite();
    let (mut node, node_url) = baseline(&folder);
    load::compare(&[
        ("empty route", &server.url, Work::Nothing),
        ("Express + better-sqlite3, rolls", &node_url, Work::Rolls),
        ("rolls", &server.url, Work::Rolls),
        ("mix", &server.url, Work::Mix),
    ]);
    node.kill().and_then(|()| node.wait()).unwrap();
    println!("peak memory: {}", load::peak_memory(&server));
}
