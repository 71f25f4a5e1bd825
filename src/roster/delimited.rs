//! Cuts a text file into rows.

use super::choices::Separator;
use super::headings::Heading;
use super::layout::SEARCHED_ROWS;
use super::outcome::{Problem, Remedy};
use super::rows::{MAX_COLUMNS, MAX_ROWS, Row, start_of, tidy_cell};
use crate::locales::t;

const OTHER_STARTS: [&str; 5] = ["%PDF", "{\\rtf", "<?xml", "<html", "<!"];

pub(super) fn rows(
    text: &str,
    stated: Option<Separator>,
) -> Result<(Vec<Row>, Separator), Problem> {
    let text = plain_lines(text)?;
    // Excel doesn't show a `sep=` line, so it doesn't count as a row.
    let (first, rest) = text.split_once('\n').unwrap_or_default();
    let declared = declared_separator(first);
    let text = if declared.is_some() { rest } else { &text };
    let separator = stated.or(declared).unwrap_or_else(|| best_separator(text));
    let rows: Vec<Row> = cut(text, separator).take(MAX_ROWS + 1).collect();
    if rows.len() > MAX_ROWS {
        return Err(Problem::too_many_rows());
    }
    Ok((rows, separator))
}

/// Without the zeros that some programs pad text with, and with one kind of line break.
fn plain_lines(text: &str) -> Result<String, Problem> {
    let is_padded = text.contains('\0');
    let text = text.trim_end_matches(['\u{1A}', '\0']).replace('\0', "");
    let is_binary = is_padded && text.contains(|c: char| c.is_control() && !c.is_whitespace());
    if is_binary || OTHER_STARTS.iter().any(|start| text.starts_with(start)) {
        return Err(Problem::of_file(t!(roster_wrong_kind)).settled_by(Remedy::Encoding));
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if !text.contains('\n') && !text.trim().is_empty() {
        return Err(Problem::of_file(t!(roster_single_line)));
    }
    Ok(text)
}

fn declared_separator(line: &str) -> Option<Separator> {
    let line = line.trim_start_matches('"').to_ascii_lowercase();
    let declared = line.strip_prefix("sep=")?.bytes().next();
    declared.filter(u8::is_ascii).map(Separator)
}

/// The one that finds most headings in the first rows, or else splits most of them.
fn best_separator(text: &str) -> Separator {
    let fit = |separator: &Separator| {
        let rows: Vec<Row> = cut(text, *separator).take(SEARCHED_ROWS).collect();
        let split_rows = rows.iter().filter(|row| row.cells.len() > 1).count();
        // The comma in “No;Surname, Forename” is part of a heading.
        let is_cut_clean = |row: &&Row| !row.cells.iter().any(|cell| cell.contains([';', '|']));
        let headings = rows.iter().filter(is_cut_clean).map(Heading::count_in);
        (headings.max().unwrap_or(0), split_rows)
    };
    let separators = Separator::NAMED.into_iter().map(|(_, separator)| separator);
    separators.max_by_key(fit).unwrap_or(Separator(b','))
}

fn cut(text: &str, Separator(separator): Separator) -> impl Iterator<Item = Row> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut number = 0;
    let is_cut_at_commas = separator == b',';
    std::iter::from_fn(move || {
        while reader.read_record(&mut record).ok()? {
            // The reader passes over empty lines, which a spreadsheet counts.
            let start = record.position()?.byte() as usize;
            let from_start = text.as_bytes()[start..].iter();
            number += 1 + from_start.take_while(|byte| **byte == b'\n').count() as u32;
            if record.as_slice().trim().is_empty() {
                continue;
            }
            let cells = record.iter().take(MAX_COLUMNS);
            let mut after_commas = record.iter().take(MAX_COLUMNS).skip(1);
            let row = Row {
                number,
                cells: cells.map(|cell| read_cell(cell, separator)).collect(),
                is_hidden: false,
                is_cut_at_commas,
                typed_comma_after: after_commas
                    .position(|cell| is_cut_at_commas && cell.starts_with(' ')),
            };
            if row.filled().next().is_some() {
                return Some(row);
            }
        }
        None
    })
}

/// Rows that an unclosed quotation mark has run together keep their line breaks, by which the name
/// is refused.
fn read_cell(cell: &str, separator: u8) -> String {
    let start = start_of(cell);
    if start.contains('\n') && start.contains(char::from(separator)) {
        start.into()
    } else {
        tidy_cell(start)
    }
}
