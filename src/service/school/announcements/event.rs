//! An event as the feed and webhooks give it.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::model::{
    AssignmentId, ClassId, EventId, EventKind, RaceId, SchoolId, SessionId, Time, UserId,
};
use crate::service::core::{Error, Result};
use crate::store::{self, NewEvent};

#[derive(Serialize, ToSchema)]
pub struct Event {
    /// The same in the feed and in each delivery to a webhook.
    pub id: EventId,
    /// Such as `session.finished`, `grade.changed` or `pupil.added`. More may be added.
    #[schema(value_type = String)]
    r#type: EventKind,
    created_at: DateTime<Utc>,
    /// `created_at` again, under the name that Standard Webhooks gives it.
    timestamp: DateTime<Utc>,
    data: EventData,
}

/// Each type of event has the fields that concern it. An `external_id` is there if the record had
/// one. No event holds a name.
#[skip_serializing_none]
#[derive(Default, Serialize, Deserialize, ToSchema)]
pub struct EventData {
    pub school_id: Option<SchoolId>,
    pub school_external_id: Option<String>,
    pub user_id: Option<UserId>,
    pub user_external_id: Option<String>,
    /// For `user.*`: `player`, `teacher` or `admin`.
    pub role: Option<String>,
    pub class_id: Option<ClassId>,
    pub class_external_id: Option<String>,
    /// For `class.updated`.
    pub archived: Option<bool>,
    pub assignment_id: Option<AssignmentId>,
    pub assignment_external_id: Option<String>,
    /// The game. For `grade.changed`, the attempt that gives the grade.
    pub session_id: Option<SessionId>,
    /// For `session.finished`: the race that it was played in.
    pub race_id: Option<RaceId>,
    pub game: Option<String>,
    /// The session's status or, for `grade.changed`, the result's.
    pub status: Option<String>,
    pub score: Option<i64>,
    /// From 0 to 100. For `grade.changed` it is the one that counts, and absent if none does. For
    /// `session.finished` it is that game's own, and absent if it ended late or is pure luck.
    pub grade: Option<f64>,
    /// True for a game whose questions the player chose by a seed. It is in no report.
    pub seeded: Option<bool>,
    /// For `skill.mastered`.
    pub skill: Option<String>,
}

impl Event {
    pub fn new(id: EventId, kind: EventKind, at: Time, data: EventData) -> Self {
        Self {
            id,
            r#type: kind,
            created_at: at,
            timestamp: at,
            data,
        }
    }

    pub(in crate::service) fn of(stored: &store::Event) -> Result<Self> {
        let data = serde_json::from_str(&stored.data).map_err(Error::internal)?;
        Ok(Self::new(stored.id, stored.kind, stored.created_at, data))
    }
}

impl EventData {
    pub(super) fn of(event: &NewEvent) -> Result<Self> {
        let details = event.details.as_deref().unwrap_or("{}");
        Ok(Self {
            school_id: event.school_id,
            user_id: event.user_id,
            user_external_id: event.user_external_id.clone(),
            class_id: event.class_id,
            class_external_id: event.class_external_id.clone(),
            assignment_id: event.assignment_id,
            assignment_external_id: event.assignment_external_id.clone(),
            ..serde_json::from_str(details).map_err(Error::internal)?
        })
    }
}
