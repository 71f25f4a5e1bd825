//! Mental methods for adding, subtracting and multiplying numbers that aren't negative.

use super::columns;
use super::working::{Working, listed};
use crate::locales::t;

pub fn add(work: &mut Working, a: i128, b: i128) {
    let big = a.max(b);
    let small = a.min(b);
    let sum = a + b;
    let equation = format!("{a} + {b} = {sum}");
    let to_ten = 10 - big % 10;
    if small == 0 {
        work.say("fact", t!(step_add_zero, big)).shows(equation);
    } else if small == 10 && big < 100 {
        work.say("place_value", t!(step_add_ten, big, sum))
            .shows(equation)
            .jumps([big, sum]);
    } else if small > 10 || big >= 100 {
        columns::add(work, a, b);
    } else if small > to_ten {
        let ten = big + to_ten;
        let rest = small - to_ten;
        let text = t!(step_split_to_reach_ten, big, to_ten, ten, small, rest);
        work.say("bridge_ten", text)
            .shows(format!("{small} = {to_ten} + {rest}"));
        work.say("bridge_ten", t!(step_jump_to_ten, ten, big, to_ten))
            .shows(format!("{big} + {to_ten} = {ten}"))
            .jumps([big, ten]);
        work.say("bridge_ten", t!(step_add_the_rest, rest, ten, sum))
            .shows(format!("{ten} + {rest} = {sum}"))
            .jumps([big, ten, sum]);
    } else {
        let counts = listed(big + 1..=sum, ", ");
        let text = if b > a {
            t!(step_count_on_from_bigger, big, small, counts)
        } else {
            t!(step_count_on, big, small, counts)
        };
        work.say("count_on", text).shows(equation).jumps(big..=sum);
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
    } else if b >= 10 || a >= 100 {
        columns::subtract(work, a, b);
    } else if to_ten != 0 && b > to_ten {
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
        let text = t!(
            step_count_up,
            a,
            b,
            counts = listed(b + 1..=a, ", "),
            steps = left
        );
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

pub fn multiply(work: &mut Working, a: i128, b: i128) {
    let big = a.max(b);
    let small = a.min(b);
    let product = a * b;
    let equation = format!("{a} * {b} = {product}");
    let round = [(a, b), (b, a)]
        .into_iter()
        .find(|(_, factor)| [10, 100, 1000].contains(factor));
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
