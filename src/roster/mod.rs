//! Reads a class list, as teachers and school systems save them. Pure: bytes in, pupils out.
//!
//! A file becomes rows (`delimited`, `workbook`). `layout` finds their headings, `meanings` and
//! `name_columns` say what each column holds, `screening`, `sections` and `remarks` say which rows
//! are pupils, and `entries` reads those. A step that meets two plausible readings gives a
//! `Problem`, which names the choice that would settle it.
//!
//! `oneroster` reads a whole district's export instead.

mod choices;
mod columns;
mod delimited;
mod encoding;
mod entries;
mod headings;
mod json;
mod layout;
mod likeness;
mod meanings;
mod name_columns;
mod names;
pub mod oneroster;
mod outcome;
mod reading;
mod remarks;
mod rows;
mod screening;
mod sections;
mod sheet;
mod unzip;
mod vocabulary;
mod workbook;

pub use choices::{Choices, Separator};
pub use columns::{Column, is_list_number};
pub use entries::plain_id;
pub use json::RosterList;
pub use likeness::Likeness;
pub use names::{Name, name_key};
pub use outcome::{Entry, Problem, Remedy, Roster, RowId, Skipped};
pub use reading::Reading;
pub use rows::column_at;

use crate::locales::t;

pub const MAX_BYTES: usize = 2 * 1024 * 1024;
pub const MAX_PUPILS: usize = 500;

pub fn read(bytes: &[u8], choices: &Choices) -> Roster {
    let mut roster = Roster::default();
    let outcome = if !choices.is_json && bytes.starts_with(b"PK\x03\x04") {
        workbook::read(bytes, choices, &mut roster)
    } else {
        read_text(bytes, choices, &mut roster)
    };
    roster.problems.extend(outcome.err());
    if roster.entries.is_empty() && roster.problems.is_empty() {
        roster.problems.push(nobody(&roster.skipped));
    }
    roster
}

fn read_text(bytes: &[u8], choices: &Choices, roster: &mut Roster) -> Result<(), Problem> {
    let (text, encoding) = encoding::decode(bytes, choices.encoding);
    roster.reading.encoding = Some(encoding.name());
    if choices.is_json || json::is_json(&text) {
        roster.reading.format = "json";
        return json::read(&text, choices, roster);
    }
    let (rows, separator) = delimited::rows(&text, choices.separator)?;
    roster.reading.separator = Some(separator.name());
    sheet::read(rows, choices, roster)
}

fn nobody(skipped: &[Skipped]) -> Problem {
    match skipped.iter().rfind(|skipped| skipped.row.is_some()) {
        Some(Skipped { reason, .. }) => Problem::of_file(t!(roster_all_skipped, reason)),
        None => Problem::of_file(t!(roster_empty)),
    }
}
