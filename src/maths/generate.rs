//! Random problems for each skill.

use num_integer::Integer;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::expr::{Expr, Op};
use super::problem::Problem;
use super::skills::Skill;

pub fn problem_for(skill: Skill, rng: &mut impl RngExt) -> Problem {
    loop {
        if let Some(problem) = draft(skill, rng).filter(|problem| Skill::of(problem) == skill) {
            return problem;
        }
    }
}

pub fn pick<T: Copy>(choices: &[T], rng: &mut impl RngExt) -> T {
    *choices.choose(rng).expect("callers pass a choice")
}

/// Whether adding and subtracting from left to right stays at or above zero.
pub fn never_below_zero(expr: &Expr) -> bool {
    let so_far = expr.value().is_ok_and(|value| *value.numer() >= 0);
    match expr {
        Expr::Binary(_, left, _) => so_far && never_below_zero(left),
        _ => so_far,
    }
}

fn draft(skill: Skill, rng: &mut impl RngExt) -> Option<Problem> {
    let sum = pick(&[Op::Add, Op::Sub], rng);
    let product = pick(&[Op::Mul, Op::Div], rng);
    let coin = rng.random_bool(0.5);
    let mut n = |low: i128, high: i128| rng.random_range(low..=high);
    let pair = |op, a, b| Expr::binary(op, Expr::whole(a), Expr::whole(b));
    let exact = |op, a, b| pair(op, if op == Op::Div { a * b } else { a }, b);
    let expr = match skill {
        Skill::AddWithin10 => pair(Op::Add, n(1, 9), n(1, 9)),
        Skill::SubtractWithin10 => pair(Op::Sub, n(2, 10), n(1, 9)),
        Skill::AddWithin20 => pair(Op::Add, n(2, 18), n(1, 9)),
        Skill::SubtractWithin20 => pair(Op::Sub, n(11, 20), n(1, 10)),
        Skill::AddAndSubtract => {
            let first_two = pair(sum, n(1, 12), n(1, 9));
            let op = if coin { Op::Add } else { Op::Sub };
            let expr = Expr::binary(op, first_two, Expr::whole(n(1, 9)));
            Some(expr).filter(never_below_zero)?
        }
        Skill::AddWithin100 => pair(Op::Add, n(11, 89), n(2, 59)),
        Skill::SubtractWithin100 => pair(Op::Sub, n(21, 99), n(2, 79)),
        Skill::TimesTables => pair(Op::Mul, n(2, 12), n(2, 12)),
        Skill::DivisionFacts => exact(Op::Div, n(2, 12), n(2, 12)),
        Skill::ColumnAddition => pair(Op::Add, n(100, 999), n(11, if coin { 99 } else { 999 })),
        Skill::ColumnSubtraction => pair(Op::Sub, n(100, 999), n(11, if coin { 99 } else { 999 })),
        Skill::Remainders => {
            let divisor = n(2, 9);
            pair(Op::Div, n(divisor + 1, divisor * 10), divisor)
        }
        Skill::OrderOfOperations => {
            let part = exact(product, n(2, 9), n(2, 9));
            let other = Expr::whole(n(1, 20));
            if coin {
                Expr::binary(sum, other, part)
            } else {
                Expr::binary(sum, part, other)
            }
        }
        Skill::LongMultiplication if coin => pair(Op::Mul, n(13, 99), n(2, 29)),
        Skill::LongMultiplication => pair(Op::Mul, n(13, 399), n(2, 9)),
        Skill::LongDivision if coin => pair(Op::Div, n(26, 99), n(2, 7)),
        Skill::LongDivision => pair(Op::Div, n(26, 999), n(2, 15)),
        Skill::SignedSums => pair(sum, nonzero(n(-15, 15))?, nonzero(n(-15, 15))?),
        Skill::SignedProducts => exact(product, nonzero(n(-12, 12))?, nonzero(n(-12, 12))?),
        Skill::SimplifyFractions => {
            let factor = n(2, 6);
            pair(Op::Div, n(1, 9) * factor, n(2, 9) * factor)
        }
        Skill::AddFractions => {
            let bottom = n(2, 10);
            let left = proper(n(1, 9), bottom)?;
            let right = proper(n(1, 9), if coin { bottom } else { n(2, 12) })?;
            Expr::binary(sum, left, right)
        }
        Skill::MultiplyFractions => Expr::binary(
            product,
            proper(n(1, 8), n(2, 9))?,
            proper(n(1, 8), n(2, 9))?,
        ),
        Skill::SignedFractions => Expr::binary(
            if coin { sum } else { product },
            proper(n(-8, 8), n(2, 12))?,
            proper(n(-8, 8), n(2, 12))?,
        ),
    };
    let wants_remainder = matches!(skill, Skill::Remainders | Skill::LongDivision);
    Problem::new(expr, wants_remainder).ok()
}

fn nonzero(n: i128) -> Option<i128> {
    (n != 0).then_some(n)
}

fn proper(top: i128, bottom: i128) -> Option<Expr> {
    (top.abs() < bottom && top.gcd(&bottom) == 1).then(|| Expr::fraction(top, bottom))
}
