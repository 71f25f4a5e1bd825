//! What the second release stored, with its worksheets, districts and races.

use super::{Release, sign_in};
use crate::support::race::Race;
use crate::support::{Fields, Server, json};

const RELEASE: Release = Release {
    migrations: 10,
    rows: include_str!("../../../fixtures/2.sql"),
    replies: include_str!("../../../fixtures/2.json"),
};

#[test]
fn a_database_from_release_2_opens_whole() {
    RELEASE.assert_opens_whole(RELEASE.database());
}

#[test]
fn a_race_that_release_2_left_under_way_carries_on() {
    let server = Server::on(RELEASE.database(), &[]);
    let expected = RELEASE.expected();
    let [host, pupil] = ["admin", "racer"].map(|who| sign_in(&server, &expected[who]));
    let listed = pupil.all("/v1/me/races").remove(0);
    let race = Race {
        host,
        path: format!("/v1/races/{}", listed.text("id")),
        code: listed.text("code"),
    };
    let racer = race.join(&pupil);
    assert_eq!(
        race.command("close")["review"]["mistakes"][0]["answer"],
        "75"
    );
    for right in ["42", "4"] {
        race.command("next");
        racer.types(right);
    }
    assert_eq!(race.command("next")["standings"][0]["correct"], json!(2));
    assert_eq!(racer.session()["status"], "completed");
}
