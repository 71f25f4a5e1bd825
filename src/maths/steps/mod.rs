//! Worked steps, as a primary teacher would say them.

mod columns;
mod comparing;
mod converting;
mod decimals;
mod division;
mod factors;
mod fractions;
mod missing;
mod operation;
mod order;
mod powers;
mod products;
mod rounding;
mod shares;
mod signs;
mod step;
mod sums;
mod working;

pub use step::{ColumnMark, Columns, DivisionLine, LongDivision, Step, StepGroup};
use working::Working;

use super::digits::place_of;
use super::expr::{Expr, Op};
use super::problem::Problem;
use super::task::Task;
use super::write::{Notation, Style};
use crate::locales::{Text, t};

/// The steps that solve a problem. The last one, of kind `answer`, states the result.
pub fn explain(problem: &Problem) -> Vec<Step> {
    work_out(problem).steps
}

pub fn work_out(problem: &Problem) -> Working {
    let mut working = Working::default();
    let work = &mut working;
    let written = problem.answer.written();
    let answer = Text::maths(written.write(Style::Pretty).replace(['(', ')'], ""));
    let mut conclusion = t!(step_answer_is, problem = problem.wording(), answer);
    let mut equation = None;
    match &problem.task {
        Task::Calculate(_) if problem.wants_remainder() => {
            with_remainder(work, problem);
            return working;
        }
        Task::Calculate(expr) => {
            calculate(work, expr, problem.answer.notation);
            let answer = problem.neat_answer().pretty();
            conclusion = t!(step_answer, problem = expr.pretty(), answer);
            equation = Some((expr.clone(), written));
        }
        Task::Missing(left, right) => {
            missing::find(work, left, right);
            let [left, right] = [left, right].map(|side| super::missing::filled(side, &written));
            let check = left.equals(&right);
            conclusion = t!(step_answer_missing, answer, check);
            equation = Some((left, right));
        }
        Task::Convert(expr, notation) => {
            let towards = if *notation == Notation::Decimal {
                *notation
            } else {
                Notation::of([expr])
            };
            let number = order::as_one_number(work, expr, towards);
            converting::convert(work, &number, *notation);
            equation = Some((expr.clone(), written));
        }
        Task::Round(expr, place) => {
            let number = order::simplify(work, expr.clone(), Notation::Decimal);
            rounding::round(work, &number, *place);
        }
        Task::Pick(_, choices) => comparing::compare(work, choices),
        Task::Common(shared, numbers) => {
            factors::common(work, *shared, numbers, problem.answer.value.to_integer());
        }
    }
    let last = work.say("answer", conclusion);
    last.expression = Some(problem.answer.to_string());
    if let Some((left, right)) = equation {
        last.equates(&left, &right);
    }
    working
}

fn calculate(work: &mut Working, expr: &Expr, notation: Notation) {
    let result = order::simplify(work, expr.clone(), notation);
    let Some(value) = result.as_number() else {
        return;
    };
    match expr.as_whole_pair() {
        Some((Op::Div, _, by)) if place_of(by.into()).is_some() => {
            converting::convert(work, &result, Notation::Decimal);
        }
        _ if matches!(notation.number(value), Expr::Decimal(_)) => {
            converting::convert(work, &result, Notation::Decimal);
        }
        _ if matches!(result, Expr::Number(_)) => fractions::as_mixed_number(work, value),
        _ => {}
    }
}

fn with_remainder(work: &mut Working, problem: &Problem) {
    let Some((_, a, b)) = problem.as_whole_pair() else {
        return;
    };
    let (quotient, remainder) = (a / b, a % b);
    division::divide(work, a, b);
    let text = t!(
        step_answer_with_remainder,
        problem = problem.wording(),
        quotient,
        remainder
    );
    work.say("answer", text)
        .shows(format!("{a} = {quotient} * {b} + {remainder}"));
}
