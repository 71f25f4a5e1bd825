//! Estimates the work of computing odds, so that too much is refused before it starts.
//!
//! The unit is one multiply-and-add in a tight loop. Each estimate mirrors a routine in
//! `distribution`, `pool` or `keep`.

use super::bounds::{
    Bounds, bounds_from, children, die_bounds, explosion_counts, most_explosions, score_bounds,
};
use super::error::DiceError;
use super::keep::shortest_walk;
use super::pool::{TAIL, make_ups};
use super::tree::{Dice, Explosion, Keep, Node, Op};
use crate::locales::t;

const MAX_WORK: f64 = 1e9;
const MAX_OUTCOMES: f64 = 20_000.0;
/// The most numbers that the keep walk may hold at once.
const MAX_CELLS: f64 = 2e6;
/// Filing one value in a sorted map.
const FILING: f64 = 200.0;

struct Size {
    bounds: Bounds,
    outcomes: f64,
}

/// Whether this adds or subtracts values that lie close enough together to be laid out in runs.
fn is_dense_sum(op: Op, a: &Size, b: &Size) -> bool {
    let width = a.bounds.width() + b.bounds.width();
    matches!(op, Op::Add | Op::Sub) && width <= 2.0 * (a.outcomes + b.outcomes)
}

pub fn estimate(root: &Node) -> Result<f64, DiceError> {
    let mut work = Work(0.0);
    work.node(root)?;
    Ok(work.0)
}

struct Work(f64);

impl Work {
    fn spend(&mut self, work: f64) -> Result<(), DiceError> {
        self.0 += work;
        if self.0 <= MAX_WORK {
            Ok(())
        } else {
            Err(DiceError::too_large(t!(dice_too_much_work)))
        }
    }

    fn node(&mut self, node: &Node) -> Result<Size, DiceError> {
        let parts: Vec<Size> = children(node)
            .into_iter()
            .map(|child| self.node(child))
            .collect::<Result<_, _>>()?;
        let part_bounds: Vec<Bounds> = parts.iter().map(|part| part.bounds).collect();
        let bounds = bounds_from(node, &part_bounds, TAIL)?;
        let combinations = match node {
            Node::Dice(_) => f64::INFINITY,
            _ => parts.iter().map(|part| part.outcomes).product(),
        };
        let outcomes = bounds.width().min(combinations);
        if outcomes > MAX_OUTCOMES {
            return Err(DiceError::too_large(t!(dice_too_many_outcomes)));
        }
        self.spend(outcomes * FILING)?;
        match (node, parts.as_slice()) {
            (Node::Dice(dice), _) => self.pool(dice, bounds.width())?,
            (Node::Binary { op, .. }, [a, b]) if is_dense_sum(*op, a, b) => {
                self.spend(a.outcomes * b.bounds.width())?;
            }
            (Node::Binary { .. }, _) => self.spend(combinations * FILING)?,
            (Node::Group { keep, .. }, _) => self.group(&parts, *keep)?,
            _ => {}
        }
        Ok(Size { bounds, outcomes })
    }

    fn group(&mut self, parts: &[Size], keep: Keep) -> Result<(), DiceError> {
        let bounds = || parts.iter().map(|part| part.bounds);
        let high = bounds().map(|bounds| bounds.high).max().unwrap_or(0);
        let low = bounds().map(|bounds| bounds.low).min().unwrap_or(0);
        let reach = bounds().map(Bounds::reach).max().unwrap_or(0);
        let spread = (high - low).min(2 * reach) as f64;
        let values = parts.iter().map(|part| part.outcomes).sum();
        self.walk(&vec![1; parts.len()], keep, values, spread)
    }

    fn pool(&mut self, dice: &Dice, width: f64) -> Result<(), DiceError> {
        let depth = explosion_counts(1, dice.explode_chance(), TAIL).len() - 1;
        let is_compound = dice.explosion() == Some(Explosion::Compound);
        let spread = score_bounds(dice, depth).width() - 1.0;
        let sides = dice.sides() as f64;
        self.spend(8.0 * sides * FILING)?;
        if is_compound || dice.keep.keeps_all() {
            let step = if is_compound {
                sides
            } else {
                spread.max(score_bounds(dice, depth).high.abs() as f64) + 1.0
            };
            let exploding = dice.exploding_faces().count() as f64;
            let chain_width = step + depth as f64 * exploding.min(step);
            self.spend(depth as f64 * chain_width * (step + FILING))?;
        }
        if dice.keep.keeps_all() {
            return self.spend(if dice.count > 1 { width * width } else { 0.0 });
        }
        if is_compound || depth == 0 {
            let values = die_bounds(dice, depth).width();
            return self.walk(&[dice.count], dice.keep, values, spread);
        }
        self.spend((dice.count * most_explosions(dice, TAIL)) as f64 * FILING)?;
        let values = sides * (1 + dice.penalty()) as f64;
        for (counts, _) in make_ups(dice) {
            self.walk(&counts, dice.keep, values, spread)?;
        }
        Ok(())
    }

    /// A walk over `values` values, whose scores lie within `spread` of each other.
    fn walk(
        &mut self,
        counts: &[usize],
        keep: Keep,
        values: f64,
        spread: f64,
    ) -> Result<(), DiceError> {
        let window = shortest_walk(keep, counts.iter().sum()).window;
        let kinds = counts.iter().filter(|&&count| count > 0).count();
        let by_counts: f64 = counts
            .iter()
            .map(|&count| (count + 1).min(window.end) as f64)
            .product();
        let by_places: f64 = (1..=kinds)
            .map(|kind| (window.end + kind - 1) as f64 / kind as f64)
            .product();
        let states = by_counts.min(by_places).max(1.0);
        let width = window.len() as f64 * spread + 1.0;
        if states * width > MAX_CELLS {
            return Err(DiceError::too_large(t!(dice_too_much_work)));
        }
        let most = counts.iter().copied().max().unwrap_or(0) as f64;
        let branches = (most + 1.0).min(window.end as f64 / 2.0 + 1.0);
        let per_state = most * 30.0 + branches * (width / 3.0 + FILING);
        self.spend(width * FILING + values * states * per_state)
    }
}
