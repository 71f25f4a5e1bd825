//! Files that people open in a spreadsheet.

use crate::model::Time;

/// CSV that Excel opens as UTF-8, and in which no cell can run as a formula.
pub fn csv(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    ["\u{FEFF}".as_bytes(), &more_csv(rows)].concat()
}

/// Rows to follow those of [`csv`].
pub fn more_csv(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .flexible(true)
        .from_writer(vec![]);
    for row in rows {
        writer
            .write_record(row.into_iter().map(defused))
            .expect("writing to memory can't fail");
    }
    writer.into_inner().expect("writing to memory can't fail")
}

fn defused(cell: String) -> String {
    if cell.parse::<i64>().is_ok() {
        return cell;
    }
    // Where the list separator is a semicolon, Excel starts a new cell after each one, quoted or
    // not.
    let parts: Vec<String> = cell.split(';').map(as_plain_text).collect();
    parts.join(";")
}

fn as_plain_text(part: &str) -> String {
    let start = part.trim_start_matches([' ', '"']);
    let is_formula = start.starts_with(['=', '+', '-', '@', '\t', '\r']);
    if is_formula {
        format!("'{part}")
    } else {
        part.into()
    }
}

pub fn time(time: Time) -> String {
    time.to_rfc3339_opts(chrono::SecondsFormat::Secs, true)
}
