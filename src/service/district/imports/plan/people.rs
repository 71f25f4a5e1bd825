//! Which accounts an import makes, renames, and finds to have left.

use std::collections::{HashMap, HashSet};

use super::steps::{Step, Steps};
use crate::model::{AccountKind, Role, SchoolId, UserId, now};
use crate::roster::oneroster::{ListedPerson, ListedSchool};
use crate::roster::{Name, is_list_number, name_key};
use crate::secret::short_hash;
use crate::service::district::imports::report::Counts;
use crate::service::identity::staff::passwordless_staff;
use crate::service::identity::usernames::{easy_username, numbered, with_username};
use crate::service::identity::users::{new_user, username_key, with_name};
use crate::store::{IdentityKind, User, WholeSchool};

pub struct Accounts<'a> {
    /// One for each of the listed people, absent for those who are passed over.
    pub ids: Vec<Option<UserId>>,
    /// Those of the accounts that this plan makes.
    pub new_ids: HashSet<UserId>,
    pub leavers: Vec<&'a User>,
    pub rows_of_strangers: Vec<u32>,
}

fn counts_for(step: &mut Step, role: Role) -> &mut Counts {
    match role {
        Role::Player => &mut step.changes.pupils,
        Role::Teacher | Role::Admin => &mut step.changes.teachers,
    }
}

/// An id that a teacher gave, above all a number in a class list, may be the district's id for
/// another child. One who has no name can be anyone.
fn is_same_person(user: &User, listed: &ListedPerson) -> bool {
    if user.imported_as.is_some() {
        return user.external_id.as_ref() == Some(&listed.id);
    }
    let (Some(given), Some(name), false) = (&user.given_name, &listed.name, listed.is_teacher)
    else {
        return true;
    };
    let family = |name: &Option<String>| name.as_deref().map(name_key);
    let shares_a_name = name_key(given) == name_key(&name.given)
        || (name.family.is_some() && family(&user.family_name) == family(&name.family));
    name_key(&user.name) == name_key(&name.full()) || (shares_a_name && !is_list_number(&listed.id))
}

pub fn plan_arrivals<'a>(
    steps: &mut Steps,
    school_id: SchoolId,
    listed: &ListedSchool,
    present: &'a WholeSchool,
) -> Accounts<'a> {
    let users: HashMap<UserId, &User> = present.users.iter().map(|user| (user.id, user)).collect();
    let identities = present.identities.iter();
    let holders: HashMap<_, _> = identities
        .map(|held| ((held.kind, held.external_id.as_str()), held.user_id))
        .collect();
    let mut usernames: HashSet<[u8; 32]> = present
        .users
        .iter()
        .filter_map(|user| user.username_key)
        .collect();
    let mut accounts = Accounts {
        ids: vec![],
        new_ids: HashSet::new(),
        leavers: vec![],
        rows_of_strangers: vec![],
    };
    let mut still_here = HashSet::new();
    for person in &listed.people {
        let kind = if person.is_teacher {
            IdentityKind::Staff
        } else {
            IdentityKind::External
        };
        let holder = holders
            .get(&(kind, person.id.as_str()))
            .and_then(|id| users.get(id));
        let own = holder.filter(|user| is_same_person(user, person) && still_here.insert(user.id));
        // Otherwise the portal would sign one child on as another.
        if let Some(stranger) = holder.filter(|_| own.is_none()) {
            steps
                .with_room(4)
                .change
                .take_external_id(stranger, school_id, &person.id);
            accounts.rows_of_strangers.push(person.row);
        }
        let id = match (own, &person.name) {
            (Some(user), _) => {
                bring_up_to_date(steps, user, person);
                Some(user.id)
            }
            (None, Some(name)) if person.needs_account => {
                let user = new_account(school_id, person, name, &mut usernames);
                let (id, step) = (user.id, steps.with_room(1));
                counts_for(step, user.role).added += 1;
                step.change.add_imported_user(user, school_id, &person.id);
                accounts.new_ids.insert(id);
                Some(id)
            }
            (None, _) => None,
        };
        accounts.ids.push(id);
    }
    steps.close();
    let has_left = |user: &&User| {
        user.imported_as.is_some() && user.left_at.is_none() && !still_here.contains(&user.id)
    };
    accounts.leavers = present.users.iter().filter(has_left).collect();
    accounts
}

/// A pupil has no secret words until a card is made.
fn new_account(
    school_id: SchoolId,
    person: &ListedPerson,
    name: &Name,
    usernames: &mut HashSet<[u8; 32]>,
) -> User {
    let user = if person.is_teacher {
        passwordless_staff(school_id, Some(name), &person.id)
    } else {
        let base = easy_username(Some(name), "pupil");
        let free = numbered(&base).find(|username| usernames.insert(username_key(username)));
        let pupil = with_name(new_user(AccountKind::Pupil, Some(school_id), None), name);
        with_username(pupil, school_id.into(), free.unwrap_or_default())
    };
    User {
        external_id: Some(person.id.clone()),
        imported_as: Some(short_hash(&name.full())),
        ..user
    }
}

fn bring_up_to_date(steps: &mut Steps, user: &User, listed: &ListedPerson) {
    if user.left_at.is_some() {
        let step = steps.with_room(4);
        step.change.mark_as_returned(user);
        counts_for(step, user.role).added += 1;
    }
    let Some(name) = &listed.name else { return };
    let hash = short_hash(&name.full());
    if user.imported_as.as_ref() != Some(&hash) {
        let step = steps.with_room(4);
        step.change
            .rename_user(user, &with_name(user.clone(), name));
        step.change.set_imported_as(user.id, &listed.id, &hash);
        counts_for(step, user.role).updated += 1;
    }
}

pub fn plan_departures(steps: &mut Steps, leavers: &[&User]) {
    steps.close();
    for user in leavers {
        let step = steps.with_room(4);
        step.change.mark_as_left(user, now());
        counts_for(step, user.role).removed += 1;
    }
}
