//! Decides whether a row is a pupil, is something else, or could be either.

use super::columns::{Column, Record};
use super::entries::is_formula_error;
use super::headings::Heading;
use super::meanings::is_date;
use super::names::{split_note, without_number};
use super::vocabulary::{
    ADULT_ROLES, BESIDE_SUMMARIES, GONE, GROUPS, HONORIFICS, NAMES_TOO, NO, PRESENT, PUPIL_ROLES,
    SUMMARIES, Words, YES, first_words, plain, words,
};
use crate::locales::{Phrase, Text, t};

pub(super) enum Verdict {
    Pupil,
    Skip(Text),
    /// Only the caller can say.
    Doubt(Text),
}

pub(super) fn screen(record: Record, name_words: &[String]) -> Verdict {
    let names = record.names();
    let name = names.join(" ");
    if record.row.is_hidden {
        Verdict::Skip(t!(skipped_hidden).into())
    } else if let Some(reason) = why_not_a_person(record, &names, name_words) {
        Verdict::Skip(reason.into())
    } else if let Some(reason) = why_not_a_pupil(record, &name) {
        Verdict::Skip(reason)
    } else if let Some(reason) = why_unsure(record, &name, name_words) {
        Verdict::Doubt(reason)
    } else {
        Verdict::Pupil
    }
}

fn why_not_a_person(record: Record, names: &[&str], name_words: &[String]) -> Option<Phrase> {
    let (_, first_cell) = record.row.filled().next()?;
    let has_letters = names.iter().any(|name| name.contains(char::is_alphabetic));
    let starts_a_total = match first_words(first_cell).first().map(String::as_str) {
        Some("total" | "totals") => true,
        Some("average") => !has_letters || names.first() == Some(&first_cell),
        _ => false,
    };
    let could_be_child = name_words.len() > 1
        && NAMES_TOO.has_any(name_words)
        && (record.is_identified() || names.len() > 1);
    if names.is_empty() {
        Some(t!(skipped_no_name))
    } else if names.iter().all(|name| Heading::read(name).is_name()) {
        Some(t!(skipped_headings))
    } else if names.iter().all(|name| is_formula_error(name)) {
        Some(t!(skipped_formula_error))
    } else if is_test_student(name_words) {
        Some(t!(skipped_test_student))
    } else if !could_be_child && (starts_a_total || is_summary(name_words)) {
        Some(t!(skipped_summary))
    } else if is_note(name_words) || names.iter().any(|name| name.contains(": ")) {
        Some(t!(skipped_note))
    } else if first_cell.starts_with("* =")
        || (first_cell.starts_with('#') && first_cell.contains(' '))
    {
        Some(t!(skipped_comment))
    } else {
        None
    }
}

fn is_test_student(words: &[String]) -> bool {
    words == ["student", "test"] || words == ["test", "student"] || words == ["sample", "student"]
}

pub(super) fn is_summary(words: &[String]) -> bool {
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
    let note = split_note(name).map(|(_, note)| note);
    let noted_role = note.filter(|note| ADULT_ROLES.has(&plain(note)));
    let mut roles = record.all(Column::Role).chain(noted_role);
    if let Some(role) = roles.find(|role| is_among(&ADULT_ROLES, role)) {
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

/// Whether the cell is one of these words, or has one in it.
fn is_among(known: &Words, cell: &str) -> bool {
    let words = words(cell);
    known.has_any(&words) || known.has(&words.concat())
}

fn why_unsure(record: Record, name: &str, name_words: &[String]) -> Option<Text> {
    let other_role = record
        .all(Column::Role)
        .find(|role| !is_among(&PUPIL_ROLES, role));
    let other_status = record
        .all(Column::Status)
        .find(|cell| !PRESENT.has(&plain(cell)));
    if let Some(role) = other_role {
        Some(t!(doubt_role, name, role))
    } else if let Some(status) = other_status {
        Some(t!(doubt_status, name, status))
    } else if let Some(date) = record.all(Column::Left).find(|cell| is_date(cell)) {
        Some(t!(doubt_leaving_date, name, date))
    } else if name_words.len() > 1 && HONORIFICS.has(&name_words[0]) {
        Some(t!(doubt_adult, name))
    } else if has_more_than_a_name(record, name) {
        Some(t!(doubt_more_than_a_name, name))
    } else if !record.is_identified() && reads_like_a_label(record, name_words) {
        Some(t!(doubt_not_a_name, name))
    } else {
        None
    }
}

/// Such as two children, an address, a remark or a class's name. A nickname is easily dropped.
fn has_more_than_a_name(record: Record, name: &str) -> bool {
    const JOINS: [&str; 7] = ["@", " - ", " – ", " & ", " and ", " = ", " by "];
    let (name, note) = split_note(name).unwrap_or((name.into(), ""));
    let name = without_number(&name);
    let note_words = words(note);
    let is_remark = (note.contains(' ') && !record.is_identified())
        || GONE.has_any(&note_words)
        || ADULT_ROLES.has_any(&note_words);
    let after_two_words = name.split(' ').skip(2).last().unwrap_or_default();
    let ends_with_a_class = after_two_words.starts_with(char::is_numeric)
        && after_two_words.ends_with(char::is_alphabetic)
        && after_two_words.len() <= 3;
    is_remark
        || ends_with_a_class
        || name.ends_with(':')
        || JOINS.iter().any(|join| name.contains(join))
}

fn reads_like_a_label(record: Record, name_words: &[String]) -> bool {
    let [_, .., last] = name_words else {
        return false;
    };
    let is_in_one_cell = record.names().len() == 1;
    is_summary(name_words)
        || name_words
            .iter()
            .any(|word| SUMMARIES.has(word) && !NAMES_TOO.has(word))
        || (is_in_one_cell && matches!(last.as_str(), "group" | "class" | "table" | "team"))
        || (is_in_one_cell && name_words.iter().all(|word| BESIDE_SUMMARIES.has(word)))
}
