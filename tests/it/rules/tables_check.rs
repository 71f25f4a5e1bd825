//! The tables check's paper and its clock.

use std::collections::HashSet;

use arithmus::games::{Action, Play, Refusal};

use crate::support::oracle::numbers_in;
use crate::support::{Fields, Table, Value, an_answer, json};

fn start(seed: u64, next_button: bool) -> (Table, Play) {
    let mut table = Table::new(seed);
    let play = table.start(json!({ "game": "tables_check", "next_button": next_button }));
    (table, play)
}

fn question(table: &Table, play: &Play) -> Value {
    json!(play.view(table.now))["question"].take()
}

/// Answers rightly after this long, and sits out the gap.
fn answer_after(table: &mut Table, play: &mut Play, millis: i64) -> Value {
    let answer = an_answer(&question(table, play), true);
    table.wait(millis);
    let outcome = table.answer(play, answer);
    table.wait(3000);
    outcome
}

fn early_answer(table: &mut Table, play: &mut Play) -> Refusal {
    let answer = Action::Answer {
        answer: "56".into(),
        question_id: None,
    };
    play.apply(&answer, &mut table.context()).unwrap_err()
}

#[test]
fn every_paper_keeps_to_englands_rules() {
    let limits = |table| match table {
        2 | 10 => (0, 2),
        3 | 4 | 5 | 11 => (1, 3),
        _ => (2, 4),
    };
    for seed in 0..100 {
        let (mut table, mut play) = start(seed, false);
        let answers: Vec<Value> = (0..28)
            .map(|_| answer_after(&mut table, &mut play, 10))
            .collect();
        assert!(
            answers[..3]
                .iter()
                .all(|it| it["practice"] == true && it["points"] == 0)
        );
        assert_eq!((play.grade(), play.standing().score), (Some(100.0), 25));

        let facts = Vec::from_iter(
            answers[3..]
                .iter()
                .map(|it| numbers_in(&it.text("expression"))),
        );
        let unordered = facts
            .iter()
            .map(|fact| (fact[0].min(fact[1]), fact[0].max(fact[1])));
        assert_eq!(HashSet::<_>::from_iter(unordered).len(), 25);
        assert!(
            facts
                .concat()
                .iter()
                .all(|factor| (2..=12).contains(factor))
        );
        for (factor, slack) in [(0, 0), (1, 1)] {
            let fits = |tables: &[i64], (low, high): (i64, i64)| {
                let count = facts
                    .iter()
                    .filter(|fact| tables.contains(&fact[factor]))
                    .count();
                (low - slack..=high + slack).contains(&(count as i64))
            };
            assert!(
                (2..=12).all(|table| fits(&[table], limits(table))),
                "{facts:?}"
            );
            assert!(fits(&[2, 5, 10], (3, 7)), "{facts:?}");
        }
    }
}

#[test]
fn six_seconds_are_allowed_and_two_more_for_the_network() {
    let (mut table, mut play) = start(1, false);
    for _ in 0..3 {
        answer_after(&mut table, &mut play, 0);
    }
    assert_eq!(question(&table, &play)["time_left_ms"], 6000);
    assert_eq!(answer_after(&mut table, &mut play, 8000)["points"], 1);
    let late = answer_after(&mut table, &mut play, 8001);
    assert_eq!(
        (&late["correct"], &late["timed_out"]),
        (&json!(false), &json!(true))
    );
    assert!(late["feedback"].as_str().unwrap().contains("too late"));

    // A child who comes back an hour later has lost only the question that was open.
    table.wait(3_600_000);
    assert_eq!(question(&table, &play)["time_left_ms"], 0);
    assert_eq!(table.answer(&mut play, String::new())["number"], 3);
    assert_eq!(question(&table, &play), Value::Null);
    assert_eq!(
        early_answer(&mut table, &mut play),
        Refusal::BetweenQuestions
    );
    table.wait(3000);
    assert_eq!(answer_after(&mut table, &mut play, 5000)["correct"], true);
    assert_eq!(play.grade(), Some(8.0));
}

#[test]
fn a_next_button_holds_the_question_back_and_starts_its_clock_once() {
    let (mut table, mut play) = start(2, true);
    answer_after(&mut table, &mut play, 0);
    table.wait(60_000);
    assert_eq!(question(&table, &play), Value::Null);
    assert_eq!(
        early_answer(&mut table, &mut play),
        Refusal::BetweenQuestions
    );
    table.apply(&mut play, Action::Next);
    table.wait(4000);
    table.apply(&mut play, Action::Next);
    assert_eq!(question(&table, &play)["time_left_ms"], 2000);
}
