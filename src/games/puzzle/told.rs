//! A hint's reasoning, as a game stores it.

use serde::{Deserialize, Serialize};

use super::board::position;
use super::solver::{Digits, Rule, each};
use crate::games::kit::{Candidates, Deduction, Position};
use crate::locales::Text;

/// How one cell can be worked out. No link gives its digit, in words or as data.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Told {
    /// Stands for all the links when they are given at once.
    pub summary: Text,
    pub links: Vec<Link>,
    /// How many of them are still to be given. Absent if they were given all at once.
    pub links_left: Option<usize>,
}

/// A [`Deduction`] as it is stored.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Link {
    pub technique: Technique,
    pub text: Text,
    pub cells: Vec<usize>,
    pub left: Vec<Left>,
}

/// What a cell could hold after a link.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Left {
    pub cell: usize,
    pub digits: Digits,
    pub crossed_off: Digits,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Technique {
    WrongDigit,
    CornerClue,
    NoRepeats,
    LastCell,
    CageFactors,
    CenterDigit,
    PairSum,
    SumCombinations,
    SumWithCenter,
    SumWithCage,
}

impl From<Rule> for Technique {
    fn from(rule: Rule) -> Self {
        match rule {
            Rule::LastCell(_) => Self::LastCell,
            Rule::CageFactors(_) => Self::CageFactors,
            Rule::CenterDigit(_) => Self::CenterDigit,
            Rule::PairSum(_) => Self::PairSum,
            Rule::SumCombinations(_) => Self::SumCombinations,
            Rule::SumWithCenter(_) => Self::SumWithCenter,
            Rule::SumWithCage(_) => Self::SumWithCage,
        }
    }
}

impl Told {
    /// The cages and lines that it reasons from, in order.
    pub fn argument(&self) -> Vec<&[usize]> {
        let is_reason = |link: &&Link| link.technique != Technique::WrongDigit;
        let reasons = self.links.iter().filter(is_reason);
        let mut places: Vec<&[usize]> = reasons.map(|link| &link.cells[..]).collect();
        places.dedup();
        places
    }
}

impl Link {
    pub fn technique(&self) -> &'static str {
        match self.technique {
            Technique::WrongDigit => "wrong_digit",
            Technique::CornerClue => "corner_clue",
            Technique::NoRepeats => "no_repeats",
            Technique::LastCell => "last_cell",
            Technique::CageFactors => "cage_factors",
            Technique::CenterDigit => "center_digit",
            Technique::PairSum => "pair_sum",
            Technique::SumCombinations => "sum_combinations",
            Technique::SumWithCenter => "sum_with_center",
            Technique::SumWithCage => "sum_with_cage",
        }
    }

    pub fn deduction(&self) -> Deduction {
        let candidates = |left: &Left| {
            let Position { row, col } = position(left.cell);
            Candidates {
                row,
                col,
                digits: each(left.digits).collect(),
                crossed_off: each(left.crossed_off).collect(),
            }
        };
        Deduction {
            technique: self.technique(),
            text: self.text.to_string(),
            cells: self.cells.iter().copied().map(position).collect(),
            candidates: self.left.iter().map(candidates).collect(),
        }
    }
}
