//! One operation on two numbers: settles the signs, then hands the sizes to the method that suits
//! them.

use num_traits::{Signed, Zero};

use super::working::{Working, pretty};
use super::{division, fractions, whole};
use crate::locales::{Text, t};
use crate::maths::expr::{Exact, Expr, Op};

fn pair(op: Op, a: Exact, b: Exact) -> Expr {
    Expr::binary(op, Expr::Number(a), Expr::Number(b))
}

fn with_sign_of(result: Exact, size: Expr) -> Expr {
    if result.is_negative() {
        Expr::Negate(Box::new(size))
    } else {
        size
    }
}

/// `result` is the value of `a op b`.
pub fn operate(work: &mut Working, op: Op, a: Exact, b: Exact, result: Exact) {
    let given = pair(op, a, b);
    let answer = Expr::Number(result);
    if op.binds_tightly() {
        if (a.is_negative() || b.is_negative()) && !result.is_zero() {
            let sizes = pair(op, a.abs(), b.abs());
            let rule = if result.is_negative() {
                t!(step_one_negative)
            } else {
                t!(step_both_negative)
            };
            let text = Text::from(rule).then(t!(step_sizes_first, sizes = pretty(&sizes)));
            work.say("sign_rule", text)
                .equates(&given, &with_sign_of(result, sizes));
        }
        unsigned(work, op, a.abs(), b.abs());
    } else if b.is_negative() {
        let opposite = if op == Op::Add { Op::Sub } else { Op::Add };
        let same = pair(opposite, a, -b);
        let text = match op {
            Op::Add => t!(
                step_add_negative,
                given = pretty(&given),
                same = pretty(&same)
            ),
            _ => t!(
                step_subtract_negative,
                given = pretty(&given),
                same = pretty(&same)
            ),
        };
        work.say("sign_rule", text).equates(&given, &same);
        return operate(work, opposite, a, -b, result);
    } else {
        along_the_line(work, op, a, b, result);
    }
    if result.is_negative() {
        let text = t!(
            step_remember_minus,
            given = pretty(&given),
            answer = pretty(&answer)
        );
        work.say("sign_rule", text).equates(&given, &answer);
    }
}

/// Adds or subtracts a `b` that isn't negative.
fn along_the_line(work: &mut Working, op: Op, a: Exact, b: Exact, result: Exact) {
    if !a.is_negative() && !result.is_negative() {
        return unsigned(work, op, a, b);
    }
    let start = pretty(&Expr::Number(a));
    let step = pretty(&Expr::Number(b));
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
    let sizes = pair(sizes_op, x, y);
    let text = picture.then(t!(step_distance_from_zero, sizes = pretty(&sizes)));
    let step = work
        .say("sign_rule", text)
        .equates(&pair(op, a, b), &with_sign_of(result, sizes));
    if a.is_integer() && b.is_integer() {
        step.jumps([a.to_integer(), result.to_integer()]);
    }
    unsigned(work, sizes_op, x, y);
}

fn unsigned(work: &mut Working, op: Op, a: Exact, b: Exact) {
    if !a.is_integer() || !b.is_integer() {
        return fractions::operate(work, op, a, b);
    }
    let a = a.to_integer();
    let b = b.to_integer();
    match op {
        Op::Add => whole::add(work, a, b),
        Op::Sub => whole::subtract(work, a, b),
        Op::Mul => whole::multiply(work, a, b),
        Op::Div if a % b == 0 => division::divide(work, a, b),
        Op::Div => fractions::from_division(work, a, b),
    }
}
