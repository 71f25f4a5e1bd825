//! Fractions: common denominators, the four operations, reducing and mixed numbers.

use num_integer::Integer;
use num_traits::{Signed, Zero};

use super::products;
use super::working::{Working, sum};
use crate::locales::{Text, t};
use crate::maths::expr::{Exact, Expr, Op};
use crate::maths::write::{Notation, Style};

pub fn from_division(work: &mut Working, a: i128, b: i128) {
    let text = if a < b {
        t!(step_smaller_as_fraction, a, b)
    } else {
        t!(step_inexact_as_fraction, a, b)
    };
    work.say("as_fraction", text)
        .shows(format!("{a} / {b} = {a}/{b}"));
    reduce(work, a, b);
}

/// Neither number is negative, and nor is the result.
pub fn operate(work: &mut Working, op: Op, a: Exact, b: Exact) {
    match op {
        Op::Add | Op::Sub => add_or_subtract(work, op, a, b),
        Op::Mul => multiply(work, a, b),
        Op::Div if b.is_integer() => divide_by_whole(work, a, *b.numer()),
        Op::Div => divide_by_fraction(work, a, b),
    }
}

fn add_or_subtract(work: &mut Working, op: Op, a: Exact, b: Exact) {
    let a_bottom = *a.denom();
    let b_bottom = *b.denom();
    let bottom = a_bottom.lcm(&b_bottom);
    if a_bottom != b_bottom && !a.is_integer() && !b.is_integer() {
        let text = t!(step_common_denominator, a_bottom, b_bottom, bottom);
        work.say("common_denominator", text);
    }
    let x = rename(work, a, bottom);
    let y = rename(work, b, bottom);
    let top = if op == Op::Add { x + y } else { x - y };
    let sum = |style| {
        let sign = op.symbol(style);
        format!("{x}/{bottom} {sign} {y}/{bottom} = {top}/{bottom}")
    };
    let text = match op {
        Op::Add => t!(step_add_tops, sum = Text::maths(sum(Style::Pretty))),
        _ => t!(step_subtract_tops, sum = Text::maths(sum(Style::Pretty))),
    };
    work.say("combine_numerators", text)
        .shows(sum(Style::Ascii));
    reduce(work, top, bottom);
}

/// Adds or subtracts mixed numbers without making them top-heavy, if no exchange is needed.
pub fn wholes_then_parts(work: &mut Working, op: Op, terms: [&Expr; 2]) -> Option<Expr> {
    let is_fit = |term: &&Expr| matches!(term, Expr::Number(n) | Expr::Mixed(n) if n.is_positive());
    let has_mixed = terms.iter().any(|term| matches!(term, Expr::Mixed(_)));
    if op.binds_tightly() || !has_mixed || !terms.iter().all(is_fit) {
        return None;
    }
    let split = |term: &Expr| match *term {
        Expr::Number(n) if !n.is_integer() => Some((0, n)),
        _ => term.as_number().map(|n| {
            (
                n.to_integer(),
                Exact::new_raw(n.numer() % n.denom(), *n.denom()),
            )
        }),
    };
    let ((a, x), (b, y)) = (split(terms[0])?, split(terms[1])?);
    let wholes = op
        .apply(a.into(), b.into())
        .ok()
        .filter(|n| !n.is_negative())?;
    let parts = op
        .apply(x.reduced(), y.reduced())
        .ok()
        .filter(|n| !n.is_negative())?;
    if a > 0 && b > 0 {
        work.state("wholes", &sum(a, op, b), |equation| {
            t!(step_wholes_first, equation)
        });
    } else {
        work.say("wholes", t!(step_keep_wholes, wholes = wholes.to_integer()));
    }
    if x.is_positive() && y.is_positive() {
        let fractions = Expr::binary(op, Expr::Number(x), Expr::Number(y)).pretty();
        work.say("order", t!(step_now_the_fractions, fractions));
        add_or_subtract(work, op, x, y);
        as_mixed_number(work, parts);
    }
    let result = Notation::Mixed.number(wholes + parts);
    if wholes.is_positive() && parts.is_positive() {
        let both = Expr::binary(Op::Add, Expr::Number(wholes), Notation::Mixed.number(parts));
        work.equate("mixed_number", &both, &result, |equation| {
            t!(step_put_together, equation)
        });
    }
    Some(result)
}

fn multiply(work: &mut Working, a: Exact, b: Exact) {
    let (a_top, a_bottom) = a.into_raw();
    let (b_top, b_bottom) = b.into_raw();
    let top = a_top * b_top;
    let bottom = a_bottom * b_bottom;
    let method = if a.is_integer() || b.is_integer() {
        t!(step_fraction_times_whole, a_top, b_top, top)
    } else {
        t!(
            step_fraction_times_fraction,
            a_top,
            b_top,
            top,
            a_bottom,
            b_bottom,
            bottom
        )
    };
    let text = method.then(t!(step_that_makes, top, bottom));
    let equation = format!("({a_top}/{a_bottom}) * ({b_top}/{b_bottom}) = {top}/{bottom}");
    work.say("multiply_fractions", text).shows(equation);
    reduce(work, top, bottom);
}

fn divide_by_whole(work: &mut Working, a: Exact, divisor: i128) {
    let (top, a_bottom) = a.into_raw();
    if top % divisor == 0 {
        let shared = top / divisor;
        let text = t!(step_share_the_top, top, divisor, shared, bottom = a_bottom);
        work.say("divide_fraction", text).shows(format!(
            "({top}/{a_bottom}) / {divisor} = {shared}/{a_bottom}"
        ));
        return reduce(work, shared, a_bottom);
    }
    let bottom = a_bottom * divisor;
    let method = t!(step_fraction_by_whole, b_top = divisor, a_bottom, bottom);
    let text = method.then(t!(step_that_makes, top, bottom));
    let equation = format!("({top}/{a_bottom}) / {divisor} = {top}/{bottom}");
    work.say("divide_fraction", text).shows(equation);
    reduce(work, top, bottom);
}

fn divide_by_fraction(work: &mut Working, a: Exact, b: Exact) {
    let flipped = Exact::new_raw(*b.denom(), *b.numer());
    let given = Expr::binary(Op::Div, Expr::Number(a), Expr::Number(b));
    let same = Expr::binary(Op::Mul, Expr::Number(a), Expr::Number(flipped));
    let text = t!(
        step_reciprocal,
        given = given.pretty(),
        same = same.pretty()
    );
    work.say("reciprocal", text).equates(&given, &same);
    if a.is_integer() && flipped.is_integer() {
        products::multiply(work, *a.numer(), *flipped.numer());
    } else {
        multiply(work, a, flipped);
    }
}

/// Rewrites a number over `bottom`, and returns its new top.
pub fn rename(work: &mut Working, n: Exact, bottom: i128) -> i128 {
    let factor = bottom / n.denom();
    let old = Expr::Number(n).pretty();
    let top = n.numer() * factor;
    if factor == 1 {
        return top;
    }
    let text = if !n.is_integer() {
        t!(step_equivalent_fraction, old, factor, top, bottom)
    } else if top == bottom {
        t!(step_one_as_fraction, bottom, top)
    } else {
        t!(step_whole_as_fraction, old, bottom, top)
    };
    work.say("equivalent_fraction", text)
        .shows(format!("{old} = {top}/{bottom}"));
    top
}

pub fn reduce(work: &mut Working, top: i128, bottom: i128) {
    let factor = top.gcd(&bottom);
    if factor == 1 {
        return;
    }
    let value = Exact::new(top, bottom);
    let equation = format!("{top}/{bottom} = {value}");
    let (top, lowest) = (Expr::whole(top).pretty(), Expr::Number(value).pretty());
    let text = if value.is_zero() {
        t!(step_zero_on_top).into()
    } else if value.is_integer() {
        t!(step_fraction_is_whole, top, bottom, lowest)
    } else {
        t!(step_reduce, factor, top, bottom, lowest)
    };
    work.say("reduce", text).shows(equation);
}

pub fn as_top_heavy(work: &mut Working, n: Exact) {
    let (top, bottom) = n.abs().into_raw();
    let (whole, rest) = top.div_rem(&bottom);
    let mixed = Expr::Mixed(n);
    let fraction = Expr::Number(n);
    let text = t!(
        step_improper_fraction,
        mixed = mixed.pretty(),
        whole,
        bottom,
        rest,
        top,
        fraction = fraction.pretty()
    );
    work.say("improper_fraction", text)
        .equates(&mixed, &fraction);
}

pub fn as_mixed_number(work: &mut Working, n: Exact) {
    let (top, bottom) = n.abs().into_raw();
    let (whole, rest) = top.div_rem(&bottom);
    if whole > 0 && rest > 0 {
        let fraction = Expr::Number(n);
        let mixed = Expr::Mixed(n);
        let text = t!(
            step_mixed_number,
            top,
            bottom,
            whole,
            rest,
            fraction = fraction.pretty(),
            mixed = mixed.pretty()
        );
        work.say("mixed_number", text).equates(&fraction, &mixed);
    }
}
