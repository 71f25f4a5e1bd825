//! Who each user is. Version 1.1 gives roles and schools in `users.csv`, and 1.2 in `roles.csv`.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use chrono::NaiveDate;

use super::SchoolPlaces;
use super::listing::{ListedPerson, Listing};
use super::table::{Export, Row};
use crate::locales::{Text, t};
use crate::roster::encoding::is_garbled;
use crate::roster::names::Name;

const USERS: &str = "users.csv";
const FAMILY_ROLES: [&str; 3] = ["parent", "guardian", "relative"];
/// They get an account only if they are enrolled in a class as its teacher.
const OTHER_STAFF_ROLES: [&str; 8] = [
    "administrator",
    "aide",
    "counselor",
    "districtadministrator",
    "principal",
    "proctor",
    "siteadministrator",
    "systemadministrator",
];

pub struct User {
    id: String,
    row: u32,
    name: Option<Name>,
    is_active: bool,
    roles: BTreeSet<&'static str>,
    /// The last day of their roles in each school.
    schools: BTreeMap<usize, NaiveDate>,
    /// Their place among the people of each school that has them so far.
    places: Vec<(usize, usize)>,
}

#[derive(Default)]
pub struct People {
    users: Vec<User>,
    by_id: HashMap<String, usize>,
}

/// Any word that the standard doesn't have is `other`.
fn known_role(word: &str) -> &'static str {
    let mut known = ["student", "teacher"]
        .iter()
        .chain(&FAMILY_ROLES)
        .chain(&OTHER_STAFF_ROLES);
    known
        .find(|role| role.eq_ignore_ascii_case(word))
        .map_or("other", |role| role)
}

impl User {
    fn has_any(&self, roles: &[&str]) -> bool {
        roles.iter().any(|role| self.roles.contains(role))
    }

    pub fn is_active(&self) -> bool {
        self.is_active
    }

    pub fn is_pupil(&self) -> bool {
        self.has_any(&["student"]) && !self.has_any(&FAMILY_ROLES)
    }

    /// Someone who is a student too would see other children's work.
    pub fn may_teach(&self) -> bool {
        !self.has_any(&["student"])
            && (self.has_any(&["teacher"]) || self.has_any(&OTHER_STAFF_ROLES))
    }

    /// Whether their roles in the school have ended, whatever their enrolments say.
    pub fn has_left(&self, school: usize, today: NaiveDate) -> bool {
        self.schools
            .get(&school)
            .is_some_and(|last_day| *last_day < today)
    }

    pub fn is_only_elsewhere(&self, school: usize) -> bool {
        !self.schools.is_empty() && !self.schools.contains_key(&school)
    }

    fn add_role(&mut self, word: &str, schools: impl Iterator<Item = usize>, last_day: NaiveDate) {
        let role = known_role(word);
        self.roles.insert(role);
        if role == "other" || FAMILY_ROLES.contains(&role) {
            return;
        }
        for school in schools {
            let latest = self.schools.entry(school).or_insert(last_day);
            *latest = last_day.max(*latest);
        }
    }

    /// Adds them to the school's people, unless they are there, and returns their place.
    pub fn place_in(&mut self, school: usize, listing: &mut Listing) -> usize {
        self.place(school, true, listing)
    }

    fn place(&mut self, school: usize, needs_account: bool, listing: &mut Listing) -> usize {
        if let Some((_, place)) = self.places.iter().find(|(theirs, _)| *theirs == school) {
            return *place;
        }
        let people = &mut listing.schools[school].people;
        self.places.push((school, people.len()));
        people.push(ListedPerson {
            id: self.id.clone(),
            row: self.row,
            is_teacher: !self.is_pupil(),
            needs_account,
            name: self.name.clone(),
        });
        people.len() - 1
    }
}

impl People {
    pub fn index_of(&self, id: &str) -> Option<usize> {
        self.by_id.get(id).copied()
    }

    pub fn user(&mut self, index: usize) -> &mut User {
        &mut self.users[index]
    }

    /// Adds those who are in no class to their schools, and counts those who get no account.
    pub fn place_the_rest(self, today: NaiveDate, listing: &mut Listing) {
        for mut user in self.users.into_iter().filter(User::is_active) {
            let is_wanted = user.is_pupil() || (user.may_teach() && user.has_any(&["teacher"]));
            let is_enrolled = !user.places.is_empty();
            if is_wanted || user.may_teach() {
                for (school, last_day) in user.schools.clone() {
                    if last_day >= today {
                        user.place(school, is_wanted, listing);
                    }
                }
            } else if user.has_any(&["student"]) {
                listing
                    .remarks
                    .on_row(USERS, user.row, t!(oneroster_student_and_parent));
            }
            if user.places.is_empty() || !(is_wanted || is_enrolled) {
                if is_wanted {
                    listing
                        .remarks
                        .on_row(USERS, user.row, t!(oneroster_in_no_school));
                }
                let family_role = FAMILY_ROLES.iter().find(|role| user.roles.contains(*role));
                let role = family_role
                    .or(user.roles.first())
                    .map_or("other", |role| role);
                *listing.left_out.entry(role.into()).or_default() += 1;
            }
        }
    }
}

/// The name that they go by, which version 1.2 may give beside the legal one.
fn name_in(row: &Row) -> Result<Name, Text> {
    let preferred = |first, second| {
        Some(row.get(first))
            .filter(|name| !name.is_empty())
            .unwrap_or(row.get(second))
    };
    let family = preferred("preferredFamilyName", "familyName");
    Name::new(preferred("preferredGivenName", "givenName"), Some(family))
}

pub fn read(
    export: &mut Export,
    schools: &SchoolPlaces,
    listing: &mut Listing,
) -> Result<People, Text> {
    let has_roles_file = export.has("roles.csv");
    let mut needed = vec!["sourcedId", "givenName", "familyName"];
    if !has_roles_file {
        needed.extend(["role", "orgSourcedIds"]);
    }
    let is_encoding_stated = export.stated_encoding.is_some();
    let mut people = People::default();
    export.each_row(USERS, &needed, |row| {
        let (id, name) = (row.id()?, name_in(row).ok());
        let written = format!("{} {}", row.get("givenName"), row.get("familyName"));
        if !written.is_ascii() && is_garbled(&written, Some(row.encoding)) {
            if !is_encoding_stated && !row.encoding.starts_with("UTF") {
                return Err(t!(
                    oneroster_wrong_encoding,
                    row = row.number,
                    encoding = row.encoding
                ));
            }
            listing
                .remarks
                .on_row(USERS, row.number, t!(oneroster_name_garbled));
        }
        let is_active = row.is_active() && !row.is("enabledUser", "false");
        if name.is_none() && is_active {
            listing
                .remarks
                .on_row(USERS, row.number, t!(oneroster_name_unusable));
        }
        let index = *people.by_id.entry(id.into()).or_insert(people.users.len());
        if index == people.users.len() {
            people.users.push(User {
                id: id.into(),
                row: row.number,
                name: name.clone(),
                is_active: false,
                roles: BTreeSet::new(),
                schools: BTreeMap::new(),
                places: vec![],
            });
        }
        // Some systems give a user one row for each of their schools.
        let user = people.user(index);
        if user.name != name {
            return Err(t!(
                oneroster_id_twice,
                file = USERS,
                first = user.row,
                row = row.number
            ));
        }
        user.is_active |= is_active;
        if is_active && !row.get("role").is_empty() {
            user.add_role(
                row.get("role"),
                schools_in(row, "orgSourcedIds", schools),
                NaiveDate::MAX,
            );
        }
        Ok(())
    })?;
    if has_roles_file {
        read_roles(export, schools, &mut people)?;
    }
    Ok(people)
}

/// A role that has ended still says what someone is.
fn read_roles(
    export: &mut Export,
    schools: &SchoolPlaces,
    people: &mut People,
) -> Result<(), Text> {
    export.each_row(
        "roles.csv",
        &["userSourcedId", "role", "orgSourcedId"],
        |row| {
            let last_day = row.date("endDate")?.unwrap_or(NaiveDate::MAX);
            if let Some(index) = people.index_of(row.get("userSourcedId"))
                && row.is_active()
            {
                let schools = schools_in(row, "orgSourcedId", schools);
                people
                    .user(index)
                    .add_role(row.get("role"), schools, last_day);
            }
            Ok(())
        },
    )
}

fn schools_in(row: &Row, column: &str, schools: &SchoolPlaces) -> impl Iterator<Item = usize> {
    row.items(column)
        .filter_map(|org| schools.get(org).copied())
}
