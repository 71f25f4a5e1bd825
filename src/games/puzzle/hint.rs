//! The open hint: giving it, keeping it true to the board, and showing it again.

use super::board::position;
use super::reasoning::{self, place};
use super::state::Puzzle;
use super::told::Link;
use crate::games::kit::{Help, Hint};
use crate::locales::t;

impl Puzzle {
    fn open_hint(&self) -> Option<usize> {
        self.hinted.filter(|&cell| !self.is_right(cell))
    }

    /// Gives all the reasoning for a cell, or the digit of the cell that is already hinted.
    pub(super) fn hint(&mut self) {
        match self.open_hint() {
            Some(cell) => {
                self.entries[cell].revealed = true;
                if let Some(told) = &mut self.told {
                    told.links_left = None;
                }
            }
            None => self.reason(None),
        }
    }

    /// Gives one more step of the reasoning, and never the digit.
    pub(super) fn hint_step(&mut self) {
        let is_new = self.told.is_none();
        if is_new {
            self.reason(self.open_hint());
        }
        if let Some(told) = &mut self.told {
            let left = told.links_left.or(is_new.then_some(told.links.len()));
            told.links_left = left.map(|left| left.saturating_sub(1));
        }
    }

    /// After a move, the same cell is reasoned out again from the board as it now is. The player
    /// stays as near to the end as they were, unless the argument is a new one.
    pub(super) fn refresh_hint(&mut self) {
        let earlier = self.told.take();
        if let Some(cell) = self.open_hint() {
            self.reason(Some(cell));
        }
        if let (Some(told), Some(earlier)) = (&mut self.told, earlier) {
            let at_first = told.links.len() - 1;
            let is_familiar = earlier.argument().ends_with(&told.argument());
            let left = |left: usize| {
                if is_familiar {
                    left.min(at_first)
                } else {
                    at_first
                }
            };
            told.links_left = earlier.links_left.map(left);
        }
    }

    fn reason(&mut self, wanted: Option<usize>) {
        let (cell, told) = reasoning::find(self, wanted);
        self.hinted = Some(cell);
        self.told = Some(told);
    }

    /// The help given so far on the hinted cell, until it is right.
    pub(super) fn help(&self) -> Option<Help> {
        let cell = self.open_hint()?;
        let told = self.told.as_ref();
        let links = told.map_or(&[][..], |told| &told.links);
        let left = told.and_then(|told| told.links_left);
        let given = &links[..links.len() - left.unwrap_or(0)];
        let digit = self.revealed_digit(cell);
        let place = place(cell);
        let text = match (digit, told, left) {
            (Some(digit), ..) => t!(hint_reveal, place, digit).then(t!(hint_earns_nothing)),
            (None, None, _) => t!(hint_look_at, place),
            (None, Some(told), None) => told.summary.clone(),
            (None, Some(_), Some(_)) => given[given.len() - 1].text.clone(),
        };
        let detail = Hint {
            more: digit.is_none(),
            cell: Some(position(cell)),
            technique: links.last().map(|last| last.technique().into()),
            deductions: Some(given.iter().map(Link::deduction).collect()),
            deductions_left: Some(left.unwrap_or(0) as u32),
            digit,
            digit_cost: digit.is_none().then(|| self.at_stake(cell)),
            ..Hint::default()
        };
        Some(Help { text, detail })
    }
}
