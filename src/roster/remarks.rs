//! Finds what unused columns say about a few rows, such as “left in May” under “Notes”.

use std::collections::HashMap;

use super::columns::Column;
use super::meanings::Field;
use super::vocabulary::{GONE, HONORIFICS, words};

/// In bytes. A longer cell is a comment on the child's work.
const LONGEST: usize = 40;

/// For each row that has one, by its place in the list, a cell that suggests a leaver or an adult.
pub(super) fn warnings<'a>(fields: &[Field<'a>]) -> HashMap<usize, &'a str> {
    let mut warnings = HashMap::new();
    for field in fields
        .iter()
        .filter(|field| field.used_as == Column::Ignored && !field.is_stated)
    {
        let rows = field.cells.len();
        // In a column that most rows fill, “Left” is a hand or a side of the room.
        let is_sparse = field.values().count() * 2 <= rows;
        let cells = field.cells.iter().copied().enumerate();
        let found: Vec<_> = cells.filter(|(_, cell)| warns(cell, is_sparse)).collect();
        // What most rows say is about someone else, such as a parent.
        if found.len() * 2 <= rows {
            warnings.extend(found);
        }
    }
    warnings
}

fn warns(cell: &str, is_sparse: bool) -> bool {
    if cell.len() > LONGEST || !cell.starts_with(char::is_alphabetic) {
        return false;
    }
    match &words(cell)[..] {
        [only] if only == "staff" || only == "teacher" => true,
        // Girls are “Miss” in some systems, and two letters may be initials.
        [only] if HONORIFICS.has(only) => only != "miss" && cell.contains(char::is_lowercase),
        [first, ..] => is_sparse && GONE.has(first),
        [] => false,
    }
}
