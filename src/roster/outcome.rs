//! What reading a file gives: pupils, the rows that were left out, and problems.

use serde::Serialize;
use utoipa::ToSchema;

use super::MAX_PUPILS;
use super::columns::Column;
use super::names::{Name, name_key};
use super::reading::Reading;
use super::rows::MAX_ROWS;
use crate::locales::{Text, t};

#[derive(Default)]
pub struct Roster {
    pub reading: Reading,
    pub entries: Vec<Entry>,
    pub skipped: Vec<Skipped>,
    /// If there are any, nothing may be imported.
    pub problems: Vec<Problem>,
}

pub struct Entry {
    pub row: u32,
    pub name: Name,
    /// As [`name_key`] gives it.
    pub key: String,
    /// The cells that identify the pupil to other systems, the most trusted first.
    pub ids: Vec<RowId>,
}

#[derive(PartialEq, Eq)]
pub struct RowId {
    pub column: Column,
    pub value: String,
}

/// A row or a sheet that was left out.
#[serde_with::skip_serializing_none]
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = SkippedRow)]
pub struct Skipped {
    /// Counted from 1, as a spreadsheet does. Absent for a whole sheet.
    pub row: Option<u32>,
    /// Its name, or else its first cell. If it is a pupil, put the row in `keep_rows`.
    pub name: Option<String>,
    #[serde(serialize_with = "crate::locales::in_words")]
    #[schema(value_type = String)]
    pub reason: Text,
}

pub struct Problem {
    pub row: Option<u32>,
    pub reason: Text,
    pub remedy: Option<Remedy>,
}

/// The choice by which a caller can settle a problem. Each is spelt as its parameter is.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Remedy {
    Encoding,
    Sheet,
    HeadingRow,
    Columns,
    KeepRows,
    SkipRows,
    Matches,
}

impl Entry {
    pub fn new(row: u32, name: Name, ids: Vec<RowId>) -> Self {
        let key = name_key(&name.full());
        Self {
            row,
            name,
            key,
            ids,
        }
    }
}

impl Problem {
    pub fn of_file(reason: impl Into<Text>) -> Self {
        Self {
            row: None,
            reason: reason.into(),
            remedy: None,
        }
    }

    pub fn on(row: u32, reason: impl Into<Text>) -> Self {
        Self {
            row: Some(row),
            remedy: Some(Remedy::SkipRows),
            ..Self::of_file(reason)
        }
    }

    pub(super) fn too_many_pupils() -> Self {
        Self::of_file(t!(roster_too_many_pupils, most = MAX_PUPILS))
    }

    pub(super) fn too_many_rows() -> Self {
        Self::of_file(t!(roster_too_many_rows, most = MAX_ROWS))
    }

    pub fn settled_by(self, remedy: Remedy) -> Self {
        Self {
            remedy: Some(remedy),
            ..self
        }
    }
}
