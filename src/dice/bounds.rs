//! How far explosions go, and the lowest and highest totals that notation can have.

use super::error::DiceError;
use super::limits::MAX_TOTAL;
use super::tree::{Dice, Explosion, Keep, Node, Op};
use crate::locales::t;

pub fn children(node: &Node) -> Vec<&Node> {
    match node {
        Node::Number(_) | Node::Dice(_) => vec![],
        Node::Group { items, .. } => items.iter().collect(),
        Node::Brackets(inner) | Node::Negate(inner) => vec![inner],
        Node::Binary { left, right, .. } => vec![left, right],
    }
}

pub fn explodes(node: &Node) -> bool {
    matches!(node, Node::Dice(dice) if dice.explode_chance() > 0.0)
        || children(node).into_iter().any(explodes)
}

/// The chance of each number of explosions among `count` dice, until less than `tail` remains.
pub fn explosion_counts(count: usize, chance: f64, tail: f64) -> Vec<f64> {
    if count == 0 || chance == 0.0 {
        return vec![1.0];
    }
    // A negative binomial, in logarithms since its first terms can underflow.
    let mut chances = Vec::new();
    let mut log = count as f64 * (1.0 - chance).ln();
    loop {
        chances.push(log.exp());
        let ratio = chance * (count + chances.len() - 1) as f64 / chances.len() as f64;
        log += ratio.ln();
        if ratio < 1.0 && log.exp() / (1.0 - ratio) < tail {
            return chances;
        }
    }
}

pub fn most_explosions(dice: &Dice, tail: f64) -> usize {
    explosion_counts(dice.count, dice.explode_chance(), tail).len() - 1
}

/// No result lies outside these, though some inside may be impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub low: i64,
    pub high: i64,
}

impl Bounds {
    fn spanning(values: impl IntoIterator<Item = i128>) -> Result<Self, DiceError> {
        let mut low = i128::MAX;
        let mut high = i128::MIN;
        for value in values {
            low = low.min(value);
            high = high.max(value);
        }
        let fits = -i128::from(MAX_TOTAL) <= low && high <= i128::from(MAX_TOTAL);
        if fits {
            Ok(Self {
                low: low as i64,
                high: high as i64,
            })
        } else {
            Err(DiceError::too_large(t!(dice_too_big)))
        }
    }

    pub fn holds_zero(self) -> bool {
        self.low <= 0 && 0 <= self.high
    }

    /// The furthest from zero that a result can be.
    pub fn reach(self) -> i64 {
        self.low.abs().max(self.high.abs())
    }

    pub fn width(self) -> f64 {
        (self.high - self.low + 1) as f64
    }
}

/// The bounds when explosions are followed until their chance falls below `tail`.
pub fn bounds(node: &Node, tail: f64) -> Result<Bounds, DiceError> {
    let parts: Vec<Bounds> = children(node)
        .into_iter()
        .map(|child| bounds(child, tail))
        .collect::<Result<_, _>>()?;
    bounds_from(node, &parts, tail)
}

pub fn bounds_from(node: &Node, parts: &[Bounds], tail: f64) -> Result<Bounds, DiceError> {
    match (node, parts) {
        (Node::Number(n), _) => Bounds::spanning([i128::from(*n)]),
        (Node::Dice(dice), _) => pool_bounds(dice, most_explosions(dice, tail)),
        (Node::Group { keep, .. }, _) => {
            // The largest and smallest reachable totals must fit too: the odds add up the items
            // before dropping any.
            let reach = parts.iter().map(|part| i128::from(part.reach())).sum();
            Bounds::spanning([reach])?;
            let lows: Vec<i64> = parts.iter().map(|part| part.low).collect();
            let highs: Vec<i64> = parts.iter().map(|part| part.high).collect();
            Bounds::spanning([kept_sum(*keep, &lows), kept_sum(*keep, &highs)])
        }
        (Node::Negate(_), [inner]) => Ok(Bounds {
            low: -inner.high,
            high: -inner.low,
        }),
        (Node::Binary { op, .. }, [a, b]) => {
            let mut rights = vec![b.low, b.high];
            if *op == Op::Div {
                // A quotient is largest where the divisor is nearest to zero.
                rights.extend([-1, 1]);
                rights.retain(|n| *n != 0 && (b.low..=b.high).contains(n));
            }
            let results = |right| [op.wide(a.low, right), op.wide(a.high, right)];
            Bounds::spanning(rights.into_iter().flat_map(results))
        }
        _ => Ok(parts[0]),
    }
}

fn kept_sum(keep: Keep, values: &[i64]) -> i128 {
    values
        .iter()
        .zip(keep.kept(values))
        .filter(|(_, kept)| *kept)
        .map(|(&value, _)| i128::from(value))
        .sum()
}

/// The values that one die of the pool can take before clamping, given this many explosions.
pub fn die_bounds(dice: &Dice, explosions: usize) -> Bounds {
    let mut faces = dice.standing_faces().map(|(face, _)| face);
    let low = faces.next().unwrap_or(0);
    let high = faces.last().unwrap_or(low);
    match dice.explosion() {
        Some(Explosion::Compound) => {
            let steps = exploding_steps(dice);
            Bounds {
                low: low + steps.low * explosions as i64,
                high: high + steps.high * explosions as i64,
            }
        }
        _ => Bounds {
            low: low - dice.penalty() * i64::from(explosions > 0),
            high,
        },
    }
}

/// The furthest that one exploding face can move a compounded die, down and up.
fn exploding_steps(dice: &Dice) -> Bounds {
    let mut steps = Bounds { low: 0, high: 0 };
    for face in dice.exploding_faces() {
        steps.low = steps.low.min(face);
        steps.high = steps.high.max(face);
    }
    steps
}

/// What one kept die can add to the total.
pub fn score_bounds(dice: &Dice, explosions: usize) -> Bounds {
    let Bounds { low, high } = die_bounds(dice, explosions);
    let low = dice.clamp(low);
    let high = dice.clamp(high);
    // A score changes only at the edges of a comparison.
    let edges = [&dice.success, &dice.failure]
        .into_iter()
        .flatten()
        .flat_map(|test| [*test.start(), *test.end()]);
    let around = edges.flat_map(|edge| [edge.saturating_sub(1), edge, edge.saturating_add(1)]);
    let scores: Vec<i64> = around
        .chain([low, high])
        .map(|value| dice.score(value.clamp(low, high)))
        .collect();
    Bounds {
        low: scores.iter().copied().min().unwrap_or(0),
        high: scores.iter().copied().max().unwrap_or(0),
    }
}

fn pool_bounds(dice: &Dice, explosions: usize) -> Result<Bounds, DiceError> {
    let is_compound = dice.explosion() == Some(Explosion::Compound);
    let plain_sum =
        dice.keep.keeps_all() && dice.success.is_none() && dice.min.is_none() && dice.max.is_none();
    if is_compound && plain_sum {
        // The dice share the explosions, so they can't all reach their own bounds at once.
        let first = die_bounds(dice, 0);
        let steps = exploding_steps(dice);
        let total = |each: i64, step: i64| {
            i128::from(each) * dice.count as i128 + i128::from(step) * explosions as i128
        };
        return Bounds::spanning([total(first.low, steps.low), total(first.high, steps.high)]);
    }
    let each = score_bounds(dice, explosions);
    let sizes = dice.count..=dice.count + if is_compound { 0 } else { explosions };
    let kept = sizes.map(|size| dice.keep.window(size).len() as i128);
    Bounds::spanning(
        kept.flat_map(|kept| [kept * i128::from(each.low), kept * i128::from(each.high)]),
    )
}
