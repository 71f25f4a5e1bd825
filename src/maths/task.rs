//! What a problem asks for.

use std::borrow::Cow;

use num_integer::Integer;

use super::digits::unit_of;
use super::expr::{Exact, Expr, Op, Undefined};
use super::missing;
use super::write::Notation;
use crate::locales::{Text, all_of, t};

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    Calculate(Expr),
    /// The number that makes two sides equal.
    Missing(Expr, Expr),
    /// To a place, where tens are 1 and tenths are −1.
    Round(Expr, i32),
    Convert(Expr, Notation),
    Pick(End, Vec<Expr>),
    Common(Shared, Vec<i128>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Greatest,
    Least,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shared {
    Factor,
    Multiple,
}

impl Task {
    /// The expressions that it is made of.
    pub fn exprs(&self) -> Cow<'_, [Expr]> {
        match self {
            Self::Calculate(expr) | Self::Round(expr, _) | Self::Convert(expr, _) => {
                std::slice::from_ref(expr).into()
            }
            Self::Missing(left, right) => vec![left.clone(), right.clone()].into(),
            Self::Pick(_, choices) => choices.into(),
            Self::Common(_, numbers) => numbers.iter().copied().map(Expr::whole).collect(),
        }
    }

    /// The answer, and how it is written.
    pub fn solve(&self) -> Result<(Exact, Notation), Undefined> {
        let usual = Notation::of(self.exprs().iter());
        Ok(match self {
            Self::Calculate(expr) => (expr.value()?, usual),
            Self::Missing(left, right) => (missing::solve(left, right)?, usual),
            Self::Round(expr, place) => (rounded(expr.value()?, *place)?, Notation::Decimal),
            Self::Convert(expr, Notation::Percent) => {
                (Op::Mul.apply(expr.value()?, 100.into())?, Notation::Percent)
            }
            Self::Convert(expr, notation) => (expr.value()?, *notation),
            Self::Pick(end, choices) => match end.among(choices)? {
                Expr::Percent(inner) => (inner.value()?, Notation::Percent),
                Expr::Mixed(n) => (n.reduced(), Notation::Mixed),
                chosen => (chosen.value()?, Notation::of([chosen])),
            },
            Self::Common(shared, numbers) => (shared.of(numbers)?.into(), usual),
        })
    }

    /// The form for programs, which reads back as the same task.
    pub fn ascii(&self) -> String {
        let list = || Vec::from_iter(self.exprs().iter().map(Expr::ascii)).join(", ");
        match self {
            Self::Calculate(expr) => expr.ascii(),
            Self::Missing(left, right) => format!("{} = {}", left.ascii(), right.ascii()),
            Self::Round(_, place) => {
                let unit = Notation::Decimal.number(unit_of(*place)).ascii();
                format!("round {} to the nearest {unit}", list())
            }
            Self::Convert(_, Notation::Fraction) => format!("{} as a fraction", list()),
            Self::Convert(_, Notation::Mixed) => format!("{} as a mixed number", list()),
            Self::Convert(_, Notation::Decimal) => format!("{} as a decimal", list()),
            Self::Convert(_, Notation::Percent) => format!("{} as a percentage", list()),
            Self::Pick(End::Greatest, _) => format!("max({})", list()),
            Self::Pick(End::Least, _) => format!("min({})", list()),
            Self::Common(Shared::Factor, _) => format!("gcd({})", list()),
            Self::Common(Shared::Multiple, _) => format!("lcm({})", list()),
        }
    }

    /// The form for people. Each but a missing number's could follow "What is".
    pub fn wording(&self) -> Text {
        let exprs = self.exprs();
        let given = all_of(exprs.iter().map(Expr::pretty));
        match self {
            Self::Calculate(_) => given,
            Self::Missing(left, right) => left.equals(right),
            Self::Round(_, place @ ..0) => t!(task_round_to_places, given, places = -place),
            Self::Round(_, 0) => t!(task_round_to_whole, given),
            Self::Round(_, place) => {
                t!(task_round, given, unit = unit_of(*place).to_integer())
            }
            Self::Convert(Expr::Mixed(_), Notation::Fraction) => t!(task_as_improper, given),
            Self::Convert(Expr::Number(_), Notation::Fraction) => t!(task_as_simplest, given),
            Self::Convert(_, Notation::Fraction) => t!(task_as_fraction, given),
            Self::Convert(_, Notation::Mixed) => t!(task_as_mixed, given),
            Self::Convert(_, Notation::Decimal) => t!(task_as_decimal, given),
            Self::Convert(_, Notation::Percent) => t!(task_as_percent, given),
            Self::Pick(end, _) => t!(task_pick, given, end = end.word(exprs.len())),
            Self::Common(Shared::Factor, _) => t!(task_common_factor, given),
            Self::Common(Shared::Multiple, _) => t!(task_common_multiple, given),
        }
    }
}

/// A half goes away from zero.
pub fn rounded(n: Exact, place: i32) -> Result<Exact, Undefined> {
    let unit = unit_of(place);
    Op::Mul.apply(Op::Div.apply(n, unit)?.round(), unit)
}

impl End {
    /// Such as "greater", or "greatest" among more than two.
    pub fn word(self, count: usize) -> Text {
        match self {
            Self::Greatest => t!(task_greatest, count),
            Self::Least => t!(task_least, count),
        }
    }

    pub fn among(self, choices: &[Expr]) -> Result<&Expr, Undefined> {
        let valued = choices.iter().map(|choice| Ok((choice.value()?, choice)));
        let mut valued = valued.collect::<Result<Vec<_>, _>>()?;
        valued.sort_by_key(|&(value, _)| if self == Self::Least { value } else { -value });
        match valued[..] {
            [(best, choice), (next, _), ..] if best != next => Ok(choice),
            _ => Err(Undefined::NoSingleAnswer),
        }
    }
}

impl Shared {
    pub fn of(self, numbers: &[i128]) -> Result<i128, Undefined> {
        numbers.iter().try_fold(numbers[0], |so_far, n| {
            let factor = so_far.gcd(n);
            Ok(match self {
                Self::Factor => factor,
                Self::Multiple => Op::Mul
                    .apply(so_far.into(), (n / factor).into())?
                    .to_integer(),
            })
        })
    }
}
