//! One line of a worksheet: which of its cells is the wording, the calculation and the answer.

use std::sync::LazyLock;

use regex::Regex;

use super::paste::cells;
use super::written::WrittenQuestion;
use crate::locales::{Text, t};
use crate::maths::homework::LoneNumber;
use crate::maths::local::{as_typed_locally, in_english};
use crate::maths::typing::CURRENCIES;
use crate::maths::{ExpressionError, Marking, Problem, has_remainder, mark_unseen};

static UNITS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^[^A-Za-z]*[0-9] ?(p|[cmk]?m|[km]?g|m?l)\b").expect("the pattern is fixed")
});

/// `place` counts the questions from 1.
pub fn read(line: &str, place: usize) -> Result<WrittenQuestion, Text> {
    let typed = cells(line, place);
    let cells = Vec::from_iter(typed.iter().map(|cell| in_english(cell)));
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
        ExpressionError::Syntax { .. } if at > 0 && is_prose(&cells[at]) => {
            t!(worksheet_answer_not_a_number).into()
        }
        ExpressionError::Syntax { .. } | ExpressionError::TooLong if is_prose(&cells[at]) => {
            t!(worksheet_needs_calculation).into()
        }
        error => error.text(),
    })?;
    let mut question = WrittenQuestion::new(&cells[at]);
    for (other, cell) in cells.iter().enumerate().filter(|(other, _)| *other != at) {
        let answer = cell.trim_start_matches(|c| CURRENCIES.contains(c));
        let cell = &typed[other];
        question.expect(answer);
        let problem = &question.asked().map_err(|error| error.text())?.problem;
        // A spreadsheet's other columns, such as a topic or `12 cm`, mustn't become the question.
        let is_wording = cell.contains(char::is_alphabetic)
            && (line.contains('|') || cell.ends_with('?') || (other < at && cell.contains(' ')));
        match mark_unseen(problem, answer) {
            Marking::Right { .. } => {}
            Marking::Wrong { .. } => {
                let answer = problem.answer_to_show();
                let remedy = question
                    .has_unclear_remainder(true)
                    .then_some(t!(worksheet_what_of_remainder));
                return Err(t!(worksheet_answer_differs, given = cell, answer).then_all(remedy));
            }
            _ if question.has_unclear_remainder(true)
                && problems[other].is_ok()
                && !is_sum(&other) =>
            {
                return Err(t!(worksheet_what_of_remainder).into());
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

/// The lines that would give these questions, in the reader's locale.
pub fn as_text(questions: &[WrittenQuestion]) -> String {
    let line = |question: &WrittenQuestion| {
        let wording = question
            .prompt
            .as_ref()
            .map(|prompt| format!("{prompt} | "));
        let remainder = question.remainder.map_or("", |_| " with remainder");
        let [expression, remainder] = [&question.expression, remainder].map(as_typed_locally);
        format!("{}{expression}{remainder}\n", wording.unwrap_or_default())
    };
    questions.iter().map(line).collect()
}
