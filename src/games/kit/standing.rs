//! How a game stands, whichever game it is.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The most actions that one game accepts, besides quitting.
pub const MAX_TURNS: u32 = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = SessionStatus)]
pub enum Status {
    Active,
    Won,
    Lost,
    Completed,
    TimedOut,
    Quit,
}

/// How a game stands, whichever game it is.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standing {
    pub status: Status,
    pub score: i64,
    pub ranked: bool,
    /// The number of accepted actions.
    pub version: u32,
    pub started_at: DateTime<Utc>,
    pub finished_at: Option<DateTime<Utc>>,
}

impl Standing {
    pub fn is_active(&self) -> bool {
        self.status == Status::Active
    }
}
