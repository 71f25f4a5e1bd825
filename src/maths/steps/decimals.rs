//! The four operations on decimals. Neither number is negative, and nor is the result.

use num_traits::Zero;

use super::working::{Working, counted, decimal, sum};
use super::{columns, division, products};
use crate::locales::t;
use crate::maths::digits::{decimal_places, in_places, place_of, power_of_ten, unit_of};
use crate::maths::expr::{Exact, Op};
use crate::maths::write::Style;

fn places(n: Exact) -> usize {
    decimal_places(n).unwrap_or_default()
}

pub fn operate(work: &mut Working, op: Op, a: Exact, b: Exact) {
    let Ok(result) = op.apply(a, b) else { return };
    let scale = |n| place_of(n).filter(|place| *place != 0);
    match (op, scale(a), scale(b)) {
        (Op::Add | Op::Sub, ..) => add_or_subtract(work, op, a, b, result),
        (Op::Mul, Some(place @ 1..), _) => move_digits(work, op, b, place, result),
        (_, _, Some(place)) => move_digits(work, op, a, place, result),
        (Op::Mul, ..) => multiply(work, a, b, result),
        (Op::Div, ..) => divide(work, a, b, result),
    }
}

fn add_or_subtract(work: &mut Working, op: Op, a: Exact, b: Exact, result: Exact) {
    let most = places(a).max(places(b));
    let [x, y, total] = [a, b, result].map(|n| in_places(n, most));
    if x.max(y) > 20 && !result.is_zero() {
        return match op {
            Op::Add => columns::add(work, x, y, most),
            _ => columns::subtract(work, x, y, most),
        };
    }
    let [first, second, total] = [x, y, total].map(|count| counted(count, -(most as i32)));
    let sign = op.symbol(Style::Pretty).to_string();
    let result = decimal(result);
    let text = t!(
        step_sum_in_units,
        first,
        sign,
        second,
        total,
        result = result.pretty()
    );
    work.say("place_value", text)
        .equates(&sum(a, op, b), &result);
}

/// Multiplies or divides by the unit of a place.
fn move_digits(work: &mut Working, op: Op, n: Exact, place: i32, result: Exact) {
    let factor = power_of_ten(place.unsigned_abs() as usize);
    let same = if place < 0 { op.inverse() } else { op };
    if place < 0 {
        let given = sum(n, op, unit_of(place));
        work.equate(
            "place_value",
            &given,
            &sum(n, same, factor),
            |equation| match op {
                Op::Mul => t!(
                    step_times_small_unit,
                    unit = decimal(unit_of(place)).pretty(),
                    factor,
                    equation
                ),
                _ => t!(
                    step_divide_by_small_unit,
                    unit = decimal(unit_of(place)).pretty(),
                    factor,
                    equation
                ),
            },
        );
    }
    let (places, other, product) = (place.abs(), decimal(n).pretty(), decimal(result).pretty());
    let text = match same {
        Op::Mul => t!(step_times_power_of_ten, factor, places, other, product),
        _ => t!(
            step_divide_by_power_of_ten,
            factor,
            places,
            other,
            quotient = product
        ),
    };
    work.say("place_value", text)
        .equates(&sum(n, same, factor), &decimal(result));
}

fn multiply(work: &mut Working, a: Exact, b: Exact, result: Exact) {
    let [x, y] = [a, b].map(|n| in_places(n, places(n)));
    let count = places(a) + places(b);
    let points = [a, b].iter().filter(|n| !n.is_integer()).count();
    let whole = sum(x, Op::Mul, y).pretty();
    work.say("place_value", t!(step_without_points, points, whole));
    products::multiply(work, x, y);
    let factor = power_of_ten(count);
    work.equate(
        "place_point",
        &sum(x * y, Op::Div, factor),
        &decimal(result),
        |equation| t!(step_put_point_back, count, factor, equation),
    );
}

fn divide(work: &mut Working, a: Exact, b: Exact, result: Exact) {
    if !b.is_integer() {
        let factor = power_of_ten(places(b));
        let easier = sum(a * factor, Op::Div, b * factor);
        work.equate("whole_divisor", &sum(a, Op::Div, b), &easier, |equation| {
            t!(step_make_divisor_whole, factor, equation)
        });
        return divide(work, a * factor, b * factor, result);
    }
    let count = places(a).max(places(result));
    let (units, divisor) = (in_places(a, count), b.to_integer());
    if count == 0 {
        return division::divide(work, units, divisor);
    }
    let place = -(count as i32);
    let number = decimal(a).pretty();
    let whole = sum(units, Op::Div, divisor).pretty();
    work.say(
        "place_value",
        t!(
            step_think_in_units,
            number,
            units = counted(units, place),
            whole
        ),
    );
    division::divide(work, units, divisor);
    let units = counted(units / divisor, place);
    work.say(
        "place_point",
        t!(
            step_units_as_decimal,
            units,
            result = decimal(result).pretty()
        ),
    )
    .equates(&sum(a, Op::Div, b), &decimal(result));
}
