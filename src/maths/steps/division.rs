//! Division of whole numbers, by table facts or the long way.

use super::step::{DivisionLine, LongDivision};
use super::working::{Working, listed};
use crate::locales::t;
use crate::maths::expr::digits;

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
    } else {
        long(work, a, b);
    }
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
        let opening = if is_first {
            (column > 0).then(|| t!(step_start_from_left, a, part))
        } else if part == digit {
            Some(t!(step_bring_down, digit))
        } else {
            Some(t!(step_bring_down_to_make, digit, part))
        };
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
