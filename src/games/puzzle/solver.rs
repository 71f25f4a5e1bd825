//! Solves a board as a person does: by crossing digits off, one line or cage at a time, and never
//! by guessing.
//!
//! It reads only what the player can see. Since every crossing-off is forced, a board that it
//! finishes has exactly one solution.

use super::board::{Board, CELLS, LINES, Line};
use crate::games::kit::Difficulty;

/// A set of digits, one bit each.
pub type Digits = u16;

const ALL_DIGITS: Digits = 0x3FF;

pub fn each(mut digits: Digits) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (digits != 0).then(|| digits.trailing_zeros() as u8)?;
        digits &= digits - 1;
        Some(lowest)
    })
}

/// A technique and the place where it is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    LastCell(Line),
    CageFactors([usize; 2]),
    CenterDigit(Line),
    PairSum(Line),
    SumCombinations(Line),
    SumWithCenter(Line),
    SumWithCage(Line),
}

impl Rule {
    /// Every rule on this board, simplest first.
    fn all(board: &Board) -> Vec<Rule> {
        let later = [
            Rule::CenterDigit,
            Rule::PairSum,
            Rule::SumCombinations,
            Rule::SumWithCenter,
            Rule::SumWithCage,
        ];
        let first = LINES
            .map(Rule::LastCell)
            .into_iter()
            .chain(board.cages.map(Rule::CageFactors));
        first
            .chain(later.into_iter().flat_map(|rule| LINES.map(rule)))
            .collect()
    }

    pub fn grade(self) -> Difficulty {
        match self {
            Rule::LastCell(_) | Rule::CageFactors(_) | Rule::CenterDigit(_) | Rule::PairSum(_) => {
                Difficulty::Easy
            }
            Rule::SumCombinations(_) => Difficulty::Medium,
            Rule::SumWithCenter(_) | Rule::SumWithCage(_) => Difficulty::Hard,
        }
    }

    pub fn line(self) -> Option<Line> {
        match self {
            Rule::CageFactors(_) => None,
            Rule::LastCell(line)
            | Rule::CenterDigit(line)
            | Rule::PairSum(line)
            | Rule::SumCombinations(line)
            | Rule::SumWithCenter(line)
            | Rule::SumWithCage(line) => Some(line),
        }
    }

    /// The cells that it reads.
    pub fn cells(self) -> Vec<usize> {
        match self {
            Rule::CageFactors(cage) => cage.into(),
            _ => self.line().into_iter().flat_map(Line::cells).collect(),
        }
    }
}

struct Candidate {
    rule: Rule,
    /// The cells that it reads, one bit each.
    reach: u32,
    /// A rule can find nothing new until one of the cells in its reach changes.
    worth_trying: bool,
}

#[derive(Clone)]
pub struct Solver<'a> {
    board: &'a Board,
    pub options: [Digits; CELLS],
}

impl<'a> Solver<'a> {
    /// Starts from the known cells, with their digits crossed off the rest of their lines.
    pub fn new(board: &'a Board, known: impl Fn(usize) -> bool) -> Self {
        let mut solver = Self {
            board,
            options: [ALL_DIGITS; CELLS],
        };
        for cell in (0..CELLS).filter(|&cell| known(cell)) {
            solver.options[cell] = 1 << board.solution[cell];
            solver.cross_off_around(cell);
        }
        solver
    }

    pub fn is_settled(&self, cell: usize) -> bool {
        self.options[cell].is_power_of_two()
    }

    pub fn open_cells(&self, line: Line) -> usize {
        let cells = line.cells().into_iter();
        cells.filter(|&cell| !self.is_settled(cell)).count()
    }

    /// How many digits are still possible, over all the cells.
    pub fn openness(&self) -> u32 {
        self.options.iter().map(|digits| digits.count_ones()).sum()
    }

    /// The rules of grades up to `limit`, simplest first.
    pub fn rules(&self, limit: Difficulty) -> Vec<Rule> {
        let mut rules = Rule::all(self.board);
        rules.retain(|rule| rule.grade() <= limit);
        rules
    }

    /// The hardest grade of technique needed to finish, if those up to `limit` are enough. It keeps
    /// using the simplest rule that gets anywhere.
    pub fn grade(mut self, limit: Difficulty) -> Option<Difficulty> {
        let untried = |rule: Rule| Candidate {
            rule,
            reach: rule.cells().iter().map(|cell| 1 << cell).sum(),
            worth_trying: true,
        };
        let mut candidates: Vec<Candidate> = self.rules(limit).into_iter().map(untried).collect();
        let mut hardest = Difficulty::Easy;
        while let Some(next) = candidates.iter_mut().find(|next| next.worth_trying) {
            let before = self.options;
            next.worth_trying = false;
            self.apply(next.rule);
            if self.options == before {
                continue;
            }
            hardest = hardest.max(next.rule.grade());
            self.cross_off_settled_since(before);
            let changed: u32 = (0..CELLS)
                .map(|cell| u32::from(self.options[cell] != before[cell]) << cell)
                .sum();
            for candidate in &mut candidates {
                candidate.worth_trying |= candidate.reach & changed != 0;
            }
        }
        (0..CELLS)
            .all(|cell| self.is_settled(cell))
            .then_some(hardest)
    }

    fn cross_off_settled_since(&mut self, mut settled: [Digits; CELLS]) {
        while let Some(cell) =
            (0..CELLS).find(|&cell| self.is_settled(cell) && !settled[cell].is_power_of_two())
        {
            settled[cell] = self.options[cell];
            self.cross_off_around(cell);
        }
    }

    fn cross_off_around(&mut self, cell: usize) {
        for other in Line::through(cell)
            .into_iter()
            .flat_map(Line::cells)
            .filter(|&other| other != cell)
        {
            self.options[other] &= !self.options[cell];
        }
    }

    pub fn apply(&mut self, rule: Rule) {
        let open = rule.line().map_or(0, |line| self.open_cells(line));
        match rule {
            Rule::CageFactors(cage @ [a, b]) => {
                let mut fits = [0; 2];
                for (x, y) in self.factor_pairs(cage) {
                    fits = [fits[0] | 1 << x, fits[1] | 1 << y];
                }
                [self.options[a], self.options[b]] = fits;
            }
            Rule::CenterDigit(line) => {
                let center = 1 << self.board.center();
                let mut places = line
                    .cells()
                    .into_iter()
                    .filter(|&cell| self.options[cell] & center != 0);
                if let (Some(cell), None) = (places.next(), places.next()) {
                    self.options[cell] = center;
                }
            }
            Rule::LastCell(line) if open == 1 => self.keep_fillings(rule, line),
            Rule::PairSum(line) if open == 2 => self.keep_fillings(rule, line),
            Rule::SumCombinations(line) if open > 2 => self.keep_fillings(rule, line),
            Rule::SumWithCenter(line) if open > 1 => self.keep_fillings(rule, line),
            Rule::SumWithCage(line) if open > 1 && !self.cages_within(line).is_empty() => {
                self.keep_fillings(rule, line);
            }
            _ => {}
        }
    }

    /// Each set of five digits that a rule about this line's sum allows it to hold.
    pub fn ways(&self, rule: Rule, line: Line) -> impl Iterator<Item = Digits> {
        let sum = self.board.sum(line);
        let makes_sum = move |&set: &Digits| set.count_ones() == 5 && each(set).sum::<u8>() == sum;
        (0..=ALL_DIGITS).filter(makes_sum).filter(move |set| {
            let mut trial = self.clone();
            for cell in line.cells() {
                trial.options[cell] &= set;
            }
            trial.keep_fillings(rule, line);
            !trial.options.contains(&0)
        })
    }

    pub fn factor_pairs(
        &self,
        cage @ [a, b]: [usize; 2],
    ) -> impl Iterator<Item = (u8, u8)> + use<> {
        let product = self.board.product(cage);
        let firsts = self.options[a];
        let seconds = self.options[b];
        each(firsts)
            .flat_map(move |x| each(seconds).map(move |y| (x, y)))
            .filter(move |(x, y)| x != y && x * y == product)
    }

    pub fn cages_within(&self, line: Line) -> Vec<[usize; 2]> {
        self.board
            .cages
            .into_iter()
            .filter(|cage| cage.iter().all(|cell| line.cells().contains(cell)))
            .collect()
    }

    /// Keeps the digits that take part in some way of filling the line with different digits that
    /// make its sum, and fit whatever else the rule weighs.
    fn keep_fillings(&mut self, rule: Rule, line: Line) {
        let center = 1 << self.board.center();
        let (cages, needed) = match rule {
            Rule::SumWithCage(_) => (self.cages_within(line), center),
            Rule::SumWithCenter(_) => (vec![], center),
            _ => (vec![], 0),
        };
        let cells = line.cells();
        let product_with_previous = cells.map(|cell| {
            cages
                .iter()
                .find(|cage| cage[1] == cell)
                .map(|&cage| self.board.product(cage))
        });
        let mut search = Filling {
            options: cells.map(|cell| self.options[cell]),
            product_with_previous,
            needed,
            kept: [0; 5],
        };
        search.extend(0, 0, 0, self.board.sum(line));
        for (cell, kept) in cells.into_iter().zip(search.kept) {
            self.options[cell] = kept;
        }
    }
}

struct Filling {
    options: [Digits; 5],
    product_with_previous: [Option<u8>; 5],
    needed: Digits,
    kept: [Digits; 5],
}

impl Filling {
    /// Whether the cells from `at` on can make up `left`.
    fn extend(&mut self, at: usize, used: Digits, previous: u8, left: u8) -> bool {
        if at == 5 {
            return used & self.needed == self.needed;
        }
        // The cells after this one can add no more than this, and the last must take all that is
        // left.
        let least = left.saturating_sub([30, 24, 17, 9, 0][at]).min(10);
        let in_reach = ((2 << left.min(9)) - 1) & !((1 << least) - 1);
        let mut possible = false;
        for digit in each(self.options[at] & !used & in_reach) {
            let fits_cage =
                self.product_with_previous[at].is_none_or(|product| previous * digit == product);
            if fits_cage && self.extend(at + 1, used | 1 << digit, digit, left - digit) {
                self.kept[at] |= 1 << digit;
                possible = true;
            }
        }
        possible
    }
}
