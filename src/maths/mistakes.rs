//! Known faulty procedures, run on a problem to see which one gives a child's wrong answer.

use num_integer::Integer;
use num_traits::{Signed, Zero};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::expr::{Exact, Expr, Flat, Op, digit_at, digits, power_of_ten};
use super::problem::{Answer, Problem};
use crate::locales::{Phrase, Text, t};

/// What may have gone wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct Mistake {
    /// A stable name, such as `lost_carry`. More may be added.
    pub code: String,
    /// A gentle sentence for the child. It never states the answer.
    pub text: String,
}

const KEY_PREFIX: &str = "mistake_";

impl Mistake {
    /// What to say about the mistake with this code.
    pub(crate) fn wording(code: &str) -> Text {
        Text::Message {
            key: format!("{KEY_PREFIX}{code}").into(),
            args: Default::default(),
        }
    }
}

/// What one faulty procedure gives. The procedure is known by what we say about it.
pub struct WrongAnswer {
    mistake: Phrase,
    pub answer: Answer,
}

/// The likeliest faulty procedure that gives `given`, if any does.
pub fn diagnose(problem: &Problem, given: Answer) -> Option<Mistake> {
    let found = wrong_answers(problem)
        .into_iter()
        .find(|wrong| wrong.answer == given)?;
    let code = found.mistake.key().trim_start_matches(KEY_PREFIX);
    Some(Mistake {
        code: code.into(),
        text: found.mistake.to_string(),
    })
}

/// What each procedure that applies would give, the most telling first. None of them is the right
/// answer.
pub fn wrong_answers(problem: &Problem) -> Vec<WrongAnswer> {
    let mut found = match (problem.expr.as_whole_pair(), problem.wants_remainder()) {
        (Some((_, a, b)), true) => remainders(a, b),
        (pair, _) => {
            let mut values = Found::default();
            match pair {
                Some((op, a, b)) if a >= 0 && b >= 0 => whole_numbers(&mut values, op, a, b),
                _ => fractions(&mut values, &problem.expr),
            }
            any_expression(&mut values, &problem.expr, problem.answer.value);
            values.0
        }
    };
    found.retain(|wrong| wrong.answer != problem.answer);
    found
}

#[derive(Default)]
struct Found(Vec<WrongAnswer>);

impl Found {
    fn add<T: Into<Exact>>(&mut self, mistake: Phrase, values: impl IntoIterator<Item = T>) {
        self.0.extend(values.into_iter().map(|value| WrongAnswer {
            mistake,
            answer: Answer::exact(value.into()),
        }));
    }
}

fn remainders(a: i128, b: i128) -> Vec<WrongAnswer> {
    let (quotient, remainder) = a.div_rem(&b);
    let mut found = Vec::new();
    let mut add = |mistake, quotient, remainder| {
        found.push(WrongAnswer {
            mistake,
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
    found
}

fn without_zeros(n: i128) -> Option<i128> {
    n.to_string().replace('0', "").parse().ok()
}

fn whole_numbers(found: &mut Found, op: Op, a: i128, b: i128) {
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
        found.add(t!(mistake_neighbouring_fact), neighbours);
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
        found.add(t!(mistake_neighbouring_fact), [quotient + 1, quotient - 1]);
    }
}

fn fractions(found: &mut Found, expr: &Expr) {
    let Some((op, a, b)) = expr.as_pair() else {
        return;
    };
    if a.is_integer() && b.is_integer() {
        return;
    }
    let combine = |x: &i128, y: &i128| if op == Op::Add { x + y } else { x - y };
    match op {
        Op::Add | Op::Sub => {
            let top = combine(a.numer(), b.numer());
            for bottom in [combine(a.denom(), b.denom()), a.denom() + b.denom()] {
                if bottom != 0 {
                    found.add(t!(mistake_added_denominators), [Exact::new(top, bottom)]);
                }
            }
            if a.denom() != b.denom() {
                for bottom in [a.denom().lcm(b.denom()), a.denom() * b.denom()] {
                    found.add(t!(mistake_numerators_not_scaled), [Exact::new(top, bottom)]);
                }
            }
        }
        Op::Div if !b.is_integer() => {
            let product = Op::Mul.apply(a.reduced(), b.reduced());
            found.add(t!(mistake_divisor_not_flipped), product);
        }
        _ => {}
    }
}

fn any_expression(found: &mut Found, expr: &Expr, right: Exact) {
    let Flat { numbers, ops } = expr.flatten();
    let unbracketed = in_a_row(&numbers, &ops);
    if unbracketed == Some(right) {
        order_and_signs(found, &numbers, &ops, right);
    } else {
        found.add(t!(mistake_brackets_ignored), unbracketed);
    }
    if let Some((op, a, b)) = expr.as_pair() {
        one_operation(found, op, a, b, right);
    } else if right.is_integer() && only_sums(&ops) {
        for (at, &op) in ops.iter().enumerate() {
            let mut misread = ops.clone();
            misread[at] = if op == Op::Add { Op::Sub } else { Op::Add };
            found.add(t!(mistake_wrong_operation), in_a_row(&numbers, &misread));
        }
    }
    if numbers.iter().all(Exact::is_integer) && right.is_integer() {
        let n = right.to_integer();
        if only_sums(&ops) {
            found.add(t!(mistake_off_by_one), [n + 1, n - 1]);
        }
        if (10..100).contains(&n) && n % 10 != 0 {
            found.add(t!(mistake_digits_reversed), [n % 10 * 10 + n / 10]);
        }
    }
}

/// The value of these terms, written without brackets.
fn in_a_row(numbers: &[Exact], ops: &[Op]) -> Option<Exact> {
    let terms = numbers[1..].iter().map(|n| Expr::Number(*n));
    let row = Expr::chain(Expr::Number(numbers[0]), ops.iter().copied().zip(terms));
    row.value().ok()
}

fn only_sums(ops: &[Op]) -> bool {
    !ops.iter().any(|op| op.binds_tightly())
}

/// For an expression whose brackets, if it has any, change nothing.
fn order_and_signs(found: &mut Found, numbers: &[Exact], ops: &[Op], right: Exact) {
    let mut terms = ops.iter().zip(&numbers[1..]);
    let left_to_right = terms.try_fold(numbers[0].reduced(), |so_far, (op, n)| {
        op.apply(so_far, n.reduced())
    });
    found.add(t!(mistake_left_to_right), left_to_right);
    if only_sums(ops) {
        let mut one_minus = numbers.to_vec();
        for (&op, number) in ops.iter().zip(&mut one_minus[1..]) {
            if op == Op::Sub {
                *number = number.abs();
            }
        }
        found.add(t!(mistake_double_negative), in_a_row(&one_minus, ops));
    }
    if right.is_negative() || numbers.iter().any(Signed::is_negative) {
        found.add(t!(mistake_wrong_sign), [-right]);
    }
    let sizes: Vec<Exact> = numbers.iter().map(Signed::abs).collect();
    found.add(t!(mistake_signs_ignored), in_a_row(&sizes, ops));
}

fn one_operation(found: &mut Found, op: Op, a: Exact, b: Exact, right: Exact) {
    if op == Op::Div && !right.is_zero() {
        found.add(t!(mistake_division_reversed), [right.recip()]);
    }
    if op == Op::Div && !right.trunc().is_zero() {
        found.add(t!(mistake_remainder_ignored), [right.trunc()]);
    }
    let has_negatives = a.is_negative() || b.is_negative();
    for other in Op::ALL {
        if let Ok(value) = other.apply(a.reduced(), b.reduced())
            && (has_negatives || !value.is_negative())
        {
            found.add(t!(mistake_wrong_operation), [value]);
        }
    }
}
