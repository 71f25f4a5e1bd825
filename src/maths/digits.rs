//! Place value: a number as its decimal digits.

use super::expr::{Exact, MAX_VALUE, Op};

/// The decimal digits of a number's size, ones first.
pub fn digits(n: i128) -> Vec<i128> {
    n.abs()
        .to_string()
        .bytes()
        .rev()
        .map(|b| i128::from(b - b'0'))
        .collect()
}

/// The digit worth `10^place`.
pub fn digit_at(n: i128, place: usize) -> i128 {
    n / power_of_ten(place) % 10
}

pub fn power_of_ten(place: usize) -> i128 {
    10_i128.pow(place as u32)
}

/// What a 1 is worth in this place. Tenths are place −1.
pub fn unit_of(place: i32) -> Exact {
    Exact::from(10).pow(place)
}

/// The place of a number such as 100 or 0.1, whose only digit but zeros is a 1.
pub fn place_of(unit: Exact) -> Option<i32> {
    let (top, bottom) = unit.into_raw();
    (top > 0 && without_end_zeros(top) == 1 && without_end_zeros(bottom) == 1)
        .then(|| end_zeros(top) as i32 - end_zeros(bottom) as i32)
}

pub fn end_zeros(n: i128) -> usize {
    digits(n).iter().position(|&digit| digit != 0).unwrap_or(0)
}

pub fn without_end_zeros(n: i128) -> i128 {
    n / power_of_ten(end_zeros(n))
}

/// How many digits follow the point, if the number is a decimal of at most 15 digits.
pub fn decimal_places(n: Exact) -> Option<usize> {
    let (top, bottom) = n.reduced().into_raw();
    let places = (0..15).find(|&places| power_of_ten(places) % bottom == 0)?;
    let written = top.abs().checked_mul(power_of_ten(places) / bottom)?;
    (written <= MAX_VALUE).then_some(places)
}

/// The number counted in units of its `places`th decimal place: 1.5 is 150 hundredths.
pub fn in_places(n: Exact, places: usize) -> i128 {
    (n * power_of_ten(places)).to_integer()
}

/// How many columns carry when adding, or need an exchange when subtracting.
pub fn regroupings(op: Op, a: i128, b: i128) -> usize {
    let regroups = |unit: i128| {
        if op == Op::Add {
            a % unit + b % unit >= unit
        } else {
            a % unit < b % unit
        }
    };
    (1..=digits(a.max(b)).len())
        .filter(|&place| regroups(power_of_ten(place)))
        .count()
}
