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

/// Whether an id could be one that a teacher gave out: a short number, or one such as “4B-12”.
pub fn is_list_number(id: &str) -> bool {
    let is_number = |text: &str, longest: usize| {
        (1..=longest).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit())
    };
    let is_mark = |c: char| !c.is_ascii_digit();
    match (id.find(is_mark), id.rmatch_indices(is_mark).next()) {
        (Some(first), Some((last, mark))) => {
            is_number(&id[..first], 2) && last - first < 3 && is_number(&id[last + mark.len()..], 2)
        }
        _ => is_number(id, 3),
    }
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

    /// The cells that hold names, as they stand, with the given names first.
    pub fn names(self) -> Vec<&'a str> {
        let family = self.cells(|column| column.is_name() && !column.gives_a_given_name());
        self.cells(Column::gives_a_given_name)
            .chain(family)
            .collect()
    }

    pub fn name(self) -> String {
        self.names().join(" ")
    }

    /// Whether it has an id, a username or an email, as a row of figures hasn't.
    pub fn is_identified(self) -> bool {
        let mut ids = self.cells(|column| {
            use Column::{CanvasId, Email, Id, ListNumber, Username};
            matches!(column, Id | CanvasId | ListNumber | Username | Email)
        });
        ids.any(|id| id.contains(|c: char| c.is_numeric() || c == '@'))
    }
}
