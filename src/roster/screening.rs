//! Decides whether a row is a pupil, is something else, or could be either.

use super::columns::{Column, Record};
use super::entries::is_formula_error;
use super::headings::Heading;
use super::meanings::is_date;
use super::names::split_note;
use super::rows::Row;
use super::vocabulary::{
    ADULT_ROLES, BESIDE_SUMMARIES, GONE, GROUPS, HONORIFICS, NO, PRESENT, PUPIL_ROLES, SUMMARIES,
    YES, plain, words,
};
use crate::locales::{Phrase, Text, t};

pub(super) enum Verdict {
    Pupil,
    Skip(Text),
    /// Only the caller can say.
    Doubt(Text),
}

pub(super) fn screen(record: Record) -> Verdict {
    let names = record.names();
    let name = names.join(" ");
    let name_words = words(&name);
    if record.row.is_hidden {
        Verdict::Skip(t!(skipped_hidden).into())
    } else if let Some(reason) = why_not_a_person(record.row, &names, &name_words) {
        Verdict::Skip(reason.into())
    } else if let Some(reason) = why_not_a_pupil(record, &name) {
        Verdict::Skip(reason)
    } else if let Some(reason) = why_unsure(record, &name, &name_words) {
        Verdict::Doubt(reason)
    } else {
        Verdict::Pupil
    }
}

/// The number of the row that begins a block of figures at the foot of a list, after a gap.
pub(super) fn start_of_footer(body: &[Row], columns: &[Column]) -> Option<u32> {
    let gap = body
        .windows(2)
        .rfind(|pair| pair[1].number > pair[0].number + 1)?;
    let row = &gap[1];
    let name = Record { row, columns }.names().join(" ");
    is_summary(&words(&name)).then_some(row.number)
}

fn why_not_a_person(row: &Row, names: &[&str], name_words: &[String]) -> Option<Phrase> {
    let (_, first_cell) = row.filled().next()?;
    let first_words = words(first_cell);
    let has_letters = names.iter().any(|name| name.contains(char::is_alphabetic));
    let starts_a_total = match first_words.first().map(String::as_str) {
        Some("total" | "totals") => true,
        Some("average") => !has_letters || names.first() == Some(&first_cell),
        _ => false,
    };
    if names.is_empty() {
        Some(t!(skipped_no_name))
    } else if names.iter().all(|name| Heading::read(name).is_name()) {
        Some(t!(skipped_headings))
    } else if names.iter().all(|name| is_formula_error(name)) {
        Some(t!(skipped_formula_error))
    } else if name_words == ["student", "test"] || name_words == ["test", "student"] {
        Some(t!(skipped_test_student))
    } else if starts_a_total || is_summary(name_words) {
        Some(t!(skipped_summary))
    } else if is_note(name_words) || names.iter().any(|name| name.contains(": ")) {
        Some(t!(skipped_note))
    } else if first_cell.starts_with('#') && first_cell.contains(' ') {
        Some(t!(skipped_comment))
    } else {
        None
    }
}

fn is_summary(words: &[String]) -> bool {
    let fits = |word: &String| SUMMARIES.has(word) || BESIDE_SUMMARIES.has(word) || is_label(word);
    SUMMARIES.has_any(words) && words.iter().all(fits)
}

/// Such as the “4B” of a class.
fn is_label(word: &str) -> bool {
    word.contains(char::is_numeric)
}

/// Such as “28 pupils”, “Page 1 of 2” or “Table 3”.
fn is_note(words: &[String]) -> bool {
    match words {
        [count, people] if matches!(people.as_str(), "pupils" | "students" | "children") => {
            is_label(count)
        }
        [group, label] if GROUPS.has(group) => is_label(label) || label.len() == 1,
        [page, number, ..] => page == "page" && is_label(number),
        _ => false,
    }
}

fn why_not_a_pupil(record: Record, name: &str) -> Option<Text> {
    let is_pupils = |role: &str| {
        let words = words(role);
        let is_pupils = PUPIL_ROLES.has_any(&words) || PUPIL_ROLES.has(&words.concat());
        is_pupils && !ADULT_ROLES.has_any(&words)
    };
    let note = split_note(name).map(|(_, note)| note);
    let noted_role = note.filter(|note| ADULT_ROLES.has(&plain(note)));
    if let Some(role) = record
        .all(Column::Role)
        .find(|role| !is_pupils(role))
        .or(noted_role)
    {
        return Some(t!(skipped_role, role));
    }
    let mut statuses = record.all(Column::Status).chain(note);
    if let Some(status) = statuses.find(|status| GONE.has(&plain(status))) {
        return Some(t!(skipped_status, status));
    }
    if record.all(Column::Active).any(|cell| NO.has(&plain(cell)))
        || record.all(Column::Left).any(|cell| YES.has(&plain(cell)))
    {
        return Some(t!(skipped_not_active).into());
    }
    let lacks_grade =
        record.columns.contains(&Column::Grade) && record.first(Column::Grade).is_none();
    lacks_grade.then(|| t!(skipped_no_grade).into())
}

fn why_unsure(record: Record, name: &str, name_words: &[String]) -> Option<Text> {
    if let Some(status) = record
        .all(Column::Status)
        .find(|cell| !PRESENT.has(&plain(cell)))
    {
        return Some(t!(doubt_status, name, status));
    }
    if let Some(date) = record.all(Column::Left).find(|cell| is_date(cell)) {
        return Some(t!(doubt_leaving_date, name, date));
    }
    if name.contains('@') {
        return Some(t!(doubt_not_a_name, name));
    }
    let [first, .., last] = name_words else {
        return None;
    };
    if HONORIFICS.has(first) {
        Some(t!(doubt_adult, name))
    } else if matches!(last.as_str(), "group" | "class" | "table" | "team")
        || name_words.iter().all(|word| BESIDE_SUMMARIES.has(word))
    {
        Some(t!(doubt_not_a_name, name))
    } else {
        None
    }
}
