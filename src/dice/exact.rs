//! The exact distribution of a whole notation. Nothing is sampled.

use super::distribution::Distribution;
use super::keep::Alike;
use super::tree::{Node, Op};
use super::{keep, pool};

pub fn distribution(node: &Node) -> Distribution {
    match node {
        Node::Number(n) => Distribution::certain(*n),
        Node::Dice(dice) => pool::distribution(dice),
        Node::Brackets(inner) => distribution(inner),
        Node::Negate(inner) => distribution(inner).map(|value| -value),
        Node::Group { items, keep, .. } => {
            let items: Vec<Distribution> = items.iter().map(distribution).collect();
            keep::kept_total(
                &items
                    .iter()
                    .map(|faces| Alike { count: 1, faces })
                    .collect::<Vec<_>>(),
                *keep,
                |value| value,
            )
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
