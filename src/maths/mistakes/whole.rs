//! Mistakes in one operation on whole numbers that aren't negative.

use num_integer::Integer;

use super::found::{Found, Likelihood, WrongAnswer, with_point};
use crate::locales::t;
use crate::maths::digits::{digit_at, digits, end_zeros, power_of_ten};
use crate::maths::expr::{Exact, Op};
use crate::maths::problem::Answer;

pub fn remainders(found: &mut Found, a: i128, b: i128) {
    let (quotient, remainder) = a.div_rem(&b);
    let mut add = |mistake, quotient, remainder| {
        found.0.push(WrongAnswer {
            mistake,
            likelihood: Likelihood::Telling,
            answer: Answer::divided(quotient, remainder),
        })
    };
    add(t!(mistake_remainder_ignored), quotient, 0);
    add(t!(mistake_remainder_swapped), remainder, quotient);
    for groups in 1..=quotient.min(9) {
        add(
            t!(mistake_remainder_too_big),
            quotient - groups,
            remainder + groups * b,
        );
    }
    if 0 < a && a < b {
        add(t!(mistake_division_reversed), b / a, b % a);
    }
    if let Some(short) = without_zeros(quotient) {
        add(t!(mistake_missing_quotient_zero), short, remainder);
    }
    add(t!(mistake_neighbouring_fact), quotient + 1, remainder);
    if quotient > 0 {
        add(t!(mistake_neighbouring_fact), quotient - 1, remainder);
    }
    for value in [a + b, a - b, a * b] {
        add(t!(mistake_wrong_operation), value, 0);
    }
    for miscounted in [remainder - 1, remainder + 1] {
        add(t!(mistake_off_by_one), quotient, miscounted);
    }
    if b < 10 && quotient > 12 {
        add(
            t!(mistake_remainder_not_carried),
            digit_by_digit(a, b),
            a % 10 % b,
        );
    }
}

fn without_zeros(n: i128) -> Option<i128> {
    n.to_string().replace('0', "").parse().ok()
}

/// The mistakes of tables and columns.
pub fn written(found: &mut Found, op: Op, a: i128, b: i128) {
    match op {
        Op::Add => addition(found, a, b),
        Op::Sub if a >= b => subtraction(found, a, b),
        Op::Mul => multiplication(found, a, b),
        Op::Div if a % b == 0 => exact_division(found, a / b, b),
        Op::Sub | Op::Div => {}
    }
}

/// Works each column by itself, so that nothing passes between them.
fn by_column(a: i128, b: i128, column: impl Fn(i128, i128) -> i128) -> i128 {
    let places = digits(a.max(b)).len();
    (0..places)
        .map(|place| column(digit_at(a, place), digit_at(b, place)) * power_of_ten(place))
        .sum()
}

/// What `short` is worth when it is written under the left end of `long`.
fn aligned_left(short: i128, long: i128) -> i128 {
    short * power_of_ten(digits(long).len() - digits(short).len())
}

fn addition(found: &mut Found, a: i128, b: i128) {
    let long = a.max(b);
    let short = a.min(b);
    let places = digits(long).len();
    let carries = (1..=places)
        .map(power_of_ten)
        .filter(|unit| a % unit + b % unit >= *unit);
    found.add(t!(mistake_lost_carry), carries.map(|unit| a + b - unit));
    let all_lost = by_column(a, b, |x, y| (x + y) % 10);
    found.add(t!(mistake_lost_carry), [all_lost]);
    let totals: String = (0..places)
        .rev()
        .map(|place| (digit_at(a, place) + digit_at(b, place)).to_string())
        .collect();
    found.add(t!(mistake_carry_written_down), totals.parse::<i128>());
    let misaligned = long + aligned_left(short, long);
    found.add(t!(mistake_misaligned_columns), [misaligned]);
}

/// `a` is at least `b`.
fn subtraction(found: &mut Found, a: i128, b: i128) {
    let differences = by_column(a, b, |x, y| (x - y).abs());
    found.add(t!(mistake_smaller_from_larger), [differences]);
    let exchanged: Vec<usize> = (1..digits(a).len())
        .filter(|&place| a % power_of_ten(place) < b % power_of_ten(place))
        .collect();
    for &place in &exchanged {
        if digit_at(a, place) == 0 {
            let unit = power_of_ten(place);
            let too_big = [a - b + unit, a - b + unit * 10];
            found.add(t!(mistake_exchange_across_zero), too_big);
        }
    }
    let one_kept = exchanged.iter().map(|&place| a - b + power_of_ten(place));
    found.add(t!(mistake_exchange_not_taken_off), one_kept);
    let all_kept = by_column(a, b, |x, y| (x - y).rem_euclid(10));
    found.add(t!(mistake_exchange_not_taken_off), [all_kept]);
    let misaligned = a - aligned_left(b, a);
    if misaligned >= 0 {
        found.add(t!(mistake_misaligned_columns), [misaligned]);
    }
}

fn multiplication(found: &mut Found, a: i128, b: i128) {
    let long = a.max(b);
    let short = a.min(b);
    if short == 0 {
        return found.add(t!(mistake_times_zero), [long]);
    }
    if long <= 12 {
        let neighbours = [a * b + a, a * b - a, a * b + b, a * b - b];
        found.perhaps(t!(mistake_neighbouring_fact), neighbours);
    }
    if a % 10 == 0 && b % 10 == 0 {
        // Nobody sets these out in rows.
        return;
    }
    if short >= 10 {
        let digit_sum = |n| digits(n).iter().sum::<i128>();
        let unshifted = [a * digit_sum(b), b * digit_sum(a)];
        found.add(t!(mistake_missing_placeholder_zero), unshifted);
    } else if long >= 10 {
        let places = digits(long).len();
        let kept = |place| if place + 1 == places { 100 } else { 10 };
        let columns = (0..places)
            .map(|place| digit_at(long, place) * short % kept(place) * power_of_ten(place));
        found.add(t!(mistake_lost_carry), [columns.sum::<i128>()]);
    }
}

fn exact_division(found: &mut Found, quotient: i128, divisor: i128) {
    if quotient > 12 {
        found.add(t!(mistake_missing_quotient_zero), without_zeros(quotient));
    } else if divisor <= 12 {
        found.perhaps(t!(mistake_neighbouring_fact), [quotient + 1, quotient - 1]);
    }
}

/// The mistakes that only a longer multiplication or division has room for.
pub fn long(found: &mut Found, op: Op, a: i128, b: i128) {
    let (long, short) = (a.max(b), a.min(b));
    match op {
        Op::Mul if long <= 12 || short < 2 => {}
        Op::Mul if end_zeros(a) + end_zeros(b) > 0 => zeros(found, a * b),
        Op::Mul if short < 10 => short_multiplication(found, long, short),
        Op::Mul if long < 100 => {
            let corners = (a / 10) * (b / 10) * 100 + (a % 10) * (b % 10);
            found.add(t!(mistake_parts_not_all_multiplied), [corners]);
        }
        Op::Div if a % b != 0 => {
            let as_decimal = with_point(a / b, &(a % b).to_string());
            found.add(t!(mistake_remainder_as_decimal), as_decimal);
        }
        Op::Div if end_zeros(a) > 0 && (end_zeros(b) > 0 || a / b > 12) => zeros(found, a / b),
        Op::Div if b < 10 && a / b > 12 => {
            found.add(t!(mistake_remainder_not_carried), [digit_by_digit(a, b)]);
        }
        _ => {}
    }
}

fn zeros(found: &mut Found, right: i128) {
    let moved = [1, -1, 2, -2].map(|places| Exact::from(right) * Exact::from(10).pow(places));
    found.add(
        t!(mistake_zeros_miscounted),
        moved.into_iter().filter(Exact::is_integer),
    );
}

fn digit_by_digit(a: i128, b: i128) -> i128 {
    by_column(a, 0, |digit, _| digit / b)
}

fn short_multiplication(found: &mut Found, long: i128, short: i128) {
    let top = digits(long);
    let totals: String = top
        .iter()
        .rev()
        .map(|digit| (digit * short).to_string())
        .collect();
    found.add(t!(mistake_carry_written_down), totals.parse::<i128>());
    let (mut product, mut carry) = (0, 0);
    for (place, digit) in top.iter().enumerate() {
        let total = (digit + carry) * short;
        product += total % 10 * power_of_ten(place);
        carry = total / 10;
    }
    found.add(
        t!(mistake_carry_added_first),
        [product + carry * power_of_ten(top.len())],
    );
    found.add(
        t!(mistake_parts_not_all_multiplied),
        [long - long % 10 + long % 10 * short],
    );
}
