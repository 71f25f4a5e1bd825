//! Who an import puts in each class and takes out.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::keeping::{ClassesOfPupils, Handover, handovers};
use super::people::Accounts;
use super::steps::{Step, Steps, Transfer};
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
    handovers: HashMap<UserId, Handover>,
    transfers: BTreeMap<UserId, Transfer>,
    leaving_pupils: HashSet<UserId>,
    /// Those who leave now, or have before.
    gone: HashSet<UserId>,
    classes_over: HashSet<ClassId>,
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
        classes.sort_by_key(|(class, _)| (class.is_over, class.keeping_rank));
        let mut wanted = HashMap::new();
        let mut of_pupils = ClassesOfPupils::new();
        for &(class, class_id) in &classes {
            let Some(places) = &class.members else {
                continue;
            };
            let members: BTreeMap<UserId, MemberRole> = places.iter().filter_map(member).collect();
            for (user_id, _) in members
                .iter()
                .filter(|(_, role)| **role == MemberRole::Pupil)
            {
                of_pupils
                    .entry(*user_id)
                    .or_default()
                    .push((class, class_id));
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
        let left_before = school.users.iter().filter(|user| user.left_at.is_some());
        let gone = left_before.chain(accounts.leavers.iter().copied());
        let over = classes.iter().filter(|(class, _)| class.is_over);
        let mut enrolments = Self {
            gone: gone.map(|user| user.id).collect(),
            classes_over: over.map(|(_, id)| *id).collect(),
            handovers: handovers(&of_pupils, school),
            transfers: BTreeMap::new(),
            leaving_pupils: pupils.map(|user| user.id).collect(),
            new_ids: &accounts.new_ids,
            wanted,
            present,
        };
        enrolments.transfers = enrolments.find_transfers(&classes);
        enrolments
    }

    /// A pupil who leaves a class for another of the same kind has moved. If they change several,
    /// it is the first of each in `classes`.
    fn find_transfers(&self, classes: &[(&ListedClass, ClassId)]) -> BTreeMap<UserId, Transfer> {
        let (mut left, mut joined) = (HashMap::new(), HashMap::new());
        for &(class, id) in classes {
            for one in self.moves_in(id) {
                let (side, user_id) = match one {
                    Move::Remove(user_id, MemberRole::Pupil) => (&mut left, user_id),
                    Move::Add(user_id, MemberRole::Pupil)
                    | Move::PutBack(user_id, MemberRole::Pupil) => (&mut joined, user_id),
                    _ => continue,
                };
                side.entry(user_id).or_insert((class.keeping_rank, id));
            }
        }
        let transfer = |(user_id, (kind, from))| {
            let &(_, to) = joined
                .get(&user_id)
                .filter(|(new_kind, _)| *new_kind == kind)?;
            Some((user_id, Transfer { user_id, from, to }))
        };
        left.into_iter().filter_map(transfer).collect()
    }

    /// Each is a step of its own, as a pupil's history may be long. Their classes must exist.
    pub fn make_transfers(&self, steps: &mut Steps) {
        for &transfer in self.transfers.values() {
            let Transfer { user_id, from, to } = transfer;
            let (step, now) = (steps.alone(), now());
            step.change.remove_pupil(from, user_id, now);
            step.change.add_member(to, user_id, MemberRole::Pupil, now);
            step.change.mark_member_as_imported(to, user_id);
            let extra_seconds = self.present[&from][&user_id].extra_puzzle_seconds;
            if extra_seconds > 0 {
                step.change
                    .set_extra_puzzle_seconds(to, user_id, extra_seconds);
            }
            step.transfer = Some(transfer);
            step.changes.enrolments.added += 1;
            step.changes.enrolments.removed += 1;
        }
    }

    /// Besides transfers. A pupil who leaves the school leaves even classes that were made by hand.
    pub fn moves_in(&self, class_id: ClassId) -> Vec<Move> {
        let (wanted, present) = (self.wanted.get(&class_id), self.present.get(&class_id));
        let is_transfer = |user_id| {
            let transfer = self.transfers.get(&user_id);
            transfer.is_some_and(|one| one.from == class_id || one.to == class_id)
        };
        let mut moves = Vec::new();
        for (&user_id, &role) in wanted.into_iter().flatten() {
            match present.and_then(|present| present.get(&user_id)) {
                _ if is_transfer(user_id) => {}
                None => moves.push(Move::Add(user_id, role)),
                Some(member) if member.role == MemberRole::Removed => {
                    moves.push(Move::PutBack(user_id, role))
                }
                Some(member) if !member.is_imported => moves.push(Move::Claim(user_id)),
                Some(_) => {}
            }
            if let Some(handover) = self
                .handovers
                .get(&user_id)
                .filter(|one| one.to == class_id)
            {
                moves.push(Move::Keep(user_id, handover.from));
            }
        }
        for (&user_id, member) in present.into_iter().flatten() {
            // The gradebook of a class that is over stays whole.
            if self.classes_over.contains(&class_id) && self.gone.contains(&user_id) {
                continue;
            }
            let is_unlisted = !is_transfer(user_id)
                && member.is_imported
                && wanted.is_some_and(|wanted| !wanted.contains_key(&user_id));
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
