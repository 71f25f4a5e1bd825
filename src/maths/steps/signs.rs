//! One operation on two numbers: settles the signs, then hands the sizes to the method that suits
//! them.

use num_traits::{Signed, Zero};

use super::working::Working;
use super::{decimals, division, fractions, products, sums};
use crate::locales::{Text, t};
use crate::maths::expr::{Exact, Expr, Op};
use crate::maths::write::Notation;

fn pair(op: Op, a: Exact, b: Exact, notation: Notation) -> Expr {
    Expr::binary(op, notation.number(a), notation.number(b))
}

fn with_sign_of(result: Exact, size: Expr) -> Expr {
    if result.is_negative() {
        Expr::Negate(Box::new(size))
    } else {
        size
    }
}

/// `result` is the value of `a op b`.
pub fn operate(work: &mut Working, op: Op, a: Exact, b: Exact, result: Exact, notation: Notation) {
    let given = pair(op, a, b, notation);
    let answer = notation.number(result);
    if op.binds_tightly() {
        if (a.is_negative() || b.is_negative()) && !result.is_zero() {
            let sizes = pair(op, a.abs(), b.abs(), notation);
            let rule = if result.is_negative() {
                t!(step_one_negative)
            } else {
                t!(step_both_negative)
            };
            let text = Text::from(rule).then(t!(step_sizes_first, sizes = sizes.pretty()));
            work.say("sign_rule", text)
                .equates(&given, &with_sign_of(result, sizes));
        }
        unsigned(work, op, a.abs(), b.abs(), notation);
    } else if b.is_negative() {
        let opposite = if op == Op::Add { Op::Sub } else { Op::Add };
        let same = pair(opposite, a, -b, notation);
        let text = match op {
            Op::Add => t!(
                step_add_negative,
                given = given.pretty(),
                same = same.pretty()
            ),
            _ => t!(
                step_subtract_negative,
                given = given.pretty(),
                same = same.pretty()
            ),
        };
        work.say("sign_rule", text).equates(&given, &same);
        return operate(work, opposite, a, -b, result, notation);
    } else {
        along_the_line(work, op, a, b, result, notation);
    }
    if result.is_negative() {
        let text = t!(
            step_remember_minus,
            given = given.pretty(),
            answer = answer.pretty()
        );
        work.say("sign_rule", text).equates(&given, &answer);
    }
}

/// Adds or subtracts a `b` that isn't negative.
fn along_the_line(
    work: &mut Working,
    op: Op,
    a: Exact,
    b: Exact,
    result: Exact,
    notation: Notation,
) {
    if !a.is_negative() && !result.is_negative() {
        return unsigned(work, op, a, b, notation);
    }
    let start = notation.number(a).pretty();
    let step = notation.number(b).pretty();
    let picture = match op {
        Op::Add if result.is_negative() => t!(step_up_still_below, start, step),
        Op::Add if result.is_zero() => t!(step_up_to_zero, start, step),
        Op::Add => t!(step_up_past_zero, start, step),
        _ if a.is_negative() => t!(step_further_down, start, step),
        _ => t!(step_down_past_zero, start, step),
    };
    let sizes_op = if op == Op::Sub && a.is_negative() {
        Op::Add
    } else {
        Op::Sub
    };
    let (x, y) = if a.is_negative() && result.is_negative() {
        (-a, b)
    } else {
        (b, a.abs())
    };
    let sizes = pair(sizes_op, x, y, notation);
    let text = picture.then(t!(step_distance_from_zero, sizes = sizes.pretty()));
    let step = work
        .say("sign_rule", text)
        .equates(&pair(op, a, b, notation), &with_sign_of(result, sizes));
    if a.is_integer() && b.is_integer() {
        step.jumps([a.to_integer(), result.to_integer()]);
    }
    unsigned(work, sizes_op, x, y, notation);
}

fn unsigned(work: &mut Working, op: Op, a: Exact, b: Exact, notation: Notation) {
    let is_whole = |n: Exact| n.is_integer();
    let stays_whole = is_whole(a) && is_whole(b) && op.apply(a, b).is_ok_and(is_whole);
    if notation == Notation::Decimal && !stays_whole {
        return decimals::operate(work, op, a, b);
    }
    if !a.is_integer() || !b.is_integer() {
        return fractions::operate(work, op, a, b);
    }
    let a = a.to_integer();
    let b = b.to_integer();
    match op {
        Op::Add => sums::add(work, a, b),
        Op::Sub => sums::subtract(work, a, b),
        Op::Mul => products::multiply(work, a, b),
        Op::Div if a % b == 0 => division::divide(work, a, b),
        Op::Div => fractions::from_division(work, a, b),
    }
}
