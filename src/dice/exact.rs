//! The exact distribution of a whole notation. Nothing is sampled.

use super::distribution::Distribution;
use super::keep::{Alike, kept_total};
use super::pool;
use super::tree::{Node, Op};

pub fn distribution(node: &Node) -> Distribution {
    match node {
        Node::Number(n) => Distribution::certain(*n),
        Node::Dice(dice) => pool::distribution(dice),
        Node::Brackets(inner) => distribution(inner),
        Node::Negate(inner) => distribution(inner).map(|value| -value),
        Node::Group { items, keep, .. } => {
            let items: Vec<Distribution> = items.iter().map(distribution).collect();
            let one_each = |faces| Alike { count: 1, faces };
            let kinds: Vec<Alike> = items.iter().map(one_each).collect();
            kept_total(&kinds, *keep, |value| value)
        }
        Node::Binary {
            op, left, right, ..
        } => match (op, distribution(left), distribution(right)) {
            (Op::Add, left, right) => left.plus(&right),
            (Op::Sub, left, right) => left.plus(&right.map(|value| -value)),
            (_, left, right) => left.combine(&right, |a, b| op.apply(a, b)),
        },
    }
}
