//! Finds where a sheet's list begins: its heading row, if it has one, and the titles above it.

use super::choices::Choices;
use super::headings::{Heading, Sense};
use super::names::{is_one_surname, without_number};
use super::outcome::{Problem, Remedy};
use super::rows::Row;
use super::vocabulary::{GENDERS, HONORIFICS, TITLES, is_role, plain, words};
use crate::locales::t;

pub(super) const SEARCHED_ROWS: usize = 30;

#[derive(Default)]
pub(super) struct Layout {
    pub titles: Vec<Row>,
    pub headings: Option<Row>,
    pub body: Vec<Row>,
    /// The numbers of rows that could as well be pupils as titles or headings.
    pub doubtful: Vec<u32>,
}

impl Layout {
    pub fn of(rows: Vec<Row>, choices: &Choices) -> Result<Self, Problem> {
        let mut layout = match choices.heading_row {
            Some(0) => Self {
                body: rows,
                ..Self::default()
            },
            Some(number) => {
                let at = rows.iter().position(|row| row.number == number);
                let empty = Problem::on(number, t!(roster_heading_row_empty));
                Self::headed(rows, at.ok_or(empty.settled_by(Remedy::HeadingRow))?)
            }
            None => Self::find(rows),
        };
        if !choices.columns.contains_key(&1) {
            layout.rejoin_names();
        }
        Ok(layout)
    }

    fn headed(mut rows: Vec<Row>, at: usize) -> Self {
        let body = rows.split_off(at + 1);
        let headings = rows.pop();
        Self {
            titles: rows,
            headings,
            body,
            doubtful: vec![],
        }
    }

    fn find(mut rows: Vec<Row>) -> Self {
        if let Some(at) = best_row(&rows, |at| heads_names(&rows, at)) {
            let mut layout = Self::headed(rows, at);
            layout.doubtful = layout.pupils_above_headings();
            return layout;
        }
        let titles = leading_titles(&rows);
        let has_columns = rows[titles..].iter().any(|row| row.filled().count() > 1);
        let is_other_heading = |at: usize| {
            let mut cells = rows[at].filled().map(|(_, cell)| cell);
            has_columns
                && Heading::count_in(&rows[at]) > 0
                && !cells.any(|cell| is_role(cell) || Heading::read(cell).is_name())
        };
        if let Some(at) = best_row(&rows, is_other_heading) {
            return Self::headed(rows, at);
        }
        let body = rows.split_off(titles);
        let doubtful = body.first().filter(|_| first_stands_apart(&body));
        Self {
            titles: rows,
            headings: None,
            doubtful: doubtful.map(|row| row.number).into_iter().collect(),
            body,
        }
    }

    /// Sorting a list can leave its headings in the middle, with pupils straight above them.
    fn pupils_above_headings(&self) -> Vec<u32> {
        let (Some(headings), Some(first)) = (&self.headings, self.body.first()) else {
            return vec![];
        };
        let places = |row: &Row| row.filled().map(|(at, _)| at).collect::<Vec<_>>();
        let upwards = self.titles.iter().rev().zip((1..headings.number).rev());
        let alike: Vec<u32> = upwards
            .take_while(|(row, adjacent)| row.number == *adjacent && places(row) == places(first))
            .take_while(|(row, _)| row.cells.len() > 1 || !is_title(row))
            .map(|(row, _)| row.number)
            .collect();
        if alike.len() > 1 { alike } else { vec![] }
    }

    /// In a file of one column, the comma of “Family, Given” needs no quotes.
    fn rejoin_names(&mut self) {
        let is_one_column = match &self.headings {
            Some(headings) => headings.cells.len() == 1,
            None => self
                .body
                .iter()
                .all(|row| row.cells.len() == 1 || is_typed_name(row)),
        };
        for row in &mut self.body {
            if is_one_column && is_split_name(row) {
                row.cells = vec![row.cells.join(", ")];
            }
        }
    }
}

/// Of the first rows that qualify, the earliest with the most headings.
fn best_row(rows: &[Row], qualifies: impl Fn(usize) -> bool) -> Option<usize> {
    let searched = (0..rows.len().min(SEARCHED_ROWS)).rev();
    searched
        .filter(|at| qualifies(*at))
        .max_by_key(|at| Heading::count_in(&rows[*at]))
}

/// Whether a row has a heading for names, with something beneath it that could be one. “Student” in
/// a column of roles hasn't, and nor has “First name” in a list of instructions.
fn heads_names(rows: &[Row], at: usize) -> bool {
    rows[at].filled().any(|(column, cell)| {
        let heading = Heading::read(cell);
        if !heading.is_name() {
            return false;
        }
        let nearby = |row: &Row| Some(row.cell(column).to_owned()).filter(|cell| !cell.is_empty());
        let above = at.checked_sub(1).and_then(|above| nearby(&rows[above]));
        let beneath = rows[at + 1..].iter().take(SEARCHED_ROWS).find_map(nearby);
        let mut neighbours = above.iter().chain(&beneath);
        let is_other_heading = |cell: &String| {
            let other = Heading::read(cell);
            other.is_name() && other.sense != heading.sense && other.sense != Sense::Person
        };
        if heading.sense == Sense::Person {
            beneath
                .as_ref()
                .is_some_and(|cell| !is_role(cell) && !is_other_heading(cell))
        } else {
            // A title such as “Names” may stand over a row of several headings.
            Heading::count_in(&rows[at]) > 1 || !neighbours.any(is_other_heading)
        }
    })
}

fn is_title(row: &Row) -> bool {
    let line = row.cells.join(" ");
    let line = without_number(line.trim());
    let words = words(line);
    line.contains(|c: char| c.is_ascii_digit() || c == ':' || c == '#')
        || TITLES.has_any(&words)
        || words.first().is_some_and(|first| HONORIFICS.has(first))
}

fn leading_titles(rows: &[Row]) -> usize {
    // Where most rows look like titles, as “Pupil 1” does, none is taken for one.
    if rows.iter().filter(|row| is_title(row)).count() * 3 > rows.len() * 2 {
        return 0;
    }
    rows.iter().take(5).take_while(|row| is_title(row)).count()
}

/// Whether the first of three or more rows is alone in being one word, or in having a gap after it.
fn first_stands_apart(rows: &[Row]) -> bool {
    let [first, second, _, ..] = rows else {
        return false;
    };
    let is_adjacent = |pair: &[Row]| pair[1].number == pair[0].number + 1;
    let is_one_word = |row: &Row| !without_number(row.cells.join(" ").trim()).contains(' ');
    (second.number > first.number + 1 && rows[1..].windows(2).all(is_adjacent))
        || (is_one_word(first) && !rows[1..].iter().any(is_one_word))
}

/// With no heading to say so, a comma between two whole names may part two children.
fn is_typed_name(row: &Row) -> bool {
    row.typed_comma_after.is_some() && row.cells.iter().any(|cell| is_one_surname(cell))
}

fn is_split_name(row: &Row) -> bool {
    let [first, second] = &row.cells[..] else {
        return false;
    };
    let is_typed = row.typed_comma_after.is_some();
    let is_whole_already = !is_one_surname(without_number(first));
    let is_detail_word = is_role(second) || GENDERS.has(&plain(second));
    let is_a_detail = if is_whole_already {
        is_detail_word
    } else {
        is_role(second) && !is_typed
    };
    row.is_cut_at_commas
        && first.contains(char::is_alphabetic)
        && second.starts_with(char::is_alphabetic)
        && !second.contains(|c: char| c.is_numeric() || c == '@')
        && !is_a_detail
        && (is_typed || !is_whole_already)
}
