//! What the caller states about a file. Whatever they leave out is worked out from the file.

use std::collections::{BTreeMap, BTreeSet};

use encoding_rs::Encoding;

use super::columns::Column;
use crate::text;

#[derive(Default)]
pub struct Choices {
    pub encoding: Option<&'static Encoding>,
    pub separator: Option<Separator>,
    pub sheet: Option<String>,
    /// 0 for none.
    pub heading_row: Option<u32>,
    /// By their place, from 0.
    pub columns: BTreeMap<usize, Column>,
    pub skip_rows: BTreeSet<u32>,
    /// These are pupils, whatever they look like.
    pub keep_rows: BTreeSet<u32>,
    /// Otherwise the kind of file is told by how it begins.
    pub is_json: bool,
    /// The sender is a school's own system, so even a short `external_id` is a real id.
    pub is_from_back_end: bool,
}

impl Choices {
    pub(super) fn states_names(&self) -> bool {
        self.columns.values().any(|column| column.is_name())
    }

    pub(super) fn allows_sheet(&self, name: &str) -> bool {
        let stated = self.sheet.as_deref();
        stated.is_none_or(|stated| text::key(stated) == text::key(name))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Separator(pub(super) u8);

impl Separator {
    /// The last wins a tie.
    pub const NAMED: [(&str, Self); 4] = [
        ("pipe", Self(b'|')),
        ("tab", Self(b'\t')),
        ("semicolon", Self(b';')),
        ("comma", Self(b',')),
    ];

    pub fn named(name: &str) -> Option<Self> {
        let (_, separator) = Self::NAMED.iter().find(|(known, _)| *known == name)?;
        Some(*separator)
    }

    pub(super) fn name(self) -> String {
        match Self::NAMED.iter().find(|(_, known)| *known == self) {
            Some((name, _)) => (*name).into(),
            None => char::from(self.0).into(),
        }
    }
}
