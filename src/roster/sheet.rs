//! Finds the encoding and separator of a text file, and cuts it into rows.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::columns::Header;
use super::{MAX_COLUMNS, MAX_ROWS, Remark, Row};
use crate::locales::t;
use crate::text;

/// The last wins a tie.
const SEPARATORS: [u8; 4] = *b"|\t;,";
/// How an old Excel file begins, or a workbook with a password.
const OFFICE_START: &[u8] = b"\xD0\xCF\x11\xE0";
const OTHER_STARTS: [&str; 6] = ["%PDF", "{", "[{", "<?xml", "<html", "<!"];

pub(super) fn rows(bytes: &[u8]) -> Result<Vec<Row>, Remark> {
    let text = decode(bytes)?.replace("\r\n", "\n").replace('\r', "\n");
    let text = text.trim_end_matches(['\u{1A}', '\0']);
    if !text.contains('\n') && !text.trim().is_empty() {
        return Err(Remark::on_file(t!(roster_single_line)));
    }
    // Excel doesn't show a `sep=` line, so it doesn't count as a row.
    let (first, rest) = text.split_once('\n').unwrap_or_default();
    if let Some(separator) = declared_separator(first) {
        return cut(rest, separator);
    }
    let mut tries = Vec::new();
    for separator in SEPARATORS {
        tries.push(cut(text, separator)?);
    }
    let best = tries.into_iter().max_by_key(|rows| fit(rows));
    Ok(best.unwrap_or_default())
}

fn declared_separator(line: &str) -> Option<u8> {
    let line = line.trim_start_matches('"').to_ascii_lowercase();
    line.strip_prefix("sep=")?.bytes().next()
}

/// How well a separator has cut the file: by the headings found, then by the rows that it split.
fn fit(rows: &[Row]) -> (usize, usize) {
    let headings = Header::find(rows).map_or(0, |header| header.known_columns());
    let split_rows = rows.iter().filter(|row| row.cells.len() > 1).count();
    (headings, split_rows)
}

/// For a file with no byte order mark. In UTF-16, every other byte of Latin text is zero.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let has_zeros_from = |start: usize| {
        let every_other = bytes.iter().skip(start).step_by(2);
        every_other.filter(|byte| **byte == 0).count() * 4 > bytes.len()
    };
    if has_zeros_from(1) {
        UTF_16LE
    } else if has_zeros_from(0) {
        UTF_16BE
    } else if std::str::from_utf8(bytes).is_ok() {
        UTF_8
    } else {
        WINDOWS_1252
    }
}

fn decode(bytes: &[u8]) -> Result<String, Remark> {
    let marked = Encoding::for_bom(bytes);
    let (encoding, mark_length) = marked.unwrap_or_else(|| (guess_encoding(bytes), 0));
    let (text, _) = encoding.decode_without_bom_handling(&bytes[mark_length..]);
    let is_other_kind =
        bytes.starts_with(OFFICE_START) || OTHER_STARTS.iter().any(|start| text.starts_with(start));
    if is_other_kind || text.trim_end_matches('\0').contains('\0') {
        return Err(Remark::on_file(t!(roster_wrong_kind)));
    }
    Ok(text.into_owned())
}

fn cut(text: &str, separator: u8) -> Result<Vec<Row>, Remark> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let mut rows = Vec::new();
    let mut number = 0;
    for record in reader.records().flatten() {
        // The reader passes over empty lines, which a spreadsheet counts.
        let start = record
            .position()
            .map_or(0, |position| position.byte() as usize);
        let from_start = text.as_bytes()[start..].iter();
        let empty_lines = from_start.take_while(|byte| **byte == b'\n').count();
        number += 1 + empty_lines as u32;
        let cell = |cell: &str| {
            if cell.trim().contains('\n') && cell.contains(char::from(separator)) {
                cell.into()
            } else {
                text::tidy(cell)
            }
        };
        let cells: Vec<String> = record.iter().take(MAX_COLUMNS).map(cell).collect();
        if cells.iter().any(|cell| !cell.is_empty()) {
            rows.push(Row { number, cells });
        }
        if rows.len() > MAX_ROWS {
            return Err(Remark::too_many_rows());
        }
    }
    Ok(rows)
}
