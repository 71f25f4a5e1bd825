//! Finds a missing number by undoing, from the outside in, what was done to it.

use super::expr::{Exact, Expr, MAX_EXPONENT, Op, Undefined};
use super::write::Notation;

/// One operation undone: `part`, which holds the missing number, equals `calculation`.
pub struct Undoing<'a> {
    /// The side of the equation before it was undone, and the number that it equals.
    pub side: &'a Expr,
    pub total: Expr,
    pub part: &'a Expr,
    pub calculation: Expr,
}

/// The side with the missing number, then the side without.
pub fn sides<'a>(left: &'a Expr, right: &'a Expr) -> (&'a Expr, &'a Expr) {
    if left.has_blank() {
        (left, right)
    } else {
        (right, left)
    }
}

pub fn solve(left: &Expr, right: &Expr) -> Result<Exact, Undefined> {
    let found = match undoings(left, right)?.last() {
        Some(last) => last.calculation.value()?,
        None => sides(left, right).1.value()?,
    };
    if fits(left, right, found) && !fits(left, right, found + 2) {
        Ok(found)
    } else {
        Err(Undefined::NoSingleAnswer)
    }
}

/// Whether the two sides are equal with this number in the gap.
pub fn fits(left: &Expr, right: &Expr, number: Exact) -> bool {
    let [left, right] = [left, right].map(|side| filled(side, &Expr::Number(number)).value());
    left.is_ok() && left == right
}

pub fn filled(expr: &Expr, number: &Expr) -> Expr {
    match expr {
        Expr::Blank => number.clone(),
        _ => expr.map_parts(|_, part| filled(part, number)),
    }
}

pub fn undoings<'a>(left: &'a Expr, right: &'a Expr) -> Result<Vec<Undoing<'a>>, Undefined> {
    let notation = Notation::of([left, right]);
    let (mut side, known) = sides(left, right);
    let mut total = match known.as_number() {
        Some(_) => known.clone(),
        None => notation.number(known.value()?),
    };
    let mut found = Vec::new();
    while let Some(at) = side.parts().iter().position(|part| part.has_blank()) {
        let part = side.parts()[at];
        let calculation = undo(side, at == 0, total.clone())?;
        let value = calculation.value().map_err(|undefined| match undefined {
            Undefined::DivisionByZero => Undefined::NoSingleAnswer,
            other => other,
        })?;
        found.push(Undoing {
            side,
            total: std::mem::replace(&mut total, notation.number(value)),
            part,
            calculation,
        });
        side = part;
    }
    Ok(found)
}

fn undo(side: &Expr, gap_is_first: bool, total: Expr) -> Result<Expr, Undefined> {
    let operation = |op, a: &Expr, b: &Expr, total| match op {
        _ if gap_is_first => Expr::binary(Op::inverse(op), total, b.clone()),
        Op::Add | Op::Mul => Expr::binary(op.inverse(), total, a.clone()),
        Op::Sub | Op::Div => Expr::binary(op, a.clone(), total),
    };
    Ok(match side {
        Expr::Binary(op, a, b) => operation(*op, a, b, total),
        Expr::Of(a, b) => operation(Op::Mul, a, b, total),
        Expr::Over(a, b) => operation(Op::Div, a, b, total),
        Expr::Percent(_) => Expr::binary(Op::Mul, total, Expr::whole(100)),
        Expr::Root(degree, _) => total.raised_to(Expr::whole((*degree).into())),
        Expr::Power(_, exponent) if gap_is_first => match exponent.as_whole() {
            Some(degree @ (2 | 3)) => total.root(degree as u32),
            _ => total.raised_to(Expr::Number(Op::Div.apply(1.into(), exponent.value()?)?)),
        },
        Expr::Power(base, _) => {
            let wanted = total.value()?;
            (-MAX_EXPONENT..=MAX_EXPONENT)
                .map(Expr::whole)
                .find(|exponent| base.clone().raised_to(exponent.clone()).value() == Ok(wanted))
                .ok_or(Undefined::NoSingleAnswer)?
        }
        _ => total.negated(),
    })
}
