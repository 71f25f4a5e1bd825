//! Chooses the columns that hold the pupils' names, or refuses if there is more than one way to.

use super::columns::Column;
use super::headings::Sense;
use super::meanings::Field;
use super::names::leading_capitals;
use super::outcome::{Problem, Remedy};
use super::vocabulary::{GENDERS, NO, YES, plain, words};
use crate::locales::{Text, t};

type Uses = Vec<(usize, Column)>;

fn unclear(reason: impl Into<Text>) -> Problem {
    Problem::of_file(reason).settled_by(Remedy::Columns)
}

fn either(one: &Field, other: &Field) -> Problem {
    unclear(t!(
        roster_either_column,
        one = one.named(),
        other = other.named()
    ))
}

pub(super) fn choose(fields: &mut [Field], has_headings: bool) -> Result<(), Problem> {
    let is_free = |field: &&Field| !field.is_stated && field.values().next().is_some();
    let free: Vec<&Field> = fields.iter().filter(is_free).collect();
    let uses = if has_headings {
        by_headings(&free)?
    } else {
        only_column(&free)?
    };
    for (at, column) in uses {
        fields[at].used_as = column;
    }
    require_a_list_of_pupils(fields)?;
    require_no_lost_surnames(fields)
}

/// With no headings, only a single column of names is safe to read: of two, either could be the
/// surname.
fn only_column(fields: &[&Field]) -> Result<Uses, Problem> {
    let has_letters = |cell: &str| cell.contains(char::is_alphabetic);
    let mut worded = fields
        .iter()
        .filter(|field| field.values().any(has_letters));
    match (worded.next(), worded.next()) {
        (Some(one), Some(other)) => {
            let reason = t!(roster_no_headings, one = one.named(), other = other.named());
            Err(unclear(reason))
        }
        (Some(only), None) if only.mostly(is_code) => {
            Err(unclear(t!(roster_codes_for_names, column = only.named())))
        }
        (only, _) => Ok(only.map(|only| whole_name(only)).into_iter().collect()),
    }
}

fn by_headings(fields: &[&Field]) -> Result<Uses, Problem> {
    let headed = |column| one_of(fields, |sense| sense == Sense::Holds(column));
    let whole = one_of(fields, |sense| {
        use Column::{Name, NameFamilyFirst};
        matches!(
            sense,
            Sense::BareName | Sense::Person | Sense::Holds(Name | NameFamilyFirst)
        )
    });
    let preferred_given = headed(Column::PreferredGivenName)?;
    let preferred_family = headed(Column::PreferredFamilyName)?;
    let given = headed(Column::GivenName)?;
    let family = match headed(Column::FamilyName)? {
        None => one_of(fields, |sense| sense == Sense::SecondName)?,
        surname => surname,
    };
    let mut uses = match (given, family) {
        (Some(given), Some(family)) => both_parts(given, family, whole.ok().flatten())?,
        (Some(given), None) => one_part(given, Column::GivenName, whole?)?,
        (None, Some(family)) => one_part(family, Column::FamilyName, whole?)?,
        (None, None) => whole?.map(whole_name).into_iter().collect(),
    };
    let is_whole =
        |(_, column): &(usize, Column)| matches!(column, Column::Name | Column::NameFamilyFirst);
    if !uses.iter().any(is_whole) {
        let further = [
            (preferred_given, Column::PreferredGivenName),
            (preferred_family, Column::PreferredFamilyName),
            (headed(Column::SecondFamilyName)?, Column::SecondFamilyName),
        ];
        uses.extend(
            further
                .iter()
                .filter_map(|(field, column)| Some(((*field)?.at, *column))),
        );
    }
    Ok(uses)
}

/// The column that has such a heading. Of several, it is the one that holds names, or says that it
/// is the pupil's; or the first, if they agree.
fn one_of<'f, 'a>(
    fields: &[&'f Field<'a>],
    is_wanted: impl Fn(Sense) -> bool,
) -> Result<Option<&'f Field<'a>>, Problem> {
    let mut found = fields.to_vec();
    found.retain(|field| is_wanted(field.heading.sense));
    found.retain(|field| field.heading.sense != Sense::Person || !field.mostly(is_code));
    let preferences: [fn(&Field) -> bool; 2] = [
        |field| !field.mostly(is_code),
        |field| field.heading.is_pupils && field.heading.sense != Sense::Person,
    ];
    for is_better in preferences {
        if found.iter().any(|field| is_better(field)) {
            found.retain(|field| is_better(field));
        }
    }
    let Some((first, rest)) = found.split_first() else {
        return Ok(None);
    };
    let agrees = |other: &Field| contains(first, other) || contains(other, first);
    match rest.iter().find(|other| !agrees(other)) {
        Some(other) => Err(either(first, other)),
        None => Ok(Some(first)),
    }
}

/// A whole name beside them is a repeat, unless it is another person's: either may be a parent.
fn both_parts(given: &Field, family: &Field, whole: Option<&Field>) -> Result<Uses, Problem> {
    let is_a_persons = |whole: &Field| {
        let is_full = whole.heading.is_pupils || whole.mostly(|name| name.contains(' '));
        is_full && whole.is_varied() && whole.mostly(could_be_name)
    };
    if let Some(whole) = whole.filter(|whole| is_a_persons(whole))
        && !given.heading.is_pupils
        && !contains(whole, given)
    {
        return Err(either(given, whole));
    }
    Ok(vec![
        (given.at, Column::GivenName),
        (family.at, Column::FamilyName),
    ])
}

/// Beside one half of a name, “Name” is the other half, unless it repeats the first.
fn one_part(part: &Field, half: Column, whole: Option<&Field>) -> Result<Uses, Problem> {
    let Some(whole) = whole else {
        return Ok(vec![(part.at, half)]);
    };
    let other = match (half, whole.heading.sense) {
        _ if contains(whole, part) => whole_name(whole),
        (Column::FamilyName, Sense::BareName | Sense::Person) => (whole.at, Column::GivenName),
        (Column::GivenName, Sense::BareName) => (whole.at, Column::FamilyName),
        _ => return Err(either(part, whole)),
    };
    Ok(vec![(part.at, half), other])
}

fn whole_name(field: &Field) -> (usize, Column) {
    // As in “SURNAME Given”. Two capitals alone may be initials.
    let shouts_surnames = field.mostly(|name| leading_capitals(name).is_some())
        && field
            .values()
            .filter_map(leading_capitals)
            .any(|surname| surname.chars().count() > 2);
    if shouts_surnames || field.heading.sense == Sense::Holds(Column::NameFamilyFirst) {
        (field.at, Column::NameFamilyFirst)
    } else {
        (field.at, Column::Name)
    }
}

/// Whether most rows have all the words of `part` in `whole` too.
fn contains(whole: &Field, part: &Field) -> bool {
    let pairs = whole.cells.iter().zip(&part.cells);
    let filled = pairs.filter(|(whole, part)| !whole.is_empty() && !part.is_empty());
    let verdicts: Vec<bool> = filled
        .take(50)
        .map(|(whole, part)| {
            let whole = words(whole);
            words(part).iter().all(|word| whole.contains(word))
        })
        .collect();
    verdicts.iter().filter(|holds| **holds).count() * 2 > verdicts.len()
}

fn could_be_name(cell: &str) -> bool {
    let word = plain(cell);
    cell.contains(char::is_uppercase)
        && cell
            .chars()
            .all(|c| c.is_alphabetic() || " -'’.,".contains(c))
        && cell.split(' ').count() <= 4
        && !(GENDERS.has(&word) || YES.has(&word) || NO.has(&word))
}

/// An id or an address.
fn is_code(cell: &str) -> bool {
    let digits = cell.chars().filter(char::is_ascii_digit).count();
    let letters = cell.chars().filter(|c| c.is_alphabetic()).count();
    cell.contains('@') || (!cell.contains(' ') && digits >= letters)
}

fn require_a_list_of_pupils(fields: &[Field]) -> Result<(), Problem> {
    let is_about_pupils = |field: &Field| field.heading.is_pupils || field.used_as == Column::Role;
    match fields
        .iter()
        .find(|field| field.heading.sense == Sense::OtherList && !field.is_stated)
    {
        Some(sign) if !fields.iter().any(is_about_pupils) => {
            Err(unclear(t!(roster_lists_others, column = sign.named())))
        }
        _ => Ok(()),
    }
}

/// Beside names that have no surnames, an unknown column of capitalised words may be them.
fn require_no_lost_surnames(fields: &[Field]) -> Result<(), Problem> {
    let mut names = fields.iter().filter(|field| field.used_as.is_name());
    let (Some(only), None) = (names.next(), names.next()) else {
        return Ok(());
    };
    if only.used_as != Column::GivenName && only.mostly(|name| name.contains(' ')) {
        return Ok(());
    }

    let could_be_surnames = |field: &&Field| {
        field.at.abs_diff(only.at) == 1
            && field.heading.sense == Sense::Unknown
            && field.used_as == Column::Ignored
            && !field.is_stated
            && field.mostly(could_be_name)
            && field.is_varied()
            && field.values().count() * 2 > only.values().count()
    };
    match fields.iter().find(could_be_surnames) {
        Some(other) => Err(unclear(t!(
            roster_lost_surnames,
            names = only.named(),
            other = other.named()
        ))),
        None => Ok(()),
    }
}
