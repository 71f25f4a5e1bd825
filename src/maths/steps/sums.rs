//! Mental methods for adding and subtracting whole numbers that aren't negative.

use super::columns;
use super::working::{Working, added_up, counted, listed, sum, units_of};
use crate::locales::{Text, t};
use crate::maths::digits::{digits, end_zeros, power_of_ten, regroupings, without_end_zeros};
use crate::maths::expr::{Expr, Op};
use crate::maths::write::Style;

pub fn add(work: &mut Working, a: i128, b: i128) {
    let big = a.max(b);
    let small = a.min(b);
    let total = a + b;
    let equation = format!("{a} + {b} = {total}");
    let to_ten = 10 - big % 10;
    if small == 0 {
        work.say("fact", t!(step_add_zero, big)).shows(equation);
    } else if small == 10 && big < 100 {
        work.say("place_value", t!(step_add_ten, big, sum = total))
            .shows(equation)
            .jumps([big, total]);
    } else if small >= 10 {
        let mentally = by_place_value(work, Op::Add, big, small)
            || by_adjusting(work, Op::Add, big, small)
            || by_adjusting(work, Op::Add, small, big);
        if !mentally {
            columns::add(work, a, b, 0);
        }
    } else if small > to_ten {
        let ten = big + to_ten;
        let rest = small - to_ten;
        let text = t!(step_split_to_reach_ten, big, to_ten, ten, small, rest);
        work.say("bridge_ten", text)
            .shows(format!("{small} = {to_ten} + {rest}"));
        work.say("bridge_ten", t!(step_jump_to_ten, ten, big, to_ten))
            .shows(format!("{big} + {to_ten} = {ten}"))
            .jumps([big, ten]);
        work.say("bridge_ten", t!(step_add_the_rest, rest, ten, sum = total))
            .shows(format!("{ten} + {rest} = {total}"))
            .jumps([big, ten, total]);
    } else {
        let counts = listed(big + 1..=total, ", ");
        let text = if b > a {
            t!(step_count_on_from_bigger, big, small, counts)
        } else {
            t!(step_count_on, big, small, counts)
        };
        work.say("count_on", text)
            .shows(equation)
            .jumps(big..=total);
    }
}

/// `a` is at least `b`.
pub fn subtract(work: &mut Working, a: i128, b: i128) {
    let left = a - b;
    let equation = format!("{a} - {b} = {left}");
    let to_ten = a % 10;
    if b == 0 {
        work.say("fact", t!(step_subtract_zero, a)).shows(equation);
    } else if left == 0 {
        work.say("fact", t!(step_subtract_itself)).shows(equation);
    } else if b >= 10 && left > 5 && (left > 9 || a % 10 != 0) {
        let mentally = by_place_value(work, Op::Sub, a, b)
            || by_adjusting(work, Op::Sub, a, b)
            || by_counting_up(work, a, b);
        if !mentally {
            columns::subtract(work, a, b, 0);
        }
    } else if b < 10 && to_ten != 0 && b > to_ten {
        let ten = a - to_ten;
        let rest = b - to_ten;
        let text = t!(step_split_back_to_ten, a, to_ten, ten, b, rest);
        work.say("bridge_ten", text)
            .shows(format!("{b} = {to_ten} + {rest}"));
        work.say("bridge_ten", t!(step_jump_back_to_ten, ten, a, to_ten))
            .shows(format!("{a} - {to_ten} = {ten}"))
            .jumps([a, ten]);
        work.say("bridge_ten", t!(step_subtract_the_rest, rest, ten, left))
            .shows(format!("{ten} - {rest} = {left}"))
            .jumps([a, ten, left]);
    } else if left < b {
        let (counts, steps) = (listed(b + 1..=a, ", "), left);
        let text = match b {
            10.. => t!(step_close_together, b, counts, steps),
            _ => t!(step_count_up, a, b, counts, steps),
        };
        work.say("count_on", text).shows(equation).jumps(b..=a);
    } else {
        let text = t!(
            step_count_back,
            a,
            b,
            counts = listed((left..a).rev(), ", ")
        );
        work.say("count_back", text)
            .shows(equation)
            .jumps((left..=a).rev());
    }
}

/// Whether all its digits but the first are zeros.
fn is_round(n: i128) -> bool {
    n >= 10 && without_end_zeros(n) < 10
}

/// For `700 − 300` or `456 + 200`. This and the next two say nothing, and return false, if the
/// numbers don't suit them.
fn by_place_value(work: &mut Working, op: Op, a: i128, b: i128) -> bool {
    let result = if op == Op::Add { a + b } else { a - b };
    let place = end_zeros(a).min(end_zeros(b));
    let unit = power_of_ten(place);
    let text = if place > 0 && a / unit <= 20 {
        let [first, second, total] = [a, b, result].map(|n| counted(n / unit, place as i32));
        let sign = op.symbol(Style::Pretty).to_string();
        t!(step_sum_in_units, first, sign, second, total, result)
    } else if is_round(b) && regroupings(op, a, b) == 0 {
        let units = units_of(end_zeros(b) as i32);
        let equation = sum(a, op, b).equals(&Expr::whole(result));
        t!(step_one_digit_changes, units, equation)
    } else {
        return false;
    };
    let equation = format!("{} = {result}", sum(a, op, b).ascii());
    work.say("place_value", text)
        .shows(equation)
        .jumps([a, result]);
    true
}

/// For `456 + 199`: uses the round number just above, then puts the difference right.
fn by_adjusting(work: &mut Working, op: Op, a: i128, b: i128) -> bool {
    let round = (b + 1..=b + 2).find(|&n| n >= 100 && is_round(n) && (op == Op::Add || n < a));
    let Some(round) = round else { return false };
    let (extra, halfway) = (round - b, if op == Op::Add { a + round } else { a - round });
    work.state("adjust", &sum(a, op, round), |equation| {
        t!(step_nearly_round, b, round, equation)
    });
    work.state(
        "adjust",
        &sum(halfway, op.inverse(), extra),
        |equation| match op {
            Op::Add => t!(step_added_too_many, extra, equation),
            _ => t!(step_took_too_many, extra, equation),
        },
    );
    true
}

/// For `1000 − 356` or `503 − 496`, where columns would need exchange after exchange.
fn by_counting_up(work: &mut Working, a: i128, b: i128) -> bool {
    if regroupings(Op::Sub, a, b) == 0 || !(is_round(a) || a - b <= 20) {
        return false;
    }
    let units = (1..digits(b).len()).map(power_of_ten);
    let landings = units
        .map(|unit| (b + unit - 1) / unit * unit)
        .filter(|stop| *stop < a);
    let mut stops: Vec<i128> = [b].into_iter().chain(landings).chain([a]).collect();
    stops.dedup();
    work.say("count_on", t!(step_count_up_in_jumps, b, a));
    let jumps: Vec<i128> = stops.windows(2).map(|pair| pair[1] - pair[0]).collect();
    for (at, jump) in jumps.iter().enumerate() {
        let (from, to) = (stops[at], stops[at + 1]);
        work.say("count_on", t!(step_jump, from, to, jump))
            .shows(format!("{from} + {jump} = {to}"))
            .jumps(stops[..at + 2].iter().copied());
    }
    if jumps.len() > 1 {
        let equation = added_up(jumps, a - b);
        work.say(
            "count_on",
            t!(step_add_jumps, equation = Text::maths(&equation)),
        )
        .shows(equation);
    }
    true
}
