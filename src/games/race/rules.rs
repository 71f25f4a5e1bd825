//! What a race's host chooses.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The share of all possible answers that a team aims to get right, unless its host sets a goal.
const USUAL_GOAL_PERCENT: u32 = 70;

/// `own`: each racer goes on to the next question by themselves. `host`: everyone has the same one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = RacePace)]
pub enum Pace {
    #[default]
    Own,
    Host,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    pub pace: Pace,
    /// How many questions there are.
    pub length: u32,
    pub has_timer: bool,
    pub seconds_per_question: u32,
    pub auto_advance: bool,
    pub review_seconds: u32,
    pub shows_standings: bool,
    pub is_together: bool,
    pub goal: Option<u32>,
}

impl Rules {
    pub fn usual(pace: Pace, length: u32) -> Self {
        Self {
            pace,
            length,
            has_timer: true,
            seconds_per_question: 45,
            auto_advance: false,
            review_seconds: 15,
            shows_standings: true,
            is_together: false,
            goal: None,
        }
    }

    /// For the whole race at the racers' own pace, and for one question at the host's.
    pub fn time_to_answer(&self) -> Option<TimeDelta> {
        let questions = match self.pace {
            Pace::Own => self.length,
            Pace::Host => 1,
        };
        let seconds = self.seconds_per_question * questions;
        self.has_timer.then(|| TimeDelta::seconds(seconds.into()))
    }

    /// The right answers that a team of this size aims for.
    pub fn goal_for(&self, racers: u32) -> u32 {
        let usual = (racers.max(1) * self.length * USUAL_GOAL_PERCENT).div_ceil(100);
        self.goal.unwrap_or(usual)
    }
}
