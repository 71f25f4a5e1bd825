//! Reads the pupils from a sheet's rows.

use super::choices::Choices;
use super::columns::{Column, Record};
use super::layout::Layout;
use super::meanings::{self, Field};
use super::name_columns;
use super::outcome::{Problem, Remedy, Roster};
use super::rows::{Row, column_letters};
use super::screening::{Verdict, screen, start_of_footer};
use super::vocabulary::{GENDERS, plain};
use crate::locales::t;

pub(super) fn read(rows: Vec<Row>, choices: &Choices, roster: &mut Roster) -> Result<(), Problem> {
    let layout = Layout::of(rows, choices)?;
    roster.reading.heading_row = layout.headings.as_ref().map(|row| row.number);
    let mut fields = meanings::fields(&layout, choices);
    let named = if choices.states_names() {
        require_known_headings(&layout, &fields, choices)
    } else {
        name_columns::choose(&mut fields, layout.headings.is_some())
    };
    roster.reading.columns = fields.iter().filter_map(Field::report).collect();
    if layout.body.is_empty() {
        return Ok(());
    }
    named?;
    require_usable(&fields, choices)?;
    let columns: Vec<Column> = fields.iter().map(|field| field.used_as).collect();
    read_rows(&layout, &columns, choices, roster)
}

/// Columns that the caller had to name may have headings that we can't tell from a pupil.
fn require_known_headings(
    layout: &Layout,
    fields: &[Field],
    choices: &Choices,
) -> Result<(), Problem> {
    match layout.body.first() {
        Some(first)
            if layout.headings.is_none() && choices.heading_row.is_none() && fields.len() > 1 =>
        {
            Err(Problem::on(first.number, t!(roster_heading_or_pupil))
                .settled_by(Remedy::HeadingRow))
        }
        _ => Ok(()),
    }
}

fn require_usable(fields: &[Field], choices: &Choices) -> Result<(), Problem> {
    let missing = choices.columns.range(fields.len()..).next();
    let reason = if let Some((at, _)) = missing {
        t!(roster_no_such_column, letter = column_letters(*at))
    } else if fields
        .iter()
        .any(|field| field.used_as.gives_a_given_name())
    {
        return Ok(());
    } else if let Some(field) = fields.iter().find(|field| field.used_as.is_name()) {
        t!(roster_no_given_names, column = field.named())
    } else {
        let named = fields
            .iter()
            .take(12)
            .map(|field| field.named().to_string());
        t!(
            roster_no_names,
            columns = named.collect::<Vec<_>>().join(", ")
        )
    };
    Err(Problem::of_file(reason).settled_by(Remedy::Columns))
}

fn read_rows(
    layout: &Layout,
    columns: &[Column],
    choices: &Choices,
    roster: &mut Roster,
) -> Result<(), Problem> {
    let footer = start_of_footer(&layout.body, columns);
    for (at, row) in layout.titles.iter().chain(&layout.body).enumerate() {
        let record = Record { row, columns };
        let name = || record.names().join(" ");
        let verdict = if choices.skip_rows.contains(&row.number) {
            Verdict::Skip(t!(skipped_as_asked).into())
        } else if choices.keep_rows.contains(&row.number) {
            Verdict::Pupil
        } else if layout.doubtful.contains(&row.number) {
            Verdict::Doubt(t!(doubt_title, name = name()))
        } else if at < layout.titles.len() {
            Verdict::Skip(t!(skipped_title).into())
        } else {
            match screen(record) {
                Verdict::Pupil if footer.is_some_and(|start| row.number > start) => {
                    Verdict::Doubt(t!(doubt_not_a_name, name = name()))
                }
                Verdict::Pupil if has_extra_cells(layout, record, choices) => {
                    Verdict::Doubt(t!(doubt_extra_cells, name = name()))
                }
                verdict => verdict,
            }
        };
        match verdict {
            Verdict::Pupil => roster.add(record, choices)?,
            Verdict::Skip(reason) => roster.skip(record, reason),
            Verdict::Doubt(reason) => {
                let problem = Problem::on(row.number, reason);
                roster.problems.push(problem.settled_by(Remedy::KeepRows));
            }
        }
    }
    Ok(())
}

/// Where every heading is used, a cell beyond them is likely part of a name with a comma in it.
fn has_extra_cells(layout: &Layout, record: Record, choices: &Choices) -> bool {
    let Some(headings) = &layout.headings else {
        return false;
    };
    let (headed, _) = record.columns.split_at(headings.cells.len());
    let could_be_name = |cell: &str| {
        !cell.contains(|c: char| c.is_numeric() || c == '@') && !GENDERS.has(&plain(cell))
    };
    let is_extra = |(at, cell): (usize, &str)| {
        at >= headed.len()
            && record.columns[at] == Column::Ignored
            && !choices.columns.contains_key(&at)
            && (headed.len() > 1 || could_be_name(cell))
    };
    !headed.contains(&Column::Ignored) && record.row.filled().any(is_extra)
}
