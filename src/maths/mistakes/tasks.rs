//! The mistakes that belong to what a problem asks for: a missing number, a rounding, and so on.

use num_traits::Signed;

use super::decimals::moved;
use super::found::{Found, ratio, side_by_side, with_point};
use super::{expression, whole};
use crate::locales::t;
use crate::maths::digits::{decimal_places, in_places, unit_of};
use crate::maths::expr::{Exact, Expr, Op};
use crate::maths::missing::{sides, undoings};
use crate::maths::problem::Problem;
use crate::maths::task::{End, Shared, Task, rounded};
use crate::maths::write::Notation;

pub fn mistakes(found: &mut Found, problem: &Problem) {
    let right = problem.answer.value;
    let notation = problem.answer.notation;
    match &problem.task {
        Task::Calculate(expr) => match expr.as_whole_pair() {
            Some((_, a, b)) if problem.wants_remainder() => whole::remainders(found, a, b),
            _ => expression::mistakes(found, expr, notation),
        },
        Task::Missing(left, other) => missing(found, left, other, notation),
        Task::Round(expr, place) => rounding(found, expr, *place, right),
        Task::Convert(expr, _) => conversion(found, expr, notation, right),
        Task::Pick(end, choices) => comparison(found, *end, choices),
        Task::Common(shared, numbers) => common(found, *shared, numbers, right.to_integer()),
    }
}

fn missing(found: &mut Found, left: &Expr, right: &Expr, notation: Notation) {
    let (side, known) = sides(left, right);
    let Ok(steps) = undoings(left, right) else {
        return;
    };
    let (Some(first), Some(last)) = (steps.first(), steps.last()) else {
        return;
    };
    if let (Expr::Over(top, bottom), Some(fraction)) = (side, known.as_number()) {
        let (old_top, old_bottom) = fraction.into_raw();
        let (kept, change) = match (top.as_whole(), bottom.as_whole()) {
            (Some(top), _) => (old_bottom, top - old_top),
            (_, bottom) => (old_top, bottom.unwrap_or_default() - old_bottom),
        };
        found.add(
            t!(mistake_equivalent_by_adding),
            Some(kept + change).filter(|n| *n > 0),
        );
        return found.add(t!(mistake_one_half_changed), [kept]);
    }
    let not_undone = match (last.side, &last.calculation) {
        (Expr::Of(..), Expr::Binary(_, part, share)) => {
            share.clone().of(*part.clone()).value().ok()
        }
        (_, Expr::Binary(op, a, b)) => Expr::Binary(op.inverse(), a.clone(), b.clone())
            .value()
            .ok(),
        _ => None,
    };
    found.add(
        t!(mistake_operation_not_undone),
        not_undone.filter(|n| !n.is_negative()),
    );
    if known.as_number().is_none() {
        found.add(t!(mistake_equals_as_answer), known.value());
    } else if steps.len() > 1 {
        found.add(t!(mistake_stopped_early), first.calculation.value());
    }
    if let Expr::Of(share, _) = side
        && let (Some(percentage), Ok(part)) = (share.as_percentage(), known.value())
    {
        found.add(
            t!(mistake_percentage_as_amount),
            Op::Mul.apply(part, percentage.reduced()),
        );
        let whole = last.calculation.value().into_iter();
        found.add(
            t!(mistake_percentage_place_out),
            whole.flat_map(|it| moved(it, [1, -1, -2])),
        );
    } else {
        expression::mistakes(found, &last.calculation, notation);
    }
}

fn rounding(found: &mut Found, expr: &Expr, place: i32, right: Exact) {
    let (Ok(n), unit) = (expr.value(), unit_of(place)) else {
        return;
    };
    let to = |place| rounded(n, place).ok();
    let twice = to(place - 1).and_then(|first| rounded(first, place).ok());
    found.add(t!(mistake_rounded_twice), twice);
    let other_side = if right > n { Op::Sub } else { Op::Add };
    found.add(t!(mistake_rounded_wrong_way), other_side.apply(right, unit));
    let elsewhere = [1, -1, 2, -2].into_iter().filter_map(|off| to(place + off));
    found.add(
        t!(mistake_rounded_to_wrong_place),
        elsewhere.filter(|it| *it != n),
    );
    if right > n {
        found.add(t!(mistake_later_digits_kept), Op::Add.apply(n, unit));
    } else {
        found.add(
            t!(mistake_rounded_digit_lowered),
            Op::Sub.apply(right, unit),
        );
    }
    if place > 0 {
        found.add(t!(mistake_zeros_miscounted), Op::Div.apply(right, unit));
    }
}

fn conversion(found: &mut Found, given: &Expr, notation: Notation, right: Exact) {
    let Some(n) = given.as_number().or(given.as_percentage()) else {
        let scale = if notation == Notation::Percent {
            100
        } else {
            1
        };
        let calculation = |found: &mut Found| expression::mistakes(found, given, Notation::Decimal);
        return found.within(calculation, |n| Op::Mul.apply(n, scale.into()).ok());
    };
    let (top, bottom) = n.into_raw();
    let (whole, rest) = (top / bottom, top % bottom);
    match (given, notation) {
        (Expr::Mixed(_), Notation::Fraction) => {
            let tops = [
                whole + rest,
                whole * rest + bottom,
                whole * bottom,
                whole * rest,
            ];
            let tops = tops.into_iter().chain(side_by_side(whole, rest));
            found.add(
                t!(mistake_wholes_miscounted),
                tops.filter_map(|top| ratio(top, bottom)),
            );
        }
        (Expr::Number(_), Notation::Mixed) => {
            found.add(
                t!(mistake_remainder_swapped),
                ratio(rest * bottom + whole, bottom),
            );
            found.add(t!(mistake_bottom_changed), ratio(whole * top + rest, top));
            found.add(t!(mistake_remainder_ignored), [whole]);
        }
        (Expr::Number(_), Notation::Fraction) => {
            let lowest = right.into_raw();
            let halves = [ratio(lowest.0, bottom), ratio(top, lowest.1)];
            found.add(t!(mistake_one_half_changed), halves.into_iter().flatten());
        }
        (Expr::Number(_) | Expr::Mixed(_), _) if bottom > 1 => {
            let (whole, top) = if let Expr::Mixed(_) = given {
                (whole, rest)
            } else {
                (0, top)
            };
            found.add(
                t!(mistake_fraction_digits_copied),
                copied(whole, top, bottom, notation),
            );
        }
        (_, Notation::Fraction | Notation::Mixed) => {
            let digits = decimal_places(n).map(|places| in_places(n, places));
            found.add(
                t!(mistake_digits_as_bottom),
                digits.and_then(|digits| ratio(1, digits)),
            );
        }
        _ => {}
    }
    if notation == Notation::Percent || given.as_percentage().is_some() {
        found.add(
            t!(mistake_percentage_place_out),
            moved(right, [1, -1, 2, -2]),
        );
    } else if notation == Notation::Decimal || matches!(given, Expr::Decimal(_)) {
        found.add(t!(mistake_point_misplaced), moved(right, [1, -1]));
    }
}

/// A fraction's own digits, written out as if they were its decimal or percentage.
fn copied(whole: i128, top: i128, bottom: i128, notation: Notation) -> Vec<Exact> {
    let choices = [Some(top), Some(bottom), side_by_side(top, bottom)]
        .into_iter()
        .flatten();
    let as_decimal = |digits: i128| with_point(whole, &digits.to_string());
    if notation == Notation::Percent {
        return choices
            .chain([top * 10, bottom * 10])
            .map(Exact::from)
            .collect();
    }
    choices
        .filter_map(as_decimal)
        .chain(with_point(top, &bottom.to_string()))
        .collect()
}

fn comparison(found: &mut Found, end: End, choices: &[Expr]) {
    let numbers: Vec<Exact> = choices.iter().filter_map(Expr::as_number).collect();
    let mut judging_by = |mistake, size: &dyn Fn(Exact) -> i128| {
        let sizes: Vec<Expr> = numbers.iter().map(|n| Expr::whole(size(*n))).collect();
        let chosen = end
            .among(&sizes)
            .ok()
            .and_then(|it| sizes.iter().position(|s| s == it));
        found.add(mistake, chosen.map(|at| numbers[at]));
    };
    let all = |test: fn(&Expr) -> bool| choices.iter().all(test);
    if all(|it| it.as_number().is_some_and(|n| n.is_negative())) {
        let by_size = [End::Greatest, End::Least]
            .into_iter()
            .find(|other| *other != end);
        let chosen = by_size.and_then(|other| other.among(choices).ok()?.as_number());
        found.add(t!(mistake_signs_ignored), chosen);
    } else if all(|it| matches!(it, Expr::Decimal(_))) {
        let places = |n| decimal_places(n).unwrap_or_default();
        judging_by(t!(mistake_longer_is_larger), &|n| in_places(n, places(n)));
        judging_by(t!(mistake_shorter_is_larger), &|n| -(places(n) as i128));
    } else if all(|it| matches!(it, Expr::Number(_))) {
        judging_by(t!(mistake_tops_compared_alone), &|n| *n.numer());
        judging_by(t!(mistake_larger_bottom_is_larger), &|n| *n.denom());
    }
}

fn common(found: &mut Found, shared: Shared, numbers: &[i128], right: i128) {
    let other = if shared == Shared::Factor {
        Shared::Multiple
    } else {
        Shared::Factor
    };
    found.add(t!(mistake_factor_and_multiple_swapped), other.of(numbers));
    if shared == Shared::Factor {
        let factors = (2..right.min(1000)).filter(|factor| right % factor == 0);
        found.add(t!(mistake_factor_not_highest), factors);
    } else {
        let product = numbers
            .iter()
            .try_fold(1_i128, |product, n| product.checked_mul(*n));
        found.add(
            t!(mistake_multiple_not_lowest),
            product.into_iter().chain([right * 2]),
        );
    }
}
