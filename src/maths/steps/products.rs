//! Mental methods for multiplying whole numbers that aren't negative.

use super::columns;
use super::working::{Working, listed, sum};
use crate::locales::{all_of, t};
use crate::maths::digits::{end_zeros, power_of_ten, without_end_zeros};
use crate::maths::expr::Op;

pub fn multiply(work: &mut Working, a: i128, b: i128) {
    let big = a.max(b);
    let small = a.min(b);
    let product = a * b;
    let equation = format!("{a} * {b} = {product}");
    let round = [(a, b), (b, a)]
        .into_iter()
        .find(|(_, factor)| without_end_zeros(*factor) == 1);
    if small == 0 {
        work.say("fact", t!(step_times_zero)).shows(equation);
    } else if small == 1 {
        work.say("fact", t!(step_times_one, big)).shows(equation);
    } else if let Some((other, factor)) = round {
        let text = t!(
            step_times_power_of_ten,
            factor,
            places = factor.ilog10(),
            other,
            product
        );
        work.say("place_value", text).shows(equation);
    } else if end_zeros(a) + end_zeros(b) > 0 {
        in_tens(work, a, b);
    } else if big > 12 && a.ilog10() == b.ilog10() {
        columns::multiply(work, a, b);
    } else if big > 12 {
        columns::multiply(work, big, small);
    } else if small == 2 {
        work.say("table_fact", t!(step_double, big, product))
            .shows(equation);
    } else if small <= 5 {
        let (size, groups) = if small == 5 { (5, big) } else { (big, small) };
        let counts = || (1..=groups).map(|n| n * size);
        let text = t!(
            step_count_in_lots,
            a,
            b,
            groups,
            size,
            counts = listed(counts(), ", ")
        );
        work.say("table_fact", text)
            .shows(equation)
            .jumps([0].into_iter().chain(counts()));
    } else {
        from_an_easier_fact(work, big, small);
    }
}

/// Multiplies the digits that matter, then puts the tens back.
fn in_tens(work: &mut Working, a: i128, b: i128) {
    let [x, y] = [a, b].map(without_end_zeros);
    let splits = [(a, x), (b, y)].into_iter().filter(|(n, core)| n != core);
    let splits = all_of(splits.map(|(n, core)| t!(step_is_lots_of, n, core, unit = n / core)));
    let easier = sum(x, Op::Mul, y).pretty();
    work.say("place_value", t!(step_start_without_zeros, splits, easier));
    multiply(work, x, y);
    let factor = power_of_ten(end_zeros(a) + end_zeros(b));
    work.state(
        "place_value",
        &sum(x * y, Op::Mul, factor),
        |equation| match a == x || b == y {
            true => t!(step_scale_up, factor, equation),
            false => t!(
                step_scale_up_twice,
                first = a / x,
                second = b / y,
                factor,
                equation
            ),
        },
    );
}

/// Builds a hard table fact from the five or ten times table.
fn from_an_easier_fact(work: &mut Working, big: i128, small: i128) {
    let (groups, size) = if big >= 9 { (big, small) } else { (small, big) };
    let easy = if groups >= 9 { 10 } else { 5 };
    let start = easy * size;
    let product = groups * size;
    let text = t!(step_easier_fact, groups, size, easy, start);
    work.say("table_fact", text)
        .shows(format!("{easy} * {size} = {start}"))
        .jumps([0, start]);
    let step = if groups < easy {
        let text = t!(step_one_lot_too_many, size, start, product);
        work.say("table_fact", text)
            .shows(format!("{start} - {size} = {product}"))
    } else {
        let more = groups - easy;
        let extra = product - start;
        let text = t!(step_add_more_lots, more, size, start, extra, product);
        work.say("table_fact", text)
            .shows(format!("{start} + {extra} = {product}"))
    };
    step.jumps([0, start, product]);
}
