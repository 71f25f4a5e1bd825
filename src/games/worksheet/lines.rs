//! Questions as teachers type them, or paste them from a document or a spreadsheet.

use std::sync::LazyLock;

use regex::Regex;

use super::written::WrittenQuestion;
use crate::locales::{Text, t};
use crate::maths::{ExpressionError, Marking, Problem, has_remainder, mark_unseen};
use crate::text;

/// A list's number, letter or bullet. A number in brackets could be part of a sum.
static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = concat!(
        r"^(([Qq]|[Qq]uestion )[0-9]+[.):]?( |$)|([0-9]{1,3}|[A-Za-z])(\)|\.( |$))|\([A-Za-z]\)|",
        r"\((?<place>[0-9]{1,3})\)( |$)|[•◦▪●\x{F0B7}]|[*·] )",
    );
    Regex::new(pattern).expect("the pattern is fixed")
});

/// The lines that aren't blank, each with its number as an editor shows it.
pub fn numbered(typed: &str) -> Vec<(usize, &str)> {
    // A word processor has line breaks of its own.
    let breaks = ['\r', '\u{B}', '\u{C}', '\u{2028}', '\u{2029}'];
    let lines = typed.lines().flat_map(|line| line.split(breaks));
    (1..)
        .zip(lines)
        .filter(|(_, line)| !text::is_blank(line))
        .collect()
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
    let is_sum = |at: &usize| problems[*at].as_ref().is_ok_and(|it| !it.is_bare_number());
    // With no sum among them, the last cell is the one whose fault is reported.
    let Some(at) = (0..cells.len()).find(is_sum).or(cells.len().checked_sub(1)) else {
        return Err(t!(worksheet_only_a_number).into());
    };
    let problem = problems[at].as_ref().map_err(|error| match error {
        ExpressionError::Syntax { .. } | ExpressionError::TooLong if is_prose(&cells[at]) => {
            t!(worksheet_needs_calculation).into()
        }
        error => error.text(),
    })?;
    let mut question = WrittenQuestion::new(&cells[at]);
    for (other, cell) in cells.iter().enumerate().filter(|(other, _)| *other != at) {
        let divided = has_remainder(cell).then(|| Problem::parse(&cells[at], true).ok());
        let divided = divided.flatten();
        let problem = divided.as_ref().unwrap_or(problem);
        // A spreadsheet's other columns, such as a topic or `12 cm`, mustn't become the question.
        let is_wording = cell.contains(char::is_alphabetic)
            && (line.contains('|') || cell.ends_with('?') || (other < at && cell.contains(' ')));
        match mark_unseen(problem, cell) {
            Marking::Right { .. } if divided.is_some() => question.remainder = Some(true),
            Marking::Right { .. } => {}
            Marking::Wrong { .. } => {
                let answer = problem.answer_to_show();
                return Err(t!(worksheet_answer_differs, given = cell, answer));
            }
            _ if is_wording && question.prompt.is_none() => question.prompt = Some(cell.clone()),
            _ if is_sum(&other) => return Err(t!(worksheet_two_on_a_line).into()),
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
    {
        *first = first[label[0].len()..].trim().into();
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
