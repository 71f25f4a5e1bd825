//! Starting an assigned game, or a preview of one, with the options that the teacher fixed.

use serde::Deserialize;
use utoipa::ToSchema;

use super::grades::Effort;
use super::options::AssignmentOptions;
use crate::games::Start;
use crate::games::kit::Pupil;
use crate::locales::t;
use crate::model::{AssignmentId, LaunchRole, MemberRole, Pass, now};
use crate::secret;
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

/// Whether an LMS launched them into this assignment's activity as neither teacher nor pupil.
pub(super) fn is_visiting(caller: &Caller, assignment: &Assignment) -> bool {
    let visit = caller.pass.filter(|pass| pass.role == LaunchRole::Visitor);
    visit.is_some_and(|pass| Some(pass.activity_id) == assignment.activity_id)
}

pub(super) fn needs_launch(caller: &Caller, assignment: &Assignment, effort: &Effort) -> bool {
    let Some(activity_id) = assignment.activity_id else {
        return false;
    };
    let is_enough = |pass: Pass| match effort.open() {
        Some(_) => pass.may_play(activity_id, effort.now),
        None => pass.may_start(activity_id, effort.now),
    };
    !caller.pass.is_some_and(is_enough)
}

pub(super) fn require_another_try(
    caller: &Caller,
    assignment: &Assignment,
    effort: &Effort,
) -> Result<()> {
    let Effort { terms, tries, now } = *effort;
    let closed = |reason| Err(Code::AssignmentNotOpen.because(reason));
    if !terms.is_set {
        return Err(Code::NotFound.into());
    }
    if terms.deadline.archived_at.is_some() {
        return closed(t!(work_is_archived));
    }
    if assignment.replaced_at.is_some() {
        return closed(t!(work_was_replaced));
    }
    if needs_launch(caller, assignment, effort) {
        return Err(Code::LaunchRequired.into());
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

impl NewAttempt {
    fn start(&self, assignment: &Assignment, name: &str, extra_seconds: u32) -> Result<Start> {
        let pupil = Pupil {
            name,
            age: self.age,
            initials: self.initials.as_deref(),
            extra_puzzle_seconds: extra_seconds,
        };
        AssignmentOptions::from_stored(&assignment.options)?.start(&assignment.game, &pupil)
    }
}

impl Service {
    pub async fn start_attempt(
        &self,
        caller: &Caller,
        retry: Option<Retry>,
        id: AssignmentId,
        form: NewAttempt,
    ) -> Result<Created> {
        if caller.pass.map(|pass| pass.role) == Some(LaunchRole::Visitor) {
            return self.start_preview(caller, retry, id, form).await;
        }
        let _turn = self.turns.take(caller.user_id).await;
        self.once(caller, retry, async || {
            // A whole class starts at once, so look-ups share their round trips.
            let (assignment, ()) = tokio::try_join!(
                async { self.store.assignment(id).await?.or_not_found() },
                self.wake_sessions(caller.user_id),
            )?;
            let (member, sheet, linked) = tokio::try_join!(
                self.member(assignment.class_id, caller.user_id, MemberRole::Pupil),
                self.marksheet_of(&assignment, Whose::Only(caller.user_id)),
                async { Ok(self.store.link_of(&assignment).await?.is_some()) },
            )?;
            let effort = sheet.effort(&assignment, caller.user_id);
            require_another_try(caller, &assignment, &effort)?;

            let name = member.given_name.as_ref().unwrap_or(&member.name);
            let start = form.start(&assignment, name, member.extra_puzzle_seconds)?;
            let mut record = self.deal(caller, start, None).await?;
            if !effort.tries.is_empty() {
                record.play.note_further_try();
            }
            record.class_ids = vec![assignment.class_id];
            record.attempt = Some(AttemptRef {
                assignment_id: id,
                class_id: assignment.class_id,
                closes_at: effort.terms.deadline.closes_at(),
                activity_id: assignment.activity_id,
                linked,
            });
            let started_at = record.play.standing().started_at;
            let mut change = Change::of(|change| change.add_session(&record));
            change.mark_as_started(&assignment);
            change.add_attempt(id, effort.tries.len() as u32 + 1, &record);
            if linked {
                change.begin_progress(id, caller.user_id, started_at);
            }
            let reply = Session::of(&record, started_at);
            Ok(Decided { change, reply })
        })
        .await
    }

    /// The same game, as no attempt. Its seed keeps it out of leaderboards, ratings and reports.
    pub async fn start_preview(
        &self,
        caller: &Caller,
        retry: Option<Retry>,
        id: AssignmentId,
        form: NewAttempt,
    ) -> Result<Created> {
        self.start_with(caller, retry, Some(secret::token()), async || {
            let assignment = self.store.assignment(id).await?.or_not_found()?;
            if !is_visiting(caller, &assignment) {
                self.taught_class(caller, assignment.class_id).await?;
            } else if caller
                .pass
                .is_some_and(|pass| !pass.may_start(pass.activity_id, now()))
            {
                return Err(Code::LaunchRequired.into());
            }
            let user = self.user(caller).await?;
            let name = user.given_name.as_ref().unwrap_or(&user.name);
            form.start(&assignment, name, 0)
        })
        .await
    }
}
