//! A distribution as callers see it.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::distribution::Distribution;

/// Chances below this are reported as 0: the arithmetic keeps them only as "possible".
const SMALLEST_REPORTED: f64 = 1e-100;

/// The distribution of a total.
#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Odds {
    pub mean: f64,
    pub standard_deviation: f64,
    /// The lowest outcome listed.
    pub min: i64,
    /// Absent when explosions leave no upper bound.
    pub max: Option<i64>,
    /// Whether explosions were cut off, leaving out less than 1e-12 of the total chance.
    pub truncated: bool,
    /// Says where the list was cut off, if it was.
    pub note: Option<&'static str>,
    /// Every possible total, lowest first.
    pub outcomes: Vec<Chance>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Chance {
    pub value: i64,
    pub probability: f64,
    /// The chance of this total or more.
    pub at_least: f64,
}

impl Odds {
    pub(crate) fn of(distribution: &Distribution) -> Self {
        let entries = distribution.entries();
        let (min, _) = entries[0];
        let (max, _) = entries[entries.len() - 1];
        let mass = distribution.mass();
        // Measured from the lowest value, so that a large constant costs no precision.
        let average = |of: &dyn Fn(f64) -> f64| {
            entries
                .iter()
                .map(|&(value, chance)| of((value - min) as f64) * chance)
                .sum::<f64>()
                / mass
        };
        let above_min = average(&|value| value);
        let reported = |chance: f64| {
            if chance < SMALLEST_REPORTED {
                0.0
            } else {
                chance.min(1.0)
            }
        };
        let mut outcomes = Vec::new();
        let mut at_least = 0.0;
        for &(value, chance) in entries.iter().rev() {
            at_least += chance;
            outcomes.push(Chance {
                value,
                probability: reported(chance),
                at_least: reported(at_least),
            });
        }
        outcomes.reverse();
        outcomes[0].at_least = 1.0;
        Self {
            mean: min as f64 + above_min,
            standard_deviation: average(&|value| (value - above_min).powi(2)).sqrt(),
            min,
            max: Some(max),
            truncated: false,
            note: None,
            outcomes,
        }
    }

    /// The chance of a total of `value` or more.
    pub fn at_least(&self, value: i64) -> f64 {
        self.outcomes
            .iter()
            .find(|outcome| outcome.value >= value)
            .map_or(0.0, |outcome| outcome.at_least)
    }
}
