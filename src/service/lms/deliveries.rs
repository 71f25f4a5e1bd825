//! How grades stand with the LMS, as a teacher sees it.

use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::model::{AssignmentId, ClassId, UserId, now};
use crate::service::Service;
use crate::service::core::{Caller, List, Paging, Result};
use crate::store::{Change, Delivery, DeliveryStatus};
use crate::text;

/// How one pupil's grade stands with the LMS.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct GradeDelivery {
    assignment_id: AssignmentId,
    title: String,
    pupil_id: UserId,
    name: String,
    /// `pending`, `sent`, `refused`, or `ungraded` if the LMS has no column for it. More may be
    /// added.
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

impl Service {
    pub async fn grade_deliveries(
        &self,
        caller: &Caller,
        class_id: ClassId,
        status: Option<&str>,
        assignment_id: Option<AssignmentId>,
        paging: &Paging,
    ) -> Result<List<GradeDelivery>> {
        self.taught_class(caller, class_id).await?;
        let stored = self.store.grade_deliveries(class_id).await?;
        let mut deliveries: Vec<GradeDelivery> = stored.into_iter().map(Into::into).collect();
        deliveries.retain(|delivery| status.is_none_or(|status| delivery.status == status));
        deliveries.retain(|delivery| assignment_id.is_none_or(|id| delivery.assignment_id == id));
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
                None => matches!(
                    delivery.status,
                    DeliveryStatus::Pending | DeliveryStatus::Refused
                ),
            };
            if chosen && assignment_id.is_none_or(|id| id == delivery.assignment_id) {
                change.queue_grade(delivery.assignment_id, delivery.user_id, now());
            }
        }
        Ok(self.store.commit(change).await?)
    }
}
