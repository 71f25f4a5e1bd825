//! Grades on their way to an LMS. One replica at a time holds each, under a lease that outlasts its
//! calls.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use crate::locales::Text;
use crate::model::{AssignmentId, ClassId, Time, UserId};
use crate::store::Store;
use crate::store::engine::{
    Change, Format, FromValue, Result, Value, is_marked, record, sql, stored_as_word,
};
use crate::store::school::assignments::Whose;

const LEASE: TimeDelta = TimeDelta::seconds(60);

record! {
    pub struct DueGrade {
        pub assignment_id: AssignmentId,
        pub user_id: UserId,
        pub revision: i64,
        pub failures: u32,
    }
}

record! {
    /// How one pupil's grade stands with the LMS.
    pub struct Delivery {
        pub assignment_id: AssignmentId,
        pub title: String,
        pub user_id: UserId,
        pub name: String,
        pub status: DeliveryStatus,
        /// Why the last try failed.
        pub reason: Option<Text>,
        pub sent_at: Option<Time>,
        pub next_at: Option<Time>,
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DeliveryStatus {
    Pending,
    Sent,
    Refused,
}

stored_as_word!(DeliveryStatus);

const QUEUE_AGAIN: &str = "\
    revision = revision + 1, status = excluded.status, failures = 0, next_at = excluded.next_at";

record! {
    struct QueuedGrade in "grade_outbox" merging QUEUE_AGAIN {
        assignment_id: AssignmentId,
        user_id: UserId,
        revision: i64,
        status: DeliveryStatus,
        failures: u32,
        next_at: Time,
        leased_until: Time,
    }
}

const REASON: Format = Format { upgrades: &[] };

impl FromValue for Text {
    fn from_value(value: Value) -> Option<Self> {
        let stored = String::from_value(value)?;
        // Release 1 stored the words themselves.
        if is_marked(&stored) {
            REASON.unpack(&stored).ok()
        } else {
            Some(Text::Verbatim(stored))
        }
    }
}

pub enum Delivered {
    Sent,
    Refused(Text),
    Retry { at: Time, reason: Text },
}

impl Store {
    pub async fn due_grades(&self, now: Time, limit: i64) -> Result<Vec<DueGrade>> {
        let query = sql!(
            "SELECT assignment_id, user_id, revision, failures FROM grade_outbox \
             WHERE next_at <= ? AND leased_until <= ? \
             ORDER BY next_at LIMIT ?",
            now,
            now,
            limit
        );
        self.db.all(query).await
    }

    pub async fn grade_deliveries(&self, class_id: ClassId) -> Result<Vec<Delivery>> {
        let query = sql!(
            "SELECT o.assignment_id, a.title, o.user_id, u.name, o.status, o.reason, \
               o.sent_at, o.next_at \
             FROM assignments a \
             JOIN grade_outbox o ON o.assignment_id = a.id \
             JOIN members m ON m.class_id = a.class_id AND m.user_id = o.user_id \
             JOIN users u ON u.id = o.user_id \
             WHERE a.class_id = ? AND m.role = 'pupil'",
            class_id
        );
        self.db.all(query).await
    }
}

impl Change {
    pub fn queue_grade(&mut self, assignment_id: AssignmentId, user_id: UserId, now: Time) {
        self.put(QueuedGrade {
            assignment_id,
            user_id,
            revision: 1,
            status: DeliveryStatus::Pending,
            failures: 0,
            next_at: now,
            leased_until: Time::UNIX_EPOCH,
        });
    }

    /// Sends an assignment's grades to the LMS again.
    pub fn requeue_grades(&mut self, assignment_id: AssignmentId, whose: Whose, now: Time) {
        let requeue = sql!(
            "UPDATE grade_outbox AS t SET revision = revision + 1, status = 'pending', \
               failures = 0, next_at = ?",
            now
        );
        let these = sql!("t.assignment_id = ?", assignment_id);
        self.run(requeue.then(whose.where_clause()).then(these));
    }

    /// For when the rules that give these grades have changed. Open attempts may now be over, or
    /// end at another time, so the background work looks at them again.
    pub fn regrade(&mut self, assignment_id: AssignmentId, whose: Whose, now: Time) {
        let wake = sql!(
            "UPDATE sessions SET wake_at = ? \
             WHERE finished_at IS NULL AND id IN (SELECT t.session_id FROM attempts t",
            now
        );
        let these = sql!("t.assignment_id = ?)", assignment_id);
        self.run(wake.then(whose.where_clause()).then(these));
        self.requeue_grades(assignment_id, whose, now);
    }

    pub fn lease_grade(&mut self, grade: &DueGrade, now: Time) {
        self.require(sql!(
            "UPDATE grade_outbox SET leased_until = ?, sent_at = ? \
             WHERE assignment_id = ? AND user_id = ? AND revision = ? AND next_at <= ? \
               AND leased_until <= ?",
            now + LEASE,
            now,
            grade.assignment_id,
            grade.user_id,
            grade.revision,
            now,
            now
        ));
    }

    /// A grade that changed meanwhile stays pending. The next try waits a second, as Moodle tells
    /// scores apart by the second.
    pub fn release_grade(&mut self, grade: &DueGrade, outcome: Delivered, now: Time) {
        let sets = match outcome {
            Delivered::Sent => sql!("status = 'sent', next_at = NULL, reason = NULL"),
            Delivered::Refused(reason) => sql!(
                "status = 'refused', next_at = NULL, reason = ?",
                REASON.pack(&reason)
            ),
            Delivered::Retry { at, reason } => sql!(
                "status = 'pending', next_at = ?, reason = ?",
                at,
                REASON.pack(&reason)
            ),
        };
        let update = sql!("UPDATE grade_outbox SET failures = failures + 1,").then(sets);
        self.run(update.then(sql!(
            "WHERE assignment_id = ? AND user_id = ? AND revision = ?",
            grade.assignment_id,
            grade.user_id,
            grade.revision
        )));
        self.run(sql!(
            "UPDATE grade_outbox SET leased_until = ? WHERE assignment_id = ? AND user_id = ?",
            now + TimeDelta::seconds(1),
            grade.assignment_id,
            grade.user_id
        ));
    }
}
