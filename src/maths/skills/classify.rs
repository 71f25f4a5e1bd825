//! Which skill a problem practises.

use num_traits::Signed;

use super::ladder::Skill;
use crate::maths::digits::{place_of, without_end_zeros};
use crate::maths::expr::{Exact, Expr, Op};
use crate::maths::problem::Problem;
use crate::maths::task::{Shared, Task};
use crate::maths::write::{Notation, Style};

impl Skill {
    pub fn of(problem: &Problem) -> Self {
        let exprs = problem.task.exprs();
        let has = |test: fn(&Expr) -> bool| exprs.iter().any(|expr| expr.has(test));
        match &problem.task {
            Task::Calculate(expr) => calculation(expr, problem.answer.value),
            Task::Missing(..) if has(is_percent) => Self::WholeFromPercent,
            Task::Missing(..) if has(is_share) => Self::FractionOfAmount,
            Task::Missing(..) if has(|it| matches!(it, Expr::Over(..))) => {
                Self::EquivalentFractions
            }
            Task::Missing(..) if has(is_power) => Self::Powers,
            Task::Missing(..) if has(is_product) => Self::MissingFactor,
            Task::Missing(..) => Self::MissingAddend,
            Task::Round(expr, place) if *place <= 0 || expr.as_whole().is_none() => {
                Self::RoundDecimals
            }
            Task::Round(expr, ..=2) if expr.as_whole() < Some(10_000) => Self::RoundToHundreds,
            Task::Round(..) => Self::RoundLargeNumbers,
            Task::Convert(expr, notation) => conversion(expr, *notation),
            Task::Pick(..) if has(is_percent) => Self::PercentConversions,
            Task::Pick(..) if has(is_fraction) => Self::CompareFractions,
            Task::Pick(..) => Self::CompareDecimals,
            Task::Common(Shared::Factor, _) => Self::CommonFactor,
            Task::Common(Shared::Multiple, _) => Self::CommonMultiple,
        }
    }
}

fn is_percent(expr: &Expr) -> bool {
    matches!(expr, Expr::Percent(_))
}

fn is_share(expr: &Expr) -> bool {
    matches!(expr, Expr::Of(..))
}

fn is_power(expr: &Expr) -> bool {
    matches!(expr, Expr::Power(..) | Expr::Root(..))
}

fn is_product(expr: &Expr) -> bool {
    matches!(expr, Expr::Binary(op, ..) if op.binds_tightly())
}

fn is_decimal(expr: &Expr) -> bool {
    matches!(expr, Expr::Decimal(_))
}

fn is_mixed(expr: &Expr) -> bool {
    matches!(expr, Expr::Mixed(_))
}

fn is_fraction(expr: &Expr) -> bool {
    matches!(expr, Expr::Number(n) | Expr::Mixed(n) if !n.is_integer())
}

fn scales_by_ten(op: Op, a: Exact, b: Exact) -> bool {
    let is_ten = |n: Exact| place_of(n.reduced()) > Some(0);
    op.binds_tightly() && (is_ten(b) || (op == Op::Mul && is_ten(a)))
}

fn conversion(expr: &Expr, notation: Notation) -> Skill {
    match notation {
        _ if notation == Notation::Percent || expr.has(is_percent) => Skill::PercentConversions,
        Notation::Decimal
            if expr
                .as_pair()
                .is_some_and(|(op, a, b)| scales_by_ten(op, a, b)) =>
        {
            Skill::ScaleDecimals
        }
        Notation::Decimal if expr.as_whole_pair().is_some() => Skill::DecimalDividedByWhole,
        _ if notation == Notation::Decimal || expr.has(is_decimal) => Skill::FractionsAndDecimals,
        _ if notation == Notation::Mixed || is_mixed(expr) => Skill::MixedAndImproper,
        _ => Skill::SimplifyFractions,
    }
}

fn calculation(expr: &Expr, answer: Exact) -> Skill {
    let signed = answer.is_negative() || expr.numbers().iter().any(Signed::is_negative);
    let has_products = expr.has(is_product);
    match expr {
        Expr::Root(_, inner) if inner.as_number().is_some() => Skill::Roots,
        Expr::Power(base, exponent) if base.as_number().is_some() => {
            match (base.as_whole(), exponent.as_whole()) {
                (Some(0..=20), Some(2)) | (Some(0..=10), Some(3)) => Skill::SquaresAndCubes,
                _ => Skill::Powers,
            }
        }
        _ if expr.has(is_power) => Skill::OrderWithPowers,
        Expr::Percent(_) => Skill::PercentConversions,
        _ if expr.has(is_percent) => Skill::PercentOfAmount,
        Expr::Of(share, _) if share.as_number().is_some_and(|n| *n.numer() == 1) => {
            Skill::UnitFractionOf
        }
        _ if expr.has(is_share) => Skill::FractionOfAmount,
        _ if signed && expr.has(is_decimal) => Skill::SignedDecimals,
        _ if expr.has(is_decimal) => decimals(expr),
        _ if signed && (expr.has(is_fraction) || !answer.is_integer()) => Skill::SignedFractions,
        _ if expr.has(is_fraction) || !answer.is_integer() => fractions(expr),
        _ if signed && has_products => Skill::SignedProducts,
        _ if signed => Skill::SignedSums,
        _ => match expr.as_whole_pair() {
            Some((op, a, b)) => whole_pair(op, a, b),
            None if expr.has(has_brackets) => Skill::Brackets,
            None if has_products => Skill::OrderOfOperations,
            None => Skill::AddAndSubtract,
        },
    }
}

fn has_brackets(expr: &Expr) -> bool {
    matches!(expr, Expr::Binary(op, a, b) if a.is_grouped(*op, false) || b.is_grouped(*op, true))
}

fn decimals(expr: &Expr) -> Skill {
    let ops = expr.ops();
    match expr.as_pair() {
        Some((op, a, b)) if scales_by_ten(op, a, b) => Skill::ScaleDecimals,
        Some((Op::Mul, a, b)) if a.is_integer() || b.is_integer() => Skill::DecimalTimesWhole,
        Some((Op::Div, _, b)) if b.is_integer() => Skill::DecimalDividedByWhole,
        _ if ops.contains(&Op::Div) => Skill::DivideDecimals,
        _ if ops.contains(&Op::Mul) => Skill::MultiplyDecimals,
        _ if ops.contains(&Op::Sub) => Skill::SubtractDecimals,
        _ => Skill::AddDecimals,
    }
}

fn fractions(expr: &Expr) -> Skill {
    let only_products = expr.ops().iter().all(|op| op.binds_tightly());
    match expr.as_pair() {
        _ if expr.has(is_mixed) && only_products => Skill::MultiplyMixedNumbers,
        _ if expr.has(is_mixed) => Skill::AddMixedNumbers,
        Some((_, a, b)) if a.is_integer() && b.is_integer() => Skill::SimplifyFractions,
        Some((Op::Mul, a, b)) if a.is_integer() || b.is_integer() => Skill::FractionTimesWhole,
        Some((Op::Div, _, b)) if b.is_integer() => Skill::FractionDividedByWhole,
        Some((Op::Div, a, _)) if a.is_integer() => Skill::WholeDividedByFraction,
        _ if only_products => Skill::MultiplyFractions,
        Some((_, a, b)) if a.denom() == b.denom() => Skill::LikeFractions,
        _ => Skill::AddFractions,
    }
}

/// Neither number is negative, and nor is the result.
fn whole_pair(op: Op, a: i128, b: i128) -> Skill {
    let is_table = |a: i128, b: i128| a.max(b) <= 12;
    let is_table_in_tens = |a, b| is_table(without_end_zeros(a), without_end_zeros(b));
    match op {
        Op::Add => match a + b {
            ..=10 => Skill::AddWithin10,
            11..=20 => Skill::AddWithin20,
            _ if a.max(b) < 100 => Skill::AddWithin100,
            _ if a.max(b) < 1000 => Skill::ColumnAddition,
            _ => Skill::LargeAddition,
        },
        Op::Sub => match a {
            ..=10 => Skill::SubtractWithin10,
            11..=20 => Skill::SubtractWithin20,
            21..=99 => Skill::SubtractWithin100,
            100..=999 => Skill::ColumnSubtraction,
            _ => Skill::LargeSubtraction,
        },
        Op::Mul if is_table(a, b) => Skill::TimesTables,
        Op::Div if is_table(a / b, b) && a % b == 0 => Skill::DivisionFacts,
        Op::Div if is_table(a / b, b) => Skill::Remainders,
        _ if scales_by_ten(op, a.into(), b.into()) => Skill::ScaleByTen,
        Op::Mul if is_table_in_tens(a, b) => Skill::MultiplesOfTen,
        Op::Mul if a.min(b) < 10 => Skill::ShortMultiplication,
        Op::Mul if a.max(b) < 100 => Skill::LongMultiplication,
        Op::Mul => Skill::LargeMultiplication,
        Op::Div if a % b == 0 && is_table_in_tens(a / b, b) => Skill::MultiplesOfTen,
        Op::Div if b < 10 => Skill::ShortDivision,
        Op::Div if a < 1000 => Skill::LongDivision,
        Op::Div => Skill::LargeDivision,
    }
}

/// The problem's cell in the fact grid, such as `7*8`, if it is small enough to be learnt by heart.
pub fn fact(problem: &Problem) -> Option<String> {
    let (op, a, b) = problem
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
