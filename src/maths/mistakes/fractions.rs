//! Mistakes in one operation that has a fraction in it.

use num_integer::Integer;
use num_traits::{Signed, Zero};

use super::found::{Found, ratio};
use crate::locales::t;
use crate::maths::expr::{Exact, Expr, Op};
use crate::maths::task::Shared;

pub fn mistakes(found: &mut Found, op: Op, left: &Expr, right: &Expr) {
    let Some((a, b)) = left.as_number().zip(right.as_number()) else {
        return;
    };
    let is_mixed = |n: &Expr| matches!(n, Expr::Mixed(_));
    if (is_mixed(left) || is_mixed(right)) && !a.min(b).is_negative() {
        mixed_numbers(found, op, a, b);
    }
    match op {
        Op::Add | Op::Sub => sum(found, op, a, b),
        Op::Mul if a.is_integer() => times_whole(found, b, a.to_integer()),
        Op::Mul if b.is_integer() => times_whole(found, a, b.to_integer()),
        Op::Mul => product(found, a, b),
        Op::Div => quotient(found, a, b),
    }
}

/// A fraction's part beyond its wholes, with the bottom that it was written with.
fn part(n: Exact) -> Exact {
    Exact::new_raw(n.numer() % n.denom(), *n.denom())
}

fn mixed_numbers(found: &mut Found, op: Op, a: Exact, b: Exact) {
    let apart = |wholes: Option<Exact>, parts: Option<Exact>| Op::Add.apply(wholes?, parts?).ok();
    let [x, y] = [a, b].map(|n| part(n).reduced());
    let wholes = op.apply(a.trunc(), b.trunc()).ok();
    let parts = op.apply(x, y).ok().map(|parts| parts.abs());
    let values = match op {
        Op::Add => vec![],
        Op::Sub => vec![apart(wholes, parts)],
        _ if x.is_zero() || y.is_zero() => vec![apart(wholes, Some(x + y))],
        _ => vec![
            apart(wholes, parts),
            apart(Some(a.trunc() + b.trunc()), parts),
        ],
    };
    found.add(
        t!(mistake_wholes_and_parts_apart),
        values.into_iter().flatten(),
    );
    if !op.binds_tightly() {
        let parts = |found: &mut Found| sum(found, op, part(a), part(b));
        found.within(parts, |parts| apart(wholes, Some(parts)));
    }
}

fn sum(found: &mut Found, op: Op, a: Exact, b: Exact) {
    let combine = |x: i128, y: i128| if op == Op::Add { x + y } else { x - y };
    let ((a_top, a_bottom), (b_top, b_bottom)) = (a.into_raw(), b.into_raw());
    let top = combine(a_top, b_top);
    let over = |bottoms: Vec<i128>| bottoms.into_iter().filter_map(move |it| ratio(top, it));
    if a.is_integer() || b.is_integer() {
        found.add(
            t!(mistake_whole_used_as_top),
            ratio(top, a_bottom * b_bottom),
        );
    }
    let combined = vec![combine(a_bottom, b_bottom), a_bottom + b_bottom];
    found.add(t!(mistake_added_denominators), over(combined));
    if a_bottom != b_bottom {
        let common = a_bottom.lcm(&b_bottom);
        let unscaled = vec![common, a_bottom * b_bottom, a_bottom.max(b_bottom)];
        found.add(t!(mistake_numerators_not_scaled), over(unscaled));
        let scaled = combine(a_top * (common / a_bottom), b_top * (common / b_bottom));
        found.add(t!(mistake_added_denominators), ratio(scaled, 2 * common));
        found.perhaps(
            t!(mistake_added_denominators),
            ratio(top, (a_bottom - b_bottom).abs()),
        );
    } else {
        found.add(
            t!(mistake_bottoms_multiplied),
            over(vec![a_bottom * b_bottom]),
        );
    }
    if op == Op::Add && !a.is_integer() && !b.is_integer() {
        let bottoms = [a_bottom.lcm(&b_bottom), a_bottom + b_bottom];
        let multiplied = bottoms
            .into_iter()
            .filter_map(|it| ratio(a_top * b_top, it));
        found.add(t!(mistake_tops_multiplied), multiplied);
    }
}

/// One mistake made all along a row of fractions that are added.
pub fn in_a_long_sum(found: &mut Found, expr: &Expr) {
    let is_part = |node: &&Expr| match node {
        Expr::Number(n) => !n.is_integer(),
        _ => matches!(node, Expr::Binary(Op::Add, ..)),
    };
    if expr.nodes().iter().all(is_part) {
        let fractions = expr.numbers();
        let top = fractions.iter().map(Exact::numer).sum();
        let bottoms = Vec::from_iter(fractions.iter().map(|n| *n.denom()));
        found.add(
            t!(mistake_added_denominators),
            ratio(top, bottoms.iter().sum()),
        );
        let common = Shared::Multiple.of(&bottoms).ok();
        found.add(
            t!(mistake_numerators_not_scaled),
            common.and_then(|it| ratio(top, it)),
        );
    }
}

fn times_whole(found: &mut Found, fraction: Exact, whole: i128) {
    let (top, bottom) = fraction.into_raw();
    found.add(t!(mistake_top_and_bottom_multiplied), [fraction]);
    found.add(
        t!(mistake_only_bottom_multiplied),
        ratio(top, bottom * whole),
    );
    found.add(
        t!(mistake_added_when_multiplying),
        ratio(top + whole, bottom),
    );
}

fn product(found: &mut Found, a: Exact, b: Exact) {
    let ((a_top, a_bottom), (b_top, b_bottom)) = (a.into_raw(), b.into_raw());
    let tops = [a_top * b_top, a_top + b_top];
    let added = [
        ratio(tops[1], a_bottom + b_bottom),
        ratio(tops[1], a_bottom * b_bottom),
        ratio(tops[0], a_bottom + b_bottom),
    ];
    found.add(
        t!(mistake_added_when_multiplying),
        added.into_iter().flatten(),
    );
    let (across, back) = (a_top * b_bottom, a_bottom * b_top);
    let crossed = [ratio(across, back), ratio(back, across)];
    found.add(
        t!(mistake_flipped_when_multiplying),
        crossed.into_iter().flatten(),
    );
    let common = a_bottom.lcm(&b_bottom);
    let kept = Op::Mul
        .apply(a.reduced(), b.reduced())
        .and_then(|it| Op::Mul.apply(it, common.into()));
    found.add(t!(mistake_bottom_kept), kept);
}

fn quotient(found: &mut Found, a: Exact, b: Exact) {
    let ((a_top, a_bottom), (b_top, b_bottom)) = (a.into_raw(), b.into_raw());
    let straight = ratio(a_top * b_top, a_bottom * b_bottom);
    if !b.is_integer() {
        found.add(t!(mistake_divisor_not_flipped), straight);
    } else if a_top % b_top == 0 && a_bottom % b_top == 0 {
        found.add(t!(mistake_top_and_bottom_divided), [a]);
    } else {
        found.add(t!(mistake_top_and_bottom_multiplied), [a]);
    }
    if b.is_integer() {
        found.add(t!(mistake_share_made_larger), straight);
        found.perhaps(
            t!(mistake_share_made_larger),
            ratio(a_bottom, a_top * b_top),
        );
    }
    if !a.is_integer() {
        let flipped = [
            ratio(a_bottom * b_top, a_top * b_bottom),
            straight.and_then(inverted),
        ];
        found.add(
            t!(mistake_first_fraction_flipped),
            flipped.into_iter().flatten(),
        );
    } else if b_top > 1 {
        found.add(t!(mistake_stopped_early), [a_top * b_bottom]);
    }
}

fn inverted(n: Exact) -> Option<Exact> {
    ratio(*n.denom(), *n.numer())
}
