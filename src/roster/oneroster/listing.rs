//! What an export says.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::locales::Text;
use crate::roster::names::Name;

const MOST_REMARKS: usize = 100;

#[derive(Default)]
pub struct Listing {
    pub schools: Vec<ListedSchool>,
    /// How many users are neither pupils nor teachers, by their role.
    pub left_out: BTreeMap<String, u32>,
    pub remarks: Remarks,
}

#[derive(Serialize, Deserialize)]
pub struct ListedSchool {
    pub id: String,
    pub name: String,
    pub people: Vec<ListedPerson>,
    pub classes: Vec<ListedClass>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct ListedPerson {
    pub id: String,
    pub row: u32,
    pub is_teacher: bool,
    /// False for staff who teach nobody. An account that they have already is still followed.
    pub needs_account: bool,
    /// Absent if the row's can't be used.
    pub name: Option<Name>,
}

#[derive(Serialize, Deserialize)]
pub struct ListedClass {
    pub id: String,
    pub row: u32,
    pub name: String,
    pub year: Option<u32>,
    /// Of a pupil's classes, the one with the lowest keeps their account.
    pub keeping_rank: u8,
    pub is_over: bool,
    /// Places in the school's `people`. Absent if there are too many, which leaves the class alone.
    pub members: Option<Vec<usize>>,
}

/// It names nobody, as it is kept after an erasure.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[schema(as = ImportRemark)]
pub struct Remark {
    file: String,
    /// Counted from 1, as a spreadsheet does.
    row: u32,
    #[schema(value_type = String)]
    detail: Text,
}

#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[schema(as = ImportRemarks)]
pub struct Remarks {
    /// The first hundred things that were passed over or may be wrong.
    remarks: Vec<Remark>,
    remark_count: u32,
}

impl ListedSchool {
    pub(super) fn new(id: &str, name: String) -> Self {
        Self {
            id: id.into(),
            name,
            people: vec![],
            classes: vec![],
        }
    }
}

impl Remarks {
    /// They are stored as keys, and sent as words.
    pub fn in_words(mut self) -> Self {
        for remark in &mut self.remarks {
            remark.detail = Text::verbatim(&remark.detail);
        }
        self
    }

    pub fn on_row(&mut self, file: &str, row: u32, detail: impl Into<Text>) {
        self.remark_count += 1;
        if self.remarks.len() < MOST_REMARKS {
            self.remarks.push(Remark {
                file: file.into(),
                row,
                detail: detail.into(),
            });
        }
    }
}
