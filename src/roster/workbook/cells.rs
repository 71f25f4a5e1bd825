//! Reads the cells of a workbook's sheets.

use quick_xml::events::BytesStart;

use super::archive::{Archive, too_large};
use super::xml::{Node, raw_attribute, walk};
use crate::roster::outcome::Problem;
use crate::roster::rows::{MAX_COLUMNS, MAX_ROWS, Row, column_at, start_of, tidy_cell};

const MAX_STRINGS: usize = 500_000;
/// For all sheets together, in bytes. It is about what the largest text file can hold.
const ROOM: usize = 3 * 1024 * 1024;
/// What a row and a cell count as besides their text, so that empty ones use the room up too.
const ROW_COST: usize = 128;
const CELL_COST: usize = 4;

pub struct Cells {
    /// The text that cells refer to by number.
    strings: Vec<Box<str>>,
    room: usize,
}

/// Gathers the text of a cell or a shared string, without its formula or its phonetic reading.
#[derive(Default)]
struct Value {
    text: String,
    is_reading: bool,
    is_phonetic: bool,
}

#[derive(Default)]
struct Cell {
    column: usize,
    kind: Option<String>,
    has_formula: bool,
}

impl Value {
    fn meet(&mut self, node: &Node) {
        match node {
            Node::Open("rPh", _) => self.is_phonetic = true,
            Node::Close("rPh") => self.is_phonetic = false,
            Node::Open("t" | "v", _) => self.is_reading = !self.is_phonetic,
            Node::Close("t" | "v") => self.is_reading = false,
            Node::Text(text) if self.is_reading => self.text.push_str(text),
            _ => {}
        }
    }

    fn take(&mut self) -> String {
        if self.text.is_empty() {
            return String::new();
        }
        // Excel writes a carriage return in this way.
        let text = start_of(&self.text).replace("_x000D_", " ");
        self.text.clear();
        text
    }
}

impl Cells {
    pub fn new(archive: &mut Archive, strings_part: &str) -> Result<Self, Problem> {
        let mut strings = Vec::new();
        if archive.has(strings_part) {
            let mut value = Value::default();
            walk(&archive.part(strings_part)?, |node| {
                match node {
                    Node::Close("si") if strings.len() == MAX_STRINGS => return Err(too_large()),
                    Node::Close("si") => strings.push(value.take().into()),
                    _ => value.meet(&node),
                }
                Ok(())
            })?;
        }
        Ok(Self {
            strings,
            room: ROOM,
        })
    }

    /// Those with anything in them.
    pub fn rows(&mut self, sheet: &str) -> Result<Vec<Row>, Problem> {
        let mut rows = Vec::new();
        let mut row = Row::default();
        let mut next_column = 0;
        let mut cell = Cell::default();
        let mut value = Value::default();
        walk(sheet, |node| {
            match node {
                Node::Open("row", tag) => {
                    row = row_after(row.number, tag);
                    next_column = 0;
                }
                Node::Open("c", tag) => {
                    cell = cell_at(next_column, tag);
                    next_column = cell.column + 1;
                }
                Node::Open("f", _) => cell.has_formula = true,
                Node::Close("c") => self.put(&mut row, &cell, &value.take())?,
                Node::Close("row") if !row.cells.is_empty() => {
                    let cells = std::mem::take(&mut row.cells);
                    rows.push(Row { cells, ..row });
                }
                _ => value.meet(&node),
            }
            if rows.len() > MAX_ROWS {
                return Err(Problem::too_many_rows());
            }
            Ok(())
        })?;
        // Each row is read as if it were as wide as the widest.
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        self.spend(rows.len() * (ROW_COST + width * CELL_COST))?;
        Ok(rows)
    }

    fn put(&mut self, row: &mut Row, cell: &Cell, value: &str) -> Result<(), Problem> {
        // A program that writes a formula may leave it for Excel to work out.
        let is_uncalculated =
            cell.has_formula && value.is_empty() && cell.kind.as_deref() != Some("str");
        let value = if is_uncalculated { "#N/A" } else { value };
        if value.is_empty() || cell.column >= MAX_COLUMNS {
            return Ok(());
        }
        let text: String = match cell.kind.as_deref() {
            Some("s") => {
                let shared = value
                    .parse()
                    .ok()
                    .and_then(|at: usize| self.strings.get(at));
                shared.map(ToString::to_string).unwrap_or_default()
            }
            Some("b") => (value == "1").to_string(),
            None | Some("n") => value.parse().map_or(value.into(), |n: f64| n.to_string()),
            Some(_) => value.into(),
        };
        self.spend(text.len())?;
        let text = tidy_cell(&text);
        if !text.is_empty() {
            row.cells
                .resize(row.cells.len().max(cell.column + 1), String::new());
            row.cells[cell.column] = text;
        }
        Ok(())
    }

    fn spend(&mut self, cost: usize) -> Result<(), Problem> {
        self.room = self.room.checked_sub(cost).ok_or_else(too_large)?;
        Ok(())
    }
}

/// A row or a cell that doesn't give its place follows the one before.
fn row_after(previous: u32, tag: &BytesStart) -> Row {
    const LAST_ROW: u32 = 1 << 20;
    let number = raw_attribute(tag, "r").and_then(|number| number.parse().ok());
    Row {
        number: number.unwrap_or(previous + 1).min(LAST_ROW),
        is_hidden: matches!(raw_attribute(tag, "hidden").as_deref(), Some("1" | "true")),
        ..Row::default()
    }
}

fn cell_at(next_column: usize, tag: &BytesStart) -> Cell {
    let place = raw_attribute(tag, "r");
    let column = place.and_then(|place| column_at(place.trim_end_matches(char::is_numeric)));
    Cell {
        column: column.unwrap_or(next_column),
        kind: raw_attribute(tag, "t").map(String::from),
        has_formula: false,
    }
}
