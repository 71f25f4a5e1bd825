//! Why a problem can't be read or worked out.

use std::fmt;

use crate::locales::{Text, t};
use crate::maths::expr::Undefined;

pub const MAX_LENGTH: usize = 200;
pub const MAX_DEPTH: usize = 10;

pub type Parsed<T> = Result<T, ExpressionError>;

/// Why an expression can't be worked out.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExpressionError {
    /// `position` counts characters from 0.
    Syntax {
        position: usize,
        expected: &'static str,
    },
    TooLong,
    TooDeep,
    TooLarge,
    DivisionByZero,
    NoRemainder,
    /// People disagree about what `6 ÷ 2(1 + 2)` means.
    Ambiguous,
    NoExactRoot,
    NoExactDecimal,
    /// No number fits, or more than one does.
    NoSingleAnswer,
    /// An equation has no missing number, or several.
    NotOneGap,
    /// `80 − 25%` doesn't say what the percentage is of.
    PercentOfWhat,
}

impl ExpressionError {
    pub(crate) fn text(&self) -> Text {
        match *self {
            Self::Syntax { position, expected } => {
                t!(syntax_error, expected, character = position + 1)
            }
            Self::TooLong => t!(expression_too_long, most = MAX_LENGTH),
            Self::TooDeep => t!(expression_too_deep, most = MAX_DEPTH),
            Self::TooLarge => t!(expression_too_large).into(),
            Self::DivisionByZero => t!(expression_divides_by_zero).into(),
            Self::NoRemainder => t!(expression_has_no_remainder).into(),
            Self::Ambiguous => t!(expression_is_ambiguous).into(),
            Self::NoExactRoot => t!(expression_has_no_exact_root).into(),
            Self::NoExactDecimal => t!(expression_has_no_exact_decimal).into(),
            Self::NoSingleAnswer => t!(expression_has_no_single_answer).into(),
            Self::PercentOfWhat => t!(expression_percent_of_what).into(),
            Self::NotOneGap => t!(expression_needs_one_gap).into(),
        }
    }
}

impl fmt::Display for ExpressionError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text().fmt(f)
    }
}

impl std::error::Error for ExpressionError {}

impl From<Undefined> for ExpressionError {
    fn from(undefined: Undefined) -> Self {
        match undefined {
            Undefined::DivisionByZero => Self::DivisionByZero,
            Undefined::TooLarge => Self::TooLarge,
            Undefined::NoExactRoot => Self::NoExactRoot,
            Undefined::NoSingleAnswer => Self::NoSingleAnswer,
        }
    }
}
