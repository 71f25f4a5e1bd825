//! Works out which of the school's pupils, if any, each row of a roster means. Pure.

use std::collections::{BTreeMap, HashSet};

use super::evidence::{Ids, compare_ids, has_given_name, partly_agrees, resembles};
use super::known::{Acquaintance, Known, OutsideId};
use crate::locales::{Phrase, t};
use crate::model::UserId;
use crate::roster::{Column, Entry, Likeness, Problem};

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
    /// False when the caller has asked for a new pupil.
    pub matches_by_name: bool,
}

/// What a row was matched to. Pupils are given by their place in [`Acquaintance::pupils`].
#[derive(Clone, Default)]
pub struct Match {
    pub pupil: Option<usize>,
    pub candidates: Vec<usize>,
    /// The row can't be imported until the caller says who it is.
    pub is_question: bool,
    pub is_answered: bool,
}

impl Match {
    fn is_open(&self) -> bool {
        self.pupil.is_none() && !self.is_question && !self.is_answered
    }
}

struct Matcher<'a> {
    rows: &'a Rows,
    known: &'a Acquaintance,
    trust: Trust,
    listed_names: HashSet<&'a str>,
    matches: Vec<Match>,
    claimed: HashSet<usize>,
    problems: Vec<Problem>,
}

/// The surest evidence goes first, for every row, so that the order of rows decides nothing else.
pub fn match_rows(
    rows: &Rows,
    known: &Acquaintance,
    trust: Trust,
) -> Result<Vec<Match>, Vec<Problem>> {
    let mut matcher = Matcher {
        rows,
        known,
        trust,
        listed_names: rows
            .entries
            .iter()
            .map(|entry| entry.key.as_str())
            .collect(),
        matches: vec![Match::default(); rows.entries.len()],
        claimed: HashSet::new(),
        problems: vec![],
    };
    let steps = [
        Matcher::by_answer,
        Matcher::by_real_id,
        Matcher::by_other_id_and_name,
        Matcher::by_name,
        Matcher::by_username,
        Matcher::ask_about_list_number,
    ];
    for step in steps {
        for at in 0..rows.entries.len() {
            if matcher.matches[at].is_open() {
                step(&mut matcher, at);
            }
        }
    }
    matcher.offer_lookalikes();
    if matcher.problems.is_empty() {
        Ok(matcher.matches)
    } else {
        matcher.problems.sort_by_key(|problem| problem.row);
        Err(matcher.problems)
    }
}

impl<'a> Matcher<'a> {
    fn by_answer(&mut self, at: usize) {
        let Some(answer) = self.rows.answers.get(&self.entry(at).row) else {
            return;
        };
        self.matches[at].is_answered = true;
        if let Answer::Is(id) = answer {
            let is_meant = |pupil: &Known| pupil.user.id == *id && pupil.is_visible();
            match self.known.pupils.iter().position(is_meant) {
                Some(pupil) if !self.claimed.contains(&pupil) => self.claim(at, pupil),
                Some(_) => self.refuse(at, t!(roster_matched_twice)),
                None => self.refuse(at, t!(roster_match_not_yours)),
            }
        }
        // The row's id will move to its pupil, which only the keeper of both accounts may do.
        if let Some(holder) = self.holder(at, OutsideId::is_real)
            && self.matches[at].pupil != Some(holder)
            && !self.pupil(holder).caller_keeps
        {
            self.refuse(at, t!(roster_id_of_another_name));
        }
    }

    /// An id alone enrols nobody, or it would tell a stranger the child's name.
    fn by_real_id(&mut self, at: usize) {
        let Some(holder) = self.holder(at, OutsideId::is_real) else {
            return;
        };
        let (entry, pupil) = (self.entry(at), self.pupil(holder));
        let is_believed = self.trust.knows_by_id || (self.trust.is_back_end && pupil.caller_keeps);
        let is_renamed = pupil.is_local
            && !self.listed_names.contains(pupil.key.as_str())
            && partly_agrees(pupil, &entry.name);
        if self.claimed.contains(&holder) {
            self.refuse(at, t!(roster_id_of_earlier_row));
        } else if pupil.key == entry.key || pupil.is_nameless() || is_believed || is_renamed {
            self.claim(at, holder);
        } else {
            self.ask_or_refuse(at, holder);
        }
    }

    fn by_other_id_and_name(&mut self, at: usize) {
        let entry = self.entry(at);
        for id in &self.rows.ids[at] {
            let Some(holder) = self
                .known
                .holder(id)
                .filter(|holder| !self.claimed.contains(holder))
            else {
                continue;
            };
            let pupil = self.pupil(holder);
            let is_renamed_since = id.column == Column::Email;
            let is_unnamed_own = pupil.is_nameless() && pupil.is_visible();
            // Many classes have a number 1 with the same given name.
            let could_be_chance = id.column == Column::ListNumber
                && !pupil.is_local
                && !is_unnamed_own
                && (entry.name.family.is_none() || self.local_namesakes(at).next().is_some());
            let agrees = pupil.key == entry.key
                || is_unnamed_own
                || (is_renamed_since && pupil.is_visible());
            if agrees && !could_be_chance {
                return self.claim(at, holder);
            }
        }
    }

    /// Within the class, including those who were taken out of it. The second row with a name is
    /// the second pupil with it, unless their ids say otherwise.
    fn by_name(&mut self, at: usize) {
        if !self.trust.matches_by_name {
            return;
        }
        let could_be = |pupil: &usize| match self.compare_ids(at, *pupil) {
            Ids::Compatible => true,
            Ids::OtherListNumber => self.is_renumbered(at, *pupil),
            Ids::Contradictory => false,
        };
        let namesakes: Vec<usize> = self.local_namesakes(at).filter(could_be).collect();
        let Some(&first) = namesakes.first() else {
            return;
        };
        let is_same_name = |other: &usize| {
            self.matches[*other].is_open() && self.entry(*other).key == self.entry(at).key
        };
        let rows_left = (at..self.matches.len()).filter(is_same_name).count();
        let alike =
            |pupil: &&usize| self.pupil(**pupil).is_enrolled == self.pupil(first).is_enrolled;
        let is_a_choice = namesakes.iter().filter(alike).count() > rows_left;
        let changes_something = !self.rows.ids[at].is_empty() || !self.pupil(first).is_enrolled;
        if is_a_choice && changes_something {
            self.ask(at, namesakes);
        } else {
            self.claim(at, first);
        }
    }

    /// A username survives a new surname, but may also pass to a brother or sister.
    fn by_username(&mut self, at: usize) {
        let Some(holder) = self.holder(at, |id| id.column == Column::Username) else {
            return;
        };
        if self.claimed.contains(&holder) || self.compare_ids(at, holder) == Ids::Contradictory {
            return;
        }
        let (name, pupil) = (&self.entry(at).name, self.pupil(holder));
        let is_renamed =
            pupil.is_enrolled && (has_given_name(pupil, name) || resembles(pupil, name));
        if is_renamed || (self.trust.is_back_end && pupil.caller_keeps) {
            self.claim(at, holder);
        } else {
            self.ask_or_refuse(at, holder);
        }
    }

    /// Another name under a list number is a new child, unless it is partly the same.
    fn ask_about_list_number(&mut self, at: usize) {
        let Some(holder) = self.holder(at, |id| id.column == Column::ListNumber) else {
            return;
        };
        let pupil = self.pupil(holder);
        if !self.trust.matches_by_name {
            self.refuse(at, t!(roster_id_of_another_name));
        } else if pupil.is_enrolled
            && !self.claimed.contains(&holder)
            && partly_agrees(pupil, &self.entry(at).name)
        {
            self.ask(at, vec![holder]);
        }
    }

    /// Offers each new name the pupils with similar ones who are missing from the file. That is a
    /// question only if the file lists most of the class, since a list of newcomers misses them all.
    fn offer_lookalikes(&mut self) {
        let unclaimed = (0..self.known.pupils.len()).filter(|pupil| !self.claimed.contains(pupil));
        let (local, elsewhere): (Vec<usize>, Vec<usize>) = unclaimed
            .filter(|pupil| self.pupil(*pupil).is_visible())
            .partition(|pupil| self.pupil(*pupil).is_local);
        let likenesses: Vec<Likeness> = local
            .iter()
            .map(|pupil| Likeness::of(&self.pupil(*pupil).user.name))
            .collect();
        for at in 0..self.matches.len() {
            if !self.matches[at].is_open() {
                continue;
            }
            let entry = self.entry(at);
            let likeness = Likeness::of(&entry.name.full());
            let is_namesake = |pupil: &usize| self.pupil(*pupil).key == entry.key;
            let similar = local
                .iter()
                .zip(&likenesses)
                .filter(|(_, other)| likeness.resembles(other));
            let candidates = similar
                .map(|(pupil, _)| *pupil)
                .chain(elsewhere.iter().copied().filter(is_namesake))
                .filter(|pupil| {
                    is_namesake(pupil) || self.compare_ids(at, *pupil) != Ids::Contradictory
                });
            self.matches[at].candidates = candidates.take(MAX_CANDIDATES).collect();
        }
        if self.trust.matches_by_name && self.lists_most_of_the_class() {
            for at in 0..self.matches.len() {
                let is_missing = |pupil: &usize| {
                    self.pupil(*pupil).is_enrolled
                        && self.compare_ids(at, *pupil) != Ids::Contradictory
                };
                self.matches[at].is_question |= self.matches[at].candidates.iter().any(is_missing);
            }
        }
    }

    fn lists_most_of_the_class(&self) -> bool {
        let candidates = self.matches.iter().flat_map(|found| &found.candidates);
        let listed: HashSet<&usize> = self.claimed.iter().chain(candidates).collect();
        let enrolled = listed
            .into_iter()
            .filter(|pupil| self.pupil(**pupil).is_enrolled);
        enrolled.count() * 2 > self.known.class_size
    }

    /// Whether the row has someone else's old number, or another row has this pupil's.
    fn is_renumbered(&self, at: usize, pupil: usize) -> bool {
        let is_number = |id: &OutsideId| id.column == Column::ListNumber;
        let holder = self.holder(at, is_number);
        let mut numbers = self.rows.ids.iter().flatten().filter(|id| is_number(id));
        holder.is_some_and(|holder| self.pupil(holder).is_local)
            || numbers.any(|id| self.pupil(pupil).ids.iter().any(|held| id.is(held)))
    }

    fn compare_ids(&self, at: usize, pupil: usize) -> Ids {
        compare_ids(self.pupil(pupil), &self.rows.ids[at])
    }

    fn local_namesakes(&self, at: usize) -> impl Iterator<Item = usize> {
        (0..self.known.pupils.len()).filter(move |place| {
            let pupil = self.pupil(*place);
            pupil.is_local && pupil.key == self.entry(at).key && !self.claimed.contains(place)
        })
    }

    /// The pupil who has the first of the row's `wanted` ids that the school knows.
    fn holder(&self, at: usize, wanted: impl Fn(&OutsideId) -> bool) -> Option<usize> {
        let mut ids = self.rows.ids[at].iter().filter(|id| wanted(id));
        ids.find_map(|id| self.known.holder(id))
    }

    fn entry(&self, at: usize) -> &'a Entry {
        &self.rows.entries[at]
    }

    fn pupil(&self, place: usize) -> &'a Known {
        &self.known.pupils[place]
    }

    fn claim(&mut self, at: usize, pupil: usize) {
        self.claimed.insert(pupil);
        self.matches[at].pupil = Some(pupil);
    }

    fn ask(&mut self, at: usize, mut candidates: Vec<usize>) {
        candidates.truncate(MAX_CANDIDATES);
        self.matches[at].candidates = candidates;
        self.matches[at].is_question = true;
    }

    fn ask_or_refuse(&mut self, at: usize, holder: usize) {
        if self.pupil(holder).is_visible() {
            self.ask(at, vec![holder]);
        } else {
            self.refuse(at, t!(roster_id_of_another_name));
        }
    }

    fn refuse(&mut self, at: usize, reason: Phrase) {
        self.matches[at].is_answered = true;
        self.problems.push(Problem::on(self.entry(at).row, reason));
    }
}
