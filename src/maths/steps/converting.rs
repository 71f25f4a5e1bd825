//! Between fractions, mixed numbers, decimals and percentages.

use num_traits::Signed;

use super::fractions::{as_mixed_number, as_top_heavy, reduce, rename};
use super::working::{Working, counted, decimal, sum, units_of};
use crate::locales::t;
use crate::maths::digits::{decimal_places, power_of_ten};
use crate::maths::expr::{Exact, Expr, Op};
use crate::maths::write::Notation;

/// Rewrites a plain number or percentage, and returns what it has become.
pub fn convert(work: &mut Working, number: &Expr, to: Notation) -> Expr {
    let value = number.value().expect("every part of a problem has a value");
    match (number, to) {
        (Expr::Percent(_), Notation::Percent) => {}
        (_, Notation::Percent) => to_percentage(work, number, value),
        (Expr::Percent(inner), _) => from_percentage(work, inner, to),
        (Expr::Number(n) | Expr::Mixed(n), Notation::Decimal) => to_decimal(work, number, *n),
        (Expr::Decimal(_), Notation::Decimal) | (Expr::Mixed(_), Notation::Mixed) => {}
        (Expr::Decimal(_), _) if value.is_integer() => {}
        (Expr::Decimal(n), _) => {
            let (top, bottom) = n.into_raw();
            let units = counted(top, -(bottom.ilog10() as i32));
            work.equate("as_fraction", number, &Expr::Number(*n), |equation| {
                t!(
                    step_decimal_as_fraction,
                    number = number.pretty(),
                    units,
                    equation
                )
            });
            reduce(work, top, bottom);
        }
        (Expr::Mixed(n), _) => {
            as_top_heavy(work, *n);
            reduce(work, *n.numer(), *n.denom());
        }
        (Expr::Number(n), _) => reduce(work, *n.numer(), *n.denom()),
        _ => {}
    }
    if to == Notation::Mixed && !matches!(number, Expr::Mixed(_)) {
        as_mixed_number(work, value);
    }
    to.number(value)
}

fn to_decimal(work: &mut Working, number: &Expr, n: Exact) {
    let Some(places @ 1..) = decimal_places(n) else {
        return;
    };
    let is_mixed = matches!(number, Expr::Mixed(_));
    let (top, bottom) = n.abs().into_raw();
    let mut part = Exact::new_raw(if is_mixed { top % bottom } else { top }, bottom);
    let unit = power_of_ten(places);
    if unit % bottom != 0 {
        reduce(work, *part.numer(), bottom);
        part = part.reduced();
    }
    if *part.denom() != unit {
        let units = units_of(-(places as i32));
        work.say(
            "as_decimal",
            t!(step_aim_for_places, units, bottom = *part.denom(), unit),
        );
    }
    let units = counted(rename(work, part, unit), -(places as i32));
    work.equate("as_decimal", number, &decimal(n), |equation| {
        t!(
            step_fraction_as_decimal,
            units,
            part = decimal(part).pretty(),
            equation
        )
    });
}

fn to_percentage(work: &mut Working, number: &Expr, value: Exact) {
    let percentage = Notation::Percent.number(value * 100);
    match number {
        Expr::Number(n) if !n.is_integer() && 100 % n.denom() == 0 && n.is_positive() => {
            work.say("percent", t!(step_aim_for_hundredths));
            let hundredths = Expr::fraction(rename(work, *n, 100), 100);
            work.equate("percent", &hundredths, &percentage, |equation| {
                t!(step_hundredths_as_percent, equation)
            });
        }
        _ => {
            let number = convert(work, number, Notation::Decimal);
            let product = Expr::binary(Op::Mul, number, Expr::whole(100));
            let result = percentage.parts()[0];
            work.equate("percent", &product, result, |equation| {
                t!(step_times_hundred, equation)
            });
        }
    }
}

fn from_percentage(work: &mut Working, written: &Expr, to: Notation) {
    let percentage = written.clone().percent();
    let n = written.as_number().unwrap_or_default();
    if n.is_integer() && to != Notation::Decimal {
        let hundredths = Expr::fraction(n.to_integer(), 100);
        work.equate("percent", &percentage, &hundredths, |equation| {
            t!(step_percent_as_hundredths, equation)
        });
        return reduce(work, n.to_integer(), 100);
    }
    let result = decimal(n.reduced() / 100);
    work.equate("percent", &sum(n, Op::Div, 100), &result, |equation| {
        t!(
            step_percent_as_decimal,
            percentage = percentage.pretty(),
            equation
        )
    });
    convert(work, &result, to);
}
