//! Sends one row of the outbox.
//!
//! The outbox says only that a grade may have changed. The grade is worked out as it is sent, so an
//! old one can never overtake a new one, and the assignment's attempt rule always holds.

use std::time::Duration;

use chrono::TimeDelta;

use super::columns::{Called, within_lease};
use crate::locales::{Phrase, t};
use crate::lti::{CallError, Report, Score};
use crate::model::{DeploymentId, Time, UserId, now};
use crate::service::Service;
use crate::service::core::Result;
use crate::service::school::work::grades::Effort;
use crate::store::{Assignment, Change, Delivered, DueGrade, IdentityKind, Whose};

const LONGEST_WAIT_SECONDS: i64 = 900;

/// `efforts` are one pupil's in each assignment of an activity, the one in use first. A grade from
/// an earlier game stands until they finish the present one.
fn report_on(efforts: &[Effort], is_progress: bool, now: Time) -> Option<Report> {
    let terms = efforts.first()?.terms;
    if terms.is_excused || !terms.is_set {
        return Some(Report::NoGrade);
    }
    match efforts.iter().find_map(Effort::counted_for_good) {
        Some(counted) if !is_progress => Some(Report::Grade {
            percent: counted.marked.grade,
            submitted_at: counted.over_at.unwrap_or(now),
        }),
        None if is_progress => {
            let so_far = efforts.iter().find_map(Effort::open)?.marked.grade;
            let comment = t!(progress_so_far, grade = so_far.round() as i64);
            Some(Report::Progress { comment })
        }
        // Progress would clear the grade that the LMS has. An attempt that an extension reopened
        // is queued again when it is over.
        _ => None,
    }
}

/// Only a clear verdict on the score itself is final. Everything else is tried again for as long as
/// it takes.
fn after_failure(error: CallError, grade: &DueGrade) -> Delivered {
    let is_final = matches!(error.status, Some(400 | 403 | 404 | 410 | 412 | 422));
    if is_final || grade.failures == 0 {
        tracing::warn!(
            assignment_id = %grade.assignment_id,
            cause = %error.reason,
            is_final,
            "an LMS didn't take a grade"
        );
    }
    if is_final {
        return Delivered::Refused(error.in_full());
    }
    let seconds = match error.pause {
        Some(pause) => pause.as_secs() as i64,
        None => (1 << grade.failures.min(10)).min(LONGEST_WAIT_SECONDS),
    };
    Delivered::Retry {
        at: now() + TimeDelta::seconds(seconds),
        reason: error.in_full(),
    }
}

impl Service {
    /// Returns how long to leave the LMS alone, if it asked.
    pub(super) async fn deliver(&self, grade: &DueGrade) -> Result<Option<Duration>> {
        let leased_at = now();
        let lease = Change::of(|change| change.lease_grade(grade, leased_at));
        if !self.commit_unless_beaten(lease).await? {
            return Ok(None);
        }
        let sent = within_lease(self.send_grade(grade, leased_at)).await?;
        let pause = sent.as_ref().err().and_then(|error| error.pause);
        let outcome = sent.unwrap_or_else(|error| after_failure(error, grade));
        let release = Change::of(|change| change.release_grade(grade, outcome, now()));
        self.store.commit(release).await?;
        Ok(pause)
    }

    async fn send_grade(&self, grade: &DueGrade, timestamp: Time) -> Called<Delivered> {
        let refuse = |reason: Phrase| Ok(Ok(Delivered::Refused(reason.into())));
        let Some(assignment) = self.store.assignment(grade.assignment_id).await? else {
            return refuse(t!(lms_link_gone));
        };
        let Some(linked) = self.store.course_of_class(assignment.class_id).await? else {
            return refuse(t!(lms_platform_gone));
        };
        // An assignment that was set aside for a fresh start has none.
        let Some(link) = self.store.link_of(&assignment).await? else {
            return Ok(Ok(Delivered::Ungraded));
        };
        let deployment_id = linked.course.deployment_id;
        let Some(id_in_lms) = self.id_in_lms(grade.user_id, deployment_id).await? else {
            return refuse(t!(lms_pupil_unknown));
        };
        let Some(report) = self.report_for(&assignment, grade, timestamp).await? else {
            return Ok(Ok(Delivered::Sent));
        };
        if grade.is_progress && (link.line_item_url.is_none() || link.may_hold_older_grades) {
            return Ok(Ok(Delivered::Ungraded));
        }
        let score = Score {
            user_id: &id_in_lms,
            timestamp,
            report,
        };
        let lms = self.connect(&linked).await?;
        // Only progress comes with words, which the pupil reads in the LMS.
        let reader = match grade.is_progress {
            true => self.store.latest_locale(grade.user_id).await?,
            false => None,
        };
        let posting = self.post_in_column(&lms, &link, &score);
        reader.unwrap_or_default().throughout(posting).await
    }

    async fn report_for(
        &self,
        assignment: &Assignment,
        grade: &DueGrade,
        now: Time,
    ) -> Result<Option<Report>> {
        let versions = self.versions_of(assignment).await?;
        let sheet = self
            .marksheet(&versions, Whose::Only(grade.user_id))
            .await?;
        let efforts = versions.iter().map(|one| sheet.effort(one, grade.user_id));
        Ok(report_on(&Vec::from_iter(efforts), grade.is_progress, now))
    }

    async fn id_in_lms(
        &self,
        user_id: UserId,
        deployment_id: DeploymentId,
    ) -> Result<Option<String>> {
        for identity in self.store.identities(&[user_id]).await? {
            if identity.kind == IdentityKind::Lti && identity.realm_id == deployment_id.into() {
                return Ok(Some(identity.external_id));
            }
        }
        Ok(None)
    }
}
