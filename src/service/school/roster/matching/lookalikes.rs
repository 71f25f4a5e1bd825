//! Offers each new name the pupils with similar ones who are missing from the file.

use std::collections::HashSet;

use super::evidence::Ids;
use super::{MAX_CANDIDATES, Matcher, Verdict};
use crate::roster::Likeness;

impl Matcher<'_> {
    /// An offer is a question only if the file lists most of the class, since a list of newcomers
    /// misses everyone.
    pub(super) fn offer_lookalikes(&mut self) {
        let local = self.unclaimed(|pupil| pupil.is_local && pupil.is_visible());
        let likeness = |pupil: usize| (pupil, Likeness::of(&self.pupil(pupil).user.name));
        let local: Vec<_> = local.into_iter().map(likeness).collect();
        let rows = self.open_rows();
        for &row in &rows {
            self.matches[row].candidates =
                self.lookalikes(row, &local, Likeness::could_be_mistaken_for);
        }
        let listed = self
            .claimed
            .iter()
            .chain(self.matches.iter().flat_map(|found| &found.candidates));
        if self.trust.is_single || !self.is_most_of_the_class(listed) {
            return;
        }
        // One namesake under a new id, with few others, is a late arrival.
        let doubts_new_ids = rows.len() > 1 || self.is_most_of_the_class(self.claimed.iter());
        for row in rows {
            let could_be = |pupil: &usize| match self.compare_ids(row, *pupil) {
                _ if !self.pupil(*pupil).is_enrolled => false,
                Ids::Compatible => true,
                Ids::OtherListNumber => doubts_new_ids,
                Ids::Contradictory => doubts_new_ids && !self.trust.is_back_end,
            };
            if self.matches[row].candidates.iter().any(could_be) {
                self.matches[row].verdict = Verdict::Question;
            } else if self.matches[row].candidates.is_empty() {
                self.matches[row].candidates =
                    self.lookalikes(row, &local, Likeness::shares_an_end);
            }
        }
    }

    /// A row that was matched by name alone could as well be a namesake who is missing.
    pub(super) fn offer_namesakes(&mut self) {
        for row in 0..self.matches.len() {
            if matches!(self.matches[row].verdict, Verdict::Is(_)) && self.rows.ids[row].is_empty()
            {
                let key = &self.entry(row).key;
                let mut namesakes = self
                    .unclaimed(|pupil| pupil.is_local && pupil.is_visible() && pupil.key == *key);
                namesakes.truncate(MAX_CANDIDATES);
                self.matches[row].candidates = namesakes;
            }
        }
    }

    /// Similar names in the class, and the very same name among the caller's other pupils.
    fn lookalikes(
        &self,
        row: usize,
        local: &[(usize, Likeness)],
        is_alike: fn(&Likeness, &Likeness) -> bool,
    ) -> Vec<usize> {
        let entry = self.entry(row);
        let likeness = Likeness::of(&entry.name.full());
        let namesakes = self.unclaimed(|pupil| pupil.key == entry.key && pupil.is_visible());
        let is_similar = |(pupil, other): &&(usize, Likeness)| {
            is_alike(&likeness, other)
                && !namesakes.contains(pupil)
                && self.compare_ids(row, *pupil) != Ids::Contradictory
        };
        let similar = local.iter().filter(is_similar).map(|(pupil, _)| pupil);
        namesakes
            .iter()
            .chain(similar)
            .copied()
            .take(MAX_CANDIDATES)
            .collect()
    }

    fn is_most_of_the_class<'p>(&self, pupils: impl Iterator<Item = &'p usize>) -> bool {
        let enrolled: HashSet<_> = pupils
            .filter(|pupil| self.pupil(**pupil).is_enrolled)
            .collect();
        enrolled.len() * 2 > self.known.class_size
    }
}
