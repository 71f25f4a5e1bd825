//! A game or a learner that the released library serialised can be read back and played on.

use arithmus::games::battle::AttackType;
use arithmus::games::{Action, Learner, Play, Status};

use crate::support::{Fields, Table, Value, json, oracle, right_answer};

/// The serialised values in a table of the release's fixture, each in the last cell of its row.
fn saved(table: &str) -> Vec<Value> {
    let insert = format!("INSERT INTO {table} ");
    let rows = include_str!("../../fixtures/1.sql").lines();
    rows.filter(|row| row.starts_with(&insert))
        .map(|row| {
            let (_, rest) = row.split_once(r#"'{"format":1,"data":"#).unwrap();
            let data = rest.strip_suffix("}');").unwrap().replace("''", "'");
            serde_json::from_str(&data).unwrap()
        })
        .collect()
}

/// The action of a player who makes no mistakes.
fn best_action(play: &Play) -> Action {
    let view = Table::view(play);
    match play.game() {
        "battle" => Action::Roll {
            dice: "1000d20".into(),
            attack_type: AttackType::Fire,
        },
        "puzzle" => {
            let is_open = |at: &usize| {
                let status = view["cells"][at / 5][at % 5].text("status");
                status == "empty" || status == "wrong"
            };
            let at = (0..25).find(is_open).unwrap();
            let digit = oracle::solutions(&view)[0][at];
            Action::Move {
                row: at as i64 / 5,
                col: at as i64 % 5,
                digit,
            }
        }
        _ => Action::Answer {
            answer: right_answer(&view["question"]),
            question_id: None,
        },
    }
}

fn finish(table: &mut Table, play: &mut Play) {
    while play.standing().is_active() {
        let action = best_action(play);
        let outcome = table.apply(play, action);
        assert_ne!(outcome["correct"], false, "{outcome}");
    }
    assert!(matches!(
        play.standing().status,
        Status::Won | Status::Completed
    ));
}

#[test]
fn a_play_from_release_1_stands_as_it_did_and_plays_on() {
    let mut resumed = vec![];
    for state in saved("sessions") {
        let mut play: Play = serde_json::from_value(state.clone()).unwrap();
        let standing = json!(play.standing());
        for (name, value) in state["standing"].as_object().unwrap() {
            assert_eq!(standing[name], *value, "{name}");
        }
        if play.standing().is_active() {
            finish(&mut Table::new(0), &mut play);
            assert!(play.standing().score > standing.int("score"));
            resumed.push(play.game());
        }
    }
    assert_eq!(resumed, ["quiz", "drill", "practice", "battle", "puzzle"]);
}

#[test]
fn a_learner_from_release_1_is_asked_its_missed_fact_again_and_learns_on() {
    let learners: Vec<Learner> = serde_json::from_value(saved("learners").into()).unwrap();
    let mut table = Table::new(0);
    table.learner = learners[1].clone();
    let mut play = table.start(json!({ "game": "practice" }));
    // Practice keeps its second problem for a fact that is due.
    let first = best_action(&play);
    table.apply(&mut play, first);
    assert_eq!(Table::view(&play)["question"]["expression"], "7 + 8");
    finish(&mut table, &mut play);
    assert_ne!(json!(table.learner), json!(learners[1]));
}
