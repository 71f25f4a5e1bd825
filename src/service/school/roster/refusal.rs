//! Turns a roster's problems into one error.

use crate::locales::{Phrase, Text, t};
use crate::roster::{Problem, Remedy};
use crate::service::core::{Code, Error, FieldError};
use crate::text;

pub fn refusal(problems: Vec<Problem>) -> Error {
    let mut detail = Text::from(t!(roster_nothing_imported));
    if let Some(Problem {
        row,
        reason,
        remedy,
    }) = problems.first()
    {
        let cause = match row {
            Some(row) => t!(roster_on_row, row, reason),
            None => reason.clone(),
        };
        detail = detail.then(cause).then_all(remedy.map(how_to_use));
    }
    let more = (problems.len() > 1).then(|| t!(roster_more_problems, count = problems.len()));
    let listed = |Problem {
                      row,
                      reason,
                      remedy,
                  }| FieldError {
        row,
        parameter: remedy.map(text::word),
        detail: reason,
        ..Default::default()
    };
    Code::InvalidRoster
        .because(detail.then_all(more))
        .listing(problems.into_iter().map(listed).collect())
}

fn how_to_use(remedy: Remedy) -> Phrase {
    match remedy {
        Remedy::Encoding => t!(remedy_encoding),
        Remedy::Sheet => t!(remedy_sheet),
        Remedy::HeadingRow => t!(remedy_heading_row),
        Remedy::Columns => t!(remedy_columns),
        Remedy::KeepRows => t!(remedy_keep_rows),
        Remedy::SkipRows => t!(remedy_skip_rows),
        Remedy::Matches => t!(remedy_matches),
    }
}
