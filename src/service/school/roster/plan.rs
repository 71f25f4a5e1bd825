//! Puts together the one change that makes, renames and enrols a roster's accounts.

use std::collections::HashSet;

use super::known::{Acquaintance, Known, OutsideId};
use super::report::{Outcome, RosterPupil};
use crate::locales::t;
use crate::model::{MemberRole, UserId, now};
use crate::roster::{Column, Entry, is_list_number};
use crate::service::identity::users::with_name;
use crate::store::{Change, Class, IdentityKind, User};

pub struct Plan<'a> {
    pub change: Change,
    /// Those of the accounts that it makes.
    pub usernames: Vec<String>,
    class: &'a Class,
    known: &'a Acquaintance,
    /// The ids that earlier rows have given to their pupils.
    given_ids: HashSet<(IdentityKind, String)>,
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    pub entry: &'a Entry,
    pub ids: &'a [OutsideId],
    /// Whether the caller said who it is.
    pub is_answered: bool,
}

impl<'a> Plan<'a> {
    pub fn new(mut change: Change, class: &'a Class, known: &'a Acquaintance) -> Self {
        change.revise_class(class);
        Self {
            change,
            usernames: vec![],
            class,
            known,
            given_ids: HashSet::new(),
        }
    }

    pub fn create(&mut self, row: Row, user: &User) {
        self.usernames.extend(user.username.clone());
        self.change.add_user(user);
        self.change.keep_in_class(user.id, self.class.id);
        self.change
            .add_member(self.class.id, user.id, MemberRole::Pupil, now());
        self.number(row, user.id, None);
        self.give_ids(row, user.id, false);
    }

    /// Only its keeper changes the account itself, though anyone may name one that has no name.
    pub fn enrol(&mut self, row: Row, known: &Known) -> RosterPupil {
        let (entry, user) = (row.entry, &known.user);
        let mut pupil = RosterPupil::new(entry, Outcome::Unchanged, Some(user));
        let is_by_number =
            !row.is_answered && row.ids.iter().all(|id| id.column == Column::ListNumber);
        if !known.is_enrolled {
            self.change
                .add_member(self.class.id, user.id, MemberRole::Pupil, now());
            pupil.outcome = Outcome::Added;
            if known.is_local {
                pupil.note = Some(t!(note_put_back).to_string());
            } else if is_by_number {
                pupil.note = Some(t!(note_same_number).to_string());
            } else if !known.caller_keeps {
                pupil.note = Some(t!(note_kept_by_others).to_string());
            }
        }
        if known.key != entry.key && (known.caller_keeps || known.is_nameless()) {
            self.change
                .rename_user(user, &with_name(user.clone(), &entry.name));
            pupil.previous_name = Some(std::mem::replace(&mut pupil.name, entry.name.full()));
            if known.is_enrolled {
                pupil.outcome = Outcome::Renamed;
            }
        } else if known.key != entry.key {
            pupil.given_name = user.given_name.clone().unwrap_or_default();
            pupil.family_name = user.family_name.clone();
            pupil.note = Some(t!(note_not_renamed, name = entry.name.full()).to_string());
        }
        let number = known.list_number.as_deref().filter(|_| known.is_enrolled);
        self.number(row, user.id, number);
        if known.caller_keeps {
            let has_an_id = known
                .ids
                .iter()
                .any(|held| held.kind == IdentityKind::External);
            if let Some(id) = self.give_ids(row, user.id, has_an_id) {
                self.show_if_better(id, user);
            }
        }
        pupil
    }

    /// Replies go on giving the id that they did, unless it was only a number in a list.
    fn show_if_better(&mut self, id: &OutsideId, user: &User) {
        let is_numbered = user.external_id.as_deref().is_none_or(is_list_number);
        if is_numbered && user.imported_as.is_none() {
            self.change.show_external_id(user.id, Some(&id.id));
            self.change.note_new_external_id(user);
        }
    }

    fn number(&mut self, row: Row, user_id: UserId, before: Option<&str>) {
        let number = OutsideId::list_number_in(row.ids);
        if let Some(number) = number.filter(|_| number != before) {
            self.change.number_member(self.class.id, user_id, number);
        }
    }

    /// A list number serves as the school's id for a pupil who has no other, since a portal may
    /// sign them in by it. Returns any external id that is new to them.
    fn give_ids<'r>(
        &mut self,
        row: Row<'r>,
        user_id: UserId,
        has_an_id: bool,
    ) -> Option<&'r OutsideId> {
        let mut given = Vec::new();
        let has_an_id = has_an_id || row.ids.iter().any(|id| id.column == Column::Id);
        for id in row.ids {
            let is_needless = id.column == Column::ListNumber && has_an_id;
            if is_needless || !self.given_ids.insert((id.kind, id.id.clone())) {
                continue;
            }
            let Some(holder) = self.known.holder(id).map(|at| &self.known.pupils[at]) else {
                let realm_id = self.class.school_id.into();
                self.change.add_identity(realm_id, id.kind, &id.id, user_id);
                given.push(id);
                continue;
            };
            if holder.user.id != user_id
                && may_take(row, id, holder)
                && let Some(held) = holder.ids.iter().find(|held| id.is(held))
            {
                self.change.move_identity(held, user_id);
                given.push(id);
                if holder.user.external_id.as_ref() == Some(&id.id) {
                    self.change.note_new_external_id(&holder.user);
                }
            }
        }
        given
            .into_iter()
            .find(|id| id.kind == IdentityKind::External)
    }
}

/// An id moves only on the word of its holder's keeper, which includes taking them out of the class
/// and giving their number to another. One from a district's import never does.
fn may_take(row: Row, id: &OutsideId, holder: &Known) -> bool {
    let is_imported = holder.user.imported_as.is_some() && id.kind == IdentityKind::External;
    holder.caller_keeps
        && !is_imported
        && match id.column {
            Column::Email => false,
            Column::ListNumber => holder.is_local && (row.is_answered || !holder.is_enrolled),
            _ => row.is_answered,
        }
}
