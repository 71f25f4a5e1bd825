//! A session as its player sees it.

use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::marks::is_late;
use crate::games::{Status, View};
use crate::model::{AssignmentId, RaceId, SessionId, Time};
use crate::store::{SessionHeading, SessionRecord};

/// What every session has, whichever game it is.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct SessionSummary {
    pub id: SessionId,
    /// More games may be added.
    pub game: String,
    status: Status,
    score: i64,
    /// Whether it counts for a leaderboard.
    ranked: bool,
    /// 0 at the start, and one more after each accepted action.
    version: u32,
    /// The assignment that it is an attempt at.
    assignment_id: Option<AssignmentId>,
    /// The race that it is played in. It then takes only answers, and only when the race allows.
    race_id: Option<RaceId>,
    created_at: DateTime<Utc>,
    finished_at: Option<DateTime<Utc>>,
    /// In a list of your games: a few words that tell it from the others.
    pub summary: Option<String>,
}

impl SessionSummary {
    pub(in crate::service) fn of(stored: SessionHeading, race_id: Option<RaceId>) -> Self {
        Self {
            id: stored.id,
            game: stored.game,
            status: stored.status,
            score: stored.score,
            ranked: stored.ranked,
            version: stored.version,
            assignment_id: stored.assignment_id,
            race_id,
            created_at: stored.created_at,
            finished_at: stored.finished_at,
            summary: None,
        }
    }
}

#[skip_serializing_none]
#[derive(Serialize)]
pub struct Session {
    #[serde(flatten)]
    pub summary: SessionSummary,
    too_late_to_count: Option<bool>,
    #[serde(flatten)]
    pub view: View,
}

impl Session {
    pub(in crate::service) fn of(record: &SessionRecord, now: Time) -> Self {
        let closes_at = record.attempt.and_then(|attempt| attempt.closes_at);
        let is_too_late = record.play.standing().is_active() && is_late(now, closes_at);
        let race_id = record.entry.as_ref().map(|entry| entry.race_id);
        Self {
            summary: SessionSummary::of(record.heading(), race_id),
            too_late_to_count: is_too_late.then_some(true),
            view: record.play.view(now),
        }
    }
}
