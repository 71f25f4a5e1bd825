//! How far a race lets one racer's game go.

use chrono::{DateTime, Utc};

use crate::locales::{Phrase, t};

#[derive(Clone, Copy, Debug)]
pub struct Gate {
    /// The race has left this many questions behind, answered or not.
    pub passed: u32,
    /// The last question that may be seen. It is 0 while none may.
    pub shown: u32,
    /// What to tell a racer whose question may not be seen.
    pub why_shut: Phrase,
    /// When the asking would have begun, had there been no pause. So a pause moves it later.
    pub clock_zero: Option<DateTime<Utc>>,
    pub ended_at: Option<DateTime<Utc>>,
}

/// A game that is read without its race shows no question.
impl Default for Gate {
    fn default() -> Self {
        Self {
            passed: 0,
            shown: 0,
            why_shut: t!(race_wait_for_next),
            clock_zero: None,
            ended_at: None,
        }
    }
}

impl Gate {
    /// For a game whose race has been deleted.
    pub fn abandoned(now: DateTime<Utc>) -> Self {
        Self {
            ended_at: Some(now),
            ..Self::default()
        }
    }
}
