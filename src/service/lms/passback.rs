//! Delivers grades from the outbox.
//!
//! The outbox says only that a grade may have changed. The grade is worked out as it is sent, so an
//! old one can never overtake a new one, and the assignment's attempt rule always holds.

use chrono::{DateTime, TimeDelta, Utc};
use futures_util::StreamExt;
use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::locales::{Phrase, t};
use crate::lti::{CallError, Endpoints, Score};
use crate::model::{AssignmentId, ClassId, Time, UserId, now};
use crate::service::Service;
use crate::service::core::{Caller, List, Paging, Result};
use crate::service::school::grades::counted;
use crate::store::{
    Change, Delivered, Delivery, DeliveryStatus, DueGrade, IdentityKind, Link, LinkedCourse,
    StoreError,
};
use crate::text;

const AT_ONCE: usize = 8;
const LONGEST_WAIT_SECONDS: i64 = 900;

/// How one pupil's grade stands with the LMS.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct GradeDelivery {
    assignment_id: AssignmentId,
    title: String,
    pupil_id: UserId,
    name: String,
    /// `pending`, `sent` or `refused`. More may be added.
    status: String,
    /// Why the last try failed.
    reason: Option<String>,
    last_tried_at: Option<DateTime<Utc>>,
    next_try_at: Option<DateTime<Utc>>,
}

impl From<Delivery> for GradeDelivery {
    fn from(stored: Delivery) -> Self {
        Self {
            assignment_id: stored.assignment_id,
            title: stored.title,
            pupil_id: stored.user_id,
            name: stored.name,
            status: text::word(stored.status),
            reason: stored.reason.map(|reason| reason.to_string()),
            last_tried_at: stored.sent_at,
            next_try_at: stored.next_at,
        }
    }
}

/// Only a clear verdict on the score itself is final. Everything else is tried again for as long as
/// it takes.
fn after_failure(error: CallError, failures: u32) -> Delivered {
    let about_time = error
        .reason
        .to_string()
        .to_lowercase()
        .contains("timestamp");
    match error.status {
        Some(400 | 403 | 404 | 410 | 412 | 422) if !about_time => Delivered::Refused(error.reason),
        _ => Delivered::Retry {
            at: now() + TimeDelta::seconds((1 << failures.min(10)).min(LONGEST_WAIT_SECONDS)),
            reason: error.reason,
        },
    }
}

impl Service {
    pub(in crate::service) async fn deliver_grades(&self) -> Result<()> {
        let due = self.store.due_grades(now(), 200).await?;
        let results: Vec<Result<()>> = futures_util::stream::iter(&due)
            .map(|grade| self.deliver(grade))
            .buffer_unordered(AT_ONCE)
            .collect()
            .await;
        results.into_iter().collect()
    }

    async fn deliver(&self, grade: &DueGrade) -> Result<()> {
        let leased_at = now();
        match self
            .store
            .commit(Change::of(|change| change.lease_grade(grade, leased_at)))
            .await
        {
            Err(StoreError::Conflict) => return Ok(()),
            leased => leased?,
        }
        let outcome = self.send_grade(grade, leased_at).await?;
        Ok(self
            .store
            .commit(Change::of(|change| {
                change.release_grade(grade, outcome, now())
            }))
            .await?)
    }

    async fn send_grade(
        &self,
        &DueGrade {
            assignment_id,
            user_id,
            failures,
            ..
        }: &DueGrade,
        timestamp: Time,
    ) -> Result<Delivered> {
        let refuse = |reason: Phrase| Ok(Delivered::Refused(reason.into()));
        let (Some(assignment), Some(link)) = (
            self.store.assignment(assignment_id).await?,
            self.store.link_of_assignment(assignment_id).await?,
        ) else {
            return refuse(t!(lms_link_gone));
        };
        let Some(LinkedCourse { course, platform }) =
            self.store.course_of_class(link.class_id).await?
        else {
            return refuse(t!(lms_platform_gone));
        };
        let identities = self.store.identities(user_id).await?;
        let Some(identity) = identities.iter().find(|identity| {
            (identity.kind, identity.realm_id) == (IdentityKind::Lti, course.deployment_id.into())
        }) else {
            return refuse(t!(lms_pupil_unknown));
        };
        let mut attempts = self.store.attempts(assignment_id, user_id).await?;
        attempts.retain(|attempt| attempt.settled_at.is_some());
        // An attempt that an extension reopened is queued again when it settles.
        let Some(attempt) = counted(assignment.grading, &attempts) else {
            return Ok(Delivered::Sent);
        };

        let endpoints = Endpoints::from(&platform);
        let key = self.tool_key().await?;
        let line_item_url = match (&link.line_item_url, &link.line_items_url) {
            (Some(url), _) => url.clone(),
            (None, None) => {
                return refuse(t!(lms_no_column));
            }
            (None, Some(container)) => {
                // One at a time, or a class that finishes together would make a column each.
                let _making = self.making_line_item.lock().await;
                match self
                    .lms
                    .line_item(
                        &endpoints,
                        &key,
                        container,
                        &link.link_id,
                        &assignment.title,
                    )
                    .await
                {
                    Ok(url) => {
                        let link = Link {
                            line_item_url: Some(url.clone()),
                            ..link
                        };
                        self.store
                            .commit(Change::of(|change| {
                                change.save_link(&link, Some(assignment_id))
                            }))
                            .await?;
                        url
                    }
                    Err(error) => return Ok(after_failure(error, failures)),
                }
            }
        };
        let percent = attempt.percent();
        let submitted_at = attempt.settled_at.unwrap_or(timestamp);
        let score = Score {
            user_id: &identity.external_id,
            percent,
            timestamp,
            submitted_at,
            to_canvas: course.product == "canvas",
        };
        Ok(self
            .lms
            .post_score(&endpoints, &key, &line_item_url, score)
            .await
            .map_or_else(|error| after_failure(error, failures), |()| Delivered::Sent))
    }

    pub async fn grade_deliveries(
        &self,
        caller: &Caller,
        class_id: ClassId,
        status: Option<&str>,
        paging: &Paging,
    ) -> Result<List<GradeDelivery>> {
        self.taught_class(caller, class_id).await?;
        let stored = self.store.grade_deliveries(class_id).await?;
        let mut deliveries: Vec<GradeDelivery> = stored.into_iter().map(Into::into).collect();
        deliveries.retain(|delivery| status.is_none_or(|status| delivery.status == status));
        paging.slice(deliveries, |delivery| {
            format!("{}.{}", delivery.assignment_id, delivery.pupil_id)
        })
    }

    /// For one pupil, even a grade that was sent goes again. Otherwise only those that weren't.
    pub async fn resend_grades(
        &self,
        caller: &Caller,
        class_id: ClassId,
        assignment_id: Option<AssignmentId>,
        pupil_id: Option<UserId>,
    ) -> Result<()> {
        self.taught_class(caller, class_id).await?;
        let mut change = Change::default();
        for delivery in self.store.grade_deliveries(class_id).await? {
            let chosen = pupil_id.map_or(delivery.status != DeliveryStatus::Sent, |id| {
                id == delivery.user_id
            });
            if chosen && assignment_id.is_none_or(|id| id == delivery.assignment_id) {
                change.queue_grade(delivery.assignment_id, delivery.user_id, now());
            }
        }
        Ok(self.store.commit(change).await?)
    }
}
