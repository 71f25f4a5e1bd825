//! Worked steps, as a primary teacher would say them.

mod columns;
mod division;
mod fractions;
mod order;
mod signs;
mod step;
mod whole;
mod working;

pub use step::{ColumnMark, Columns, DivisionLine, LongDivision, Step};
use working::Working;

use super::expr::{Style, number};
use super::problem::Problem;
use crate::locales::t;

/// The steps that solve a problem. The last one, of kind `answer`, states the result.
pub fn explain(problem: &Problem) -> Vec<Step> {
    work_out(problem).steps
}

pub fn work_out(problem: &Problem) -> Working {
    let mut work = Working::default();
    let answer = problem.answer;
    match (problem.expr.as_whole_pair(), answer.remainder) {
        (Some((_, a, b)), Some(remainder)) => {
            division::divide(&mut work, a, b);
            let quotient = answer.value.to_integer();
            let text = t!(
                step_answer_with_remainder,
                problem = problem.to_string(),
                quotient,
                remainder
            );
            work.say("answer", text)
                .shows(format!("{a} = {} * {b} + {remainder}", answer.value));
        }
        _ => {
            order::simplify(&mut work, problem.expr.clone());
            fractions::as_mixed_number(&mut work, answer.value);
            let text = t!(
                step_answer,
                problem = problem.to_string(),
                answer = number(answer.value, Style::Pretty)
            );
            work.say("answer", text)
                .shows(format!("{} = {answer}", problem.expression()))
                .expression = Some(answer.to_string());
        }
    }
    work
}
