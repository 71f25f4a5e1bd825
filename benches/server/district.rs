//! Importing a district while others play.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::future::{join, join_all};

use crate::load::{Connection, Timings, block_on, peak_memory};
use crate::players::Work;
use crate::support::district::Export;
use crate::support::{Client, Fields, Server};

const SCHOOLS: usize = 12;
const PUPILS: usize = 20_000;

/// Does the work while 64 guests each play ten turns a second.
fn beside_play(server: &Server, name: &str, work: impl FnOnce() -> String + Send + 'static) {
    let is_working = Cell::new(true);
    let started = Instant::now();
    let working = async {
        let outcome = tokio::task::spawn_blocking(work).await.unwrap();
        is_working.set(false);
        outcome
    };
    let playing = (0..64).map(async |_| {
        let connection = Connection::guest(&server.url).await;
        Work::Mix
            .run(connection, Duration::from_millis(100), || is_working.get())
            .await
    });
    let (guests, outcome) = block_on(join(join_all(playing), working));
    let took = started.elapsed();
    println!(
        "{name}: {outcome} in {took:.1?}; play meanwhile: {}; peak memory {}",
        Timings::of(&guests, took),
        peak_memory(server)
    );
}

fn import(district: &Client, zip: &[u8]) -> impl FnOnce() -> String + use<> {
    let (district, zip) = (district.clone(), zip.to_vec());
    move || {
        let import = district.wait_for(&district.post_file("/v1/imports", &zip).is(201));
        assert_eq!(import["status"], "done");
        let added = |what: &str| import["changes"][what].int("added");
        format!(
            "{} pupils and {} enrolments added",
            added("pupils"),
            added("enrolments")
        )
    }
}

/// Each pupil is also in six other classes of their school, as in a secondary school.
fn with_seven_classes_each(mut export: Export) -> Export {
    for pupil in 0..PUPILS {
        let class = pupil / 25;
        for subject in 1..7 {
            let id = format!("c{class}-{subject}");
            if pupil % 25 == 0 {
                export = export
                    .with(
                        "classes.csv",
                        &format!("{id},,Subject {subject},,,s{}", class % SCHOOLS),
                    )
                    .with("enrollments.csv", &format!("{id},t{class},teacher,,"));
            }
            export = export.with("enrollments.csv", &format!("{id},p{pupil},student,,"));
        }
    }
    export
}

pub fn run() {
    let export = Export::large(SCHOOLS, PUPILS);
    let exports = [
        ("one class each", export.zip()),
        ("seven each", with_seven_classes_each(export).zip()),
    ];
    for (name, zip) in exports {
        let server = Server::with(&["--rate-limit", "on"]);
        let district = server.district("District");
        beside_play(&server, "no import", || {
            std::thread::sleep(Duration::from_secs(5));
            "nothing".into()
        });
        beside_play(&server, name, import(&district, &zip));
        beside_play(&server, "the same again", import(&district, &zip));
    }
}
