//! The order of operations: picks what to work out next until one number is left.

use super::working::{Working, pretty};
use super::{fractions, signs};
use crate::locales::t;
use crate::maths::expr::{Expr, Style};

/// An operation whose operands are plain numbers, and the way to it from the root (`true` is
/// right).
struct Ready {
    path: Vec<bool>,
    brackets: usize,
    binds_tightly: bool,
}

pub fn simplify(work: &mut Working, mut expr: Expr) {
    unmix(work, &mut expr);
    if let Some(n) = expr.as_number()
        && *n.denom() > 1
        && n.reduced().denom() != n.denom()
    {
        let lowest = Expr::Number(n.reduced());
        let text = t!(
            step_simplify_number,
            given = pretty(&expr),
            lowest = pretty(&lowest)
        );
        work.say("reduce", text).equates(&expr, &lowest);
    }
    while let Some(next) = next_ready(&expr, &mut vec![], 0) {
        let has_sums = expr.flatten().ops.iter().any(|op| !op.binds_tightly());
        let part = next
            .path
            .iter()
            .fold(&mut expr, |part, &on_right| child(part, on_right));
        let Ok(value) = part.value() else { return };
        let before = std::mem::replace(part, Expr::Number(value));
        let after = Expr::Number(value);
        let is_last = next.path.is_empty();
        if let Some((op, a, b)) = before.as_pair() {
            if !is_last {
                let part = pretty(&before);
                let text = if next.brackets > 0 {
                    t!(step_brackets_first, part)
                } else if next.binds_tightly && has_sums {
                    t!(step_products_first, part)
                } else {
                    t!(step_left_to_right, part)
                };
                work.say("order", text);
            }
            signs::operate(work, op, a, b, value);
        } else {
            let text = t!(
                step_opposite,
                before = pretty(&before),
                after = pretty(&after)
            );
            work.say("sign_rule", text).equates(&before, &after);
        }
        if !is_last {
            let text = t!(
                step_rewrite,
                value = pretty(&after),
                expression = pretty(&expr)
            );
            work.say("rewrite", text)
                .equates(&before, &after)
                .expression = Some(expr.write(Style::Ascii));
        }
    }
}

fn child(expr: &mut Expr, on_right: bool) -> &mut Expr {
    match expr {
        Expr::Binary(_, left, right) => {
            if on_right {
                right
            } else {
                left
            }
        }
        Expr::Negate(inner) => inner,
        number => number,
    }
}

fn unmix(work: &mut Working, expr: &mut Expr) {
    match expr {
        Expr::Number(_) => {}
        Expr::Mixed(n) => {
            fractions::as_top_heavy(work, *n);
            *expr = Expr::Number(*n);
        }
        Expr::Negate(inner) => unmix(work, inner),
        Expr::Binary(_, left, right) => {
            unmix(work, left);
            unmix(work, right);
        }
    }
}

fn next_ready(expr: &Expr, path: &mut Vec<bool>, brackets: usize) -> Option<Ready> {
    let mut inside = |part: &Expr, on_right: bool, grouped: bool| {
        path.push(on_right);
        let ready = next_ready(part, path, brackets + usize::from(grouped));
        path.pop();
        ready
    };
    let (deeper, binds_tightly) = match expr {
        Expr::Number(_) | Expr::Mixed(_) => return None,
        Expr::Negate(inner) => (inside(inner, false, true), true),
        Expr::Binary(op, left, right) => {
            let on_right = inside(right, true, right.is_grouped(*op, true));
            let on_left = inside(left, false, left.is_grouped(*op, false));
            let sides = on_right.into_iter().chain(on_left);
            // Of equals, `max_by_key` keeps the last, which is the left one.
            let first = sides.max_by_key(|ready| (ready.brackets, ready.binds_tightly));
            (first, op.binds_tightly())
        }
    };
    deeper.or_else(|| {
        Some(Ready {
            path: path.clone(),
            brackets,
            binds_tightly,
        })
    })
}
