use std::collections::HashSet;

use arithmus::games::{Action, Play, Status};
use rand::RngExt;

use crate::support::oracle::{clues, solutions};
use crate::support::{Fields, Table, Value, json};

const GRADES: [(&str, &[&str]); 3] = [
    (
        "easy",
        &[
            "wrong_digit",
            "corner_clue",
            "no_repeats",
            "last_cell",
            "cage_factors",
            "center_digit",
            "pair_sum",
        ],
    ),
    ("medium", &["sum_combinations"]),
    ("hard", &["sum_with_center", "sum_with_cage"]),
];

#[test]
fn every_board_has_one_solution_and_legal_cages() {
    let mut table = Table::new(5);
    for (difficulty, _) in GRADES.repeat(15) {
        let puzzle =
            Table::view(&table.start(json!({ "game": "puzzle", "difficulty": difficulty })));
        assert_eq!(solutions(&puzzle).len(), 1, "{puzzle}");
        let cages: Vec<_> = puzzle
            .list("cages")
            .iter()
            .map(|cage| {
                [0, 1].map(|at| (cage["cells"][at].int("row"), cage["cells"][at].int("col")))
            })
            .collect();
        assert!(
            cages
                .iter()
                .all(|[a, b]| (a.0 - b.0).abs() + (a.1 - b.1).abs() == 1)
        );
        let cells: HashSet<_> = cages
            .concat()
            .into_iter()
            .chain([(2, 2), (0, 0), (0, 4), (4, 0), (4, 4)])
            .collect();
        assert_eq!(
            cells.len(),
            15,
            "cages overlap each other, the centre or a corner"
        );
        assert_eq!(
            puzzle
                .list("clues")
                .iter()
                .map(|clue| clue.text("text"))
                .collect::<HashSet<_>>()
                .len(),
            4
        );
    }
}

#[test]
fn hints_alone_finish_a_board_using_its_grade_and_nothing_harder() {
    let mut table = Table::new(6);
    for (grade, (difficulty, _)) in GRADES.into_iter().enumerate().cycle().take(45) {
        let mut play = table.start(json!({ "game": "puzzle", "difficulty": difficulty }));
        let mut hardest = 0;
        for _ in 0..24 {
            let first = table.apply(&mut play, Action::Hint);
            let second = table.apply(&mut play, Action::Hint);
            assert!(first.get("digit").is_none());
            assert_eq!(first["cell"], second["cell"]);
            let grades = first.list("deductions").iter().map(|step| {
                GRADES
                    .iter()
                    .position(|(_, names)| names.contains(&&*step.text("technique")))
                    .unwrap()
            });
            hardest = grades.fold(hardest, usize::max);
            let row = first["cell"].int("row");
            let col = first["cell"].int("col");
            let digit = second.int("digit");
            assert_eq!(
                table.apply(&mut play, Action::Move { row, col, digit })["correct"],
                true
            );
        }
        assert_eq!(hardest, grade);
        assert_eq!(play.standing().status, Status::Won);
        assert_eq!(play.standing().score, 600);
    }
}

fn put(table: &mut Table, play: &mut Play, cell: usize, digit: i64) -> Value {
    let [row, col] = [cell / 5, cell % 5].map(|at| at as i64);
    table.apply(play, Action::Move { row, col, digit })
}

fn cell_of(place: &Value) -> usize {
    (place.int("row") * 5 + place.int("col")) as usize
}

/// Holds a hint that has not given its digit to the board that it is about.
fn assert_can_be_followed(hint: &Value, board: &Value, solution: &[i64]) {
    let steps = hint.list("deductions");
    let target = cell_of(&hint["cell"]);
    for text in steps.iter().chain([hint]).map(|step| step.text("text")) {
        assert!(text.split_whitespace().count() <= 30, "{text}");
    }
    for left in steps.iter().flat_map(|step| step.list("candidates")) {
        let cell = cell_of(left);
        let right = json!(solution[cell]);
        let wrong = board["cells"][cell / 5][cell % 5]["wrong_digits"].as_array();
        let digits = left.list("digits");
        assert!(digits.contains(&right), "{hint}");
        assert!(!left.list("crossed_off").contains(&right), "{hint}");
        assert!(wrong.is_none_or(|wrong| wrong.iter().all(|it| !digits.contains(it))));
        assert!(cell != target || digits.len() > 1, "given away: {hint}");
    }
    for step in steps {
        assert_lists_the_true_way(step, solution);
    }
    let mut looked_at = steps.iter().flat_map(|step| step.list("cells"));
    let meets_wrong = looked_at.any(|place| {
        let cell = cell_of(place);
        board["cells"][cell / 5][cell % 5]["status"] == "wrong"
    });
    assert_eq!(
        steps[0]["technique"] == "wrong_digit",
        meets_wrong,
        "{hint}"
    );
}

/// Where a step lists the ways to make a sum, each makes it, and one is the solution's.
fn assert_lists_the_true_way(step: &Value, solution: &[i64]) {
    let digits = |way: &str| way.split('+').map(|it| it.parse().unwrap()).collect();
    let text = step.text("text");
    let words = text.split([' ', ',', '.']);
    let ways: Vec<Vec<i64>> = words.filter(|it| it.contains('+')).map(digits).collect();
    let open = step.list("candidates").iter();
    let mut truth: Vec<i64> = open.map(|left| solution[cell_of(left)]).collect();
    truth.sort_unstable();
    let sum: i64 = truth.iter().sum();
    assert!(ways.is_empty() || ways.contains(&truth), "{step}");
    assert!(ways.iter().all(|way| way.iter().sum::<i64>() == sum));
}

#[test]
fn a_hint_whose_argument_a_move_changes_starts_again() {
    let mut table = Table::new(10);
    let looked_at = |hint: &Value| -> Vec<Value> {
        let steps = hint.list("deductions").iter();
        let reasons = steps.filter(|step| step["technique"] != "wrong_digit");
        reasons.map(|step| step["cells"].clone()).collect()
    };
    let mut restarts = 0;
    for _ in 0..4 {
        let mut play = table.start(json!({ "game": "puzzle", "difficulty": "hard" }));
        let solution = solutions(&Table::view(&play)).remove(0);
        while play.standing().is_active() {
            let mut hint = table.apply(&mut play, Action::HintStep);
            while hint.int("deductions_left") > 0 {
                hint = table.apply(&mut play, Action::HintStep);
            }
            let cell = cell_of(&hint["cell"]);
            for miss in 1..10 {
                let mut slipped = play.clone();
                put(&mut table, &mut slipped, cell, (solution[cell] + miss) % 10);
                let now = &Table::view(&slipped)["hint"];
                let is_restarted = now.list("deductions").len() == 1;
                let seen = looked_at(&hint);
                assert!(is_restarted || looked_at(now).iter().all(|it| seen.contains(it)));
                restarts += usize::from(is_restarted);
            }
            put(&mut table, &mut play, cell, solution[cell]);
        }
    }
    assert!(restarts > 0);
}

#[test]
fn every_step_is_short_true_and_mindful_of_wrong_digits() {
    let mut table = Table::new(7);
    for (difficulty, _) in GRADES.repeat(6) {
        let mut play = table.start(json!({ "game": "puzzle", "difficulty": difficulty }));
        let solution = solutions(&Table::view(&play)).remove(0);
        while play.standing().is_active() {
            let hint = table.apply(&mut play, Action::Hint);
            assert_can_be_followed(&hint, &Table::view(&play), &solution);
            // Any other move leaves the hint on its cell, and up to date.
            let target = cell_of(&hint["cell"]);
            let other = table.rng.random_range(0..25);
            let status = Table::view(&play)["cells"][other / 5][other % 5].text("status");
            let miss = table.rng.random_range(i64::from(other == target)..4);
            if status == "empty" || status == "wrong" {
                put(&mut table, &mut play, other, (solution[other] + miss) % 10);
                let board = Table::view(&play);
                assert_eq!(board["hint"]["cell"], hint["cell"]);
                assert_can_be_followed(&board["hint"], &board, &solution);
            }
            put(&mut table, &mut play, target, solution[target]);
            assert!(Table::view(&play).get("hint").is_none());
        }
    }
}

#[test]
fn steps_come_one_at_a_time_and_never_give_the_digit() {
    let mut table = Table::new(8);
    let mut play = table.start(json!({ "game": "puzzle", "difficulty": "hard" }));
    let solution = solutions(&Table::view(&play)).remove(0);
    let mut longest = 0;
    while play.standing().is_active() {
        let whole = table.apply(&mut play.clone(), Action::Hint);
        let steps = whole.list("deductions");
        for given in (1..=steps.len()).chain([steps.len()]) {
            let hint = table.apply(&mut play, Action::HintStep);
            assert_eq!(hint.list("deductions")[..], steps[..given]);
            assert_eq!(hint["text"], steps[given - 1]["text"]);
            assert_eq!(hint["deductions_left"], steps.len() - given);
            assert_eq!((hint.get("digit"), hint.int("digit_cost")), (None, 60));
            assert_eq!(Table::view(&play)["hint"], hint);
        }
        longest = longest.max(steps.len());
        let cell = cell_of(&whole["cell"]);
        put(&mut table, &mut play, cell, solution[cell]);
    }
    assert!(longest > 1);
    assert_eq!(play.standing().score, 1280);
}

#[test]
fn a_clock_set_back_adds_no_time_and_runs_on() {
    let mut table = Table::new(9);
    let mut play = table.start(json!({ "game": "puzzle" }));
    let solution = solutions(&Table::view(&play)).remove(0);
    table.wait(100_000);
    put(&mut table, &mut play, 0, solution[0]);
    table.wait(-3_600_000);
    assert_eq!(json!(play.view(table.now))["seconds_left"], 500);
    for cell in (1..25).filter(|&cell| cell != 12) {
        put(&mut table, &mut play, cell, solution[cell]);
        table.wait(1000);
    }
    let points = json!({ "cells": 480, "perfect_lines": 200, "time_bonus": 478 });
    assert_eq!(Table::view(&play)["points"], points);
    assert_eq!(Table::view(&play)["seconds_left"], 478);
}

#[test]
fn the_clue_bank_is_large_and_no_clue_names_its_digit() {
    let clues: Vec<_> = clues().collect();
    assert!(clues.len() >= 200);
    assert_eq!(
        clues
            .iter()
            .map(|clue| clue.text)
            .collect::<HashSet<_>>()
            .len(),
        clues.len()
    );
    for (digit, word) in "zero one two three four five six seven eight nine"
        .split(' ')
        .enumerate()
    {
        let own: Vec<String> = clues
            .iter()
            .filter(|clue| clue.digit == digit as i64)
            .map(|clue| clue.text.to_lowercase())
            .collect();
        assert!(own.len() >= 20);
        for clue in own {
            assert!(clue.split(' ').count() <= 18, "{clue}");
            assert!(!clue.contains(&digit.to_string()), "{clue}");
            assert!(
                !clue
                    .split(|c: char| !c.is_alphabetic())
                    .any(|other| other == word),
                "{clue}"
            );
        }
    }
}
