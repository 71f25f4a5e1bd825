//! Facts from chosen times tables.

use std::ops::RangeInclusive;

use rand::RngExt;

use super::difficulty::Grade;
use super::effort::effort;
use super::generate::problem_for;
use super::ladder::Skill;
use crate::maths::expr::{Expr, Op};
use crate::maths::missing::{filled, sides};
use crate::maths::problem::Problem;
use crate::maths::task::Task;

pub const TABLES: RangeInclusive<u8> = 2..=12;
/// The skills whose problems belong to a table.
pub const TABLE_SKILLS: [Skill; 4] = [
    Skill::TimesTables,
    Skill::DivisionFacts,
    Skill::MissingFactor,
    Skill::Remainders,
];

/// A product is in the table of either factor, and a division in its divisor's.
pub fn is_in_tables(problem: &Problem, tables: &[u8]) -> bool {
    let fact = match &problem.task {
        Task::Missing(left, right) => {
            filled(sides(left, right).0, &Expr::Number(problem.answer.value)).as_whole_pair()
        }
        _ => problem.as_whole_pair(),
    };
    let is_chosen = |n: i128| tables.iter().any(|table| i128::from(*table) == n);
    fact.is_some_and(|(op, a, b)| is_chosen(b) || (op == Op::Mul && is_chosen(a)))
}

/// 7 × 8 is the same fact as 8 × 7.
pub fn is_same_fact(one: &Problem, other: &Problem) -> bool {
    match one.as_whole_pair() {
        Some((Op::Mul, a, b)) if other.as_whole_pair() == Some((Op::Mul, b, a)) => true,
        _ => one == other,
    }
}

/// `skill` is one of [`TABLE_SKILLS`]. The grade is relative to these tables, so even the twos have
/// hard facts.
pub fn table_problem(
    skill: Skill,
    tables: &[u8],
    grade: Option<Grade>,
    rng: &mut impl RngExt,
) -> Problem {
    let drawn = std::iter::repeat_with(|| problem_for(skill, rng));
    let mut three: Vec<Problem> = drawn
        .filter(|it| is_in_tables(it, tables))
        .take(3)
        .collect();
    if grade.is_some() {
        three.sort_by(|a, b| effort(a).total_cmp(&effort(b)));
    }
    three.swap_remove(grade.map_or(0, |grade| grade as usize))
}
