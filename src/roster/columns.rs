//! What a column can be used for.

use serde::{Deserialize, Serialize};

use super::rows::Row;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Column {
    /// “Given Family”, or “Family, Given”.
    Name,
    /// “Family Given”.
    NameFamilyFirst,
    GivenName,
    FamilyName,
    /// It follows the first, as a Spanish name's maternal surname does.
    SecondFamilyName,
    PreferredGivenName,
    PreferredFamilyName,
    /// The school's own id, which stays with a child for good.
    Id,
    /// A place in a teacher's list, which may pass to another child.
    ListNumber,
    CanvasId,
    Username,
    Email,
    Role,
    Status,
    /// A “no” leaves the row out.
    Active,
    /// A “yes” leaves the row out.
    Left,
    /// A blank leaves the row out. It is all that tells pupils from adults in OneRoster 1.2.
    Grade,
    Ignored,
}

impl Column {
    /// What a field called `external_id` holds. A school's own system has only real ids.
    pub fn for_external_id(id: &str, is_from_back_end: bool) -> Self {
        if is_list_number(id) && !is_from_back_end {
            Self::ListNumber
        } else {
            Self::Id
        }
    }

    pub(super) fn is_name(self) -> bool {
        self.gives_a_given_name()
            || matches!(
                self,
                Self::FamilyName | Self::SecondFamilyName | Self::PreferredFamilyName
            )
    }

    pub(super) fn gives_a_given_name(self) -> bool {
        matches!(
            self,
            Self::Name | Self::NameFamilyFirst | Self::GivenName | Self::PreferredGivenName
        )
    }
}

/// Whether an id is short enough to be a number that a teacher gave out.
pub fn is_list_number(id: &str) -> bool {
    (1..=3).contains(&id.len()) && id.bytes().all(|byte| byte.is_ascii_digit())
}

/// A row, with what each of its columns is used for.
#[derive(Clone, Copy)]
pub(super) struct Record<'a> {
    pub row: &'a Row,
    pub columns: &'a [Column],
}

impl<'a> Record<'a> {
    /// The cells with anything in them, in the columns that are `wanted`.
    pub fn cells(self, wanted: impl Fn(Column) -> bool) -> impl Iterator<Item = &'a str> {
        let cells = self.columns.iter().zip(&self.row.cells);
        cells
            .filter(move |(column, cell)| wanted(**column) && !cell.is_empty())
            .map(|(_, cell)| cell.as_str())
    }

    pub fn all(self, wanted: Column) -> impl Iterator<Item = &'a str> {
        self.cells(move |column| column == wanted)
    }

    pub fn first(self, wanted: Column) -> Option<&'a str> {
        self.all(wanted).next()
    }

    /// The cells that hold names, as they stand.
    pub fn names(self) -> Vec<&'a str> {
        self.cells(Column::is_name).collect()
    }
}
