//! Who is ahead.

use std::cmp::Reverse;

use super::rules::Rules;

/// How many racers anyone but the host is shown.
pub const LEADERS: usize = 5;

#[derive(Clone, Copy)]
pub struct Score {
    pub correct: u32,
    /// The time on the race's clock that the right answers took.
    pub millis: i64,
}

impl Score {
    /// Less is better. Speed only parts equals, and only in a race that has a timer.
    pub fn rank(self, rules: &Rules) -> impl Ord + Copy + use<> {
        let millis = if rules.has_timer { self.millis } else { 0 };
        (Reverse(self.correct), millis)
    }
}

/// The place of each of these scores, which are in order of rank. Equals share one.
pub fn places(scores: impl Iterator<Item = Score>, rules: &Rules) -> Vec<u32> {
    let ranks = Vec::from_iter(scores.map(|score| score.rank(rules)));
    let place = |own| ranks.partition_point(|other| other < own) as u32 + 1;
    ranks.iter().map(place).collect()
}
