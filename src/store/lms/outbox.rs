//! Grades on their way to an LMS. One replica at a time holds each, under a lease that outlasts its calls.

use chrono::{DateTime, TimeDelta, Utc};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::store::{Change, Result, Store};
use crate::store::engine::value::{Time, record, sql};

const LEASE: TimeDelta = TimeDelta::seconds(60);

record! {
    pub struct DueGrade {
        pub assignment_id: Uuid,
        pub user_id: Uuid,
        pub revision: i64,
        pub failures: u32,
    }
}

record! {
    /// How one pupil's grade stands with the LMS.
    #[serde_with::skip_serializing_none]
    #[derive(Serialize, ToSchema)]
    pub struct GradeDelivery {
        pub assignment_id: Uuid,
        pub title: String,
        pub pupil_id: Uuid,
        pub name: String,
        /// `pending`, `sent` or `refused`. More may be added.
        pub status: String,
        /// Why the last try failed.
        pub reason: Option<String>,
        pub last_tried_at: Option<DateTime<Utc>>,
        pub next_try_at: Option<DateTime<Utc>>,
    }
}

pub enum Delivered {
    Sent,
    Refused(String),
    RetryAt(Time, String),
}

impl Store {
    pub async fn due_grades(&self, now: Time, limit: i64) -> Result<Vec<DueGrade>> {
        let text = "SELECT assignment_id, user_id, revision, failures FROM grade_outbox WHERE next_at <= ? AND leased_until <= ? ORDER BY next_at LIMIT ?";
        self.db.all(sql!(text, now, now, limit)).await
    }

    pub async fn grade_deliveries(&self, class_id: Uuid) -> Result<Vec<GradeDelivery>> {
        let text = "SELECT a.id, a.title, u.id, u.name, o.status, o.reason, o.sent_at, o.next_at FROM assignments a \
                    JOIN grade_outbox o ON o.assignment_id = a.id JOIN members m ON m.class_id = a.class_id AND m.user_id = o.user_id \
                    JOIN users u ON u.id = o.user_id WHERE a.class_id = ?";
        self.db.all(sql!(text, class_id)).await
    }
}

impl Change {
    pub fn lease_grade(&mut self, grade: &DueGrade, now: Time) {
        let text = "UPDATE grade_outbox SET leased_until = ?, sent_at = ? WHERE assignment_id = ? AND user_id = ? AND revision = ? AND next_at <= ? AND leased_until <= ?";
        self.require(sql!(text, now + LEASE, now, grade.assignment_id, grade.user_id, grade.revision, now, now));
    }

    /// A grade that changed meanwhile stays pending. The next try waits a second, as Moodle tells scores apart by the second.
    pub fn release_grade(&mut self, grade: &DueGrade, outcome: Delivered, now: Time) {
        let (status, next_at, reason) = match outcome {
            Delivered::Sent => ("sent", None, None),
            Delivered::Refused(reason) => ("refused", None, Some(reason)),
            Delivered::RetryAt(time, reason) => ("pending", Some(time), Some(reason)),
        };
        let text = "UPDATE grade_outbox SET status = ?, next_at = ?, reason = ?, failures = failures + 1 WHERE assignment_id = ? AND user_id = ? AND revision = ?";
        self.run(sql!(text, status, next_at, reason, grade.assignment_id, grade.user_id, grade.revision));
        let text = "UPDATE grade_outbox SET leased_until = ? WHERE assignment_id = ? AND user_id = ?";
        self.run(sql!(text, now + TimeDelta::seconds(1), grade.assignment_id, grade.user_id));
    }
}
