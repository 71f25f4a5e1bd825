//! Which classes an import makes, renames, archives and brings back.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use super::enrolments::Enrolments;
use super::people::Accounts;
use super::steps::Steps;
use crate::model::{ClassId, Role, SchoolId, UserId, now};
use crate::roster::oneroster::{ListedClass, ListedSchool};
use crate::secret::short_hash;
use crate::service::school::classes::new_class;
use crate::store::{Class, WholeSchool};

/// Returns the rows of the classes whose ids were taken from classes made by hand.
pub fn plan(
    steps: &mut Steps,
    school_id: SchoolId,
    listed: &ListedSchool,
    accounts: &Accounts,
    present: &WholeSchool,
) -> Vec<u32> {
    let mut by_id: HashMap<_, _> = present
        .classes
        .iter()
        .map(|class| (class.external_id.as_ref(), class))
        .collect();
    let mut rows_of_strangers = Vec::new();
    for class in &listed.classes {
        if let Entry::Occupied(holder) = by_id.entry(Some(&class.id))
            && !is_same_class(holder.get(), class, accounts, present)
        {
            steps.alone().change.take_class_id(holder.remove());
            rows_of_strangers.push(class.row);
        }
    }
    let as_it_will_be = |class| {
        let class: &ListedClass = class;
        match by_id.get(&Some(&class.id)) {
            Some(old) => (class, Some(*old), updated(old, class)),
            None => (class, None, made(school_id, class)),
        }
    };
    let classes: Vec<_> = listed.classes.iter().map(as_it_will_be).collect();
    let in_use = classes
        .iter()
        .filter(|(_, _, new)| new.archived_at.is_none());
    let enrolments = Enrolments::new(
        listed,
        in_use.map(|(class, _, new)| (*class, new.id)),
        accounts,
        present,
    );

    for (_, old, new) in &classes {
        let is_in_use = new.archived_at.is_none();
        let moves = if is_in_use {
            enrolments.moves_in(new.id)
        } else {
            vec![]
        };
        let is_changed =
            old.is_none_or(|old| old.imported_as != new.imported_as || old.is_unlisted);
        if !is_changed && moves.is_empty() {
            continue;
        }
        let step = steps.alone();
        match old {
            None => step.change.add_class(new),
            Some(old) => step.change.update_class(old, new),
        }
        let was_closed_at = old.and_then(|old| old.archived_at).filter(|_| is_in_use);
        step.closing = was_closed_at.map(|at| (new.id, at));
        if old.is_none() || step.closing.is_some() {
            step.changes.classes.added += 1;
        } else if is_changed {
            step.changes.classes.updated += 1;
        }
        enrolments.make(step, new.id, moves);
    }

    enrolments.make_transfers(steps);

    let listed_ids: HashSet<ClassId> = classes.iter().map(|(_, _, new)| new.id).collect();
    let is_other = |class: &&Class| !listed_ids.contains(&class.id) && class.archived_at.is_none();
    for class in present.classes.iter().filter(is_other) {
        if class.imported_as.is_some() && !class.is_unlisted {
            archive(steps, class);
            continue;
        }
        let moves = enrolments.moves_in(class.id);
        if !moves.is_empty() {
            let step = steps.alone();
            enrolments.make(step, class.id, moves);
        }
    }
    rows_of_strangers
}

/// Anyone can give their class any id. The district's pupils go into one that was made by hand only
/// if all who teach it are listed for it, or can see every class anyway.
fn is_same_class(
    known: &Class,
    listed: &ListedClass,
    accounts: &Accounts,
    present: &WholeSchool,
) -> bool {
    let may_teach = |id: UserId| {
        listed
            .members
            .iter()
            .flatten()
            .any(|place| accounts.ids[*place] == Some(id))
            || present
                .users
                .iter()
                .any(|user| user.id == id && user.role == Role::Admin)
            || present
                .keys
                .iter()
                .any(|key| key.user_id == id && key.is_for_whole_school)
    };
    let mut staff = present
        .members
        .iter()
        .filter(|member| member.class_id == known.id && member.role.is_staff());
    known.imported_as.is_some() || staff.all(|member| may_teach(member.user_id))
}

fn made(school_id: SchoolId, listed: &ListedClass) -> Class {
    Class {
        year: listed.year,
        external_id: Some(listed.id.clone()),
        imported_as: Some(short_hash(&listed.name)),
        ..new_class(school_id, listed.name.clone())
    }
}

/// A name that a teacher gave it stands until the export's changes, and a class that a teacher
/// archived stays so.
fn updated(old: &Class, listed: &ListedClass) -> Class {
    let imported_as = Some(short_hash(&listed.name));
    let name = if old.imported_as == imported_as {
        &old.name
    } else {
        &listed.name
    };
    Class {
        name: name.clone(),
        imported_as,
        archived_at: old.archived_at.filter(|_| !old.is_unlisted),
        is_unlisted: false,
        ..old.clone()
    }
}

/// Its pupils stay in it, even leavers, so that its gradebook is whole.
fn archive(steps: &mut Steps, class: &Class) {
    let now = now();
    let archived = Class {
        archived_at: Some(now),
        is_unlisted: true,
        ..class.clone()
    };
    let step = steps.alone();
    step.change.update_class(class, &archived);
    step.closing = Some((class.id, now));
    step.changes.classes.removed += 1;
}
