//! Starting an assigned game, with the options that the teacher fixed.

use serde::Deserialize;
use utoipa::ToSchema;

use super::grades::Effort;
use super::options::AssignmentOptions;
use crate::games::kit::Pupil;
use crate::locales::t;
use crate::model::{AssignmentId, MemberRole};
use crate::service::Service;
use crate::service::core::{Caller, Code, Created, Decided, Error, OrNotFound, Result, Retry};
use crate::service::play::marks::is_late;
use crate::service::play::view::Session;
use crate::store::{Assignment, AttemptRef, Change, Whose};

/// What only the pupil can say. Everything else is fixed by the assignment.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewAttempt {
    /// For a quiz's report. An assigned quiz needs none, and turns no age away.
    #[schema(minimum = 0, maximum = 120)]
    age: Option<i64>,
    /// For a drill. By default they come from the pupil's name.
    initials: Option<String>,
}

pub(super) fn require_another_try(assignment: &Assignment, effort: &Effort) -> Result<()> {
    let Effort { terms, tries, now } = *effort;
    let closed = |reason| Err(Code::AssignmentNotOpen.because(reason));
    if !terms.is_set {
        return Err(Code::NotFound.into());
    }
    if terms.deadline.archived_at.is_some() {
        return closed(t!(work_is_archived));
    }
    if terms.is_excused {
        return closed(t!(you_are_excused));
    }
    if assignment.opens_at.is_some_and(|opens| opens > now) {
        return closed(t!(not_open_yet));
    }
    if is_late(now, terms.deadline.due_at()) {
        return closed(t!(past_due));
    }
    if let Some(open) = effort.open() {
        let error = Error::from(Code::AttemptInProgress);
        return Err(error.with(|details| details.session_id = Some(open.attempt.session_id)));
    }
    if tries.len() as u32 >= assignment.max_attempts + terms.extra_attempts {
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
            self.wake_sessions(caller.user_id).await?;
            let whose = Whose::Only(caller.user_id);
            let sheet = self.marksheet_of(&assignment, whose).await?;
            let effort = sheet.effort(&assignment, caller.user_id);
            require_another_try(&assignment, &effort)?;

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
                closes_at: effort.terms.deadline.closes_at(),
                linked: false,
            });
            let mut change = Change::of(|change| change.add_session(&record));
            change.mark_as_started(&assignment);
            change.add_attempt(id, effort.tries.len() as u32 + 1, &record);
            Ok(Decided {
                change,
                reply: Session::of(&record, record.play.standing().started_at),
            })
        })
        .await
    }
}
