//! The rows of a sheet, whatever kind of file they came from.

use crate::text;

/// Rows with anything in them.
pub(super) const MAX_ROWS: usize = 5000;
/// Names come early; what lies beyond is a gradebook's marks.
pub(super) const MAX_COLUMNS: usize = 100;
/// Longer than any name or id, so that one which was cut short is still refused as too long.
const MAX_CELL: usize = 256;

#[derive(Default)]
pub(super) struct Row {
    /// Counted from 1, as a spreadsheet does.
    pub number: u32,
    pub cells: Vec<String>,
    pub is_hidden: bool,
    pub is_cut_at_commas: bool,
    /// The first cell that ends at a comma and a space, as a person types and no spreadsheet does.
    pub typed_comma_after: Option<usize>,
}

impl Row {
    pub fn cell(&self, at: usize) -> &str {
        self.cells.get(at).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        let cells = self.cells.iter().map(String::as_str).enumerate();
        cells.filter(|(_, cell)| !cell.is_empty())
    }
}

/// As much of a cell as can matter.
pub(super) fn start_of(cell: &str) -> &str {
    let cell = cell.trim();
    let end = cell.char_indices().nth(MAX_CELL);
    end.map_or(cell, |(end, _)| &cell[..end])
}

pub(super) fn tidy_cell(cell: &str) -> String {
    let cell = start_of(cell);
    if text::is_blank(cell) {
        String::new()
    } else {
        text::tidy(cell)
    }
}

/// A spreadsheet's name for a column: A for 0, AA for 26.
pub(super) fn column_letters(at: usize) -> String {
    let last = char::from(b'A' + (at % 26) as u8);
    match at / 26 {
        0 => last.into(),
        rest => format!("{}{last}", column_letters(rest - 1)),
    }
}

pub fn column_at(letters: &str) -> Option<usize> {
    let is_name = letters.len() <= 3 && letters.bytes().all(|byte| byte.is_ascii_alphabetic());
    let digits = letters.bytes().map(|byte| usize::from(byte & 0x1F));
    is_name
        .then(|| digits.fold(0, |number, digit| number * 26 + digit))?
        .checked_sub(1)
}
