//! Questions as teachers type them, or paste them from a document or a spreadsheet.

use std::sync::LazyLock;

use regex::Regex;

use super::written::WrittenQuestion;
use crate::locales::{Phrase, Text, t};
use crate::maths::homework::LoneNumber;
use crate::maths::typing::CURRENCIES;
use crate::maths::{ExpressionError, Marking, Problem, has_remainder, mark_unseen};
use crate::text;

/// A list's number, letter or bullet. A number in brackets could be part of a sum, and a capital
/// could be someone's initial, so those count only in their own place.
static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = concat!(
        r"^(([Qq]|[Qq]uestion )[0-9]+[.):]?( |$)|([0-9]{1,3}|[a-z])\.( |$)|(?<capital>[A-Z])\.( |$)|",
        r"([0-9]{1,3}|\(?[A-Za-z])\)|\((?<place>[0-9]{1,3})\)( |$)|[•◦▪●\x{F0B7}]|[*·o]( |$)|=)",
    );
    Regex::new(pattern).expect("the pattern is fixed")
});
static MARKS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i) *[(\[][0-9]+ (mark|point)s?[)\]]$").expect("the pattern is fixed")
});
static UNITS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^[^A-Za-z]*[0-9] ?(p|[cmk]?m|[km]?g|m?l)\b").expect("the pattern is fixed")
});
/// Digits that could continue a number, as in `1 250` or `2 3/4`.
static CONTINUES: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^ ([0-9]{3}([^0-9]|$)|[0-9]+/)").expect("the pattern is fixed"));

/// A line's text, and its number as an editor shows it.
type Line<'a> = (usize, &'a str);

/// The lines that hold questions.
pub fn numbered(typed: &str) -> Result<Vec<Line<'_>>, Phrase> {
    // A word processor has line breaks of its own.
    let breaks = ['\r', '\u{B}', '\u{C}', '\u{2028}', '\u{2029}'];
    let lines = typed.lines().flat_map(|line| line.split(breaks));
    let mut lines: Vec<Line> = (1..)
        .zip(lines)
        .filter(|(_, line)| !text::is_blank(line))
        .collect();
    let is_heading = |line: &str| line.contains('\t') && !line.contains(char::is_numeric);
    if lines.first().is_some_and(|(_, line)| is_heading(line)) {
        lines.remove(0);
    }
    without_bare_numbering(lines)
}

/// Numbering with no dot or bracket shows only in the list as a whole.
fn without_bare_numbering(lines: Vec<Line>) -> Result<Vec<Line>, Phrase> {
    let unnumbered = (1_usize..).zip(&lines).map(|(place, &(number, line))| {
        let start = line.trim_start_matches(|c| c == ' ' || text::is_invisible(c));
        let rest = start.strip_prefix(&place.to_string())?;
        let first = rest.strip_prefix([' ', ','])?.trim_start().chars().next()?;
        let is_question = first.is_ascii_digit() || first.is_uppercase() && first != 'X';
        is_question.then_some((number, rest))
    });
    let Some(rests) = unnumbered
        .collect::<Option<Vec<_>>>()
        .filter(|it| it.len() > 1)
    else {
        return Ok(lines);
    };
    if rests.iter().any(|(_, rest)| rest.starts_with(',')) {
        Err(t!(worksheet_commas))
    } else if rests.iter().all(|(_, rest)| CONTINUES.is_match(rest)) {
        Err(t!(worksheet_bare_numbering))
    } else {
        Ok(rests)
    }
}

/// `place` counts the questions from 1.
pub fn read(line: &str, place: usize) -> Result<WrittenQuestion, Text> {
    let cells = cells(line, place);
    if cells
        .first()
        .is_some_and(|first| first.starts_with("- ") || first.starts_with("– "))
    {
        return Err(t!(worksheet_dash).into());
    }
    let problems: Vec<_> = cells
        .iter()
        .map(|cell| Problem::parse(cell, false))
        .collect();
    let is_sum = |at: &usize| problems[*at].is_ok() && LoneNumber::read(&cells[*at]).is_none();
    let readable = || problems.iter().position(Result::is_ok);
    // If none can be read, the last cell is the one whose fault is reported.
    let Some(at) = (0..cells.len())
        .find(is_sum)
        .or_else(readable)
        .or(cells.len().checked_sub(1))
    else {
        return Err(t!(worksheet_only_a_number).into());
    };
    problems[at].as_ref().map_err(|error| match error {
        ExpressionError::Syntax { .. } if has_remainder(&cells[at]) => {
            t!(worksheet_remainder_alone).into()
        }
        ExpressionError::Syntax { .. } if UNITS.is_match(&cells[at]) => t!(worksheet_units).into(),
        ExpressionError::Syntax { .. } | ExpressionError::TooLong if is_prose(&cells[at]) => {
            t!(worksheet_needs_calculation).into()
        }
        error => error.text(),
    })?;
    let mut question = WrittenQuestion::new(&cells[at]);
    for (other, cell) in cells.iter().enumerate().filter(|(other, _)| *other != at) {
        let answer = cell.trim_start_matches(|c| CURRENCIES.contains(c));
        question.expect(answer);
        let problem = &question.asked().map_err(|error| error.text())?.problem;
        // A spreadsheet's other columns, such as a topic or `12 cm`, mustn't become the question.
        let is_wording = cell.contains(char::is_alphabetic)
            && (line.contains('|') || cell.ends_with('?') || (other < at && cell.contains(' ')));
        match mark_unseen(problem, answer) {
            Marking::Right { .. } => {}
            Marking::Wrong { .. } => {
                let answer = problem.answer_to_show();
                return Err(t!(worksheet_answer_differs, given = cell, answer));
            }
            _ if is_wording && question.prompt.is_none() => question.prompt = Some(cell.clone()),
            _ if problems[other].is_ok() => return Err(t!(worksheet_two_on_a_line).into()),
            _ => return Err(t!(worksheet_odd_cell, cell)),
        }
    }
    Ok(question)
}

fn is_prose(cell: &str) -> bool {
    cell.chars().filter(|c| c.is_alphabetic()).count() * 2 > cell.chars().count()
}

/// Without the list's label, or the quotes that a spreadsheet puts round a cell.
fn cells(line: &str, place: usize) -> Vec<String> {
    let parts: Vec<&str> = match line.rsplit_once('|') {
        Some((wording, expression)) => vec![wording, expression],
        None => line.split('\t').collect(),
    };
    let unquoted = |part: &&str| {
        let cell = text::tidy(part.trim_matches(text::is_invisible));
        let inside = cell
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'));
        inside.map_or(cell.clone(), |inside| inside.replace("\"\"", "\""))
    };
    let mut cells: Vec<String> = parts.iter().map(unquoted).collect();
    cells.retain(|cell| !cell.is_empty());
    if cells.len() > 1 && cells[0].bytes().all(|byte| byte.is_ascii_digit()) {
        cells.remove(0);
    } else if let Some(first) = cells.first_mut()
        && let Some(label) = LABEL.captures(first)
        && label
            .name("place")
            .is_none_or(|number| number.as_str() == place.to_string())
        && label
            .name("capital")
            .is_none_or(|letter| usize::from(letter.as_str().as_bytes()[0] - b'A') + 1 == place)
    {
        *first = first[label[0].len()..].trim().into();
    }
    if let Some(last) = cells.last_mut() {
        *last = MARKS
            .replace(last, "")
            .trim_start_matches(['=', ' '])
            .into();
    }
    cells.retain(|cell| !cell.is_empty());
    cells
}

/// The lines that would give these questions.
pub fn as_text(questions: &[WrittenQuestion]) -> String {
    let line = |question: &WrittenQuestion| {
        let wording = question
            .prompt
            .as_ref()
            .map(|prompt| format!("{prompt} | "));
        let remainder = question.remainder.map(|_| " with remainder");
        [
            wording.as_deref(),
            Some(&question.expression),
            remainder,
            Some("\n"),
        ]
        .into_iter()
        .flatten()
        .collect::<String>()
    };
    questions.iter().map(line).collect()
}
