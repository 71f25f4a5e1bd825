use std::collections::HashSet;

use arithmus::games::{Action, Status};

use crate::support::oracle::{clues, solutions};
use crate::support::{Fields, Table, json};

const GRADES: [(&str, &[&str]); 3] = [
    (
        "easy",
        &[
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
        assert!(own.len() >= 12);
        for clue in own {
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
