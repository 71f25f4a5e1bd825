//! Finds the encoding and separator of a text file, and cuts it into rows.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::columns::Header;
use super::{MAX_COLUMNS, MAX_ROWS, Remark, Row};
use crate::locales::t;
use crate::text;

pub(super) fn rows(bytes: &[u8]) -> Result<Vec<Row>, Remark> {
    let text = decode(bytes)?.replace("\r\n", "\n").replace('\r', "\n");
    let text = text.trim_end_matches(['\u{1A}', '\0']);
    if !text.contains('\n') && !text.trim().is_empty() {
        return Err(Remark::on_file(t!(roster_single_line)));
    }
    // Excel doesn't show a `sep=` line, so it doesn't count as a row.
    let (first, rest) = text.split_once('\n').unwrap_or_default();
    if let Some(&[separator, ..]) = first
        .trim_start_matches('"')
        .to_ascii_lowercase()
        .strip_prefix("sep=")
        .map(str::as_bytes)
    {
        return cut(rest, separator);
    }
    let fit = |rows: &Vec<Row>| {
        let most_cells = rows.iter().filter(|row| row.cells.len() > 1).count();
        (
            Header::find(rows).map_or(0, |header| header.known_columns()),
            most_cells,
        )
    };
    let tries: Vec<Vec<Row>> = b"|\t;,"
        .iter()
        .map(|&separator| cut(text, separator))
        .collect::<Result<_, _>>()?;
    Ok(tries.into_iter().max_by_key(fit).unwrap_or_default())
}

fn decode(bytes: &[u8]) -> Result<String, Remark> {
    let zeros_at = |parity: usize| {
        bytes
            .iter()
            .skip(parity)
            .step_by(2)
            .filter(|byte| **byte == 0)
            .count()
            * 4
            > bytes.len()
    };
    let (encoding, mark) =
        Encoding::for_bom(bytes).unwrap_or_else(|| match std::str::from_utf8(bytes) {
            _ if zeros_at(1) => (UTF_16LE, 0),
            _ if zeros_at(0) => (UTF_16BE, 0),
            Ok(_) => (UTF_8, 0),
            Err(_) => (WINDOWS_1252, 0),
        });
    let (text, _) = encoding.decode_without_bom_handling(&bytes[mark..]);
    let is_other_kind = bytes.starts_with(b"\xD0\xCF\x11\xE0")
        || ["%PDF", "{", "[{", "<?xml", "<html", "<!"]
            .iter()
            .any(|start| text.starts_with(start));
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
        number += 1 + text.as_bytes()[start..]
            .iter()
            .take_while(|byte| **byte == b'\n')
            .count() as u32;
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
