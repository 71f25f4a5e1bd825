//! An import goes in once, whichever replicas work on it.

use super::changes;
use crate::support::district::Export;
use crate::support::{Fields, Server, at_once, eventually};

#[test]
fn an_import_whose_replica_is_killed_is_finished_by_another_with_the_right_counts() {
    let mut server = Server::start();
    let district = server.district("District");
    let import = district.upload_export("", &Export::large(3, 3000)).is(201);
    let path = format!("/v1/imports/{}", import.text("id"));
    eventually(|| {
        (district.get(&path).json["changes"]["pupils"] != import["changes"]["pupils"]).then_some(())
    });
    server.kill();
    assert_eq!(server.db.texts("SELECT status FROM imports"), ["running"]);
    server.db.sql("UPDATE imports SET leased_until = 0");
    let replicas = [server.replica(), server.replica()];
    let district = district.via(&replicas[0]);
    let expected = [
        "schools added 3",
        "classes added 120",
        "teachers added 120",
        "pupils added 3000",
        "enrolments added 3120",
    ];
    assert_eq!(changes(&district.wait_for(&import)), expected);
    assert_eq!(server.db.number("SELECT COUNT(*) FROM kept_by_class"), 3000);
    assert_eq!(
        server
            .db
            .number("SELECT COUNT(*) FROM users WHERE role = 'player'"),
        3000
    );
}

#[test]
fn the_same_export_sent_to_two_replicas_at_once_goes_in_once() {
    let server = Server::start();
    let replicas = [server.replica(), server.replica()];
    let district = server.district("District");
    let export = Export::large(2, 200);
    let uploads = at_once(2, |at| {
        district.via(&replicas[at]).upload_export("", &export)
    });
    let added = uploads
        .into_iter()
        .map(|upload| district.wait_for(&upload.is(201)));
    assert_eq!(
        added
            .map(|import| import["changes"]["pupils"].int("added"))
            .sum::<i64>(),
        200
    );
    assert_eq!(district.all("/v1/pupils?limit=100").len(), 200);
}
