//! The time and memory that the costliest class lists take.

use std::time::Instant;

use crate::load::peak_memory;
use crate::support::Server;
use crate::support::school::Class;
use crate::support::uploads::{costly_texts, costly_workbooks};

/// 500 pupils with all their ids. Names from different `letters` share all but one word.
fn full_class(letters: [char; 2]) -> String {
    let row = |number: u32| {
        let digit = |place: u32| letters[(number >> place) as usize % 2];
        let surname: String = (0..12).map(digit).collect();
        format!("S{surname},u{surname},{surname}@example.org,Pupil,{surname}\n")
    };
    let rows: String = (1..=500).map(row).collect();
    format!("sourcedId,username,email,givenName,familyName\n{rows}")
}

fn time_preview(server: &Server, class: &Class, name: &str, file: impl Into<Vec<u8>>) {
    // A process of its own, so that the peak is this upload's.
    let fresh = server.replica();
    let class = class.run_by(&class.teacher.via(&fresh));
    class.pupils();
    let started = Instant::now();
    let status = class.upload_with("dry_run=true", file).status;
    let elapsed = started.elapsed();
    println!(
        "  {name}: {status} in {elapsed:.1?}, peak memory {}",
        peak_memory(&fresh)
    );
}

pub fn run() {
    let server = Server::start();
    let class = server.class();
    println!("previews of uploads:");
    for upload in costly_workbooks().into_iter().chain(costly_texts()) {
        time_preview(&server, &class, upload.name, upload.bytes);
    }
    let list = full_class(['a', 'b']);
    time_preview(&server, &class, "500 new pupils", list.clone());
    let started = Instant::now();
    class.upload(list.clone()).is(201);
    println!(
        "  importing them, with their cards: {:.1?}",
        started.elapsed()
    );
    time_preview(&server, &class, "the same 500 again", list);
    // Taken out, they are still compared with each row, and leave room for others.
    for pupil in class.pupils() {
        class.teacher.delete(&class.member(&pupil)).is(204);
    }
    time_preview(
        &server,
        &class,
        "500 others with like names",
        full_class(['a', 'c']),
    );
}
