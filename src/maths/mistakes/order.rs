//! Mistakes in the order of operations, and with signs.

use num_traits::Signed;

use super::found::Found;
use crate::locales::t;
use crate::maths::expr::{Exact, Expr, Op};

/// Terms as they are written, one after another.
struct Row {
    terms: Vec<Expr>,
    ops: Vec<Op>,
}

impl Row {
    /// What stands in brackets is one term, unless the brackets are to be `ignored`.
    fn of(expr: &Expr, ignored: bool) -> Self {
        let alone = |term: &Expr| Self {
            terms: vec![term.clone()],
            ops: vec![],
        };
        match expr {
            Expr::Binary(op, left, right) => {
                let side = |part: &Expr, on_right| match part.is_grouped(*op, on_right) {
                    true if !ignored => alone(part),
                    _ => Self::of(part, ignored),
                };
                let (mut row, rest) = (side(left, false), side(right, true));
                row.terms.extend(rest.terms);
                row.ops.push(*op);
                row.ops.extend(rest.ops);
                row
            }
            Expr::Negate(inner) if ignored => {
                let mut row = Self::of(inner, ignored);
                row.terms[0] = row.terms[0].clone().negated();
                row
            }
            Expr::Power(base, exponent) if ignored => {
                let mut row = Self::of(base, ignored);
                let last = row
                    .terms
                    .pop()
                    .map(|last| last.raised_to(*exponent.clone()));
                row.terms.extend(last);
                row
            }
            _ => alone(expr),
        }
    }

    /// Its value if each operator is taken in the turn that `turn` gives it and its place.
    fn worked<K: Ord>(&self, turn: impl Fn(Op, usize) -> K) -> Option<Exact> {
        let values = self.terms.iter().map(|term| term.value().ok());
        let mut values: Vec<Exact> = values.collect::<Option<_>>()?;
        let mut ops = self.ops.clone();
        while let Some(at) = (0..ops.len()).min_by_key(|&at| turn(ops[at], at)) {
            values[at] = ops
                .remove(at)
                .apply(values[at], values.remove(at + 1))
                .ok()?;
        }
        values.pop()
    }

    fn rightly(&self) -> Option<Exact> {
        self.worked(|op, _| !op.binds_tightly())
    }

    /// From left to right, with each power taken of all that came before it.
    fn with_powers_last(&self) -> Option<Exact> {
        let mut rest = self.ops.iter().zip(&self.terms[1..]);
        rest.try_fold(self.terms[0].value().ok()?, |so_far, (op, term)| {
            let joined = |term: &Expr| Expr::binary(*op, Expr::Number(so_far), term.clone());
            match term {
                Expr::Power(base, exponent) => joined(base).raised_to(*exponent.clone()),
                _ => joined(term),
            }
            .value()
            .ok()
        })
    }
}

/// In the whole expression, or inside any pair of its brackets.
pub fn mistakes(found: &mut Found, expr: &Expr, right: Exact) {
    let ignored = Row::of(expr, true).rightly();
    found.add(
        t!(mistake_brackets_ignored),
        ignored.filter(|value| *value != right),
    );
    in_rows(found, expr);
}

fn in_rows(found: &mut Found, expr: &Expr) {
    let row = Row::of(expr, false);
    if row.ops.len() > 1 {
        found.add(t!(mistake_left_to_right), row.worked(|_, _| ()));
        found.add(
            t!(mistake_sums_first),
            row.worked(|op, _| op.binds_tightly()),
        );
        let multiplying_first = row.worked(|op, _| (!op.binds_tightly(), op != Op::Mul));
        found.add(t!(mistake_multiplied_before_dividing), multiplying_first);
        let adding_first = row.worked(|op, _| (!op.binds_tightly(), op == Op::Sub));
        found.add(t!(mistake_added_before_subtracting), adding_first);
        found.perhaps(
            t!(mistake_right_to_left),
            row.worked(|_, at| std::cmp::Reverse(at)),
        );
    }
    if row.terms[1..]
        .iter()
        .any(|term| matches!(term, Expr::Power(..)))
    {
        found.add(t!(mistake_power_taken_last), row.with_powers_last());
    }
    if let Expr::Power(inner, _) | Expr::Root(_, inner) = expr
        && let Expr::Binary(Op::Add | Op::Sub, ..) = **inner
    {
        let shared_out = inner.map_parts(|_, term| expr.with_part(0, term));
        found.add(t!(mistake_power_shared_out), shared_out.value());
    }
    within_brackets(found, expr, &|value| Some(value));
}

/// Finds the rows that stand inside this one. `finish` takes its value on to the answer.
fn within_brackets(found: &mut Found, expr: &Expr, finish: &dyn Fn(Exact) -> Option<Exact>) {
    for (at, part) in expr.parts().into_iter().enumerate() {
        let finish = |value| finish(expr.with_part(at, &Expr::Number(value)).value().ok()?);
        match (expr, part) {
            (Expr::Binary(op, ..), Expr::Binary(..)) if !part.is_grouped(*op, at == 1) => {
                within_brackets(found, part, &finish);
            }
            _ if part.parts().is_empty() => {}
            _ => found.within(|found| in_rows(found, part), finish),
        }
    }
}

/// Gave the result of the first step as the answer.
pub fn unfinished(found: &mut Found, expr: &Expr) {
    let is_first_step = |node: &&Expr| {
        let parts = node.parts();
        let is_operation = !parts.is_empty() && node.as_percentage().is_none();
        is_operation && parts.iter().all(|part| part.as_number().is_some())
    };
    let first_steps = expr.nodes().into_iter().skip(1).filter(is_first_step);
    found.perhaps(
        t!(mistake_stopped_early),
        first_steps.filter_map(|step| step.value().ok()),
    );
}

pub fn signs(found: &mut Found, expr: &Expr, right: Exact) {
    let size = |term: &Expr| {
        term.as_number()
            .map_or(term.clone(), |n| Expr::Number(n.abs()))
    };
    let mut row = Row::of(expr, false);
    if row.ops.is_empty() {
        return;
    }
    if !row.ops.iter().any(|op| op.binds_tightly()) {
        for (op, term) in row.ops.iter().zip(&mut row.terms[1..]) {
            if *op == Op::Sub {
                *term = size(term);
            }
        }
        found.add(t!(mistake_double_negative), row.rightly());
    }
    if right.is_negative() || expr.numbers().iter().any(Signed::is_negative) {
        found.add(t!(mistake_wrong_sign), [-right]);
    }
    row.terms = row.terms.iter().map(size).collect();
    found.add(t!(mistake_signs_ignored), row.rightly());
}
