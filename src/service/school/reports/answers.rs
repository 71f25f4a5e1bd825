//! Reading a pupil's answers back from the log.

use std::collections::HashSet;

use crate::games::kit::{MarkedAnswer, Turn};
use crate::locales::Text;
use crate::maths::Problem;
use crate::model::Time;
use crate::service::core::Result;
use crate::store::LoggedTurn;

/// What a pupil first made of a question. A quiz's second go at one is not among these.
pub struct FirstAnswer {
    pub marked: MarkedAnswer,
    pub at: Time,
}

impl FirstAnswer {
    pub fn was_hinted(&self) -> bool {
        !self.marked.unaided
    }

    pub fn was_right_unaided(&self) -> bool {
        self.marked.correct && self.marked.unaided
    }
}

/// Each game's turns must come in the order in which they were taken.
pub fn first_answers<'a>(
    log: impl IntoIterator<Item = &'a LoggedTurn>,
) -> Result<Vec<FirstAnswer>> {
    let mut asked = HashSet::new();
    let mut answers = Vec::new();
    for logged in log {
        if let Turn::Answer(marked) = logged.turn()?
            && marked.practice.is_none()
            && asked.insert((logged.session_id, marked.number))
        {
            let at = logged.created_at;
            answers.push(FirstAnswer { marked, at });
        }
    }
    Ok(answers)
}

/// In a quiz, the value behind the letter.
pub fn value_given(answer: &MarkedAnswer) -> String {
    answer
        .value
        .map_or_else(|| answer.answer.clone(), |value| value.to_string())
}

/// A quiz keeps it from a pupil who has another go, so it may have to be worked out.
pub fn right_answer(answer: &MarkedAnswer) -> String {
    let work_out = || {
        Some(
            Problem::parse(&answer.expression, false)
                .ok()?
                .answer()
                .to_string(),
        )
    };
    answer
        .right_answer
        .clone()
        .or_else(work_out)
        .unwrap_or_default()
}

pub fn right_answer_text(answer: &MarkedAnswer) -> String {
    Text::maths(right_answer(answer)).to_string()
}
