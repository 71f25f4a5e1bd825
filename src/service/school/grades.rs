//! Which attempt counts, and the grade that it gives.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::model::{AssignmentId, Grading, SessionId};
use crate::store;
use crate::store::Attempt;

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

impl Grade {
    pub(in crate::service) fn of(assignment: &store::Assignment, attempts: &[Attempt]) -> Self {
        let counted = counted(assignment.grading, attempts);
        Self {
            assignment_id: assignment.id,
            attempts: attempts.len() as u32,
            grade: counted.map(Attempt::percent),
            seconds: counted.and_then(|attempt| {
                Some(
                    (attempt.settled_at? - attempt.started_at)
                        .num_seconds()
                        .max(0),
                )
            }),
            open_session_id: attempts
                .iter()
                .find(|attempt| attempt.settled_at.is_none())
                .map(|attempt| attempt.session_id),
        }
    }
}
