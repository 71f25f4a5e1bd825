//! One operation on plain numbers: brings them into one form, and picks the method.

use super::converting::convert;
use super::working::Working;
use super::{fractions, powers, shares, signs};
use crate::locales::t;
use crate::maths::digits::decimal_places;
use crate::maths::expr::{Exact, Expr, Op};
use crate::maths::write::Notation;

/// Returns the result, written as the method leaves it.
pub fn perform(work: &mut Working, expr: &Expr, notation: Notation) -> Expr {
    let value = expr.value().expect("every part of a problem has a value");
    match expr {
        Expr::Binary(op, a, b) => return binary(work, *op, [a, b], value, notation),
        Expr::Percent(_) => return convert(work, expr, Notation::Decimal),
        Expr::Of(share, amount) if shares::by_parts(work, share, amount) => {}
        Expr::Of(share, amount) => {
            let share = match share.as_percentage() {
                Some(_) => convert(work, share, Notation::Decimal),
                None => *share.clone(),
            };
            let product = Expr::binary(Op::Mul, share.clone(), *amount.clone());
            work.equate("share", expr, &product, |equation| {
                t!(step_of_means_times, equation)
            });
            return binary(work, Op::Mul, [&share, amount], value, notation);
        }
        Expr::Power(base, exponent) => powers::power(work, base, exponent, notation),
        Expr::Root(degree, inner) => powers::root(work, *degree, inner, value, notation),
        _ => {
            let text = t!(
                step_opposite,
                before = expr.pretty(),
                after = notation.number(value).pretty()
            );
            work.say("sign_rule", text)
                .equates(expr, &notation.number(value));
        }
    }
    notation.number(value)
}

fn binary(work: &mut Working, op: Op, terms: [&Expr; 2], value: Exact, within: Notation) -> Expr {
    if let Some(result) = fractions::wholes_then_parts(work, op, terms) {
        return result;
    }
    let is_decimal = |term: &&Expr| matches!(term, Expr::Decimal(_));
    let are_whole = terms.iter().all(|term| term.as_whole().is_some());
    let mut values = terms
        .iter()
        .filter_map(|term| term.as_number())
        .chain([value]);
    let in_decimals = (terms.iter().any(is_decimal) || (are_whole && within == Notation::Decimal))
        && values.all(|n| decimal_places(n).is_some());
    let notation = if in_decimals {
        Notation::Decimal
    } else {
        Notation::Fraction
    };
    let [a, b] = terms.map(|term| match term {
        Expr::Number(n) if !in_decimals => *n,
        _ => convert(work, term, notation)
            .as_number()
            .unwrap_or_default(),
    });
    signs::operate(work, op, a, b, value, notation);
    notation.number(value)
}
