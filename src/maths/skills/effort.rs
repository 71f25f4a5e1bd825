//! How much work a problem is.

use num_traits::Signed;

use crate::maths::digits::{decimal_places, digits, in_places, regroupings};
use crate::maths::expr::{Exact, Expr, Op};
use crate::maths::problem::Problem;
use crate::maths::task::Task;

/// More terms, larger numbers, carries, negatives and fractions all add to it.
pub fn effort(problem: &Problem) -> f64 {
    let exprs = problem.task.exprs();
    let nodes: Vec<&Expr> = exprs.iter().flat_map(Expr::nodes).collect();
    let sizes: f64 = nodes.iter().map(|node| size(node)).sum();
    let is_negative = |node: &&&Expr| node.as_number().is_some_and(|n| n.is_negative());
    let negatives = nodes.iter().filter(is_negative).count();
    let operations: usize = exprs.iter().map(|expr| expr.ops().len()).sum();
    let answer = problem.answer;
    let left_over = !answer.value.is_integer() || answer.remainder.is_some_and(|n| n > 0);
    let long_answer = digits(*answer.value.numer()).len() - 1;
    let unseen = match &problem.task {
        Task::Missing(..) => logarithm(*answer.value.numer()),
        Task::Calculate(Expr::Power(..)) => logarithm(*answer.value.numer()),
        _ => 0.0,
    };
    let regrouped = exchanges(problem).unwrap_or(0);
    sizes
        + (operations.saturating_sub(1) * 2 + regrouped + usize::from(left_over)) as f64
        + 0.7 * negatives as f64
        + 0.3 * long_answer as f64
        + unseen
}

fn logarithm(n: i128) -> f64 {
    (n.abs().max(1) as f64).ln()
}

fn size(node: &Expr) -> f64 {
    match node {
        Expr::Number(n) | Expr::Mixed(n) => logarithm(*n.numer()) + logarithm(*n.denom()),
        Expr::Decimal(n) => logarithm(*n.numer()) + 0.3 * logarithm(*n.denom()),
        // Tens and quarters are the percentages that children know.
        Expr::Percent(inner) => match inner.as_whole() {
            Some(n) if n % 10 == 0 || n % 25 == 0 => 0.0,
            Some(n) if n % 5 == 0 => 1.5,
            _ => 3.0,
        },
        _ => 0.0,
    }
}

/// How many columns carry or exchange, if the problem can be set out as one column sum.
pub fn exchanges(problem: &Problem) -> Option<usize> {
    let expr = problem.calculation()?;
    let (op @ (Op::Add | Op::Sub), a, b) = expr.as_pair()? else {
        return None;
    };
    let is_fraction = |part: &&Expr| part.as_whole().is_none() && !matches!(part, Expr::Decimal(_));
    if expr.parts().iter().any(is_fraction) || a.min(b) < Exact::from(0) {
        return None;
    }
    let places = decimal_places(a)?.max(decimal_places(b)?);
    Some(regroupings(op, in_places(a, places), in_places(b, places)))
}
