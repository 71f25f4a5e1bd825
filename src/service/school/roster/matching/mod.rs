//! Works out which of the school's pupils, if any, each row of a roster means. Pure.
//!
//! Rows are given by their place in [`Rows::entries`], and pupils by theirs in
//! [`Acquaintance::pupils`].

mod evidence;
mod lookalikes;
mod numbering;
mod steps;

use std::collections::{BTreeMap, HashSet};

use self::evidence::{Ids, compare_ids};
use self::numbering::Numbering;
use super::known::{Acquaintance, Known, OutsideId};
use crate::locales::Phrase;
use crate::model::UserId;
use crate::roster::{Entry, Problem};

const MAX_CANDIDATES: usize = 5;

/// What the caller says about a row.
#[derive(Clone, Copy)]
pub enum Answer {
    New,
    Is(UserId),
}

pub type Answers = BTreeMap<u32, Answer>;

pub struct Rows {
    pub entries: Vec<Entry>,
    /// For each entry.
    pub ids: Vec<Vec<OutsideId>>,
    pub answers: Answers,
}

#[derive(Clone, Copy)]
pub struct Trust {
    /// A school's own system is believed about the accounts that it keeps.
    pub is_back_end: bool,
    /// A key that can sign pupils in by id learns nothing new by enrolling them by id.
    pub knows_by_id: bool,
    /// The caller has asked for one new pupil, so a name alone matches nobody.
    pub is_single: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    New,
    Is(usize),
    /// The row can't be imported until the caller says who it is.
    Question,
}

#[derive(Clone)]
pub struct Match {
    pub verdict: Verdict,
    pub candidates: Vec<usize>,
}

struct Matcher<'a> {
    rows: &'a Rows,
    known: &'a Acquaintance,
    trust: Trust,
    numbering: Numbering<'a>,
    matches: Vec<Match>,
    /// Whether each row is still for a later step to decide.
    open: Vec<bool>,
    claimed: HashSet<usize>,

    problems: Vec<Problem>,
}

pub fn match_rows(
    rows: &Rows,
    known: &Acquaintance,
    trust: Trust,
) -> Result<Vec<Match>, Vec<Problem>> {
    let new_child = Match {
        verdict: Verdict::New,
        candidates: vec![],
    };
    let mut matcher = Matcher {
        rows,
        known,
        trust,
        numbering: Numbering::of(rows, known),
        matches: vec![new_child; rows.entries.len()],
        open: vec![true; rows.entries.len()],
        claimed: HashSet::new(),

        problems: vec![],
    };
    matcher.take_each_step();
    matcher.offer_lookalikes();
    matcher.offer_namesakes();
    if matcher.problems.is_empty() {
        Ok(matcher.matches)
    } else {
        matcher.problems.sort_by_key(|problem| problem.row);
        Err(matcher.problems)
    }
}

impl<'a> Matcher<'a> {
    fn entry(&self, row: usize) -> &'a Entry {
        &self.rows.entries[row]
    }

    fn pupil(&self, place: usize) -> &'a Known {
        &self.known.pupils[place]
    }

    fn open_rows(&self) -> Vec<usize> {
        (0..self.open.len()).filter(|row| self.open[*row]).collect()
    }

    /// The pupils whom no row has been matched to, and who pass a test.
    fn unclaimed(&self, test: impl Fn(&Known) -> bool) -> Vec<usize> {
        let passes = |place: &usize| test(self.pupil(*place)) && !self.claimed.contains(place);
        (0..self.known.pupils.len()).filter(passes).collect()
    }

    /// The pupil who has the first of the row's `wanted` ids that the school knows.
    fn holder(&self, row: usize, wanted: impl Fn(&OutsideId) -> bool) -> Option<usize> {
        let mut ids = self.rows.ids[row].iter().filter(|id| wanted(id));
        ids.find_map(|id| self.known.holder(id))
    }

    fn compare_ids(&self, row: usize, pupil: usize) -> Ids {
        compare_ids(self.pupil(pupil), &self.rows.ids[row])
    }

    fn claim(&mut self, row: usize, pupil: usize) {
        self.claimed.insert(pupil);
        self.matches[row].verdict = Verdict::Is(pupil);
        self.open[row] = false;
    }

    fn ask(&mut self, row: usize, mut candidates: Vec<usize>) {
        candidates.truncate(MAX_CANDIDATES);
        self.matches[row] = Match {
            verdict: Verdict::Question,
            candidates,
        };
        self.open[row] = false;
    }

    fn refuse(&mut self, row: usize, reason: Phrase) {
        self.problems.push(Problem::on(self.entry(row).row, reason));
        self.open[row] = false;
    }
}
