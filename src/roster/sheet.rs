//! Reads the pupils from a sheet's rows.

use super::choices::Choices;
use super::columns::{Column, Record};
use super::layout::Layout;
use super::meanings::Field;
use super::outcome::{Problem, Remedy, Roster};
use super::rows::{Row, column_letters};
use super::screening::{Verdict, screen};
use super::sections::Sections;
use super::vocabulary::{GENDERS, plain, words};
use super::{meanings, name_columns, remarks};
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
    read_rows(&layout, &fields, choices, roster)
}

/// Columns that the caller had to name may have headings that we can't tell from a pupil.
fn require_known_headings(
    layout: &Layout,
    fields: &[Field],
    choices: &Choices,
) -> Result<(), Problem> {
    if layout.headings.is_none() && choices.heading_row.is_none() && fields.len() > 1 {
        return Err(Problem::of_file(t!(roster_heading_or_pupil)).settled_by(Remedy::HeadingRow));
    }
    Ok(())
}

fn require_usable(fields: &[Field], choices: &Choices) -> Result<(), Problem> {
    let missing = choices.columns.range(fields.len()..).next();
    let reason = if let Some((at, _)) = missing {
        t!(roster_no_such_column, letter = column_letters(*at))
    } else if has_two_lists(fields) {
        t!(roster_two_lists).into()
    } else if let Some(field) = fields.iter().find(|field| field.has_unknown_status_codes()) {
        t!(roster_status_codes, column = field.named())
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

/// A row is one child.
fn has_two_lists(fields: &[Field]) -> bool {
    let count = |column| {
        fields
            .iter()
            .filter(|field| field.used_as == column)
            .count()
    };
    count(Column::Name) + count(Column::NameFamilyFirst) > 1
        || (count(Column::GivenName) > 1 && count(Column::FamilyName) > 1)
}

fn read_rows(
    layout: &Layout,
    fields: &[Field],
    choices: &Choices,
    roster: &mut Roster,
) -> Result<(), Problem> {
    let columns: Vec<Column> = fields.iter().map(|field| field.used_as).collect();
    let mut sections = Sections::default();
    for row in &layout.titles {
        let record = Record {
            row,
            columns: &columns,
        };
        if layout.headings.is_none() {
            sections.meet(record, &words(&record.name()));
        }
        let verdict = Verdict::Skip(t!(skipped_title).into());
        roster.settle(record, unless_doubtful(verdict, layout, record), choices)?;
    }
    let warnings = remarks::warnings(fields);
    for (at, row) in layout.body.iter().enumerate() {
        let record = Record {
            row,
            columns: &columns,
        };
        let name = record.name();
        let name_words = words(&name);
        let verdict = if sections.meet(record, &name_words) {
            Verdict::Skip(t!(skipped_label).into())
        } else {
            let verdict = screen(record, &name_words);
            match (verdict, &sections.label, warnings.get(&at)) {
                (Verdict::Pupil, Some(label), _) => Verdict::Doubt(t!(doubt_section, name, label)),
                (Verdict::Pupil, _, Some(remark)) => Verdict::Doubt(t!(doubt_remark, name, remark)),
                (Verdict::Pupil, ..) if has_extra_cells(layout, record, choices) => {
                    Verdict::Doubt(t!(doubt_extra_cells, name))
                }
                (verdict, ..) => unless_doubtful(verdict, layout, record),
            }
        };
        roster.settle(record, verdict, choices)?;
    }
    Ok(())
}

fn unless_doubtful(verdict: Verdict, layout: &Layout, record: Record) -> Verdict {
    if layout.doubtful.contains(&record.row.number) {
        Verdict::Doubt(t!(doubt_title, name = record.name()))
    } else {
        verdict
    }
}

impl Roster {
    /// The caller's word about a row overrules ours.
    fn settle(
        &mut self,
        record: Record,
        verdict: Verdict,
        choices: &Choices,
    ) -> Result<(), Problem> {
        let row = record.row.number;
        match verdict {
            _ if choices.skip_rows.contains(&row) => self.skip(record, t!(skipped_as_asked)),
            _ if choices.keep_rows.contains(&row) => self.add(record, choices)?,
            Verdict::Pupil => self.add(record, choices)?,
            Verdict::Skip(reason) => self.skip(record, reason),
            Verdict::Doubt(reason) => {
                self.check_room()?;
                self.problems
                    .push(Problem::on(row, reason).settled_by(Remedy::KeepRows));
            }
        }
        Ok(())
    }
}

/// A cell beyond the headings is likely there because a name has a comma in it, if every heading is
/// used or the name ends at a typed comma.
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
    let is_name_cut = record.row.typed_comma_after.is_some_and(|at| {
        headed.len() > 1 && headed.get(at).is_some_and(|column| column.is_name())
    });
    (is_name_cut || !headed.contains(&Column::Ignored)) && record.row.filled().any(is_extra)
}
