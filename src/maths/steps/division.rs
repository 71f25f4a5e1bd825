//! Division of whole numbers, by table facts, by place value or digit by digit.

use super::step::{DivisionLine, LongDivision};
use super::working::{Working, counted, listed, sum};
use crate::locales::{Text, t};
use crate::maths::digits::{digits, end_zeros, power_of_ten, without_end_zeros};
use crate::maths::expr::{Expr, Op};

/// `a` isn't negative and `b` is positive.
pub fn divide(work: &mut Working, a: i128, b: i128) {
    let quotient = a / b;
    let remainder = a % b;
    let product = quotient * b;
    if a == 0 {
        work.say("fact", t!(step_nothing_to_share))
            .shows(format!("0 / {b} = 0"));
    } else if b == 1 {
        work.say("fact", t!(step_divide_by_one, a))
            .shows(format!("{a} / 1 = {a}"));
    } else if a == b {
        work.say("fact", t!(step_divide_by_itself))
            .shows(format!("{a} / {b} = 1"));
    } else if quotient == 0 {
        work.say("remainder", t!(step_no_whole_group, a, b))
            .shows(format!("{a} = 0 * {b} + {a}"));
    } else if without_end_zeros(b) == 1 {
        by_power_of_ten(work, a, b);
    } else if remainder == 0 && end_zeros(b) > 0 {
        let factor = power_of_ten(end_zeros(b));
        let easier = sum(a / factor, Op::Div, b / factor);
        work.equate("place_value", &sum(a, Op::Div, b), &easier, |equation| {
            t!(step_divide_both, factor, equation)
        });
        divide(work, a / factor, b / factor);
    } else if quotient == 1 {
        work.say("table_fact", t!(step_fits_once, b, a, twice = 2 * b))
            .jumps([0, b]);
        work.say("remainder", t!(step_left_over, a, product, remainder))
            .shows(format!("{a} - {b} = {remainder}"));
    } else if b <= 12 && quotient <= 12 {
        let counts = || (1..=quotient).map(|n| n * b);
        let stop = (remainder > 0).then(|| t!(step_stop_counting, next = product + b));
        let text = t!(step_count_in_divisor, a, b, counts = listed(counts(), ", "));
        work.say("table_fact", text.then_all(stop))
            .jumps([0].into_iter().chain(counts()));
        work.say("table_fact", t!(step_groups_of, quotient, b, product))
            .shows(format!("{quotient} * {b} = {product}"));
        if remainder > 0 {
            work.say("remainder", t!(step_left_over, a, product, remainder))
                .shows(format!("{a} - {product} = {remainder}"));
        }
    } else if remainder == 0 && b <= 12 && without_end_zeros(quotient) <= 12 {
        from_a_fact(work, a, b);
    } else {
        if (13..1000).contains(&b) {
            let most = digits(quotient).into_iter().max().unwrap_or_default();
            let list = listed((1..=(most + 1).min(9)).map(|times| times * b), ", ");
            work.say("list_multiples", t!(step_list_multiples, b, list));
        }
        long(work, a, b);
    }
}

fn by_power_of_ten(work: &mut Working, a: i128, factor: i128) {
    let (places, quotient, remainder) = (end_zeros(factor), a / factor, a % factor);
    if remainder == 0 {
        let text = t!(
            step_divide_by_power_of_ten,
            factor,
            places,
            other = a,
            quotient
        );
        work.say("place_value", text)
            .shows(format!("{a} / {factor} = {quotient}"));
    } else {
        let units = counted(quotient, places as i32);
        work.say("place_value", t!(step_units_and_rest, a, units, remainder))
            .shows(format!("{a} = {quotient} * {factor} + {remainder}"));
    }
}

/// For `240 ÷ 6`.
fn from_a_fact(work: &mut Working, a: i128, b: i128) {
    let place = end_zeros(a / b);
    let small = a / power_of_ten(place);
    let units = counted(small, place as i32);
    let fact = sum(small, Op::Div, b);
    work.equate("table_fact", &fact, &Expr::whole(small / b), |equation| {
        t!(step_use_a_fact, a, units, equation)
    });
    let units = counted(small / b, place as i32);
    work.say(
        "place_value",
        t!(step_units_as_decimal, units, result = a / b),
    )
    .shows(format!("{a} / {b} = {}", a / b));
}

fn long(work: &mut Working, a: i128, b: i128) {
    let mut sheet = LongDivision {
        dividend: a.to_string(),
        divisor: b.to_string(),
        quotient: String::new(),
        lines: vec![],
    };
    let mut part = 0;
    for (column, digit) in digits(a).into_iter().enumerate().rev() {
        part = part * 10 + digit;
        let is_first = sheet.lines.is_empty();
        if is_first && part < b {
            continue;
        }
        let times = part / b;
        let product = part - part % b;
        let left = part % b;
        sheet.quotient.push_str(&times.to_string());
        sheet.lines.push(DivisionLine {
            column: column as u32,
            part: part.to_string(),
            product: product.to_string(),
            remainder: left.to_string(),
        });
        if b < 10 {
            let text = short_step(b, part, is_first.then_some(a), column > 0);
            work.say("short_division", text)
                .shows(format!("{part} = {times} * {b} + {left}"))
                .long_division = Some(sheet.clone());
            part = left;
            continue;
        }
        let opening = if is_first {
            (column > 0).then(|| t!(step_start_from_left, a, part))
        } else if part == digit {
            Some(t!(step_bring_down, digit))
        } else {
            Some(t!(step_bring_down_to_make, digit, part))
        };
        let fits = t!(step_fits, b, part, times, product);
        let text = match opening {
            Some(opening) => opening.then(t!(step_now, fits)),
            None => fits,
        };
        work.say("long_division", text)
            .shows(format!("{times} * {b} = {product}"))
            .long_division = Some(sheet.clone());
        if times > 0 {
            work.say("remainder", t!(step_left_in_part, part, product, left))
                .shows(format!("{part} - {product} = {left}"))
                .long_division = Some(sheet.clone());
        }
        part = left;
    }
}

/// One digit of a short division. The first step is given the whole dividend.
fn short_step(b: i128, part: i128, first_of: Option<i128>, has_more: bool) -> Text {
    let (times, left) = (part / b, part % b);
    let opening = match first_of {
        Some(a) => t!(step_start_from_left, a, part),
        None if part < 10 => t!(step_next_digit, part),
        None => t!(
            step_next_digit_with_carry,
            digit = part % 10,
            carried = part / 10,
            part
        ),
    };
    let rest = match left {
        0 => None,
        _ if has_more => Some(t!(step_carry_remainder, left)),
        _ => Some(t!(step_last_remainder, left)),
    };
    let fits = t!(step_fits, b, part, times, product = part - left);
    opening.then(t!(step_now, fits)).then_all(rest)
}
