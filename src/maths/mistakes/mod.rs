//! Known faulty procedures, run on a problem to see which one gives a child's wrong answer.

mod decimals;
mod expression;
mod found;
mod fractions;
mod order;
mod powers;
mod shares;
mod tasks;
mod whole;

use found::Found;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::expr::{Exact, Op};
use super::problem::{Answer, Problem};
use crate::locales::Text;

/// What may have gone wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Mistake {
    /// A stable name, such as `lost_carry`. More may be added.
    pub code: String,
    /// A gentle sentence for the child. It never states the answer.
    pub text: String,
}

const KEY_PREFIX: &str = "mistake_";

impl Mistake {
    /// What to say about the mistake with this code.
    pub(crate) fn wording(code: &str) -> Text {
        Text::Message {
            key: format!("{KEY_PREFIX}{code}").into(),
            args: Default::default(),
        }
    }
}

/// The likeliest faulty procedure that gives `given`, if any does.
pub fn diagnose(problem: &Problem, given: Answer) -> Option<Mistake> {
    if given == problem.answer {
        return None;
    }
    let mut found = Found::default();
    tasks::mistakes(&mut found, problem);
    let fitting = found.0.iter().filter(|wrong| wrong.answer == given);
    let mistake = match fitting.min_by_key(|wrong| wrong.likelihood) {
        Some(wrong) => wrong.mistake,
        None => decimals::resemblance(problem.answer, given.value)?,
    };
    Some(Mistake {
        code: mistake.key().trim_start_matches(KEY_PREFIX).into(),
        text: mistake.to_string(),
    })
}

/// The wrong answers that children give to a small fact, whose own answer is `right`.
pub fn distractors(op: Op, a: i128, b: i128, right: i128) -> impl Iterator<Item = i128> {
    let mut found = Found::default();
    whole::written(&mut found, op, a, b);
    expression::other_operations(&mut found, op, a.into(), b.into());
    expression::slips(&mut found, right, !op.binds_tightly());
    let values = found.0.into_iter().map(|wrong| wrong.answer.value);
    let whole = values
        .filter(Exact::is_integer)
        .map(|value| value.to_integer());
    whole.filter(move |wrong| *wrong != right)
}
