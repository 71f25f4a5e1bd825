//! Runs the faulty procedures on an expression: one mistake, at any point of the working.

use num_traits::{Signed, Zero};

use super::found::Found;
use super::{decimals, fractions, order, powers, shares, whole};
use crate::locales::t;
use crate::maths::expr::{Exact, Expr, Op};
use crate::maths::write::Notation;

pub fn mistakes(found: &mut Found, expr: &Expr, notation: Notation) {
    let Ok(right) = expr.value() else { return };
    if expr.as_pair().is_some() {
        operations(found, expr, notation);
        order::signs(found, expr, right);
    } else {
        order::mistakes(found, expr, right);
        fractions::in_a_long_sum(found, expr);
        order::signs(found, expr, right);
        operations(found, expr, notation);
        order::unfinished(found, expr);
    }
    let is_whole = |node: &Expr| node.as_whole().is_some() || matches!(node, Expr::Binary(..));
    if right.is_integer() && expr.nodes().into_iter().all(is_whole) {
        let only_sums = !expr.ops().iter().any(|op| op.binds_tightly());
        slips(found, right.to_integer(), only_sums);
    }
}

fn operations(found: &mut Found, expr: &Expr, notation: Notation) {
    let is_simple = |part: &Expr| part.as_number().or(part.as_percentage()).is_some();
    let last_step = expr.map_parts(|_, part| match part.value() {
        Ok(value) if !is_simple(part) => notation.number(value),
        _ => part.clone(),
    });
    for (at, part) in expr.parts().into_iter().enumerate() {
        let finish = |wrong| last_step.with_part(at, &Expr::Number(wrong)).value().ok();
        if !is_simple(part) {
            found.within(|found| operations(found, part, notation), finish);
        }
    }
    match &last_step {
        Expr::Binary(op, a, b) => pair(found, *op, a, b, notation),
        Expr::Of(share, amount) => shares::mistakes(found, share, amount),
        Expr::Power(base, exponent) => powers::of_power(found, base, exponent),
        Expr::Root(degree, inner) => powers::of_root(found, *degree, inner),
        _ => {}
    }
    if let (Expr::Negate(inner), Ok(right)) = (expr, expr.value())
        && matches!(**inner, Expr::Power(..))
    {
        found.add(t!(mistake_negative_base), [-right]);
    }
}

fn pair(found: &mut Found, op: Op, left: &Expr, right: &Expr, notation: Notation) {
    let (Ok(a), Ok(b)) = (left.value(), right.value()) else {
        return;
    };
    let Ok(result) = op.apply(a, b) else { return };
    let is_fraction = |n: &Expr| matches!(n, Expr::Number(n) | Expr::Mixed(n) if !n.is_integer());
    if is_fraction(left) || is_fraction(right) {
        fractions::mistakes(found, op, left, right);
    } else if op.binds_tightly() {
        let sizes = |found: &mut Found| sizes(found, op, a.abs(), b.abs(), notation);
        found.within(sizes, |size| {
            Some(if result.is_negative() { -size } else { size })
        });
    } else if !a.min(b).is_negative() && !result.is_negative() {
        sizes(found, op, a, b, notation);
    } else if !a.min(b).is_negative() && notation == Notation::Decimal {
        found.within(|found| sizes(found, op, b, a, notation), |size| Some(-size));
    }
    if op == Op::Div && !result.is_zero() {
        found.perhaps(t!(mistake_division_reversed), [result.recip()]);
    }
    if op == Op::Div && !result.trunc().is_zero() {
        found.perhaps(t!(mistake_remainder_ignored), [result.trunc()]);
    }
    other_operations(found, op, a, b);
}

/// Neither number is negative, and nor is the result.
fn sizes(found: &mut Found, op: Op, a: Exact, b: Exact, notation: Notation) {
    decimals::scaling(found, op, a, b);
    if a.is_integer() && b.is_integer() {
        whole::written(found, op, a.to_integer(), b.to_integer());
        whole::long(found, op, a.to_integer(), b.to_integer());
    } else if notation == Notation::Decimal {
        decimals::mistakes(found, op, a, b);
    }
}

pub fn other_operations(found: &mut Found, op: Op, a: Exact, b: Exact) {
    let has_negatives = a.is_negative() || b.is_negative();
    let others = Op::ALL.into_iter().filter(|other| *other != op);
    let values = others.filter_map(|other| other.apply(a, b).ok());
    let likely = values.filter(|value| has_negatives || !value.is_negative());
    found.perhaps(t!(mistake_wrong_operation), likely);
}

/// For a problem in whole numbers.
pub fn slips(found: &mut Found, right: i128, can_be_counted: bool) {
    if can_be_counted {
        found.perhaps(t!(mistake_off_by_one), [right + 1, right - 1]);
    }
    if (10..100).contains(&right) && right % 10 != 0 {
        found.perhaps(t!(mistake_digits_reversed), [right % 10 * 10 + right / 10]);
    }
}
