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
    let places = digits(a.max(b)).len();
    let by_column = |column: &dyn Fn(i128, i128) -> i128| -> i128 {
        (0..places)
            .map(|place| column(digit_at(a, place), digit_at(b, place)) * power_of_ten(place))
            .sum()
    };
    let long = a.max(b);
    let short = a.min(b);
    let shifted = short * power_of_ten(places - digits(short).len());
    match op {
        Op::Add => {
            let carried = (1..=places)
                .map(power_of_ten)
                .filter(|unit| a % unit + b % unit >= *unit);
            found.add(
                t!(mistake_lost_carry),
                carried
                    .map(|unit| a + b - unit)
                    .chain([by_column(&|x, y| (x + y) % 10)]),
            );
            let totals: String = (0..places)
                .rev()
                .map(|place| (digit_at(a, place) + digit_at(b, place)).to_string())
                .collect();
            found.add(t!(mistake_carry_written_down), totals.parse::<i128>());
            found.add(t!(mistake_misaligned_columns), [long + shifted]);
        }
        Op::Sub if a >= b => {
            found.add(
                t!(mistake_smaller_from_larger),
                [by_column(&|x, y| (x - y).abs())],
            );
            let exchanged =
                || (1..places).filter(|&place| a % power_of_ten(place) < b % power_of_ten(place));
            let at_zero = exchanged()
                .filter(|&place| digit_at(a, place) == 0)
                .map(power_of_ten);
            found.add(
                t!(mistake_exchange_across_zero),
                at_zero.flat_map(|unit| [a - b + unit, a - b + unit * 10]),
            );
            let each = exchanged().map(|place| a - b + power_of_ten(place));
            found.add(
                t!(mistake_exchange_not_taken_off),
                each.chain([by_column(&|x, y| (x - y).rem_euclid(10))]),
            );
            found.add(
                t!(mistake_misaligned_columns),
                (shifted <= a).then_some(a - shifted),
            );
        }
        Op::Sub => {}
        Op::Mul if short == 0 => found.add(t!(mistake_times_zero), [long]),
        Op::Mul => {
            if long <= 12 {
                found.add(
                    t!(mistake_neighbouring_fact),
                    [a * b + a, a * b - a, a * b + b, a * b - b],
                );
            }
            if short >= 10 {
                found.add(
                    t!(mistake_missing_placeholder_zero),
                    [(a, b), (b, a)].map(|(x, y)| x * digits(y).iter().sum::<i128>()),
                );
            } else if long >= 10 {
                let kept = |place| if place + 1 == places { 100 } else { 10 };
                let columns = (0..places)
                    .map(|place| digit_at(long, place) * short % kept(place) * power_of_ten(place));
                found.add(t!(mistake_lost_carry), [columns.sum::<i128>()]);
            }
        }
        Op::Div if a % b == 0 => {
            found.add(
                t!(mistake_missing_quotient_zero),
                without_zeros(a / b).filter(|_| a / b > 12),
            );
            found.add(
                t!(mistake_neighbouring_fact),
                [a / b + 1, a / b - 1]
                    .into_iter()
                    .filter(|_| b <= 12 && a / b <= 12),
            );
        }
        Op::Div => {}
    }
}

fn fractions(found: &mut Found, expr: &Expr) {
    let Some((op, a, b)) = expr
        .as_pair()
        .filter(|(_, a, b)| !a.is_integer() || !b.is_integer())
    else {
        return;
    };
    let combine = |x: &i128, y: &i128| if op == Op::Add { x + y } else { x - y };
    match op {
        Op::Add | Op::Sub => {
            let top = combine(a.numer(), b.numer());
            let bottoms = [combine(a.denom(), b.denom()), a.denom() + b.denom()];
            found.add(
                t!(mistake_added_denominators),
                bottoms
                    .into_iter()
                    .filter(|&n| n != 0)
                    .map(|bottom| Exact::new(top, bottom)),
            );
            let bottoms = [a.denom().lcm(b.denom()), a.denom() * b.denom()];
            let unlike = bottoms.into_iter().filter(|_| a.denom() != b.denom());
            found.add(
                t!(mistake_numerators_not_scaled),
                unlike.map(|bottom| Exact::new(top, bottom)),
            );
        }
        Op::Div if !b.is_integer() => found.add(
            t!(mistake_divisor_not_flipped),
            Op::Mul.apply(a.reduced(), b.reduced()),
        ),
        _ => {}
    }
}

fn any_expression(found: &mut Found, expr: &Expr, right: Exact) {
    let Flat { numbers, ops } = expr.flatten();
    let in_a_row = |numbers: &[Exact], ops: &[Op]| {
        let terms = numbers[1..].iter().map(|n| Expr::Number(*n));
        Expr::chain(Expr::Number(numbers[0]), ops.iter().copied().zip(terms)).value()
    };
    let has_negatives = numbers.iter().any(Signed::is_negative);
    if in_a_row(&numbers, &ops) != Ok(right) {
        found.add(t!(mistake_brackets_ignored), in_a_row(&numbers, &ops));
    } else {
        let mut terms = ops.iter().zip(&numbers[1..]);
        found.add(
            t!(mistake_left_to_right),
            terms.try_fold(numbers[0].reduced(), |so_far, (op, n)| {
                op.apply(so_far, n.reduced())
            }),
        );
        let mut one_minus = numbers.clone();
        for (_, number) in ops
            .iter()
            .zip(&mut one_minus[1..])
            .filter(|(op, _)| **op == Op::Sub)
        {
            *number = number.abs();
        }
        found.add(
            t!(mistake_double_negative),
            in_a_row(&one_minus, &ops)
                .ok()
                .filter(|_| !ops.iter().any(|op| op.binds_tightly())),
        );
        found.add(
            t!(mistake_wrong_sign),
            (has_negatives || right.is_negative()).then_some(-right),
        );
        found.add(
            t!(mistake_signs_ignored),
            in_a_row(&numbers.iter().map(Signed::abs).collect::<Vec<_>>(), &ops),
        );
    }
    if let Some((op, a, b)) = expr.as_pair() {
        found.add(
            t!(mistake_division_reversed),
            (op == Op::Div && !right.is_zero()).then(|| right.recip()),
        );
        found.add(
            t!(mistake_remainder_ignored),
            (op == Op::Div && !right.trunc().is_zero()).then(|| right.trunc()),
        );
        let others = Op::ALL
            .iter()
            .filter_map(|other| other.apply(a.reduced(), b.reduced()).ok());
        found.add(
            t!(mistake_wrong_operation),
            others.filter(|value| has_negatives || !value.is_negative()),
        );
    } else if right.is_integer() && !ops.iter().any(|op| op.binds_tightly()) {
        for flipped in 0..ops.len() {
            let mut ops = ops.clone();
            ops[flipped] = if ops[flipped] == Op::Add {
                Op::Sub
            } else {
                Op::Add
            };
            found.add(t!(mistake_wrong_operation), in_a_row(&numbers, &ops));
        }
    }
    if numbers.iter().all(Exact::is_integer) && right.is_integer() {
        let n = right.to_integer();
        if !ops.iter().any(|op| op.binds_tightly()) {
            found.add(t!(mistake_off_by_one), [n + 1, n - 1]);
        }
        found.add(
            t!(mistake_digits_reversed),
            ((10..100).contains(&n) && n % 10 != 0).then_some(n % 10 * 10 + n / 10),
        );
    }
}
