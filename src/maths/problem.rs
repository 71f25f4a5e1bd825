//! A problem that is known to have an answer.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::expr::{Exact, Expr, Op, Style, number};
use super::parse::{ExpressionError, parse};

/// An expression, and whether its answer is wanted as a quotient and remainder.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Problem {
    pub(crate) expr: Expr,
    pub(crate) answer: Answer,
}

/// An exact answer. It displays as a child would type it: `12`, `-3/2` or `1 R 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub(crate) value: Exact,
    pub(crate) remainder: Option<i128>,
}

impl Answer {
    pub(crate) fn exact(value: Exact) -> Self {
        Self {
            value,
            remainder: None,
        }
    }

    pub(crate) fn divided(quotient: i128, remainder: i128) -> Self {
        Self {
            value: quotient.into(),
            remainder: Some(remainder),
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&number(self.value, Style::Ascii))?;
        self.remainder
            .map_or(Ok(()), |remainder| write!(f, " R {remainder}"))
    }
}

impl Problem {
    /// Reads whole numbers, fractions and mixed numbers joined by `+ - − * × x / ÷ :` and brackets.
    pub fn parse(expression: &str, remainder: bool) -> Result<Self, ExpressionError> {
        Self::new(parse(expression)?, remainder)
    }

    pub(crate) fn new(expr: Expr, remainder: bool) -> Result<Self, ExpressionError> {
        let expr = match expr {
            Expr::Number(n) if !n.is_integer() => {
                Expr::binary(Op::Div, Expr::whole(*n.numer()), Expr::whole(*n.denom()))
            }
            expr => expr,
        };
        let value = expr.value()?;
        let answer = match expr.as_whole_pair() {
            _ if !remainder => Answer::exact(value),
            Some((Op::Div, a, b)) if a >= 0 && b > 0 => Answer::divided(a / b, a % b),
            _ => return Err(ExpressionError::NoRemainder),
        };
        Ok(Self { expr, answer })
    }

    pub fn answer(&self) -> Answer {
        self.answer
    }

    pub fn wants_remainder(&self) -> bool {
        self.answer.remainder.is_some()
    }

    /// The ASCII form, such as `7 + (-3) / 4`.
    pub fn expression(&self) -> String {
        self.expr.write(Style::Ascii)
    }
}

/// The form for people, such as `7 + (−3) ÷ 4`.
impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.expr.write(Style::Pretty))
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
        Self::parse(&stored.expression, stored.remainder)
    }
}
