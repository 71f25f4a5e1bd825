//! Schemas for replies that are put together from generic parts. Tests hold every real reply to
//! them.

#![expect(dead_code, reason = "only their schemas are used")]

use chrono::{DateTime, Utc};
use utoipa::ToSchema;

use crate::games::battle::RollOutcome;
use crate::games::kit::MoveOutcome;
use crate::games::{AnswerOutcome, Hint};

/// A game and its options.
#[derive(ToSchema)]
pub struct NewSession {
    /// The same seed and the same play give the same game within a release. It is unranked, and
    /// left out of mastery and class reports.
    #[schema(min_length = 1, max_length = 200)]
    seed: Option<String>,
}

/// A game as its player sees it.
#[derive(ToSchema)]
pub struct Session {
    #[serde(flatten)]
    summary: crate::service::play::view::SessionSummary,
    /// True in an open attempt whose due time has passed, or whose class is archived. It can be
    /// played on, but earns no more marks unless the teacher gives more time.
    too_late_to_count: Option<bool>,
}

/// The question that is waiting for an answer.
#[derive(ToSchema)]
pub struct Question {}

macro_rules! turns {
    ($($outcome:ident: $result:ident $(, $logged:ident)?;)*) => {$(
        #[derive(ToSchema)]
        pub struct $result {
            #[serde(flatten)]
            outcome: $outcome,
            session: Session,
        }

        $(#[derive(ToSchema)]
        pub struct $logged {
            #[serde(flatten)]
            outcome: $outcome,
            /// The session's version after this turn.
            version: u32,
            created_at: DateTime<Utc>,
        })?
    )*};
}

turns! {
    AnswerOutcome: AnswerResult, Answer;
    MoveOutcome: MoveResult, Move;
    RollOutcome: RollResult, Roll;
    Hint: HintResult;
}
