//! Starting an assigned game, with the options that the teacher fixed.

use serde::Deserialize;
use utoipa::ToSchema;

use super::options::AssignmentOptions;
use crate::games::kit::Pupil;
use crate::locales::t;
use crate::model::{AssignmentId, MemberRole, now};
use crate::service::Service;
use crate::service::core::{Caller, Code, Created, Decided, Error, OrNotFound, Result, Retry};
use crate::service::play::view::Session;
use crate::store::{Assignment, Attempt, AttemptRef, Change};

/// What only the pupil can say. Everything else is fixed by the assignment.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewAttempt {
    /// Required for a quiz.
    #[schema(minimum = 8, maximum = 13)]
    age: Option<i64>,
    /// For a drill. By default they come from the pupil's name.
    initials: Option<String>,
}

fn require_open(assignment: &Assignment) -> Result<()> {
    if assignment.opens_at.is_some_and(|opens| opens > now()) {
        return Err(Code::AssignmentNotOpen.because(t!(not_open_yet)));
    }
    if assignment.due_at.is_some_and(|due| due <= now()) {
        return Err(Code::AssignmentNotOpen.because(t!(past_due)));
    }
    Ok(())
}

fn require_attempt_left(assignment: &Assignment, earlier: &[Attempt]) -> Result<()> {
    if let Some(open) = earlier.iter().find(|attempt| attempt.settled_at.is_none()) {
        let error = Error::from(Code::AttemptInProgress);
        return Err(error.with(|details| details.session_id = Some(open.session_id)));
    }
    if earlier.len() >= assignment.max_attempts as usize {
        return Err(Code::NoAttemptsLeft.into());
    }
    Ok(())
}

impl Service {
    pub async fn start_attempt(
        &self,
        caller: &Caller,
        retry: Option<Retry>,
        id: AssignmentId,
        form: NewAttempt,
    ) -> Result<Created> {
        self.once(caller, retry, async || {
            let assignment = self.store.assignment(id).await?.or_not_found()?;
            let member = self
                .member(assignment.class_id, caller.user_id, MemberRole::Pupil)
                .await?;
            require_open(&assignment)?;
            self.wake_sessions(caller.user_id).await?;
            let earlier = self.store.attempts(id, caller.user_id).await?;
            require_attempt_left(&assignment, &earlier)?;

            let pupil = Pupil {
                name: member.given_name.as_ref().unwrap_or(&member.name),
                age: form.age,
                initials: form.initials.as_deref(),
                extra_puzzle_seconds: member.extra_puzzle_seconds,
            };
            let options = AssignmentOptions::from_stored(&assignment.options)?;
            let start = options.start(&assignment.game, &pupil)?;
            let mut record = self.deal(caller, start, None).await?;
            record.class_ids = vec![assignment.class_id];
            record.attempt = Some(AttemptRef {
                assignment_id: id,
                due_at: assignment.due_at,
                settled: false,
                linked: false,
            });
            let number = earlier.len() as u32 + 1;
            let started_at = record.play.standing().started_at;
            let mut change = Change::of(|change| change.add_session(&record));
            change.add_attempt(&Attempt {
                assignment_id: id,
                user_id: caller.user_id,
                number,
                session_id: record.id,
                grade: 0,
                started_at,
                settled_at: None,
            });
            Ok(Decided {
                change,
                reply: Session::of(&record, started_at),
            })
        })
        .await
    }
}
