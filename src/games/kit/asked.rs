//! A problem as it is put to the player.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::turn::NamedMistake;
use crate::locales::{Text, t};
use crate::maths::{Answer, Marking, Problem, diagnose, mark, mark_unseen};

#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Asked {
    pub problem: Problem,
    /// A teacher's own words. The player then isn't shown the problem until they have answered.
    pub wording: Option<String>,
    /// The answer as the teacher would write it, where the problem's own won't do.
    pub key: Option<String>,
    /// The teacher gave the answer and no calculation, so we know no working, mistake or skill.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_answer_only: bool,
}

impl From<Problem> for Asked {
    fn from(problem: Problem) -> Self {
        Self {
            problem,
            wording: None,
            key: None,
            is_answer_only: false,
        }
    }
}

impl Asked {
    pub fn prompt(&self) -> String {
        self.wording
            .clone()
            .unwrap_or_else(|| self.problem.question())
    }

    pub(crate) fn answer_to_show(&self) -> Text {
        Text::maths(self.answer_as_typed())
    }

    pub fn answer_as_typed(&self) -> String {
        self.key
            .clone()
            .unwrap_or_else(|| self.problem.answer_as_typed())
    }

    /// The problem, if the question was set with one.
    pub fn calculation(&self) -> Option<&Problem> {
        (!self.is_answer_only).then_some(&self.problem)
    }

    pub(crate) fn mistake_behind(&self, given: Answer) -> Option<NamedMistake> {
        let mut mistake = NamedMistake::from(diagnose(self.calculation()?, given)?);
        if self.wording.is_some() && mistake.code == "wrong_operation" {
            // The usual words point to a sign, which a question in words doesn't have.
            mistake.text = t!(feedback_choose_operation).into();
        }
        Some(mistake)
    }

    pub(crate) fn mark(&self, typed: &str) -> Marking {
        match self.wording {
            Some(_) => mark_unseen(&self.problem, typed),
            None => mark(&self.problem, typed),
        }
    }
}
