//! Says what each column holds, from its heading, its values and what the caller states.

use std::collections::HashSet;

use super::choices::Choices;
use super::columns::{Column, is_list_number};
use super::entries::{is_placeholder, plain_id};
use super::headings::{Heading, Sense};
use super::layout::Layout;
use super::reading::ColumnRead;
use super::rows::{Row, column_letters};
use super::vocabulary::{GONE, NO, PRESENT, PUPIL_ROLES, YES, is_role, plain};
use crate::locales::{Text, t};

const EXAMPLES: usize = 3;

/// One column of a sheet.
pub(super) struct Field<'a> {
    pub at: usize,
    pub label: &'a str,
    pub heading: Heading,
    /// One for each row of the list, blanks included.
    pub cells: Vec<&'a str>,
    pub used_as: Column,
    pub is_stated: bool,
}

impl<'a> Field<'a> {
    fn new(layout: &'a Layout, at: usize) -> Self {
        let label = layout.headings.as_ref().map_or("", |row| row.cell(at));
        Self {
            at,
            label,
            heading: Heading::read(label),
            cells: layout.body.iter().map(|row| row.cell(at)).collect(),
            used_as: Column::Ignored,
            is_stated: false,
        }
    }

    pub fn values(&self) -> impl Iterator<Item = &'a str> {
        self.cells.iter().copied().filter(|cell| !cell.is_empty())
    }

    /// Judged by the first rows, which is enough, and keeps a huge file quick.
    pub fn mostly(&self, test: impl Fn(&str) -> bool) -> bool {
        let sample = || self.values().take(50);
        sample().filter(|value| test(value)).count() * 2 > sample().count()
    }

    fn distinct(&self) -> HashSet<&'a str> {
        self.values().collect()
    }

    /// Such as “B (Surname)”.
    pub fn named(&self) -> Text {
        let letter = column_letters(self.at);
        match self.label {
            "" => Text::verbatim(letter),
            heading => t!(roster_column, letter, heading),
        }
    }

    pub fn report(&self) -> Option<ColumnRead> {
        let examples: Vec<String> = self.values().take(EXAMPLES).map(String::from).collect();
        let heading = Some(self.label.to_owned()).filter(|label| !label.is_empty());
        (heading.is_some() || !examples.is_empty()).then(|| ColumnRead {
            column: column_letters(self.at),
            heading,
            used_as: self.used_as,
            examples,
        })
    }

    /// Such as “A” and “I”, or 0 and 2, of which each system has its own.
    pub fn has_unknown_status_codes(&self) -> bool {
        self.heading.sense == Sense::Holds(Column::Status)
            && self.used_as == Column::Ignored
            && !self.is_stated
            && self.distinct().len() > 1
            && self.mostly(|cell| cell.len() <= 2)
    }

    /// Whether its rows differ as names do, and not as classes or marks.
    pub fn is_varied(&self) -> bool {
        self.distinct().len() * 2 > self.values().count()
    }

    /// Its use, unless that is to hold names.
    fn other_use(&self, is_canvas: bool) -> Column {
        match self.heading.sense {
            _ if self.heading.is_name() => Column::Ignored,
            Sense::StudentNumber if self.holds_list_numbers() => Column::ListNumber,
            Sense::StudentNumber => Column::Id,
            Sense::BareId if is_canvas => Column::CanvasId,
            Sense::Kind if self.distinct().into_iter().any(is_role) => Column::Role,
            Sense::Holds(Column::Status) if !self.distinct().into_iter().any(is_status) => {
                Column::Ignored
            }
            // Some systems give every pupil the end of the year as a leaving date.
            Sense::Holds(Column::Left) if self.cells.iter().all(|cell| is_date(cell)) => {
                Column::Ignored
            }
            Sense::Holds(Column::Grade) => Column::Ignored,
            Sense::Holds(column) => column,
            _ => self.use_by_values(),
        }
    }

    fn holds_list_numbers(&self) -> bool {
        let is_id = |cell: &&str| cell.contains(char::is_numeric) && !is_placeholder(cell);
        let ids: Vec<&str> = self.values().filter(is_id).map(plain_id).collect();
        // Mostly, since a total or a footnote may stand in the same column.
        ids.iter().filter(|id| is_list_number(id)).count() * 2 > ids.len()
    }

    /// Roles and statuses are known by their words, under any heading or none.
    fn use_by_values(&self) -> Column {
        let values = self.distinct();
        let all = |test: fn(&str) -> bool| values.iter().all(|value| test(value));
        let words = || values.iter().map(|value| plain(value));
        if all(is_role) && words().any(|word| PUPIL_ROLES.has(&word)) {
            Column::Role
        } else if all(is_status) && words().any(|word| PRESENT.has(&word)) {
            Column::Status
        } else {
            Column::Ignored
        }
    }
}

fn is_status(cell: &str) -> bool {
    let word = plain(cell);
    PRESENT.has(&word) || GONE.has(&word)
}

/// In a column that says who has left, anything but a yes or a no.
pub(super) fn is_date(cell: &str) -> bool {
    let word = plain(cell);
    !(word.is_empty() || YES.has(&word) || NO.has(&word) || is_placeholder(cell))
}

/// Every column, with the uses that the caller states, and those that aren't names.
pub(super) fn fields<'a>(layout: &'a Layout, choices: &Choices) -> Vec<Field<'a>> {
    let rows = layout.headings.iter().chain(&layout.body);
    let width = rows.map(|row: &Row| row.cells.len()).max().unwrap_or(0);
    let mut fields: Vec<Field> = (0..width).map(|at| Field::new(layout, at)).collect();
    let labels: Vec<String> = fields.iter().map(|field| plain(field.label)).collect();
    let has_label = |wanted: &[&str]| labels.iter().any(|label| wanted.contains(&label.as_str()));
    let is_canvas = has_label(&["sisuserid", "sisloginid", "sisid"]);
    for field in &mut fields {
        let stated = choices.columns.get(&field.at).copied();
        field.is_stated = stated.is_some();
        field.used_as =
            stated.unwrap_or_else(|| unless_stated(field.other_use(is_canvas), choices));
    }
    if has_label(&["sourcedid"]) && fields.iter().all(|field| field.used_as != Column::Role) {
        let is_grades = |field: &&mut Field| {
            field.heading.sense == Sense::Holds(Column::Grade)
                && !field.is_stated
                && field.values().next().is_some()
        };
        if let Some(grades) = fields.iter_mut().find(is_grades) {
            grades.used_as = Column::Grade;
        }
    }
    fields
}

/// A use that the caller gives to one column is taken from the others.
fn unless_stated(found: Column, choices: &Choices) -> Column {
    let is_id = |column| matches!(column, Column::Id | Column::ListNumber);
    let is_rival = |stated: &Column| *stated == found || (is_id(*stated) && is_id(found));
    if choices.columns.values().any(is_rival) {
        Column::Ignored
    } else {
        found
    }
}
