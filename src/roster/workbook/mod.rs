//! Reads the class list in an xlsx workbook.
//!
//! General spreadsheet libraries load styles and formats, which a tiny file can make cost
//! gigabytes, and don't say which rows a filter hides. So this reads only the cells, under one
//! budget for the whole file.

mod archive;
mod cells;
mod contents;
mod xml;

use self::archive::Archive;
use self::cells::Cells;
use self::contents::Contents;
use super::choices::Choices;
use super::headings::Heading;
use super::outcome::{Problem, Remedy, Roster, Skipped};
use super::sheet;
use super::vocabulary::{ADULT_ROLES, NOT_PUPILS, plain};
use crate::locales::t;

/// A sheet, read as if it were the list.
struct Candidate {
    name: String,
    roster: Roster,
}

/// From the least likely to be the list.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Promise {
    Empty,
    /// Its name says that it lists others, such as parents or leavers.
    Others,
    Unreadable,
    BareList,
    HeadedList,
}

pub(super) fn read(bytes: &[u8], choices: &Choices, roster: &mut Roster) -> Result<(), Problem> {
    roster.reading.format = "xlsx";
    let mut archive = Archive::open(bytes)?;
    let Contents {
        mut sheets,
        strings_part,
    } = Contents::read(&mut archive)?;
    roster.reading.sheets = Some(sheets.iter().map(|sheet| sheet.name.clone()).collect());
    sheets.retain(|sheet| choices.allows_sheet(&sheet.name));
    if let Some(name) = choices.sheet.as_deref().filter(|_| sheets.is_empty()) {
        return Err(Problem::of_file(t!(roster_no_such_sheet, name)).settled_by(Remedy::Sheet));
    }
    let mut cells = Cells::new(&mut archive, &strings_part)?;
    let mut candidates = Vec::new();
    for sheet in sheets {
        let rows = cells.rows(&archive.part(&sheet.part)?)?;
        if !rows.is_empty() {
            let mut roster = Roster {
                reading: roster.reading.clone(),
                ..Roster::default()
            };
            roster.reading.sheet = Some(sheet.name.clone());
            let outcome = sheet::read(rows, choices, &mut roster);
            roster.problems.extend(outcome.err());
            candidates.push(Candidate {
                name: sheet.name,
                roster,
            });
        }
    }
    if let Some(chosen) = choose(candidates)? {
        *roster = chosen;
    }
    Ok(())
}

/// The most promising sheet. Sheets that tie must list the same pupils, as each term's marks do.
fn choose(mut candidates: Vec<Candidate>) -> Result<Option<Roster>, Problem> {
    let best = candidates.iter().map(Candidate::promise).max();
    let is_best = |candidate: &Candidate| Some(candidate.promise()) == best;
    let Some(at) = candidates.iter().position(is_best) else {
        return Ok(None);
    };
    let mut chosen = candidates.remove(at);
    let is_rival = |other: &&Candidate| is_best(other) && other.pupils() != chosen.pupils();
    if let Some(rival) = candidates.iter().find(is_rival) {
        let reason = t!(roster_either_sheet, one = chosen.name, other = rival.name);
        return Err(Problem::of_file(reason).settled_by(Remedy::Sheet));
    }
    let left_out = candidates
        .into_iter()
        .map(|Candidate { name, .. }| Skipped {
            row: None,
            name: None,
            reason: t!(roster_sheet_left_out, name),
        });
    chosen.roster.skipped.splice(0..0, left_out);
    Ok(Some(chosen.roster))
}

impl Candidate {
    fn promise(&self) -> Promise {
        let Roster {
            reading,
            entries,
            problems,
            ..
        } = &self.roster;
        let mut headings = reading
            .columns
            .iter()
            .filter_map(|column| column.heading.as_deref());
        let title = plain(&self.name);
        if entries.is_empty() && problems.is_empty() {
            Promise::Empty
        } else if ADULT_ROLES.has(&title) || NOT_PUPILS.has(&title) {
            Promise::Others
        } else if headings.any(|heading| Heading::read(heading).is_name()) {
            Promise::HeadedList
        } else if problems.is_empty() {
            Promise::BareList
        } else {
            Promise::Unreadable
        }
    }

    fn pupils(&self) -> Vec<&str> {
        let entries = self.roster.entries.iter();
        let mut keys: Vec<&str> = entries.map(|entry| entry.key.as_str()).collect();
        keys.sort_unstable();
        keys
    }
}
