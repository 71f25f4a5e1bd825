//! Reads a class list from a file, as teachers and school systems save them. Pure: bytes in, pupils
//! out.

mod columns;
mod names;
mod rows;
mod sheet;
mod workbook;

pub use columns::Column;
pub use names::Name;
use serde::Serialize;
use utoipa::ToSchema;

use crate::locales::{Text, t};

pub const MAX_BYTES: usize = 2 * 1024 * 1024;
pub const MAX_PUPILS: usize = 500;
/// Rows with anything in them.
const MAX_ROWS: usize = 5000;
/// Names come early; what lies beyond is a gradebook's marks.
const MAX_COLUMNS: usize = 100;

pub struct Entry {
    pub row: u32,
    pub name: Name,
    /// The cells that identify the pupil to other systems, the most trusted first.
    pub ids: Vec<RowId>,
}

#[derive(PartialEq, Eq)]
pub struct RowId {
    pub column: Column,
    pub value: String,
}

/// Something to tell the teacher about a row, or about the whole file.
#[serde_with::skip_serializing_none]
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = SkippedRow)]
pub struct Remark {
    /// Counted from 1, as a spreadsheet does. Absent for a whole sheet.
    pub row: Option<u32>,
    #[serde(serialize_with = "crate::locales::in_words")]
    #[schema(value_type = String)]
    pub reason: Text,
}

#[derive(Default)]
pub struct Roster {
    pub entries: Vec<Entry>,
    pub skipped: Vec<Remark>,
    /// If there are any, nothing may be imported.
    pub problems: Vec<Remark>,
}

struct Row {
    /// Counted from 1, as a spreadsheet does.
    number: u32,
    /// Already tidied.
    cells: Vec<String>,
}

impl Remark {
    pub fn on(row: u32, reason: impl Into<Text>) -> Self {
        Self {
            row: Some(row),
            reason: reason.into(),
        }
    }

    fn on_file(reason: impl Into<Text>) -> Self {
        Self {
            row: None,
            reason: reason.into(),
        }
    }

    fn too_many_rows() -> Self {
        Self::on_file(t!(roster_too_many_rows, most = MAX_ROWS))
    }
}

pub fn read(bytes: &[u8]) -> Roster {
    let mut roster = Roster::default();
    let rows = if bytes.starts_with(b"PK\x03\x04") {
        workbook::rows(bytes, &mut roster.skipped)
    } else {
        sheet::rows(bytes)
    };
    if let Err(problem) = rows.and_then(|rows| rows::read(rows, &mut roster)) {
        roster.problems.push(problem);
    }
    if roster.entries.len() > MAX_PUPILS {
        let reason = t!(roster_too_many_pupils, most = MAX_PUPILS);
        roster.problems.push(Remark::on_file(reason));
    } else if roster.entries.is_empty() && roster.problems.is_empty() {
        roster.problems.push(Remark::on_file(t!(roster_empty)));
    }
    roster
}
