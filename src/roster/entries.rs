//! Reads a pupil's name and ids from a row.

use super::MAX_PUPILS;
use super::choices::Choices;
use super::columns::{Column, Record};
use super::encoding::refuse_if_garbled;
use super::names::{Name, split_note, without_number};
use super::outcome::{Entry, Problem, Roster, RowId, Skipped};
use crate::locales::{Text, t};
use crate::text;

/// The most trusted first.
const ID_COLUMNS: [Column; 5] = [
    Column::Id,
    Column::CanvasId,
    Column::ListNumber,
    Column::Username,
    Column::Email,
];
const MAX_ID: usize = 200;

impl Roster {
    pub(super) fn skip(&mut self, record: Record, reason: impl Into<Text>) {
        let first_cell = record.row.filled().next().map(|(_, cell)| cell.into());
        self.skipped.push(Skipped {
            row: Some(record.row.number),
            name: Some(record.name())
                .filter(|name| !name.is_empty())
                .or(first_cell),
            reason: reason.into(),
        });
    }

    /// Stops the reading once more rows could be pupils than a list may have.
    pub(super) fn check_room(&self) -> Result<(), Problem> {
        if self.entries.len() + self.problems.len() > MAX_PUPILS {
            return Err(Problem::too_many_pupils());
        }
        Ok(())
    }

    /// Adds the row as a pupil, a repeat or a problem. It fails if there are too many pupils.
    pub(super) fn add(&mut self, record: Record, choices: &Choices) -> Result<(), Problem> {
        self.check_room()?;
        let row = record.row.number;
        let legible = if choices.keep_rows.contains(&row) {
            Ok(())
        } else {
            refuse_if_garbled(record, self.reading.encoding)
        };
        let read = || entry(record).map_err(|reason| Problem::on(row, reason));
        let entry = match legible.and_then(|()| read()) {
            Ok(entry) => entry,
            Err(problem) => {
                self.problems.push(problem);
                return Ok(());
            }
        };
        match self.entries.iter().find(|other| share_an_id(other, &entry)) {
            Some(other) if is_repeat(other, &entry) => {
                self.skip(record, t!(skipped_repeat, row = other.row));
            }
            Some(other) => {
                let reason = t!(roster_same_id, row = other.row);
                self.problems.push(Problem::on(row, reason));
            }
            None if self.entries.len() == MAX_PUPILS => {
                return Err(Problem::too_many_pupils());
            }
            None => self.entries.push(entry),
        }
        Ok(())
    }
}

/// Siblings may share a parent's email address, and two groups in a list may each be numbered from
/// 1, so those identify a pupil only together with the name.
fn share_an_id(a: &Entry, b: &Entry) -> bool {
    let mut shared = a.ids.iter().filter(|id| b.ids.contains(id));
    shared.any(|id| !matches!(id.column, Column::Email | Column::ListNumber) || is_repeat(a, b))
}

fn is_repeat(a: &Entry, b: &Entry) -> bool {
    a.key == b.key && a.ids == b.ids
}

fn entry(record: Record) -> Result<Entry, Text> {
    if let Some(error) = record
        .names()
        .into_iter()
        .find(|cell| is_formula_error(cell))
    {
        return Err(t!(name_has_formula_error, error));
    }
    Ok(Entry::new(
        record.row.number,
        read_name(record)?,
        read_ids(record)?,
    ))
}

/// Such as `#N/A`, in any language, or LibreOffice's `Err:502`.
pub(super) fn is_formula_error(cell: &str) -> bool {
    let is_shouted = cell.contains(char::is_uppercase) && !cell.contains(char::is_lowercase);
    (cell.starts_with('#') && is_shouted && !cell.contains(' ')) || cell.starts_with("Err:")
}

fn read_name(record: Record) -> Result<Name, Text> {
    let cell = |column| record.first(column).map(without_nickname);
    let joined = |columns: &[Column]| {
        let parts = columns.iter().flat_map(|column| record.all(*column));
        let parts: Vec<String> = parts.map(without_nickname).collect();
        Some(parts.join(" ")).filter(|joined| !joined.is_empty())
    };
    let given = cell(Column::PreferredGivenName).or_else(|| joined(&[Column::GivenName]));
    let family = cell(Column::PreferredFamilyName)
        .or_else(|| joined(&[Column::FamilyName, Column::SecondFamilyName]));
    let whole = cell(Column::Name).or_else(|| cell(Column::NameFamilyFirst));
    let whole = whole.as_deref().map(without_number);
    let split = |whole| match record.first(Column::Name) {
        Some(_) => Name::split(whole),
        None => Name::split_family_first(whole),
    };
    match (whole, given.as_deref(), family.as_deref()) {
        (Some(whole), None, None) => split(whole),
        (Some(whole), Some(given), None) => match rest_of(whole, given) {
            Some(family) => Name::new(given, Some(family)),
            None => Name::new(given, split(whole)?.family.as_deref()),
        },
        (Some(whole), None, Some(family)) => match rest_of(whole, family) {
            Some(given) => Name::new(given, Some(family)),
            None => Name::new(&split(whole)?.given, Some(family)),
        },
        (_, given, family) => Name::new(given.unwrap_or_default(), family),
    }
}

/// What a whole name has besides the part at one end of it.
fn rest_of<'a>(whole: &'a str, part: &str) -> Option<&'a str> {
    let after = whole
        .strip_prefix(part)
        .filter(|rest| rest.starts_with([' ', ',']));
    let before = whole
        .strip_suffix(part)
        .filter(|rest| rest.ends_with([' ', ',']));
    Some(after.or(before)?.trim_matches([' ', ',']))
}

/// Drops a footnote's star too. An initial or a digit in brackets stays, since it tells namesakes
/// apart.
fn without_nickname(cell: &str) -> String {
    let cell = cell.trim_end_matches('*');
    match split_note(cell) {
        Some((rest, note)) if !rest.is_empty() && note.chars().count() > 2 => rest,
        _ => cell.into(),
    }
}

pub(super) fn is_placeholder(id: &str) -> bool {
    const PLACEHOLDERS: [&str; 6] = ["n/a", "none", "null", "tbc", "tbd", "unknown"];
    !id.contains(char::is_alphanumeric)
        || is_formula_error(id)
        || PLACEHOLDERS
            .iter()
            .any(|word| id.eq_ignore_ascii_case(word))
}

/// Spreadsheets turn 1001 into `1001.0`, and are stopped from doing so by `'1001` or `="1001"`.
pub fn plain_id(id: &str) -> &str {
    let quoted = id
        .strip_prefix("=\"")
        .and_then(|rest| rest.strip_suffix('"'));
    let id = quoted.unwrap_or(id).trim_start_matches('\'');
    id.strip_suffix(".0").unwrap_or(id)
}

fn read_ids(record: Record) -> Result<Vec<RowId>, Text> {
    let mut ids = Vec::new();
    for column in ID_COLUMNS {
        let Some(id) = record.first(column).filter(|id| !is_placeholder(id)) else {
            continue;
        };
        let value = match column {
            Column::Username | Column::Email => text::key(id),
            _ => plain_id(id).into(),
        };
        if value.chars().count() > MAX_ID || value.contains(char::is_control) {
            return Err(t!(roster_bad_id, most = MAX_ID));
        }
        if value.contains("E+") && value.replace(',', ".").parse::<f64>().is_ok() {
            return Err(t!(roster_rounded_id, id));
        }
        ids.push(RowId { column, value });
    }
    Ok(ids)
}
