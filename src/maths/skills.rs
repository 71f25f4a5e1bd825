//! The ladder of skills, and where a problem stands on it.

use super::expr::{Flat, Op, Style, digits, regroupings};
use super::problem::Problem;
use crate::locales::t;

macro_rules! skills {
    ($($variant:ident: $code:ident at $rung:literal,)*) => {
        /// A kind of problem that is practised and rated by itself.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Skill { $($variant,)* }

        impl Skill {
            /// Easiest first.
            pub const ALL: &[Skill] = &[$(Skill::$variant,)*];

            pub fn code(self) -> &'static str {
                match self { $(Skill::$variant => stringify!($code),)* }
            }

            pub fn name(self) -> &'static str {
                let name = match self {
                    $(Skill::$variant => pastey::paste!(t!([<skill_ $code>])),)*
                };
                name.as_str()
            }

            /// The difficulty of the skill's middling problem, on the rating scale.
            pub fn rung(self) -> f64 {
                match self { $(Skill::$variant => $rung,)* }
            }
        }
    };
}

skills! {
    AddWithin10: add_within_10 at 0.0,
    SubtractWithin10: subtract_within_10 at 0.5,
    AddWithin20: add_within_20 at 1.0,
    SubtractWithin20: subtract_within_20 at 1.5,
    AddAndSubtract: add_and_subtract at 2.0,
    AddWithin100: add_within_100 at 2.5,
    TimesTables: times_tables at 3.0,
    SubtractWithin100: subtract_within_100 at 3.3,
    DivisionFacts: division_facts at 3.7,
    ColumnAddition: column_addition at 4.1,
    Remainders: remainders at 4.5,
    ColumnSubtraction: column_subtraction at 5.0,
    OrderOfOperations: order_of_operations at 5.4,
    LongMultiplication: long_multiplication at 5.8,
    SignedSums: signed_sums at 6.2,
    SimplifyFractions: simplify_fractions at 6.5,
    LongDivision: long_division at 6.8,
    SignedProducts: signed_products at 7.1,
    AddFractions: add_fractions at 7.6,
    MultiplyFractions: multiply_fractions at 8.0,
    SignedFractions: signed_fractions at 9.0,
}

impl Skill {
    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|skill| skill.code() == code)
    }

    pub fn of(problem: &Problem) -> Self {
        let Flat { numbers, ops } = problem.expr.flatten();
        let answer = problem.answer.value;
        let signed = *answer.numer() < 0 || numbers.iter().any(|n| *n.numer() < 0);
        let has_products = ops.iter().any(|op| op.binds_tightly());
        if !answer.is_integer() || numbers.iter().any(|n| !n.is_integer()) {
            return match problem.expr.as_whole_pair() {
                _ if signed => Self::SignedFractions,
                Some(_) => Self::SimplifyFractions,
                None if ops.iter().all(|op| op.binds_tightly()) => Self::MultiplyFractions,
                None => Self::AddFractions,
            };
        }
        match problem.expr.as_whole_pair() {
            _ if signed && has_products => Self::SignedProducts,
            _ if signed => Self::SignedSums,
            None if has_products => Self::OrderOfOperations,
            None => Self::AddAndSubtract,
            Some((Op::Add, a, b)) => match a + b {
                ..=10 => Self::AddWithin10,
                11..=20 => Self::AddWithin20,
                _ if a.max(b) < 100 => Self::AddWithin100,
                _ => Self::ColumnAddition,
            },
            Some((Op::Sub, a, _)) => match a {
                ..=10 => Self::SubtractWithin10,
                11..=20 => Self::SubtractWithin20,
                21..=99 => Self::SubtractWithin100,
                _ => Self::ColumnSubtraction,
            },
            Some((Op::Mul, a, b)) if a.max(b) <= 12 => Self::TimesTables,
            Some((Op::Mul, ..)) => Self::LongMultiplication,
            Some((Op::Div, a, b)) if b > 12 || a / b > 12 => Self::LongDivision,
            Some((Op::Div, a, b)) if a % b == 0 => Self::DivisionFacts,
            Some((Op::Div, ..)) => Self::Remainders,
        }
    }

    /// The [`effort`] of the skill's middling problem.
    fn usual_effort(self) -> f64 {
        match self {
            Self::AddWithin10 => 2.4,
            Self::SubtractWithin10 => 3.0,
            Self::AddWithin20 | Self::TimesTables | Self::SignedProducts => 4.4,
            Self::SubtractWithin20 | Self::SignedSums => 5.0,
            Self::DivisionFacts | Self::SimplifyFractions | Self::Remainders => 5.8,
            Self::AddAndSubtract
            | Self::AddWithin100
            | Self::OrderOfOperations
            | Self::SubtractWithin100 => 7.0,
            Self::LongMultiplication | Self::AddFractions | Self::MultiplyFractions => 7.4,
            Self::LongDivision | Self::SignedFractions => 8.8,
            Self::ColumnAddition | Self::ColumnSubtraction => 12.0,
        }
    }
}

/// How much work a problem is: more terms, larger numbers, carries, negatives and fractions all add
/// to it.
pub fn effort(problem: &Problem) -> f64 {
    let Flat { numbers, ops } = problem.expr.flatten();
    let size = |n: i128| (n.abs().max(1) as f64).ln();
    let sizes: f64 = numbers
        .iter()
        .map(|n| size(*n.numer()) + size(*n.denom()))
        .sum();
    let negatives = numbers.iter().filter(|n| *n.numer() < 0).count();
    let regrouped = match problem.expr.as_whole_pair() {
        Some((op @ (Op::Add | Op::Sub), a, b)) if a >= 0 && b >= 0 => regroupings(op, a, b),
        _ => 0,
    };
    let left_over =
        !problem.answer.value.is_integer() || problem.answer.remainder.is_some_and(|n| n > 0);
    let long_answer = digits(*problem.answer.value.numer()).len() - 1;
    sizes
        + (ops.len().saturating_sub(1) * 2 + regrouped + usize::from(left_over)) as f64
        + 0.7 * negatives as f64
        + 0.3 * long_answer as f64
}

/// A problem's place on the rating scale: its skill's rung, moved a little by its effort.
pub fn difficulty(problem: &Problem) -> f64 {
    let skill = Skill::of(problem);
    skill.rung() + (0.5 * (effort(problem) - skill.usual_effort())).clamp(-1.5, 1.5)
}

/// The problem's cell in the fact grid, such as `7*8`, if it is small enough to be learnt by heart.
pub fn fact(problem: &Problem) -> Option<String> {
    let (op, a, b) = problem
        .expr
        .as_whole_pair()
        .filter(|&(_, a, b)| a >= 0 && (0..=12).contains(&b))?;
    let is_fact = match op {
        Op::Add => a <= 25,
        Op::Sub => b <= a && a <= 25,
        Op::Mul => a <= 12,
        Op::Div if a % b == 0 => a / b <= 12,
        Op::Div => problem.wants_remainder() && a <= 12,
    };
    is_fact.then(|| format!("{a}{}{b}", op.symbol(Style::Ascii)))
}
