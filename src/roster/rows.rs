//! Decides what each row is: a pupil, something to skip, or a problem.

use std::collections::HashSet;

use super::columns::{Column, Header};
use super::names::Name;
use super::{Entry, Remark, Roster, Row, RowId};
use crate::locales::{Phrase, Text, t};
use crate::text;

const ID_COLUMNS: [Column; 4] = [
    Column::ExternalId,
    Column::CanvasId,
    Column::Username,
    Column::Email,
];
const MAX_ID: usize = 200;
const TITLE_WORDS: [&str; 17] = [
    "class", "year", "grade", "roster", "register", "list", "pupils", "students", "term", "room",
    "report", "export", "exported", "teacher", "school", "maths", "math",
];
const PUPIL_ROLES: [&str; 3] = ["student", "pupil", "learner"];
const GONE_STATUSES: [&str; 3] = ["tobedeleted", "inactive", "suspended"];

pub(super) fn read(mut rows: Vec<Row>, roster: &mut Roster) -> Result<(), Remark> {
    let header = take_header(&mut rows)?;
    if !header.has(Column::Given) && !header.has(Column::FullName) {
        return Err(Remark::on(header.row, t!(roster_no_given_names)));
    }
    for Row { number, mut cells } in rows {
        if is_split_name(&header, &cells) {
            cells = vec![cells.join(", ")];
        }
        if let Some(reason) = reason_to_skip(&header, number, &cells) {
            roster.skipped.push(Remark::on(number, reason));
            continue;
        }
        match entry(&header, number, &cells) {
            Ok(entry) => add(roster, entry),
            Err(reason) => roster.problems.push(Remark::on(number, reason)),
        }
    }
    Ok(())
}

/// Takes the heading row out, if there is one.
fn take_header(rows: &mut Vec<Row>) -> Result<Header, Remark> {
    let Some(header) = Header::find(rows) else {
        return bare_list(rows);
    };
    let at = rows.partition_point(|row| row.number < header.row);
    let mut seen = HashSet::new();
    for heading in rows.remove(at).cells {
        if is_name_heading(&heading) && !seen.insert(text::key(&heading)) {
            return Err(Remark::on(header.row, t!(roster_heading_twice)));
        }
    }
    Ok(header)
}

fn is_name_heading(cell: &str) -> bool {
    Column::of(cell).is_some_and(Column::is_name)
}

/// In a file of one column, the comma of “Family, Given” needs no quotes.
fn is_split_name(header: &Header, cells: &[String]) -> bool {
    header.columns == [Some(Column::FullName)]
        && cells.len() == 2
        && cells[1].starts_with(char::is_alphabetic)
        && !cells[1].contains(char::is_numeric)
}

/// With no heading, only a single column of names is safe to read: of two, either could be the
/// surname.
fn bare_list(rows: &mut [Row]) -> Result<Header, Remark> {
    let titles = leading_titles(rows);
    let names = &mut rows[titles..];
    for row in names.iter_mut() {
        row.cells.retain(|cell| !is_blank_or_numbering(cell));
        if row.cells.len() > 1 {
            return Err(Remark::on(row.number, t!(roster_no_headings)));
        }
    }
    if first_stands_apart(names) {
        return Err(Remark::on(names[0].number, t!(roster_row_apart)));
    }
    Ok(Header {
        row: names.first().map_or(0, |row| row.number),
        columns: vec![Some(Column::FullName)],
    })
}

fn leading_titles(rows: &[Row]) -> usize {
    let is_title = |row: &&Row| {
        let line = row.cells.join(" ").to_lowercase();
        let line = without_number(line.trim());
        line.contains(|c: char| c.is_ascii_digit() || c == ':' || c == '#')
            || line.split(' ').any(|word| TITLE_WORDS.contains(&word))
    };
    // Where most rows look like titles, as “Pupil 1” does, none is taken for one.
    if rows.iter().filter(is_title).count() * 3 > rows.len() * 2 {
        return 0;
    }
    rows.iter().take(5).take_while(is_title).count()
}

fn is_blank_or_numbering(cell: &str) -> bool {
    let digits = cell.trim_end_matches('.');
    digits.chars().all(|c| c.is_ascii_digit())
}

/// Whether the only gap in a list of three or more comes after its first row.
fn first_stands_apart(rows: &[Row]) -> bool {
    let [first, second, _, ..] = rows else {
        return false;
    };
    let is_adjacent = |pair: &[Row]| pair[1].number == pair[0].number + 1;
    second.number > first.number + 1 && rows[1..].windows(2).all(is_adjacent)
}

/// Takes the number off “12. Given Family”.
fn without_number(line: &str) -> &str {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() < line.len() && rest.starts_with(['.', ')', ' ']) {
        rest[1..].trim_start()
    } else {
        line
    }
}

/// Such as “Teacher: …”, “28 pupils” or “Page 1 of 2”.
fn is_note(text: &str) -> bool {
    let is_number = |word: &str| word.parse::<u32>().is_ok();
    match text.split(' ').collect::<Vec<_>>()[..] {
        [count, "pupils" | "students" | "children"] | ["page", count, ..] => is_number(count),
        _ => text.contains(": "),
    }
}

fn reason_to_skip(header: &Header, row: u32, cells: &[String]) -> Option<Text> {
    if row < header.row {
        return Some(t!(skipped_title).into());
    }
    match why_not_a_person(header, cells) {
        Some(reason) => Some(reason.into()),
        None => why_not_a_pupil(header, cells),
    }
}

fn why_not_a_person(header: &Header, cells: &[String]) -> Option<Phrase> {
    let names: Vec<String> = [Column::FullName, Column::Given, Column::Family]
        .into_iter()
        .filter_map(|column| header.cell(cells, column).map(text::key))
        .collect();
    let name = names.join(" ");
    let first_cell = cells.iter().find(|cell| !cell.is_empty());
    let first_cell = first_cell.map(|cell| text::key(cell)).unwrap_or_default();
    let first_word = first_cell.split([' ', ':']).next();
    if name.is_empty() {
        Some(t!(skipped_no_name))
    } else if names.iter().all(|name| is_name_heading(name)) {
        Some(t!(skipped_headings))
    } else if name.starts_with("points possible") {
        Some(t!(skipped_points_possible))
    } else if name == "student, test" || name == "test student" {
        Some(t!(skipped_test_student))
    } else if matches!(first_word, Some("total" | "totals" | "average")) {
        Some(t!(skipped_total))
    } else if is_note(&name) {
        Some(t!(skipped_note))
    } else if first_cell.starts_with('#') && first_cell.contains(' ') {
        Some(t!(skipped_comment))
    } else {
        None
    }
}

fn why_not_a_pupil(header: &Header, cells: &[String]) -> Option<Text> {
    let cell = |column| header.cell(cells, column).map(text::key);
    if let Some(role) = cell(Column::Role)
        && !PUPIL_ROLES.iter().any(|word| role.contains(word))
    {
        return Some(t!(skipped_role, role));
    }
    if let Some(status) = cell(Column::Status)
        && GONE_STATUSES.contains(&status.as_str())
    {
        return Some(t!(skipped_status, status));
    }
    if matches!(cell(Column::Enabled).as_deref(), Some("false" | "0" | "no")) {
        return Some(t!(skipped_not_enabled).into());
    }
    None
}

fn is_placeholder(id: &str) -> bool {
    !id.contains(char::is_alphanumeric)
        || ["n/a", "#n/a", "none", "null", "tbc", "tbd", "unknown"]
            .contains(&text::key(id).as_str())
}

fn entry(header: &Header, row: u32, cells: &[String]) -> Result<Entry, Text> {
    if has_extra_cells(header, cells) {
        return Err(t!(roster_extra_cells).into());
    }
    let name = read_name(header, cells)?;
    let ids = read_ids(header, cells)?;
    Ok(Entry { row, name, ids })
}

fn has_extra_cells(header: &Header, cells: &[String]) -> bool {
    let mut beyond = cells.iter().skip(header.columns.len());
    header.columns.len() > 1
        && header.columns.iter().all(Option::is_some)
        && beyond.any(|cell| !cell.is_empty())
}

fn read_name(header: &Header, cells: &[String]) -> Result<Name, Text> {
    let cell = |column| header.cell(cells, column);
    if let Some(full) = cell(Column::FullName) {
        return Name::split(without_number(full));
    }
    let given = cell(Column::Preferred).or(cell(Column::Given));
    Name::new(given.unwrap_or_default(), cell(Column::Family))
}

fn read_ids(header: &Header, cells: &[String]) -> Result<Vec<RowId>, Text> {
    let mut ids = Vec::new();
    for column in ID_COLUMNS {
        let Some(id) = header.cell(cells, column).filter(|id| !is_placeholder(id)) else {
            continue;
        };
        let value = match column {
            // Spreadsheets turn the id 1001 into 1001.0.
            Column::ExternalId | Column::CanvasId => id.strip_suffix(".0").unwrap_or(id).into(),
            _ => text::key(id),
        };
        if value.chars().count() > MAX_ID || value.contains(char::is_control) {
            return Err(t!(roster_bad_id, most = MAX_ID));
        }
        ids.push(RowId { column, value });
    }
    Ok(ids)
}

fn add(roster: &mut Roster, entry: Entry) {
    let mut earlier = roster.entries.iter().take(super::MAX_PUPILS);
    let Some(other) = earlier.find(|other| share_an_id(other, &entry)) else {
        roster.entries.push(entry);
        return;
    };
    if is_repeat(other, &entry) {
        let reason = t!(skipped_repeat, row = other.row);
        roster.skipped.push(Remark::on(entry.row, reason));
    } else {
        let reason = t!(roster_same_id, row = other.row);
        roster.problems.push(Remark::on(entry.row, reason));
    }
}

/// Siblings may share a parent's email address, so that identifies a pupil only together with the
/// name.
fn share_an_id(a: &Entry, b: &Entry) -> bool {
    let mut shared = a.ids.iter().filter(|id| b.ids.contains(id));
    shared.any(|id| id.column != Column::Email || is_repeat(a, b))
}

fn is_repeat(a: &Entry, b: &Entry) -> bool {
    a.ids == b.ids && text::key(&a.name.full()) == text::key(&b.name.full())
}
