//! Worked examples, which belong to no game and cost nothing.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::locales::Text;
use crate::maths::{self, Mistake, Problem, Step};
use crate::service::core::Result;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Right,
    Wrong,
    Unreadable,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Explanation {
    /// The expression as it was understood, in ASCII.
    pub expression: String,
    /// The exact answer, such as `12`, `-3/2` or `1 R 2`.
    pub result: String,
    /// The same for people, in the reader's locale.
    pub result_text: String,
    pub steps: Vec<Step>,
    /// Present when an answer was sent.
    pub verdict: Option<Verdict>,
    /// Why the answer can't be read, what may have gone wrong, or a neater way to write it.
    pub feedback: Option<String>,
    pub mistake: Option<Mistake>,
}

pub fn explain(expression: &str, remainder: bool, answer: Option<&str>) -> Result<Explanation> {
    let problem = Problem::parse(expression, remainder)?;
    let mut explanation = Explanation {
        expression: problem.expression(),
        result: problem.answer().to_string(),
        result_text: Text::maths(problem.answer()).to_string(),
        steps: maths::explain(&problem),
        verdict: None,
        feedback: None,
        mistake: None,
    };
    match answer.map(|answer| maths::judge(&problem, answer)) {
        None => {}
        Some(maths::Verdict::Right { note }) => {
            explanation.verdict = Some(Verdict::Right);
            explanation.feedback = note;
        }
        Some(maths::Verdict::Unreadable { reason }) => {
            explanation.verdict = Some(Verdict::Unreadable);
            explanation.feedback = Some(reason.into());
        }
        Some(maths::Verdict::Wrong { given }) => {
            let mistake = maths::diagnose(&problem, given);
            explanation.verdict = Some(Verdict::Wrong);
            explanation.feedback = mistake.as_ref().map(|mistake| mistake.text.clone());
            explanation.mistake = mistake;
        }
    }
    Ok(explanation)
}
