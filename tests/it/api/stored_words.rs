//! Games store keys of the catalogue, and the words come back when they are read.

use crate::support::{Fields, Server, Value, json};

#[test]
fn feedback_hints_and_clues_are_stored_as_keys_and_read_back_as_first_said() {
    let server = Server::start();
    let player = server.guest();
    let mut said = Vec::new();
    for mut session in [player.quiz(), player.drill(4)] {
        let results = [false, true].map(|rightly| player.answer(&mut session, rightly));
        let logged = player.all(&session.at("/answers"));
        for (result, logged) in results.iter().zip(&logged) {
            assert_eq!(logged["feedback"], result["feedback"]);
            assert_eq!(logged["mistake"], result["mistake"]);
            said.push(result.text("feedback"));
        }
    }
    let puzzle = player.start(json!({ "game": "puzzle" }));
    said.extend(puzzle.list("clues").iter().map(|clue| clue.text("text")));
    for session in [&player.drill(4), &puzzle, &puzzle] {
        said.push(
            player
                .post(&session.at("/hints"), json!({}))
                .is(201)
                .text("text"),
        );
    }

    let export = player.get("/v1/me/export").text;
    for sentence in said {
        assert!(
            export.contains(&Value::from(&*sentence).to_string()),
            "{sentence}"
        );
        assert_eq!(server.db.tables_holding(&sentence), [""; 0], "{sentence}");
    }
    assert!(!export.contains(r#""key":"#) && !export.contains(['\u{2068}', '\u{2069}']));
}
