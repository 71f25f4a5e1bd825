//! How long a game has been played for.

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

/// A longer pause between turns is taken for time away.
const LONGEST_THOUGHT: TimeDelta = TimeDelta::minutes(5);
/// What such a pause counts as, since the turn that ends it still took some thought.
const USUAL_THOUGHT: TimeDelta = TimeDelta::seconds(30);
/// Replicas' clocks can differ by this much without any having been set back.
const SKEW: TimeDelta = TimeDelta::seconds(1);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stopwatch {
    /// When the game last had a turn.
    pub lap_at: DateTime<Utc>,
    pub millis: i64,
}

impl Stopwatch {
    pub fn started(at: DateTime<Utc>) -> Self {
        Self {
            lap_at: at,
            millis: 0,
        }
    }

    /// A game against the clock has no time away, since that clock runs on.
    pub fn lap(&mut self, now: DateTime<Utc>, is_against_the_clock: bool) {
        let pause = (now - self.lap_at).max(TimeDelta::zero());
        let was_away = pause > LONGEST_THOUGHT && !is_against_the_clock;
        self.millis += if was_away { USUAL_THOUGHT } else { pause }.num_milliseconds();
        self.lap_at = now;
    }

    /// How far the server's clock must have been set back since the last turn, if it has been.
    pub fn set_back(&self, now: DateTime<Utc>) -> Option<TimeDelta> {
        Some(self.lap_at - now).filter(|by| *by > SKEW)
    }
}
