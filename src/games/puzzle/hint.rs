//! Finds the next cell that a player could work out, and puts the reasoning into words.

use super::board::{Board, CELLS, CORNERS, Line, position};
use super::solver::{Rule, Solver, each};
use crate::games::kit::{Deduction, Difficulty, Help, Hint, Position};
use crate::locales::{Text, all_of, one_of, t};

/// How one cell can be worked out.
pub struct Reasoning {
    pub cell: usize,
    links: Vec<Link>,
}

/// A [`Deduction`] whose words are still keys.
struct Link {
    technique: &'static str,
    text: Text,
    cells: Vec<usize>,
}

impl Reasoning {
    pub fn into_help(self) -> Help {
        let story = self.links.iter().map(|link| link.text.clone());
        let text = t!(hint_look_at, place = place(self.cell)).then_all(story);
        let deduction = |link: &Link| Deduction {
            technique: link.technique,
            text: link.text.to_string(),
            cells: link.cells.iter().copied().map(position).collect(),
        };
        let detail = Hint {
            more: true,
            cell: Some(position(self.cell)),
            technique: self.links.last().map(|last| last.technique.into()),
            deductions: Some(self.links.iter().map(deduction).collect()),
            ..Hint::default()
        };
        Help { text, detail }
    }
}

pub fn reveal(cell: usize, digit: u8) -> Help {
    Help {
        text: t!(hint_reveal, place = place(cell), digit),
        detail: Hint {
            cell: Some(position(cell)),
            digit: Some(digit),
            ..Hint::default()
        },
    }
}

pub fn next_cell(board: &Board, clues: &[Text; 4], known: impl Fn(usize) -> bool) -> Reasoning {
    if let Some((&cell, clue)) = CORNERS.iter().zip(clues).find(|(cell, _)| !known(**cell)) {
        let link = Link {
            technique: "corner_clue",
            text: t!(hint_corner_clue, clue),
            cells: vec![cell],
        };
        return Reasoning {
            cell,
            links: vec![link],
        };
    }
    let start = Solver::new(board, &known);
    if let Some(cell) = (0..CELLS).find(|&cell| !known(cell) && start.is_settled(cell)) {
        let link = Link {
            technique: "no_repeats",
            text: t!(hint_no_repeats).into(),
            cells: Line::through(cell)
                .into_iter()
                .flat_map(Line::cells)
                .collect(),
        };
        return Reasoning {
            cell,
            links: vec![link],
        };
    }
    reason(board, start)
}

fn reason(board: &Board, start: Solver) -> Reasoning {
    let newly_settled = |solver: &Solver| {
        (0..CELLS).find(|&cell| solver.is_settled(cell) && !start.is_settled(cell))
    };
    let mut solver = start.clone();
    let mut rules = Vec::new();
    solver.run(Difficulty::Hard, |solver, rule, _| {
        rules.push(rule);
        newly_settled(solver).is_none()
    });
    let target = newly_settled(&solver)
        .expect("these rules finished the board when it was made, knowing no more");

    // The solver tries everything; the player needs only the steps that lead to this cell.
    for skipped in (0..rules.len()).rev() {
        let mut trial = start.clone();
        rules
            .iter()
            .enumerate()
            .filter(|(at, _)| *at != skipped)
            .for_each(|(_, &rule)| trial.apply(rule));
        if trial.is_settled(target) {
            rules.remove(skipped);
        }
    }
    let mut solver = start;
    let links = rules.iter().map(|&rule| {
        let before = solver.clone();
        solver.apply(rule);
        describe(board, rule, &before, &solver, target)
    });
    Reasoning {
        cell: target,
        links: links.collect(),
    }
}

fn describe(board: &Board, rule: Rule, before: &Solver, after: &Solver, target: usize) -> Link {
    let cells: Vec<usize> = match rule {
        Rule::CageFactors(cage) => cage.into(),
        _ => rule.line().into_iter().flat_map(Line::cells).collect(),
    };
    let result = match rule {
        Rule::LastCell(_) | Rule::CenterDigit(_) => None,
        _ if after.is_settled(target) => Some(t!(hint_only_one_fits, place = place(target))),
        _ => {
            let narrowed = cells
                .iter()
                .filter(|&&cell| after.options[cell] != before.options[cell]);
            let parts = narrowed.map(|&cell| {
                t!(
                    hint_can_only_be,
                    place = place(cell),
                    digits = one_of(each(after.options[cell]))
                )
            });
            let findings = parts.reduce(|earlier, next| t!(hint_next_finding, earlier, next));
            Some(t!(hint_so, findings = findings.unwrap_or_default()))
        }
    };
    Link {
        technique: technique(rule),
        text: fact(board, rule, before).then_all(result),
        cells,
    }
}

fn technique(rule: Rule) -> &'static str {
    match rule {
        Rule::LastCell(_) => "last_cell",
        Rule::CageFactors(_) => "cage_factors",
        Rule::CenterDigit(_) => "center_digit",
        Rule::PairSum(_) => "pair_sum",
        Rule::SumCombinations(_) => "sum_combinations",
        Rule::SumWithCenter(_) => "sum_with_center",
        Rule::SumWithCage(_) => "sum_with_cage",
    }
}

/// What the rule starts from.
fn fact(board: &Board, rule: Rule, before: &Solver) -> Text {
    let center = board.center();
    let needs = |line: Line| {
        let settled = || {
            line.cells()
                .into_iter()
                .filter(|&cell| before.is_settled(cell))
        };
        let left = board.sum(line) - settled().map(|cell| board.solution[cell]).sum::<u8>();
        t!(
            hint_line_needs,
            empty = 5 - settled().count(),
            line = name(line),
            left
        )
    };
    match rule {
        Rule::LastCell(line) => t!(hint_last_cell, line = name(line), sum = board.sum(line)),
        Rule::CageFactors(cage) => t!(
            hint_cage_factors,
            place = place(cage[0]),
            product = board.product(cage)
        ),
        Rule::CenterDigit(line) => t!(hint_center_digit, line = name(line)),
        Rule::PairSum(line) => t!(hint_pair_sum, needs = needs(line)),
        Rule::SumCombinations(line) => t!(hint_sum_combinations, needs = needs(line)),
        Rule::SumWithCenter(line) => t!(hint_sum_with_center, needs = needs(line), center),
        Rule::SumWithCage(line) => {
            let cages = before.cages_within(line).into_iter();
            let products = all_of(cages.map(|cage| format!("×{}", board.product(cage))));
            t!(hint_sum_with_cage, needs = needs(line), products, center)
        }
    }
}

/// Counts from 1, as people do.
fn name(line: Line) -> Text {
    match line {
        Line::Row(row) => t!(hint_row, number = row + 1),
        Line::Col(col) => t!(hint_column, number = col + 1),
    }
}

fn place(cell: usize) -> Text {
    let Position { row, col } = position(cell);
    t!(hint_place, row = row + 1, column = col + 1)
}
