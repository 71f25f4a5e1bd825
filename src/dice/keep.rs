//! The odds of a total when only a run of the sorted dice is kept.
//!
//! Listing every roll is hopeless, so this walks through the values from the best end and decides
//! how many dice show each one. All that matters afterwards is how many dice of each kind are left
//! and the total so far. Once the kept run is filled, the remaining dice can't change the total and
//! are never looked at.

use std::collections::BTreeMap;
use std::ops::Range;

use super::distribution::{Distribution, FAINT, add_scaled};
use super::tree::Keep;

/// Identical dice.
pub struct Alike<'a> {
    pub count: usize,
    /// The values that each can take. Only the chances' proportions matter.
    pub faces: &'a Distribution,
}

/// The chances of the totals `low`, `low + 1` and so on.
#[derive(Default)]
struct Totals {
    low: i64,
    chances: Vec<f64>,
}

impl Totals {
    fn add(&mut self, other: &Totals, shift: i64, weight: f64) {
        let low = other.low + shift;
        if self.chances.is_empty() {
            self.low = low;
        } else if low < self.low {
            self.chances
                .splice(..0, std::iter::repeat_n(0.0, (self.low - low) as usize));
            self.low = low;
        }
        let start = (low - self.low) as usize;
        self.chances
            .resize(self.chances.len().max(start + other.chances.len()), 0.0);
        add_scaled(
            &mut self.chances[start..],
            &other.chances,
            weight.max(FAINT),
        );
    }
}

/// Which end of the sorted dice to start from, and the kept places counted from that end.
pub struct Walk {
    pub from_high: bool,
    pub window: Range<usize>,
}

/// Starts from whichever end finishes sooner.
pub fn shortest_walk(keep: Keep, size: usize) -> Walk {
    let window = keep.window(size);
    if window.end <= size - window.start {
        Walk {
            from_high: true,
            window,
        }
    } else {
        Walk {
            from_high: false,
            window: size - window.end..size - window.start,
        }
    }
}

pub fn kept_total(kinds: &[Alike], keep: Keep, score: impl Fn(i64) -> i64) -> Distribution {
    let size = kinds.iter().map(|kind| kind.count).sum();
    let Walk { from_high, window } = shortest_walk(keep, size);
    if window.is_empty() {
        return Distribution::certain(0);
    }
    let kept_among = |placed: usize| placed.clamp(window.start, window.end) as i64;
    let all_left: Vec<usize> = kinds.iter().map(|kind| kind.count).collect();
    let nothing_yet = Totals {
        low: 0,
        chances: vec![1.0],
    };
    let mut open = BTreeMap::from([(all_left, nothing_yet)]);
    let mut done = Totals::default();
    for stop in stops(kinds, from_high) {
        let points = score(stop.value);
        let mut next = BTreeMap::<Vec<usize>, Totals>::new();
        for (mut left, mut totals) in open {
            for chance in &mut totals.chances {
                if *chance > 0.0 {
                    *chance = chance.max(FAINT);
                }
            }
            let placed = size - left.iter().sum::<usize>();
            let dice = left[stop.kind];
            let shift =
                |showing: usize| points * (kept_among(placed + showing) - kept_among(placed));
            let mut fills_the_run = None;
            for (showing, weight) in binomial(dice, stop.chance) {
                if placed + showing >= window.end {
                    *fills_the_run.get_or_insert(0.0) += weight;
                } else {
                    left[stop.kind] = dice - showing;
                    next.entry(left.clone())
                        .or_default()
                        .add(&totals, shift(showing), weight);
                }
            }
            if let Some(weight) = fills_the_run {
                done.add(&totals, shift(size), weight);
            }
        }
        open = next;
    }
    Distribution::from_run(done.low, &done.chances)
}

struct Stop {
    value: i64,
    /// An index into the kinds of dice.
    kind: usize,
    /// The chance that a die not yet placed shows the value.
    chance: f64,
}

/// Each value of each kind, in walking order.
fn stops(kinds: &[Alike], from_high: bool) -> Vec<Stop> {
    let mut stops = Vec::new();
    for (kind, dice) in kinds.iter().enumerate().filter(|(_, dice)| dice.count > 0) {
        let mut far_end_first = dice.faces.entries().to_vec();
        if !from_high {
            far_end_first.reverse();
        }
        let mut rest = 0.0;
        for (value, chance) in far_end_first {
            rest += chance;
            stops.push(Stop {
                value,
                kind,
                chance: chance / rest,
            });
        }
    }
    stops.sort_by_key(|stop| if from_high { -stop.value } else { stop.value });
    stops
}

/// Each possible number of hits among `count` tries, with its chance.
pub fn binomial(count: usize, chance: f64) -> Vec<(usize, f64)> {
    if chance >= 1.0 || chance <= 0.0 {
        return vec![(if chance > 0.0 { count } else { 0 }, 1.0)];
    }
    // Built outwards from the likeliest number, so that the terms that matter can't underflow.
    let odds = chance / (1.0 - chance);
    let mode = ((count + 1) as f64 * chance).min(count as f64) as usize;
    let mut weights = vec![1.0; count + 1];
    for hits in mode + 1..=count {
        weights[hits] =
            (weights[hits - 1] * odds * (count - hits + 1) as f64 / hits as f64).max(FAINT);
    }
    for hits in (0..mode).rev() {
        weights[hits] =
            (weights[hits + 1] / odds * (hits + 1) as f64 / (count - hits) as f64).max(FAINT);
    }
    let total: f64 = weights.iter().sum();
    weights
        .into_iter()
        .map(|weight| weight / total)
        .enumerate()
        .collect()
}
