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
use crate::lti::{CallError, Endpoints, Score, ToolKey};
use crate::model::{AssignmentId, ClassId, DeploymentId, Time, UserId, now};
use crate::service::Service;
use crate::service::core::{Caller, List, Paging, Result};
use crate::store::{
    Change, Delivered, Delivery, DeliveryStatus, DueGrade, IdentityKind, Link, LinkedCourse,
    StoreError, Whose,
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

/// Where in the LMS's gradebook a link's scores go.
enum Column {
    At(String),
    NotOffered,
    Failed(CallError),
}

/// Only a clear verdict on the score itself is final. Everything else is tried again for as long as
/// it takes.
fn after_failure(error: CallError, failures: u32) -> Delivered {
    let CallError { status, reason } = error;
    let is_verdict = matches!(status, Some(400 | 403 | 404 | 410 | 412 | 422));
    let is_about_time = reason.to_string().to_lowercase().contains("timestamp");
    if is_verdict && !is_about_time {
        return Delivered::Refused(reason);
    }
    let seconds = (1 << failures.min(10)).min(LONGEST_WAIT_SECONDS);
    let at = now() + TimeDelta::seconds(seconds);
    Delivered::Retry { at, reason }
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
        let lease = Change::of(|change| change.lease_grade(grade, leased_at));
        match self.store.commit(lease).await {
            Err(StoreError::Conflict) => return Ok(()),
            leased => leased?,
        }
        let outcome = self.send_grade(grade, leased_at).await?;
        let release = Change::of(|change| change.release_grade(grade, outcome, now()));
        Ok(self.store.commit(release).await?)
    }

    async fn send_grade(&self, grade: &DueGrade, timestamp: Time) -> Result<Delivered> {
        let assignment_id = grade.assignment_id;
        let refuse = |reason: Phrase| Ok(Delivered::Refused(reason.into()));
        let assignment = self.store.assignment(assignment_id).await?;
        let link = self.store.link_of_assignment(assignment_id).await?;
        let (Some(assignment), Some(link)) = (assignment, link) else {
            return refuse(t!(lms_link_gone));
        };
        let linked = self.store.course_of_class(link.class_id).await?;
        let Some(LinkedCourse { course, platform }) = linked else {
            return refuse(t!(lms_platform_gone));
        };
        let Some(id_in_lms) = self.id_in_lms(grade.user_id, course.deployment_id).await? else {
            return refuse(t!(lms_pupil_unknown));
        };
        let whose = Whose::Only(grade.user_id);
        let sheet = self.marksheet_of(&assignment, whose).await?;
        let effort = sheet.effort(&assignment, grade.user_id);
        if effort.terms.is_excused || !effort.terms.is_set {
            return refuse(t!(lms_no_grade_to_send));
        }
        // An attempt that an extension reopened is queued again when it is over.
        let Some(counted) = effort.counted_for_good() else {
            return Ok(Delivered::Sent);
        };

        let endpoints = Endpoints::from(&platform);
        let key = self.tool_key().await?;
        let url = match self
            .column(&endpoints, &key, link, &assignment.title)
            .await?
        {
            Column::At(url) => url,
            Column::NotOffered => return refuse(t!(lms_no_column)),
            Column::Failed(error) => return Ok(after_failure(error, grade.failures)),
        };
        let score = Score {
            user_id: &id_in_lms,
            percent: counted.marked.grade,
            timestamp,
            submitted_at: counted.over_at.unwrap_or(timestamp),
            to_canvas: course.product == "canvas",
        };
        match self.lms.post_score(&endpoints, &key, &url, score).await {
            Ok(()) => Ok(Delivered::Sent),
            Err(error) => Ok(after_failure(error, grade.failures)),
        }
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

    /// If the link has no column yet, asks the LMS for one and remembers it.
    async fn column(
        &self,
        endpoints: &Endpoints,
        key: &ToolKey,
        link: Link,
        title: &str,
    ) -> Result<Column> {
        if let Some(url) = link.line_item_url {
            return Ok(Column::At(url));
        }
        let Some(container) = &link.line_items_url else {
            return Ok(Column::NotOffered);
        };
        // One at a time, or a class that finishes together would make a column each.
        let _making = self.making_line_item.lock().await;
        let made = self
            .lms
            .line_item(endpoints, key, container, &link.link_id, title)
            .await;
        let url = match made {
            Ok(url) => url,
            Err(error) => return Ok(Column::Failed(error)),
        };
        let change = Change::of(|change| change.remember_column(&link, &url));
        self.store.commit(change).await?;
        Ok(Column::At(url))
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
            let chosen = match pupil_id {
                Some(id) => id == delivery.user_id,
                None => delivery.status != DeliveryStatus::Sent,
            };
            if chosen && assignment_id.is_none_or(|id| id == delivery.assignment_id) {
                change.queue_grade(delivery.assignment_id, delivery.user_id, now());
            }
        }
        Ok(self.store.commit(change).await?)
    }
}
