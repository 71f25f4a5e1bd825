//! Compares a roster's list numbers with those that the class has had.

use std::collections::{HashMap, HashSet};

use super::Rows;
use crate::service::school::roster::known::{Acquaintance, Known, OutsideId, bare_id};

pub struct Numbering<'a> {
    /// The names that had each number.
    before: HashMap<&'a str, Vec<&'a str>>,
    listed: HashSet<&'a str>,
    /// Whether some number now stands beside another name.
    pub has_shifted: bool,
}

impl<'a> Numbering<'a> {
    pub fn of(rows: &'a Rows, known: &'a Acquaintance) -> Self {
        let mut before: HashMap<&str, Vec<&str>> = HashMap::new();
        for pupil in &known.pupils {
            if let Some(number) = &pupil.list_number {
                before.entry(bare_id(number)).or_default().push(&pupil.key);
            }
        }
        let mut listed = HashSet::new();
        let mut has_shifted = false;
        for (entry, ids) in rows.entries.iter().zip(&rows.ids) {
            if let Some(number) = OutsideId::list_number_in(ids).map(bare_id) {
                listed.insert(number);
                let names = before.get(number);
                has_shifted |= names.is_some_and(|names| !names.contains(&entry.key.as_str()));
            }
        }
        Self {
            before,
            listed,
            has_shifted,
        }
    }

    /// Whether a pupil may have moved to this number: it was a classmate's, or another row has
    /// theirs.
    pub fn may_have_moved(&self, pupil: &Known, to: &str) -> bool {
        let from = pupil.list_number.as_deref().map(bare_id);
        self.before.contains_key(bare_id(to)) || from.is_some_and(|from| self.listed.contains(from))
    }
}
