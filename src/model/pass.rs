//! What an LMS launch lets its sign-in do.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::ids::ActivityId;
use super::kinds::Role;
use super::time::Time;
use crate::locales::Locale;

/// An LMS doesn't tell us when it hides or closes an activity, so its word goes stale.
const STARTS_FOR: TimeDelta = TimeDelta::hours(2);
/// Enough more to finish the longest puzzle.
const PLAYS_FOR: TimeDelta = TimeDelta::hours(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LaunchRole {
    Teacher,
    Pupil,
    /// May try the activity, but sees no results and earns no grade.
    Visitor,
}

#[derive(Clone, Copy, Debug)]
pub struct Pass {
    pub activity_id: ActivityId,
    pub role: LaunchRole,
    pub launched_at: Time,
    /// The user's language in the LMS, if we have it.
    pub locale: Option<Locale>,
}

impl Pass {
    pub fn may_start(self, activity_id: ActivityId, now: Time) -> bool {
        self.activity_id == activity_id && now < self.launched_at + STARTS_FOR
    }

    pub fn may_play(self, activity_id: ActivityId, now: Time) -> bool {
        self.activity_id == activity_id && now < self.launched_at + PLAYS_FOR
    }

    /// One who teaches another course is still only a player in this one.
    pub fn limit(pass: Option<Self>, role: Role) -> Role {
        match pass {
            Some(pass) if pass.role != LaunchRole::Teacher => Role::Player,
            _ => role,
        }
    }
}
