//! The kinds of evidence that a row means a pupil, from the surest down.

use super::evidence::{Ids, has_only_a_new_initial, partly_agrees, resembles};
use super::{Answer, Matcher};
use crate::locales::t;
use crate::model::UserId;
use crate::roster::{Column, is_list_number};
use crate::service::school::roster::known::{Known, OutsideId};

impl Matcher<'_> {
    /// Each step sees every row before the next begins, so that no row takes a pupil to whom
    /// another has a better claim.
    pub(super) fn take_each_step(&mut self) {
        let steps = [
            Self::by_answer,
            Self::by_real_id,
            Self::by_number_in_class,
            Self::by_other_id_and_name,
            Self::by_name,
            Self::by_username,
            Self::ask_about_list_number,
        ];
        for step in steps {
            for row in self.open_rows() {
                step(self, row);
            }
        }
    }

    fn by_answer(&mut self, row: usize) {
        match self.rows.answers.get(&self.entry(row).row) {
            None => {}
            Some(Answer::Is(id)) => match self.choosable(row, *id) {
                Some(pupil) if !self.claimed.contains(&pupil) => self.claim(row, pupil),
                Some(_) => self.refuse(row, t!(roster_matched_twice)),
                None => self.refuse(row, t!(roster_match_not_yours)),
            },
            Some(Answer::New) => match self.holder(row, OutsideId::is_real) {
                // The new child would need the id, which only its holder's keeper can move.
                Some(holder) if !self.pupil(holder).caller_keeps => {
                    self.refuse(row, t!(roster_id_of_another_name));
                }
                _ => self.open[row] = false,
            },
        }
    }

    /// A pupil whom the caller can see already, or could enrol with this row anyway.
    fn choosable(&self, row: usize, id: UserId) -> Option<usize> {
        let place = self
            .known
            .pupils
            .iter()
            .position(|pupil| pupil.user.id == id)?;
        let pupil = self.pupil(place);
        let has_rows_id = self.rows.ids[row]
            .iter()
            .any(|id| self.known.holder(id) == Some(place));
        let has_rows_name = pupil.key == self.entry(row).key || pupil.is_nameless();
        (pupil.is_visible() || (has_rows_id && has_rows_name)).then_some(place)
    }

    /// An id alone enrols nobody, or it would tell a stranger the child's name.
    fn by_real_id(&mut self, row: usize) {
        let Some(holder) = self.holder(row, OutsideId::is_real) else {
            return;
        };
        let (entry, pupil) = (self.entry(row), self.pupil(holder));
        let old_name_is_listed = || self.rows.entries.iter().any(|other| other.key == pupil.key);
        let is_renamed = || {
            pupil.is_enrolled
                && partly_agrees(pupil, &entry.name)
                && !old_name_is_listed()
                && self.local_namesakes(row).is_empty()
        };
        let agrees = pupil.key == entry.key || pupil.is_nameless() || is_renamed();
        let mut rivals = self.local_namesakes(row);
        rivals.retain(|rival| {
            !pupil.is_local
                && self.pupil(*rival).is_enrolled
                && self.compare_ids(row, *rival) == Ids::Compatible
        });
        if self.claimed.contains(&holder) {
            self.refuse(row, t!(roster_id_of_earlier_row));
        } else if !agrees && !self.is_believed(row, pupil) {
            self.ask_or_refuse(row, holder);
        } else if rivals.is_empty() || self.trust.is_single {
            self.claim(row, holder);
        } else {
            // The child has two accounts, or has a namesake.
            self.ask(row, [rivals, vec![holder]].concat());
        }
    }

    /// Even a key's short id could be a list number, so that takes part of the name of a pupil who
    /// hasn't left.
    fn is_believed(&self, row: usize, pupil: &Known) -> bool {
        let is_short = self.rows.ids[row]
            .first()
            .is_some_and(|id| is_list_number(&id.id));
        let is_trusted = self.trust.knows_by_id || (self.trust.is_back_end && pupil.caller_keeps);
        let has_left = pupil.is_local && !pupil.is_enrolled;
        is_trusted && (!is_short || (!has_left && partly_agrees(pupil, &self.entry(row).name)))
    }

    fn by_number_in_class(&mut self, row: usize) {
        let Some(number) = self.list_number(row) else {
            return;
        };
        let namesakes = self.local_namesakes(row);
        // Once the numbers have shifted, one namesake may have another's.
        if namesakes.len() > 1 && self.numbering.has_shifted {
            return;
        }
        let mut namesakes = namesakes.into_iter();
        if let Some(pupil) = namesakes.find(|pupil| self.pupil(*pupil).has_number(number)) {
            self.claim(row, pupil);
        }
    }

    fn by_other_id_and_name(&mut self, row: usize) {
        let entry = self.entry(row);
        for id in &self.rows.ids[row] {
            let Some(holder) = self.known.holder(id) else {
                continue;
            };
            let pupil = self.pupil(holder);
            let agrees = match id.column {
                // Its hash includes the name, which agreed until the pupil was renamed.
                Column::Email => pupil.key == entry.key || pupil.is_visible(),
                // An API key may have made the account from that very id.
                Column::ListNumber if pupil.is_nameless() => {
                    self.trust.is_single || (self.trust.is_back_end && pupil.caller_keeps)
                }
                // Many classes have a number 1 with the same given name.
                Column::ListNumber => {
                    pupil.key == entry.key
                        && entry.name.family.is_some()
                        && (self.trust.is_single || self.local_namesakes(row).is_empty())
                }
                _ => pupil.key == entry.key,
            };
            if agrees && !self.claimed.contains(&holder) {
                return self.claim(row, holder);
            }
        }
    }

    /// Within the class, including those who were taken out of it. The second row with a name is
    /// the second pupil with it, unless their ids say otherwise.
    fn by_name(&mut self, row: usize) {
        let number = self.list_number(row);
        let mut namesakes = self.local_namesakes(row);
        namesakes.retain(|pupil| match self.compare_ids(row, *pupil) {
            Ids::Compatible => true,
            Ids::OtherListNumber => {
                number.is_some_and(|to| self.numbering.may_have_moved(self.pupil(*pupil), to))
            }
            Ids::Contradictory => false,
        });
        let Some(&first) = namesakes.first().filter(|_| !self.trust.is_single) else {
            return;
        };
        let is_enrolled = self.pupil(first).is_enrolled;
        namesakes.retain(|pupil| self.pupil(*pupil).is_enrolled == is_enrolled);
        let mut rows_left = self.open_rows();
        rows_left.retain(|other| self.entry(*other).key == self.entry(row).key);
        // The order is no guide if some of the namesakes are missing.
        let is_a_choice = namesakes.len() > rows_left.len();
        let changes_something = !self.rows.ids[row].is_empty() || !is_enrolled;
        if is_a_choice && changes_something {
            self.ask(row, namesakes);
        } else {
            self.claim(row, first);
        }
    }

    /// A username survives a new surname, but may also pass to a child whose name suits it.
    fn by_username(&mut self, row: usize) {
        let Some(holder) = self.holder(row, |id| id.column == Column::Username) else {
            return;
        };
        if self.claimed.contains(&holder) || self.compare_ids(row, holder) == Ids::Contradictory {
            return;
        }
        let (name, pupil) = (&self.entry(row).name, self.pupil(holder));
        let is_current = pupil.is_enrolled || (self.trust.is_back_end && pupil.caller_keeps);
        if is_current && (has_only_a_new_initial(pupil, name) || resembles(pupil, name)) {
            self.claim(row, holder);
        } else {
            self.ask_or_refuse(row, holder);
        }
    }

    /// Another name under a list number is a new child, unless it is partly the same.
    fn ask_about_list_number(&mut self, row: usize) {
        let Some(number) = self.list_number(row) else {
            return;
        };
        let holder = self.holder(row, |id| id.column == Column::ListNumber);
        if self.trust.is_single {
            if holder.is_some_and(|holder| {
                self.pupil(holder).is_enrolled || !self.pupil(holder).is_local
            }) {
                self.refuse(row, t!(roster_id_of_another_name));
            }
            return;
        }
        let name = &self.entry(row).name;
        let holder_id = holder.map(|holder| self.pupil(holder).user.id);
        let candidates = self.unclaimed(|pupil| {
            let holds_it = Some(pupil.user.id) == holder_id;
            let had_it = (pupil.is_enrolled && pupil.has_number(number))
                || (holds_it && self.trust.is_back_end && pupil.caller_keeps && !pupil.is_local);
            (had_it && partly_agrees(pupil, name)) || (holds_it && pupil.is_nameless())
        });
        if !candidates.is_empty() {
            self.ask(row, candidates);
        }
    }

    fn list_number(&self, row: usize) -> Option<&str> {
        OutsideId::list_number_in(&self.rows.ids[row])
    }

    fn local_namesakes(&self, row: usize) -> Vec<usize> {
        self.unclaimed(|pupil| pupil.is_local && pupil.key == self.entry(row).key)
    }

    fn ask_or_refuse(&mut self, row: usize, holder: usize) {
        if self.pupil(holder).is_visible() {
            self.ask(row, vec![holder]);
        } else {
            self.refuse(row, t!(roster_id_of_another_name));
        }
    }
}
