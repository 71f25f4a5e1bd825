//! Decides what each row is: a pupil, something to skip, or a problem.

use super::columns::{Column, Header};
use super::names::Name;
use super::{Entry, Remark, Roster, Row, RowId};
use crate::locales::{Text, t};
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

pub(super) fn read(mut rows: Vec<Row>, roster: &mut Roster) -> Result<(), Remark> {
    let header = match Header::find(&rows) {
        Some(header) => {
            let headings = rows
                .remove(rows.partition_point(|row| row.number < header.row))
                .cells;
            let mut of_names: Vec<String> = headings
                .iter()
                .filter(|cell| Column::of(cell).is_some_and(Column::is_name))
                .map(|cell| text::key(cell))
                .collect();
            of_names.sort();
            if of_names.windows(2).any(|pair| pair[0] == pair[1]) {
                return Err(Remark::on(header.row, t!(roster_heading_twice)));
            }
            header
        }
        None => bare_list(&mut rows)?,
    };
    if !header
        .columns
        .iter()
        .any(|column| matches!(column, Some(Column::Given | Column::FullName)))
    {
        return Err(Remark::on(header.row, t!(roster_no_given_names)));
    }
    for Row {
        number: row,
        mut cells,
    } in rows
    {
        // In a file of one column, the comma of “Family, Given” needs no quotes.
        if header.columns == [Some(Column::FullName)]
            && cells.len() == 2
            && cells[1].starts_with(char::is_alphabetic)
            && !cells[1].contains(char::is_numeric)
        {
            cells = vec![cells.join(", ")];
        }
        match reason_to_skip(&header, row, &cells) {
            Some(reason) => roster.skipped.push(Remark::on(row, reason)),
            None => match entry(&header, row, &cells) {
                Ok(entry) => add(roster, entry),
                Err(reason) => roster.problems.push(Remark::on(row, reason)),
            },
        }
    }
    Ok(())
}

/// With no heading, only a single column of names is safe to read: of two, either could be the
/// surname.
fn bare_list(rows: &mut [Row]) -> Result<Header, Remark> {
    let is_title = |cells: &[String]| {
        let line = cells.join(" ").to_lowercase();
        let line = without_number(line.trim());
        line.contains(|c: char| c.is_ascii_digit() || c == ':' || c == '#')
            || line.split(' ').any(|word| TITLE_WORDS.contains(&word))
    };
    // Where most rows look like titles, as “Pupil 1” does, none is taken for one.
    let titles_stand_out =
        rows.iter().filter(|row| is_title(&row.cells)).count() * 3 <= rows.len() * 2;
    let titles = rows
        .iter()
        .take(5)
        .take_while(|row| titles_stand_out && is_title(&row.cells))
        .count();
    let names = &mut rows[titles..];
    for Row { number: row, cells } in names.iter_mut() {
        cells.retain(|cell| {
            !cell.is_empty()
                && !cell
                    .trim_end_matches('.')
                    .chars()
                    .all(|c| c.is_ascii_digit())
        });
        match cells.as_mut_slice() {
            [] | [_] => {}
            _ => {
                return Err(Remark::on(*row, t!(roster_no_headings)));
            }
        }
    }
    if let [first, second, rest @ ..] = names
        && second.number > first.number + 1
        && rest
            .iter()
            .zip(second.number + 1..)
            .all(|(row, next)| row.number == next)
        && !rest.is_empty()
    {
        return Err(Remark::on(first.number, t!(roster_row_apart)));
    }
    Ok(Header {
        row: names.first().map_or(0, |row| row.number),
        columns: vec![Some(Column::FullName)],
    })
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
    let cell = |column| header.cell(cells, column).map(text::key);
    let names: Vec<String> = [Column::FullName, Column::Given, Column::Family]
        .into_iter()
        .filter_map(cell)
        .collect();
    let first = cells
        .iter()
        .find(|cell| !cell.is_empty())
        .map(|cell| text::key(cell))
        .unwrap_or_default();
    let is_pupil = |role: &str| {
        ["student", "pupil", "learner"]
            .iter()
            .any(|word| role.contains(word))
    };
    let reason = match names.join(" ").as_str() {
        _ if row < header.row => t!(skipped_title),
        "" => t!(skipped_no_name),
        _ if names
            .iter()
            .all(|name| Column::of(name).is_some_and(Column::is_name)) =>
        {
            t!(skipped_headings)
        }
        name if name.starts_with("points possible") => t!(skipped_points_possible),
        "student, test" | "test student" => t!(skipped_test_student),
        _ if matches!(
            first.split([' ', ':']).next(),
            Some("total" | "totals" | "average")
        ) =>
        {
            t!(skipped_total)
        }
        name if is_note(name) => t!(skipped_note),
        _ if first.starts_with('#') && first.contains(' ') => t!(skipped_comment),
        _ if cell(Column::Role).is_some_and(|role| !is_pupil(&role)) => {
            return Some(t!(skipped_role, role = cell(Column::Role)?));
        }
        _ if cell(Column::Status).is_some_and(|status| {
            ["tobedeleted", "inactive", "suspended"].contains(&status.as_str())
        }) =>
        {
            return Some(t!(skipped_status, status = cell(Column::Status)?));
        }
        _ if cell(Column::Enabled)
            .is_some_and(|enabled| ["false", "0", "no"].contains(&enabled.as_str())) =>
        {
            t!(skipped_not_enabled)
        }
        _ => return None,
    };
    Some(reason.into())
}

fn is_placeholder(id: &str) -> bool {
    !id.contains(char::is_alphanumeric)
        || ["n/a", "#n/a", "none", "null", "tbc", "tbd", "unknown"]
            .contains(&text::key(id).as_str())
}

fn entry(header: &Header, row: u32, cells: &[String]) -> Result<Entry, Text> {
    let cell = |column| header.cell(cells, column);
    if header.columns.len() > 1
        && header.columns.iter().all(Option::is_some)
        && cells
            .iter()
            .skip(header.columns.len())
            .any(|cell| !cell.is_empty())
    {
        return Err(t!(roster_extra_cells).into());
    }
    let name = match cell(Column::FullName) {
        Some(full) => Name::split(without_number(full)),
        None => Name::new(
            cell(Column::Preferred)
                .or(cell(Column::Given))
                .unwrap_or_default(),
            cell(Column::Family),
        ),
    }?;
    let ids: Vec<RowId> = ID_COLUMNS
        .into_iter()
        .filter_map(|column| Some((column, cell(column).filter(|id| !is_placeholder(id))?)))
        .map(|(column, id)| match column {
            // Spreadsheets turn the id 1001 into 1001.0.
            Column::ExternalId | Column::CanvasId => RowId {
                column,
                value: id.strip_suffix(".0").unwrap_or(id).into(),
            },
            _ => RowId {
                column,
                value: text::key(id),
            },
        })
        .collect();
    match ids
        .iter()
        .any(|id| id.value.chars().count() > MAX_ID || id.value.contains(char::is_control))
    {
        true => Err(t!(roster_bad_id, most = MAX_ID)),
        false => Ok(Entry { row, name, ids }),
    }
}

fn add(roster: &mut Roster, entry: Entry) {
    let same_name = |other: &Entry| text::key(&other.name.full()) == text::key(&entry.name.full());
    // Siblings may share a parent's email address, so that identifies a pupil only together with
    // the name.
    let shares_id = |other: &&Entry| {
        other.ids.iter().any(|id| {
            entry.ids.contains(id)
                && (id.column != Column::Email || (same_name(other) && other.ids == entry.ids))
        })
    };
    match roster
        .entries
        .iter()
        .take(super::MAX_PUPILS)
        .find(shares_id)
    {
        Some(other) if same_name(other) && other.ids == entry.ids => roster
            .skipped
            .push(Remark::on(entry.row, t!(skipped_repeat, row = other.row))),
        Some(other) => roster
            .problems
            .push(Remark::on(entry.row, t!(roster_same_id, row = other.row))),
        None => roster.entries.push(entry),
    }
}
