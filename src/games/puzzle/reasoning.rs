//! Chooses the next cell that a player could work out, and tells how in short steps.

use super::board::{CELLS, CORNERS, Line, position};
use super::chain::{self, Step};
use super::solver::{Digits, Rule, Solver, each};
use super::state::Puzzle;
use super::told::{Left, Link, Technique, Told};
use crate::games::kit::{Difficulty, Position};
use crate::locales::{Text, one_of, t};

/// More than this would not fit in a step.
const MOST_WAYS: usize = 6;

/// A cell and its reasoning: `wanted`, or else the cell that is quickest to work out.
pub fn find(puzzle: &Puzzle, wanted: Option<usize>) -> (usize, Told) {
    let teller = Teller::new(puzzle);
    let mut targets = wanted.map_or_else(|| teller.open(0..CELLS), |cell| vec![cell]);
    // The player is most likely stuck where they have gone wrong.
    targets.sort_by_key(|&cell| puzzle.wrong_digits(cell) == 0);
    let corner = targets.iter().find(|cell| CORNERS.contains(cell));
    let settled = targets.iter().find(|&&cell| teller.start.is_settled(cell));
    let (target, mut links) = match (corner, settled) {
        (Some(&cell), _) => (cell, vec![teller.corner_clue(cell)]),
        (None, Some(&cell)) => (cell, vec![teller.no_repeats(cell)]),
        (None, None) => {
            let chain = chain::shortest(&teller.start, puzzle.difficulty, &targets);
            (chain.target, teller.chain(&chain.steps, chain.target))
        }
    };
    let summary = match &links[..] {
        [only] => only.text.clone(),
        _ => t!(
            hint_takes_steps,
            place = place(target),
            first = teller.subject(&links[0].cells)
        ),
    };
    let warning = teller.wrong_digits(&links);
    let summary = summary.then_all(warning.as_ref().map(|_| t!(hint_mind_wrong_digits)));
    links.splice(..0, warning);
    let told = Told {
        summary,
        links,
        links_left: None,
    };
    (target, told)
}

struct Teller<'a> {
    puzzle: &'a Puzzle,
    /// What the player knows: the right digits, and which others were wrong.
    start: Solver<'a>,
}

impl<'a> Teller<'a> {
    fn new(puzzle: &'a Puzzle) -> Self {
        let mut start = Solver::new(&puzzle.board, |cell| puzzle.is_right(cell));
        for (cell, options) in start.options.iter_mut().enumerate() {
            *options &= !puzzle.wrong_digits(cell);
        }
        Self { puzzle, start }
    }

    fn open(&self, cells: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let is_open = |&cell: &usize| !self.puzzle.is_right(cell);
        cells.into_iter().filter(is_open).collect()
    }

    fn corner_clue(&self, cell: usize) -> Link {
        let mut clues = CORNERS.iter().zip(&self.puzzle.clues);
        let clue = clues.find_map(|(&corner, clue)| (corner == cell).then(|| clue.clone()));
        Link {
            technique: Technique::CornerClue,
            text: t!(
                hint_answer_the_clue,
                place = place(cell),
                clue = clue.unwrap_or_default()
            ),
            cells: vec![cell],
            left: vec![],
        }
    }

    fn no_repeats(&self, cell: usize) -> Link {
        let is_in_line = |other: &usize| other / 5 == cell / 5 || other % 5 == cell % 5;
        let text = match self.puzzle.wrong_digits(cell) {
            0 => t!(hint_one_digit_left, place = place(cell)),
            _ => t!(hint_one_digit_untried, place = place(cell)),
        };
        Link {
            technique: Technique::NoRepeats,
            text,
            cells: (0..CELLS).filter(is_in_line).collect(),
            left: vec![],
        }
    }

    /// A wrong digit in a cell that the links look at would lead the player astray.
    fn wrong_digits(&self, links: &[Link]) -> Option<Link> {
        let wrong = |cell| self.puzzle.wrong_digits(cell);
        let is_looked_at = |cell| links.iter().any(|link| link.cells.contains(&cell));
        let mut cells = self.open(0..CELLS);
        cells.retain(|&cell| wrong(cell) != 0 && is_looked_at(cell));
        let text = match cells[..] {
            [] => return None,
            [cell] => t!(
                hint_tried_in_one,
                place = place(cell),
                digits = one_of(each(wrong(cell)))
            ),
            _ => t!(hint_tried_in_several, count = cells.len()),
        };
        let is_on_board = |&cell: &usize| !self.puzzle.entries[cell].rubbed_out;
        let advice = cells
            .iter()
            .any(is_on_board)
            .then_some(t!(hint_treat_as_empty));
        let unsettled = cells.iter().filter(|&&cell| !self.start.is_settled(cell));
        let left = unsettled.map(|&cell| Left {
            cell,
            digits: self.start.options[cell],
            crossed_off: wrong(cell),
        });
        Some(Link {
            technique: Technique::WrongDigit,
            text: text.then_all(advice),
            left: left.collect(),
            cells,
        })
    }

    fn chain(&self, steps: &[Step], target: usize) -> Vec<Link> {
        let mut solver = self.start.clone();
        let mut links = Vec::new();
        for step in steps {
            let before = solver.clone();
            step.apply(&mut solver);
            links.extend(self.tell(step, &before, &solver, target));
        }
        links
    }

    /// One link for each cell that the step narrows, so that each can be checked by itself.
    fn tell(&self, step: &Step, before: &Solver, after: &Solver, target: usize) -> Vec<Link> {
        let cells = step.rule.cells();
        let open = self.open(cells.clone());
        let link = |text, told: &[usize], new: &[usize]| {
            let left = |&cell: &usize| {
                let [was, is] = [before, after].map(|solver| solver.options[cell]);
                Left {
                    cell,
                    digits: if told.contains(&cell) { is } else { was },
                    crossed_off: if new.contains(&cell) { was & !is } else { 0 },
                }
            };
            Link {
                technique: step.rule.into(),
                text,
                cells: cells.clone(),
                left: open.iter().map(left).collect(),
            }
        };
        let mut narrows = step.narrows.clone();
        narrows.retain(|&cell| after.options[cell] != before.options[cell]);
        let arrives = after.is_settled(target);
        if let Some(text) = self.cage_pairs(step.rule, before).filter(|_| !arrives) {
            return vec![link(text, &narrows, &narrows)];
        }
        let mut links = Vec::new();
        let mut reason = self.fact(step.rule);
        if let Some(ways) = self.ways(step.rule, before) {
            links.push(link(reason.then(t!(hint_find_ways)), &[], &[]));
            reason = ways;
        }
        if arrives {
            links.push(link(self.question(step.rule, reason, target), &[], &[]));
            return links;
        }
        for (at, &cell) in narrows.iter().enumerate() {
            let finding = finding(cell, before.options[cell], after.options[cell]);
            let text = match at {
                0 => reason.clone().then(t!(hint_so, findings = finding)),
                _ => t!(hint_same_reason, finding),
            };
            links.push(link(text, &narrows[..=at], &[cell]));
        }
        links
    }

    /// The last step, which the player is left to finish.
    fn question(&self, rule: Rule, reason: Text, target: usize) -> Text {
        let place = place(target);
        match rule {
            Rule::LastCell(line) if self.open(line.cells()) == [target] => {
                let sum = self.puzzle.board.sum(line);
                t!(hint_take_from_sum, line = name(line), sum, place)
            }
            _ => reason.then(t!(hint_which_fits, place)),
        }
    }

    /// The digits that could make one of the harder sums, if there are few enough ways to list.
    fn ways(&self, rule: Rule, before: &Solver) -> Option<Text> {
        let line = rule.line().filter(|_| rule.grade() > Difficulty::Easy)?;
        let known = line
            .cells()
            .into_iter()
            .filter(|&it| self.puzzle.is_right(it));
        let known: Digits = known.map(|cell| before.options[cell]).sum();
        let written = |set: Digits| {
            let digits: Vec<String> = each(set & !known).map(|it| it.to_string()).collect();
            digits.join("+")
        };
        let mut ways: Vec<String> = before.ways(rule, line).map(written).collect();
        ways.sort();
        (ways.len() <= MOST_WAYS).then(|| t!(hint_ways, line = name(line), ways = one_of(ways)))
    }

    /// Too many pairs make 0 for a list of them to help.
    fn cage_pairs(&self, rule: Rule, before: &Solver) -> Option<Text> {
        let Rule::CageFactors(cage) = rule else {
            return None;
        };
        let product = Some(self.puzzle.board.product(cage)).filter(|&product| product > 0)?;
        let smaller = |all: Digits, (x, y): (u8, u8)| all | 1 << x.min(y);
        let smaller = before.factor_pairs(cage).fold(0, smaller);
        let pairs = one_of(each(smaller).map(|x| format!("{x} × {}", product / x)));
        Some(t!(hint_cage_pairs, place = place(cage[0]), product, pairs))
    }

    /// What the rule starts from.
    fn fact(&self, rule: Rule) -> Text {
        let board = &self.puzzle.board;
        let center = board.center();
        let needs = |line: Line| {
            let open = self.open(line.cells());
            let left: u8 = open.iter().map(|&cell| board.solution[cell]).sum();
            t!(
                hint_open_sum,
                line = name(line),
                sum = board.sum(line),
                count = open.len(),
                left
            )
        };
        match rule {
            Rule::CageFactors(cage) => t!(hint_cage_product, product = board.product(cage)),
            Rule::CenterDigit(line) => t!(hint_needs_center, line = name(line)),
            Rule::LastCell(line) | Rule::PairSum(line) | Rule::SumCombinations(line) => {
                t!(hint_pair_sum, needs = needs(line))
            }
            Rule::SumWithCenter(line) => t!(hint_sum_and_center, needs = needs(line), center),
            Rule::SumWithCage(line) => {
                let cages = self.start.cages_within(line).into_iter();
                let count = cages.filter(|&cage| !self.open(cage).is_empty()).count();
                let open = self.open(line.cells());
                if open.iter().any(|&cell| board.solution[cell] == center) {
                    t!(hint_sum_and_both, needs = needs(line), center, count)
                } else {
                    t!(hint_sum_and_cage, needs = needs(line), count)
                }
            }
        }
    }

    /// The cage or line that these cells make up.
    fn subject(&self, cells: &[usize]) -> Text {
        match *cells {
            [a, b] => t!(
                hint_cage_at,
                product = self.puzzle.board.product([a, b]),
                place = place(a)
            ),
            [a, b, ..] if a / 5 == b / 5 => name(Line::Row(a / 5)),
            _ => name(Line::Col(cells[0] % 5)),
        }
    }
}

/// Lists the digits that are left or those that have gone, whichever are fewer.
fn finding(cell: usize, before: Digits, after: Digits) -> Text {
    let gone = before & !after;
    let place = place(cell);
    if gone.count_ones() < after.count_ones() {
        t!(hint_cannot_be, place, digits = one_of(each(gone)))
    } else {
        t!(hint_must_be, place, digits = one_of(each(after)))
    }
}

/// Counts from 1, as people do.
fn name(line: Line) -> Text {
    match line {
        Line::Row(row) => t!(hint_row, number = row + 1),
        Line::Col(col) => t!(hint_column, number = col + 1),
    }
}

pub fn place(cell: usize) -> Text {
    let Position { row, col } = position(cell);
    t!(hint_place, row = row + 1, column = col + 1)
}
