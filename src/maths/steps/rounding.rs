//! Rounding to a place.

use num_traits::Signed;

use super::working::{Working, decimal, units_of};
use crate::locales::t;
use crate::maths::digits::unit_of;
use crate::maths::expr::{Exact, Expr};
use crate::maths::write::padded;

pub fn round(work: &mut Working, number: &Expr, place: i32) {
    let value = number.as_number().unwrap_or_default().reduced();
    let unit = unit_of(place);
    let shown = |n: Exact, place: i32| padded(n, place.min(0).unsigned_abs() as usize).pretty();
    let cut_at = |unit: Exact| (value / unit).trunc() * unit;
    let nearer_zero = cut_at(unit);
    if nearer_zero == value {
        work.say("round", t!(step_already_round, number = number.pretty()));
        return;
    }
    let next_unit = unit_of(place - 1);
    if !matches!(number, Expr::Decimal(_)) && !value.is_integer() {
        let start = shown(cut_at(next_unit), place - 1);
        work.say(
            "as_decimal",
            t!(step_decimal_begins, number = number.pretty(), start),
        );
    }
    let further = nearer_zero + unit * value.signum();
    let (low, high) = (nearer_zero.min(further), nearer_zero.max(further));
    let text = t!(
        step_lies_between,
        number = number.pretty(),
        low = shown(low, place),
        high = shown(high, place),
        halfway = decimal((low + high) / 2).pretty()
    );
    let step = work.say("round", text);
    if value.is_integer() {
        step.jumps([low, value, high].map(|n| n.to_integer()));
    }
    let digit = (value.abs() / next_unit).to_integer() % 10;
    let look = t!(step_deciding_digit, units = units_of(place - 1), digit);
    let decision = match digit {
        5.. => t!(step_round_up, result = shown(further, place)),
        _ => t!(step_round_down, result = shown(nearer_zero, place)),
    };
    work.say("round", look.then(decision));
}
