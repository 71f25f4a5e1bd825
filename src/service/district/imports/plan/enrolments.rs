//! Who an import puts in each class and takes out, and which class keeps each pupil's account.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::people::Accounts;
use super::steps::Step;
use crate::model::{ClassId, MemberRole, Role, UserId, now};
use crate::roster::oneroster::{ListedClass, ListedSchool};
use crate::store::{Membership, WholeSchool};

pub enum Move {
    Add(UserId, MemberRole),
    PutBack(UserId, MemberRole),
    /// They were put in by hand, and are now the import's to take out.
    Claim(UserId),
    Remove(UserId, MemberRole),
    /// The class is to keep their account, in place of this one.
    Keep(UserId, Option<ClassId>),
}

pub struct Enrolments<'a> {
    /// For the listed classes that are in use, and not too large.
    wanted: HashMap<ClassId, BTreeMap<UserId, MemberRole>>,
    present: HashMap<ClassId, BTreeMap<UserId, &'a Membership>>,
    /// The pupils whose accounts go to another class, with the one that has them and that one.
    handed_on: HashMap<UserId, (Option<ClassId>, ClassId)>,
    leaving_pupils: HashSet<UserId>,
    new_ids: &'a HashSet<UserId>,
}

impl<'a> Enrolments<'a> {
    pub fn new<'b>(
        listed: &ListedSchool,
        classes: impl Iterator<Item = (&'b ListedClass, ClassId)>,
        accounts: &'a Accounts,
        school: &'a WholeSchool,
    ) -> Self {
        let member = |&place: &usize| {
            let is_teacher = listed.people[place].is_teacher;
            let role = if is_teacher {
                MemberRole::Teacher
            } else {
                MemberRole::Pupil
            };
            Some((accounts.ids[place]?, role))
        };
        let mut classes = Vec::from_iter(classes);
        classes.sort_by_key(|(class, _)| class.keeping_rank);
        let mut wanted = HashMap::new();
        let mut best_keepers = HashMap::new();
        for (class, class_id) in classes {
            let Some(places) = &class.members else {
                continue;
            };
            let members: BTreeMap<UserId, MemberRole> = places.iter().filter_map(member).collect();
            for (user_id, _) in members
                .iter()
                .filter(|(_, role)| **role == MemberRole::Pupil)
            {
                best_keepers.entry(*user_id).or_insert(class_id);
            }
            wanted.insert(class_id, members);
        }
        let mut present: HashMap<ClassId, BTreeMap<UserId, &Membership>> = HashMap::new();
        for member in &school.members {
            present
                .entry(member.class_id)
                .or_default()
                .insert(member.user_id, member);
        }
        let pupils = accounts
            .leavers
            .iter()
            .filter(|user| user.role == Role::Player);
        Self {
            handed_on: handed_on(best_keepers, &wanted, school),
            leaving_pupils: pupils.map(|user| user.id).collect(),
            new_ids: &accounts.new_ids,
            wanted,
            present,
        }
    }

    /// A pupil who leaves the school leaves even the classes that were made by hand.
    pub fn moves_in(&self, class_id: ClassId) -> Vec<Move> {
        let (wanted, present) = (self.wanted.get(&class_id), self.present.get(&class_id));
        let mut moves = Vec::new();
        for (&user_id, &role) in wanted.into_iter().flatten() {
            match present.and_then(|present| present.get(&user_id)) {
                None => moves.push(Move::Add(user_id, role)),
                Some(member) if member.role == MemberRole::Removed => {
                    moves.push(Move::PutBack(user_id, role))
                }
                Some(member) if !member.is_imported => moves.push(Move::Claim(user_id)),
                Some(_) => {}
            }
            if let Some(&(from, _)) = self
                .handed_on
                .get(&user_id)
                .filter(|(_, to)| *to == class_id)
            {
                moves.push(Move::Keep(user_id, from));
            }
        }
        for (&user_id, member) in present.into_iter().flatten() {
            let is_unlisted =
                member.is_imported && wanted.is_some_and(|wanted| !wanted.contains_key(&user_id));
            if member.role != MemberRole::Removed
                && (is_unlisted || self.leaving_pupils.contains(&user_id))
            {
                moves.push(Move::Remove(user_id, member.role));
            }
        }
        moves
    }

    pub fn make(&self, step: &mut Step, class_id: ClassId, moves: Vec<Move>) {
        let (change, counts, now) = (&mut step.change, &mut step.changes.enrolments, now());
        for one in moves {
            match one {
                Move::Add(user_id, role) => {
                    change.add_imported_member(class_id, user_id, role, now);
                    counts.added += 1;
                }
                Move::PutBack(user_id, role) => {
                    change.add_member(class_id, user_id, role, now);
                    change.mark_member_as_imported(class_id, user_id);
                    counts.added += 1;
                }
                Move::Claim(user_id) => {
                    change.mark_member_as_imported(class_id, user_id);
                    counts.updated += 1;
                }
                Move::Remove(user_id, role) => {
                    match role {
                        MemberRole::Pupil => change.remove_pupil(class_id, user_id, now),
                        _ => change.delete_member(class_id, user_id, role),
                    }
                    counts.removed += 1;
                }
                Move::Keep(user_id, _) if self.new_ids.contains(&user_id) => {
                    change.keep_imported_pupil(user_id, class_id);
                }
                Move::Keep(user_id, from) => change.hand_on(user_id, from, class_id),
            }
        }
    }
}

/// An account stays where it is if that class still has the pupil, or is in use and was made by
/// hand.
fn handed_on(
    best_keepers: HashMap<UserId, ClassId>,
    wanted: &HashMap<ClassId, BTreeMap<UserId, MemberRole>>,
    school: &WholeSchool,
) -> HashMap<UserId, (Option<ClassId>, ClassId)> {
    let keepers: HashMap<UserId, ClassId> = school
        .keeping
        .iter()
        .map(|kept| (kept.user_id, kept.class_id))
        .collect();
    let by_hand = school
        .classes
        .iter()
        .filter(|class| class.imported_as.is_none() && class.archived_at.is_none());
    let by_hand: HashSet<ClassId> = by_hand.map(|class| class.id).collect();
    let handing_on = |(user_id, best): (UserId, ClassId)| {
        let keeper = keepers.get(&user_id).copied();
        let stays = keeper.is_some_and(|id| match wanted.get(&id) {
            Some(members) => members.contains_key(&user_id),
            None => by_hand.contains(&id),
        });
        (!stays).then_some((user_id, (keeper, best)))
    };
    best_keepers.into_iter().filter_map(handing_on).collect()
}
