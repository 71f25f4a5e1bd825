//! Work on a great many rows is done in pieces, and gives what it would in one.

use crate::support::history::Years;
use crate::support::{Fields, Server, eventually, json};

#[test]
fn a_large_gradebook_has_every_grade_in_its_place() {
    let server = Server::start();
    let years = Years::of(&server, 4, 1100);
    let class = &years.class;
    let book = class.report("/gradebook");
    let columns = book.list("assignments");
    assert_eq!((columns.len(), book.list("pupils").len()), (1101, 4));
    for pupil in book.list("pupils") {
        let grades = pupil.list("grades");
        let played = grades.last().unwrap();
        assert_eq!(grades.len(), columns.len());
        for (grade, column) in grades.iter().zip(columns) {
            assert_eq!(grade["assignment_id"], column["id"]);
            assert_eq!(grade["grade"], played["grade"]);
        }
    }
    let csv = class.teacher.get(&class.at("/gradebook.csv")).text;
    let grade_of = |row: &str| row.split(',').nth(1102).unwrap().to_owned();
    let mut grades = Vec::from_iter(csv.lines().skip(1).map(grade_of));
    grades.sort();
    assert_eq!(grades, ["100", "70", "80", "90"]);
}

#[test]
fn deleting_a_large_class_leaves_its_pupils_their_games() {
    let server = Server::start();
    let years = Years::of(&server, 2, 700);
    let class = &years.class;
    class.teacher.delete(&class.path).is(204);
    class.teacher.get(&class.path).refused(404, "not_found");
    for table in ["classes", "attempts", "class_sessions", "mistakes"] {
        let count = format!("SELECT COUNT(*) FROM {table}");
        assert_eq!(server.db.number(&count), 0, "{table}");
    }
    let free = "SELECT COUNT(*) FROM sessions WHERE assignment_id IS NULL";
    assert_eq!(server.db.number(free), 2 * 701);

    let pupil = &years.pupils[0];
    let export = pupil.get("/v1/me/export").is(200);
    assert_eq!(export.list("sessions").len(), 701);
    class
        .teacher
        .delete(&format!("/v1/users/{}", pupil.id()))
        .is(204);
    assert_eq!(server.db.number(free), 701);
}

#[test]
fn a_deletion_that_was_cut_short_is_hidden_and_then_finished() {
    let mut server = Server::start();
    let Years { class, pupils } = Years::of(&server, 2, 2000);
    let request = server.socket(&class.teacher.raw("DELETE", &class.path, ""));
    eventually(|| (class.teacher.get(&class.path).status == 404).then_some(()));
    drop(request);
    assert_eq!(class.teacher.all("/v1/classes").len(), 0);
    assert_eq!(pupils[0].all("/v1/me/assignments").len(), 0);
    server.kill();
    let server = server.replica();
    eventually(|| (server.db.number("SELECT COUNT(*) FROM classes") == 0).then_some(()));
}

#[test]
fn an_export_has_every_turn_of_a_long_game() {
    let server = Server::start();
    let player = server.guest();
    let practice = player.start(json!({ "game": "practice" }));
    let hint = player.raw("POST", &practice.at("/hints"), "{}");
    let mut socket = server.socket("");
    for _ in 0..205 {
        socket.send(&hint);
        assert_eq!(socket.status(), 201);
    }
    let export = player.get("/v1/me/export").is(200);
    let turns = export["sessions"][0].list("turns").iter();
    assert!(turns.map(|turn| turn.int("version")).eq(1..=205));
}

#[test]
fn an_account_keeps_only_its_latest_rolls() {
    let server = Server::start();
    let player = server.guest();
    let other = server.guest();
    let roll = |player: &crate::support::Client, notation| {
        let roll = player.post("/v1/rolls", json!({ "notation": notation }));
        format!("/v1/rolls/{}", roll.is(201).text("id"))
    };
    let theirs = roll(&other, "d6");
    let first = roll(&player, "d6");
    let large = player.raw("POST", "/v1/rolls", json!({ "notation": "1000d20" }));
    let mut socket = server.socket("");
    let mut made = 0;
    while made % 20 != 0 || player.get(&first).status == 200 {
        socket.send(&large);
        assert_eq!(socket.status(), 201);
        made += 1;
    }
    let kept = server.db.number("SELECT SUM(LENGTH(body)) FROM rolls") as f64;
    assert!((7.9..8.1).contains(&(kept / 1024.0 / 1024.0)), "{kept}");
    player.get(&roll(&player, "d6")).is(200);
    other.get(&theirs).is(200);
}
