//! Measures a real server over loopback HTTP.
//!
//! Name parts to run only those: `cargo bench --bench server -- play bell`. It uses SQLite, or
//! MySQL when `ARITHMUS_TEST_MYSQL_URL` names a server. The baseline needs Node.js.

mod district;
mod load;
mod players;
mod school;
mod stored;
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/it/support/mod.rs"]
mod support;
mod uploads;

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Instant;

use load::Trial;
use players::Work;
use support::{Database, Server};

fn main() {
    let named: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    let parts: [(&str, fn()); 6] = [
        ("play", play),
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

/// The Express server that Arithmus is compared with.
struct Baseline {
    node: Child,
    url: String,
}

fn start_baseline(db: &Database) -> Baseline {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/server/baseline");
    if !std::path::Path::new(folder).join("node_modules").exists() {
        let installed = Command::new("npm")
            .args(["ci", "--silent"])
            .current_dir(folder)
            .status();
        assert!(installed.expect("the baseline needs npm").success());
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
    Baseline { node, url }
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
    let folder = Database::sqlite();
    let Baseline { mut node, url } = start_baseline(&folder);
    load::compare(&[
        Trial {
            name: "empty route",
            url: &server.url,
            work: Work::Nothing,
        },
        Trial {
            name: "Express + better-sqlite3, rolls",
            url: &url,
            work: Work::Rolls,
        },
        Trial {
            name: "rolls",
            url: &server.url,
            work: Work::Rolls,
        },
        Trial {
            name: "mix",
            url: &server.url,
            work: Work::Mix,
        },
    ]);
    node.kill().and_then(|()| node.wait()).unwrap();
    println!("peak memory: {}", load::peak_memory(&server));
}
