//! A skill's level, and what the end of a game says about it.

use crate::support::{Client, Fields, Server, Value, json};

/// Ten problems, of which the first few are missed. Returns the report.
fn practise(player: &Client, skill: &str, wrong: usize) -> Value {
    let session = player.start(json!({ "game": "practice", "skills": [skill] }));
    player
        .get(&player.finish(session, wrong).at("/report"))
        .is(200)
}

fn standing(player: &Client, skill: &str) -> Value {
    let mastery = player.get("/v1/me/mastery").is(200);
    mastery
        .list("skills")
        .iter()
        .find(|it| it["skill"] == skill)
        .unwrap()
        .clone()
}

fn change(report: &Value) -> [String; 2] {
    ["level_before", "level"].map(|name| report["skills"][0].text(name))
}

#[test]
fn a_level_moves_only_on_evidence_in_its_own_skill() {
    let server = Server::start();
    let player = server.guest();
    let first = practise(&player, "times_tables", 0);
    assert_eq!(change(&first), ["new", "mastered"]);
    assert_eq!(
        first["skills"][0]["text"],
        "Times tables: 10 of 10 right. You have mastered this!"
    );
    assert!(
        first["next"]
            .text("text")
            .contains("builds on “Times tables”"),
        "{first}"
    );
    let mastered = standing(&player, "times_tables");

    for _ in 0..2 {
        let bad_run = practise(&player, "column_subtraction", 10);
        assert_eq!(bad_run["next"]["skill"], "subtract_within_100");
    }
    assert_eq!(standing(&player, "times_tables"), mastered);
    assert_eq!(standing(&player, "column_subtraction")["level"], "learning");

    assert_eq!(
        change(&practise(&player, "times_tables", 3)),
        ["mastered", "secure"]
    );
    assert_eq!(
        change(&practise(&player, "column_subtraction", 1)),
        ["learning", "mastered"]
    );
    let path = format!("/v1/sessions/{}/report", first.text("session_id"));
    assert_eq!(player.get(&path).is(200)["skills"], first["skills"]);
}

#[test]
fn a_game_that_is_seeded_or_still_open_reports_no_change() {
    let server = Server::start();
    let player = server.guest();
    let mut open = player.start(json!({ "game": "practice" }));
    player.answer(&mut open, true);
    let seeded = player.finish(player.start(json!({ "game": "practice", "seed": "a" })), 0);
    for session in [open, seeded] {
        assert_eq!(
            player.get(&session.at("/report")).is(200).get("skills"),
            None
        );
    }
}

#[test]
fn the_words_at_the_end_of_a_game_agree_with_its_score() {
    let server = Server::start();
    let player = server.guest();
    let play = |results: &[bool]| {
        let form =
            json!({ "game": "practice", "skills": ["times_tables"], "length": results.len() });
        let mut session = player.start(form);
        for rightly in results {
            player.answer(&mut session, *rightly);
        }
        player.get(&session.at("/report")).is(200)
    };
    let said = |report: Value| report["skills"][0].text("text");
    assert!(said(play(&[false; 10])).contains("tricky"));
    assert!(said(play(&[[false; 10], [true; 10]].concat())).contains("last ten"));
    let stumble = play(&[false; 3]);
    assert_eq!(stumble["skills"][0]["level"], "secure");
    assert_eq!(stumble["next"]["skill"], "times_tables");
    assert!(said(play(&[false; 10])).contains("hard today"));
}

#[test]
fn what_to_try_next_keeps_near_the_classs_year() {
    let server = Server::start();
    let class = server.class();
    let year_of_next =
        |pupil: &Client| server.year_of(&pupil.get("/v1/me/mastery").is(200)["next"]["skill"]);
    let set_year = |year| class.teacher.patch(&class.path, json!({ "year": year }));
    set_year(7).is(200);
    assert!(year_of_next(&class.pupil("Older")) >= 6);

    set_year(3).is(200);
    let pupil = class.pupil("Younger");
    let easy = json!({ "game": "practice", "tables": [2, 5, 10], "length": 20 });
    pupil.finish(pupil.start(easy), 0);
    assert!(year_of_next(&pupil) <= 4);

    let mut hinted = pupil.start(json!({ "game": "practice", "length": 1 }));
    pupil.post(&hinted.at("/hints"), json!({})).is(201);
    pupil.answer(&mut hinted, true);
    let report = pupil.get(&hinted.at("/report")).is(200);
    assert!(report.get("skills").is_none() && report["next"]["skill"].is_string());
}
