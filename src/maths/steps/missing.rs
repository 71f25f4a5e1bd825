//! Finding a missing number.

use num_traits::Signed;

use super::working::{Working, sum};
use super::{fractions, order, shares};
use crate::locales::{Text, t};
use crate::maths::expr::{Exact, Expr, Op};
use crate::maths::missing::{Undoing, sides, undoings};
use crate::maths::write::Notation;

pub fn find(work: &mut Working, left: &Expr, right: &Expr) {
    let notation = Notation::of([left, right]);
    let (_, known) = sides(left, right);
    if known.as_number().is_none() {
        work.say("order", t!(step_known_side_first, part = known.pretty()));
        order::simplify(work, known.clone(), notation);
    }
    for undoing in undoings(left, right).unwrap_or_default() {
        let total = undoing.total.as_number().unwrap_or_default();
        let is_done = match (undoing.side, undoing.part) {
            (Expr::Over(top, bottom), _) => equivalent(work, total, top, bottom),
            (Expr::Of(share, amount), _) if amount.has_blank() => {
                shares::whole_from(work, share, total.reduced())
            }
            _ => false,
        };
        if !is_done {
            work.say("inverse", reason(&undoing));
            order::simplify(work, undoing.calculation.clone(), notation);
        }
        if *undoing.part != Expr::Blank {
            let value = notation.number(undoing.calculation.value().unwrap_or_default());
            let text = t!(
                step_part_must_be,
                part = undoing.part.pretty(),
                value = value.pretty()
            );
            work.say("rewrite", text);
        }
    }
}

fn reason(undoing: &Undoing) -> Text {
    let calculation = undoing.calculation.pretty();
    let gap_is_first = undoing.side.parts()[0].has_blank();
    match undoing.side {
        Expr::Binary(Op::Add, ..) => t!(step_undo_adding, calculation),
        Expr::Binary(Op::Sub, ..) if gap_is_first => t!(step_undo_subtracting, calculation),
        Expr::Binary(Op::Sub, ..) => t!(step_find_what_was_taken, calculation),
        Expr::Binary(Op::Mul, ..) | Expr::Of(..) => t!(step_undo_multiplying, calculation),
        Expr::Binary(..) | Expr::Over(..) if gap_is_first => t!(step_undo_dividing, calculation),
        Expr::Binary(..) | Expr::Over(..) => t!(step_find_the_divisor, calculation),
        Expr::Power(base, _) if !gap_is_first => {
            let total = undoing.total.pretty();
            t!(
                step_find_the_power,
                base = base.pretty(),
                total,
                power = calculation
            )
        }
        _ => t!(step_undo, calculation),
    }
}

/// Scales `known` to the fraction with a gap. Returns false if no whole factor does it.
fn equivalent(work: &mut Working, known: Exact, top: &Expr, bottom: &Expr) -> bool {
    let gap_is_top = top.has_blank();
    let Some(shown @ 1..) = top.as_whole().or(bottom.as_whole()) else {
        return false;
    };
    let halves = |n: Exact| {
        if gap_is_top {
            (*n.denom(), *n.numer())
        } else {
            n.into_raw()
        }
    };
    let scales = |(from, other): (i128, i128)| {
        shown % from == 0 || (from % shown == 0 && other % (from / shown) == 0)
    };
    if !known.is_positive() || !scales(halves(known.reduced())) {
        return false;
    }
    let mut known = known;
    if !scales(halves(known)) {
        fractions::reduce(work, *known.numer(), *known.denom());
        known = known.reduced();
    }
    let (from, other) = halves(known);
    let (op, factor) = if shown >= from {
        (Op::Mul, shown / from)
    } else {
        (Op::Div, from / shown)
    };
    work.state(
        "equivalent_fraction",
        &sum(from, op, factor),
        |equation| match gap_is_top {
            true => t!(step_look_at_bottoms, equation),
            false => t!(step_look_at_tops, equation),
        },
    );
    work.state(
        "equivalent_fraction",
        &sum(other, op, factor),
        |equation| match gap_is_top {
            true => t!(step_same_to_top, equation),
            false => t!(step_same_to_bottom, equation),
        },
    );
    true
}
