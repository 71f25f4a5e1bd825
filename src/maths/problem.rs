//! A problem that is known to have an answer.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::digits::decimal_places;
use super::expr::{Exact, Expr, Op};
use super::parse::{ExpressionError, read_task};
use super::task::Task;
use super::write::{Notation, padded};
use crate::locales::{Text, one_of, t};

/// What is asked, and whether its answer is wanted as a quotient and remainder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Problem {
    pub(crate) task: Task,
    pub(crate) answer: Answer,
}

/// An exact answer. It displays as a child would type it: `12`, `-3/2`, `0.75`, `60%` or `1 R 2`.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Answer {
    pub(crate) value: Exact,
    pub(crate) remainder: Option<i128>,
    pub(crate) notation: Notation,
    /// The decimal places that are written even if they hold zeros, as after rounding.
    places: u8,
}

impl Answer {
    pub(crate) fn exact(value: Exact) -> Self {
        Self {
            value,
            remainder: None,
            notation: Notation::Fraction,
            places: 0,
        }
    }

    pub(crate) fn divided(quotient: i128, remainder: i128) -> Self {
        Self {
            remainder: Some(remainder),
            ..Self::exact(quotient.into())
        }
    }

    /// The number, without any remainder.
    pub(crate) fn written(&self) -> Expr {
        match self.places {
            0 => self.notation.number(self.value),
            places => padded(self.value, places.into()),
        }
    }
}

/// Answers of one value are equal, however they are written.
impl PartialEq for Answer {
    fn eq(&self, other: &Self) -> bool {
        (self.value, self.remainder) == (other.value, other.remainder)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.written().typed().replace(['(', ')'], ""))?;
        self.remainder
            .map_or(Ok(()), |remainder| write!(f, " R {remainder}"))
    }
}

impl Problem {
    /// Reads a calculation such as `15% of 40` or `2(3 + 4)²`, an equation such as `? × 7 = 56`, or
    /// a request such as `round 3.14 to 1 dp`.
    pub fn parse(expression: &str, remainder: bool) -> Result<Self, ExpressionError> {
        let (task, says_remainder) = read_task(expression)?;
        Self::set(task, remainder || says_remainder)
    }

    pub(crate) fn new(expr: Expr, remainder: bool) -> Result<Self, ExpressionError> {
        Self::set(Task::Calculate(expr), remainder)
    }

    pub(crate) fn set(task: Task, remainder: bool) -> Result<Self, ExpressionError> {
        let task = match task {
            Task::Calculate(Expr::Number(n)) if !n.is_integer() => {
                let [top, bottom] = [*n.numer(), *n.denom()].map(Expr::whole);
                Task::Calculate(Expr::binary(Op::Div, top, bottom))
            }
            Task::Calculate(expr @ Expr::Binary(..)) if is_sum_of_percentages(&expr) => {
                Task::Convert(expr, Notation::Percent)
            }
            task => task,
        };
        if task.exprs().iter().any(|it| it.has(could_be_a_discount)) {
            return Err(ExpressionError::PercentOfWhat);
        }
        let (value, notation) = task.solve()?;
        let mut answer = Answer {
            notation,
            ..Answer::exact(value)
        };
        match &task {
            Task::Calculate(expr) if remainder => match expr.as_whole_pair() {
                Some((Op::Div, a, b)) if a >= 0 && b > 0 => answer = Answer::divided(a / b, a % b),
                _ => return Err(ExpressionError::NoRemainder),
            },
            _ if remainder => return Err(ExpressionError::NoRemainder),
            Task::Convert(_, Notation::Decimal) if decimal_places(value).is_none() => {
                return Err(ExpressionError::NoExactDecimal);
            }
            Task::Round(_, place @ ..0) => answer.places = place.unsigned_abs() as u8,
            _ => {}
        }
        Ok(Self { task, answer })
    }

    pub fn answer(&self) -> Answer {
        self.answer
    }

    pub fn wants_remainder(&self) -> bool {
        self.answer.remainder.is_some()
    }

    /// The ASCII form, such as `7 + (-3) / 4`.
    pub fn expression(&self) -> String {
        self.task.ascii()
    }

    /// The problem as a question, such as `What is 7 × 8?`
    pub fn question(&self) -> String {
        let problem = self.task.wording();
        let question = match &self.task {
            Task::Missing(..) => t!(ask_missing, problem),
            Task::Pick(end, choices) => t!(
                ask_pick,
                choices = one_of(choices.iter().map(Expr::pretty)),
                end = end.word(choices.len())
            ),
            Task::Common(..) => t!(ask_common, problem),
            Task::Calculate(Expr::Of(share, _)) if share.as_percentage().is_some() => {
                t!(ask_percentage, problem)
            }
            _ => t!(ask_value, problem),
        };
        let remainder = self.wants_remainder().then_some(t!(ask_remainder));
        question.then_all(remainder).to_string()
    }

    /// A calculation in mixed numbers has a mixed number for its answer, where [`Self::answer`]
    /// displays a fraction.
    pub(crate) fn neat_answer(&self) -> Expr {
        let is_mixed = |node: &Expr| matches!(node, Expr::Mixed(_));
        match self.answer.written() {
            Expr::Number(n) if self.calculation().is_some_and(|expr| expr.has(is_mixed)) => {
                Notation::Mixed.number(n)
            }
            written => written,
        }
    }

    /// The problem for people, to go within a sentence.
    pub(crate) fn wording(&self) -> Text {
        self.task.wording()
    }

    /// The wording of a problem whose [`Self::expression`] was stored.
    pub(crate) fn wording_of(expression: &str) -> Text {
        let problem = Self::from_stored(expression, false);
        problem.map_or_else(|_| Text::maths(expression), |problem| problem.wording())
    }

    fn from_stored(expression: &str, remainder: bool) -> Result<Self, ExpressionError> {
        match whole_pair(expression) {
            Some(pair) => Self::new(pair, remainder),
            None => Self::parse(expression, remainder),
        }
    }

    /// The answer for a child or a teacher to read.
    pub(crate) fn answer_to_show(&self) -> Text {
        Text::maths(self.answer_as_typed())
    }

    /// The same, as it is typed in Britain.
    pub(crate) fn answer_as_typed(&self) -> String {
        match self.neat_answer() {
            mixed @ Expr::Mixed(_) => mixed.typed(),
            _ => self.answer.to_string(),
        }
    }

    /// The kind of number to type. It doesn't say whether this one happens to come out whole.
    pub(crate) fn answer_format(&self) -> &'static str {
        let has = |test: fn(&Expr) -> bool| self.task.exprs().iter().any(|expr| expr.has(test));
        let has_fractions = has(|it| it.as_number().is_some_and(|n| !n.is_integer()));
        let gives_whole = matches!(self.task, Task::Missing(..) | Task::Calculate(Expr::Of(..)));
        match (&self.task, self.answer.notation) {
            _ if self.wants_remainder() => "remainder",
            (Task::Round(_, 0..), _) => "integer",
            (Task::Convert(..), Notation::Percent) => "percent",
            (Task::Convert(..), Notation::Mixed) => "mixed_number",
            (Task::Convert(..), Notation::Fraction) => "fraction",
            (Task::Pick(..), _) if has(|it| matches!(it, Expr::Mixed(_))) => "fraction",
            (_, Notation::Decimal | Notation::Percent) => match self.answer.written() {
                Expr::Number(n) if !n.is_integer() => "fraction",
                _ => "decimal",
            },
            _ if !self.answer.value.is_integer() || (has_fractions && !gives_whole) => "fraction",
            _ => "integer",
        }
    }

    /// The expression, if its value is all that is asked.
    pub(crate) fn calculation(&self) -> Option<&Expr> {
        match &self.task {
            Task::Calculate(expr) => Some(expr),
            _ => None,
        }
    }

    pub(crate) fn as_whole_pair(&self) -> Option<(Op, i128, i128)> {
        self.calculation()?.as_whole_pair()
    }

    /// The chance of being right by guessing.
    pub(crate) fn luck(&self) -> f64 {
        match &self.task {
            Task::Pick(_, choices) => 1.0 / choices.len() as f64,
            _ => 0.0,
        }
    }
}

fn is_sum_of_percentages(expr: &Expr) -> bool {
    match expr {
        Expr::Binary(Op::Add | Op::Sub, a, b) => {
            is_sum_of_percentages(a) && is_sum_of_percentages(b)
        }
        _ => expr.as_percentage().is_some(),
    }
}

/// A calculator's `80 − 25%` is 60, and a textbook's `1 − 25%` is 0.75.
fn could_be_a_discount(expr: &Expr) -> bool {
    let Expr::Binary(Op::Add | Op::Sub, amount, change) = expr else {
        return false;
    };
    let is_large = amount.value().is_ok_and(|n| n > 1.into());
    is_large && change.as_percentage().is_some() && !is_sum_of_percentages(amount)
}

/// The form for people, such as `7 + (−3) ÷ 4`.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.task.wording().fmt(f)
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    expression: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    remainder: bool,
}

impl From<Problem> for Stored {
    fn from(problem: Problem) -> Self {
        Self {
            expression: problem.expression(),
            remainder: problem.wants_remainder(),
        }
    }
}

impl TryFrom<Stored> for Problem {
    type Error = ExpressionError;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        Self::from_stored(&stored.expression, stored.remainder)
    }
}

/// Each answer loads dozens of problems such as `7 * 8`, which need none of the parser's care.
fn whole_pair(stored: &str) -> Option<Expr> {
    let (left, rest) = stored.split_once(' ')?;
    let (sign, right) = rest.split_once(' ')?;
    let op = match sign {
        "+" => Op::Add,
        "-" => Op::Sub,
        "*" => Op::Mul,
        "/" => Op::Div,
        _ => return None,
    };
    let whole = |digits: &str| Some(Expr::whole(digits.parse::<u16>().ok()?.into()));
    Some(Expr::binary(op, whole(left)?, whole(right)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_pair_is_read_as_the_parser_reads_it() {
        let numbers = [0, 1, 3, 4, 12, 100, 65_535];
        let pairs = numbers.iter().flat_map(|a| numbers.map(|b| (a, b)));
        for (a, b) in pairs {
            for (sign, remainder) in "+-*//".chars().zip([false, false, false, false, true]) {
                let expression = format!("{a} {sign} {b}");
                assert!(whole_pair(&expression).is_some());
                let parsed = Problem::parse(&expression, remainder);
                let stored = Stored {
                    expression,
                    remainder,
                };
                assert_eq!(Problem::try_from(stored), parsed);
            }
        }
    }
}
