//! Classes, and who is enrolled in each today.

use std::collections::{BTreeSet, HashMap};

use chrono::NaiveDate;

use super::SchoolPlaces;
use super::dates::{Span, day_to_show};
use super::listing::{ListedClass, Listing};
use super::people::People;
use super::table::{Export, Row};
use crate::locales::{Text, t};
use crate::roster::MAX_PUPILS;

const CLASSES: &str = "classes.csv";
const ENROLMENTS: &str = "enrollments.csv";

struct Class {
    school: usize,
    listed: ListedClass,
    enrolments: Vec<Enrolment>,
}

struct Enrolment {
    user: usize,
    is_teacher: bool,
    span: Span,
}

/// The standard's grades are American: KG is England's Year 1, and 01 its Year 2.
fn year_in(row: &Row) -> Option<u32> {
    match Vec::from_iter(row.items("grades"))[..] {
        ["KG"] => Some(1),
        [grade] => grade
            .parse()
            .ok()
            .filter(|grade| (1..=12).contains(grade))
            .map(|grade: u32| grade + 1),
        _ => None,
    }
}

/// Whoever teaches a child maths is likeliest to need their card.
fn keeping_rank(row: &Row) -> u8 {
    let is_maths = |column| row.get(column).to_lowercase().contains("math");
    if is_maths("subjects") || is_maths("title") {
        0
    } else if row.is("classType", "homeroom") {
        1
    } else {
        2
    }
}

pub fn read(
    export: &mut Export,
    schools: &SchoolPlaces,
    people: &mut People,
    today: NaiveDate,
    listing: &mut Listing,
) -> Result<(), Text> {
    let mut classes = Vec::new();
    let places = read_classes(export, schools, &mut classes, listing)?;
    export.each_row(
        ENROLMENTS,
        &["classSourcedId", "userSourcedId", "role"],
        |row| {
            if !row.is_active() {
                return Ok(());
            }
            let class = places.get(row.get("classSourcedId"));
            let (Some(class), Some(user)) = (class, people.index_of(row.get("userSourcedId")))
            else {
                listing
                    .remarks
                    .on_row(ENROLMENTS, row.number, t!(oneroster_unknown_enrolment));
                return Ok(());
            };
            let is_teacher = row.is("role", "teacher");
            let person = people.user(user);
            let Some(class) =
                class.filter(|_| person.is_active() && (is_teacher || row.is("role", "student")))
            else {
                return Ok(());
            };
            let fits = if is_teacher {
                person.may_teach()
            } else {
                person.is_pupil()
            };
            if !fits {
                listing
                    .remarks
                    .on_row(ENROLMENTS, row.number, t!(oneroster_role_differs));
                return Ok(());
            }
            classes[class].enrolments.push(Enrolment {
                user,
                is_teacher,
                span: Span {
                    first: row.date("beginDate")?.unwrap_or(NaiveDate::MIN),
                    last: row.date("endDate")?.unwrap_or(NaiveDate::MAX),
                },
            });
            Ok(())
        },
    )?;
    for class in classes {
        list(class, people, today, listing);
    }
    Ok(())
}

/// Returns the place in `classes` of each id in the file, unless that class is left out.
fn read_classes(
    export: &mut Export,
    schools: &SchoolPlaces,
    classes: &mut Vec<Class>,
    listing: &mut Listing,
) -> Result<HashMap<String, Option<usize>>, Text> {
    let mut places: HashMap<String, Option<usize>> = HashMap::new();
    export.each_row(CLASSES, &["sourcedId", "title", "schoolSourcedId"], |row| {
        let id = row.id()?;
        let place = places.entry(id.into()).or_default();
        if !row.is_active() {
            return Ok(());
        }
        let Some(&school) = schools.get(row.get("schoolSourcedId")) else {
            listing
                .remarks
                .on_row(CLASSES, row.number, t!(oneroster_unknown_school));
            return Ok(());
        };
        let name = row.title(&["title", "classCode", "sourcedId"]);
        if let Some(first) = place.map(|at| &classes[at]) {
            if (first.school, &first.listed.name) == (school, &name) {
                return Ok(());
            }
            return Err(t!(
                oneroster_id_twice,
                file = CLASSES,
                first = first.listed.row,
                row = row.number
            ));
        }
        *place = Some(classes.len());
        classes.push(Class {
            school,
            listed: ListedClass {
                row: row.number,
                id: id.into(),
                name,
                year: year_in(row),
                keeping_rank: keeping_rank(row),
                is_over: false,
                members: None,
            },
            enrolments: vec![],
        });
        Ok(())
    })?;
    Ok(places)
}

fn list(mut class: Class, people: &mut People, today: NaiveDate, listing: &mut Listing) {
    let mut members = BTreeSet::new();
    let mut pupils = 0;
    let of_pupils = class.enrolments.iter().filter(|one| !one.is_teacher);
    let day = day_to_show(&Vec::from_iter(of_pupils.map(|one| one.span)), today);
    class.listed.is_over = day < today;
    for enrolment in class.enrolments.iter().filter(|one| one.span.has(day)) {
        let user = people.user(enrolment.user);
        let has_moved_on = class.listed.is_over && user.is_only_elsewhere(class.school);
        if has_moved_on || user.has_left(class.school, today) {
            continue;
        }
        let place = user.place_in(class.school, listing);
        pupils += usize::from(members.insert(place) && !enrolment.is_teacher);
    }
    if pupils > MAX_PUPILS {
        listing.remarks.on_row(
            CLASSES,
            class.listed.row,
            t!(oneroster_class_too_large, most = MAX_PUPILS),
        );
    } else {
        class.listed.members = Some(Vec::from_iter(members));
    }
    listing.schools[class.school].classes.push(class.listed);
}
