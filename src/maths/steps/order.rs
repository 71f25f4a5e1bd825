//! The order of operations: picks what to work out next until one number is left.

use super::operation;
use super::working::Working;
use crate::locales::{Text, t};
use crate::maths::expr::Expr;
use crate::maths::write::Notation;

/// Later ones are worked out first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Sum,
    Product,
    Share,
    Power,
    Percent,
}

/// An operation whose operands are plain numbers, and the way to it from the root.
struct Ready<'a> {
    part: &'a Expr,
    path: Vec<usize>,
    brackets: usize,
}

/// Works the expression down to the number that it returns.
pub fn simplify(work: &mut Working, mut expr: Expr, notation: Notation) -> Expr {
    let mut is_long = false;
    while let Some(next) = next_ready(&expr, vec![], 0) {
        let first = work.steps.len();
        let is_last = next.path.is_empty();
        is_long |= !is_last;
        let before = next.part.clone();
        if let Some(reason) = reason(&next, &expr).filter(|_| !is_last) {
            work.say("order", reason);
        }
        let after = operation::perform(work, &before, notation);
        expr = replaced(&expr, &next.path, &after);
        if !is_last {
            let text = t!(
                step_rewrite,
                value = after.pretty(),
                expression = expr.pretty()
            );
            work.say("rewrite", text)
                .equates(&before, &after)
                .expression = Some(expr.ascii());
        }
        if is_long {
            work.group_since(first, &before);
        }
    }
    expr
}

/// Like [`simplify`], but a percentage counts as a number already.
pub fn as_one_number(work: &mut Working, expr: &Expr, notation: Notation) -> Expr {
    match expr.as_percentage() {
        Some(_) => expr.clone(),
        None => simplify(work, expr.clone(), notation),
    }
}

fn reason(next: &Ready, whole: &Expr) -> Option<Text> {
    let part = next.part.pretty();
    let has_sums = whole.ops().iter().any(|op| !op.binds_tightly());
    Some(match rank(next.part) {
        Rank::Percent => return None,
        _ if next.brackets > 0 => t!(step_brackets_first, part),
        Rank::Power => t!(step_powers_first, part),
        Rank::Share => t!(step_share_first, part),
        Rank::Product if has_sums => t!(step_products_first, part),
        _ => t!(step_left_to_right, part),
    })
}

fn rank(expr: &Expr) -> Rank {
    match expr {
        Expr::Binary(op, ..) if !op.binds_tightly() => Rank::Sum,
        Expr::Of(..) => Rank::Share,
        Expr::Power(..) | Expr::Root(..) => Rank::Power,
        Expr::Percent(_) => Rank::Percent,
        _ => Rank::Product,
    }
}

fn replaced(expr: &Expr, path: &[usize], new: &Expr) -> Expr {
    match path {
        [] => new.clone(),
        [at, rest @ ..] => expr.with_part(*at, &replaced(expr.parts()[*at], rest, new)),
    }
}

fn next_ready(expr: &Expr, path: Vec<usize>, brackets: usize) -> Option<Ready<'_>> {
    if expr.parts().is_empty() {
        return None;
    }
    let inside = expr
        .parts()
        .into_iter()
        .enumerate()
        .filter_map(|(at, part)| {
            let grouped = match (expr, part) {
                (Expr::Of(..), _) if at == 0 && part.as_percentage().is_some() => return None,
                (Expr::Binary(op, ..), _) => part.is_grouped(*op, at == 1),
                (Expr::Negate(_), Expr::Power(..) | Expr::Root(..)) => false,
                (Expr::Of(..), _) => matches!(part, Expr::Binary(..)),
                _ => true,
            };
            next_ready(
                part,
                [&path[..], &[at]].concat(),
                brackets + usize::from(grouped),
            )
        });
    // Of equals, `max_by_key` keeps the last, which is the left one.
    let first = inside
        .rev()
        .max_by_key(|ready| (ready.brackets, rank(ready.part)));
    first.or(Some(Ready {
        part: expr,
        path,
        brackets,
    }))
}
