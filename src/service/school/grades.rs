//! Which attempt counts, and the grade that it gives.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::model::{AssignmentId, Grading, SessionId};
use crate::store::{self, Attempt};

/// One pupil's result in one assignment.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Grade {
    assignment_id: AssignmentId,
    attempts: u32,
    /// From 0 to 100, as it stands. Absent before the first attempt.
    pub(super) grade: Option<f64>,
    /// How long the attempt that counts took, once it is settled.
    seconds: Option<i64>,
    /// An attempt that is still being played.
    open_session_id: Option<SessionId>,
}

pub(in crate::service) fn counted(grading: Grading, attempts: &[Attempt]) -> Option<&Attempt> {
    attempts.iter().max_by_key(|attempt| match grading {
        Grading::Best => (attempt.grade, -i64::from(attempt.number)),
        Grading::First => (0, -i64::from(attempt.number)),
        Grading::Latest => (0, attempt.number.into()),
    })
}

fn seconds_taken(attempt: &Attempt) -> Option<i64> {
    let taken = attempt.settled_at? - attempt.started_at;
    Some(taken.num_seconds().max(0))
}

impl Grade {
    pub(in crate::service) fn of(assignment: &store::Assignment, attempts: &[Attempt]) -> Self {
        let counted = counted(assignment.grading, attempts);
        let open = attempts.iter().find(|attempt| attempt.settled_at.is_none());
        Self {
            assignment_id: assignment.id,
            attempts: attempts.len() as u32,
            grade: counted.map(Attempt::percent),
            seconds: counted.and_then(seconds_taken),
            open_session_id: open.map(|attempt| attempt.session_id),
        }
    }
}
