//! Grades on their way to an LMS. One replica at a time holds each, under a lease that outlasts its
//! calls.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use crate::locales::Text;
use crate::model::{AssignmentId, ClassId, DeploymentId, Time, UserId};
use crate::store::Store;
use crate::store::engine::{Change, Result, Sql, record, sql, stored_as_word};
use crate::store::school::assignments::Whose;

/// Progress waits this long, so that a quick run of answers makes one report.
const PROGRESS_DELAY: TimeDelta = TimeDelta::seconds(3);
/// A class at play would otherwise make a call for every answer.
const PROGRESS_GAP: TimeDelta = TimeDelta::seconds(20);

record! {
    pub struct DueGrade {
        pub assignment_id: AssignmentId,
        pub user_id: UserId,
        pub revision: i64,
        pub failures: u32,
        /// Whether no attempt of theirs has yet been over.
        pub is_progress: bool,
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
    /// The LMS has no column for it.
    Ungraded,
}

stored_as_word!(DeliveryStatus);

const QUEUE_AGAIN: &str = "\
    revision = revision + 1, status = excluded.status, failures = 0, next_at = excluded.next_at, \
    is_progress = 0";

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

pub enum Delivered {
    Sent,
    Ungraded,
    Refused(Text),
    Retry { at: Time, reason: Text },
}

/// The rows that may be sent now, each with its course if the LMS is still registered.
fn due(now: Time) -> Sql {
    sql!(
        "FROM grade_outbox o \
         JOIN assignments a ON a.id = o.assignment_id \
         LEFT JOIN lti_courses c ON c.class_id = a.class_id \
         WHERE o.next_at <= ? AND o.leased_until <= ?",
        now,
        now
    )
}

impl Store {
    /// `None` stands for any LMS that is no longer registered.
    pub async fn deployments_owed_grades(&self, now: Time) -> Result<Vec<Option<DeploymentId>>> {
        let query = sql!("SELECT DISTINCT c.deployment_id").then(due(now));
        self.db.column(query).await
    }

    /// Grades come before reports of progress.
    pub async fn due_grades(
        &self,
        deployment_id: Option<DeploymentId>,
        now: Time,
        limit: i64,
    ) -> Result<Vec<DueGrade>> {
        let owed_to = match deployment_id {
            Some(id) => sql!("AND c.deployment_id = ?", id),
            None => sql!("AND c.deployment_id IS NULL"),
        };
        let query =
            sql!("SELECT o.assignment_id, o.user_id, o.revision, o.failures, o.is_progress")
                .then(due(now))
                .then(owed_to)
                .then(sql!("ORDER BY o.is_progress, o.next_at LIMIT ?", limit));
        self.db.all(query).await
    }

    /// It leaves out reports of progress.
    pub async fn grade_deliveries(&self, class_id: ClassId) -> Result<Vec<Delivery>> {
        let query = sql!(
            "SELECT o.assignment_id, a.title, o.user_id, u.name, o.status, o.reason, \
               o.sent_at, o.next_at \
             FROM assignments a \
             JOIN grade_outbox o ON o.assignment_id = a.id \
             JOIN members m ON m.class_id = a.class_id AND m.user_id = o.user_id \
             JOIN users u ON u.id = o.user_id \
             WHERE a.class_id = ? AND m.role = 'pupil' AND o.is_progress = 0",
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

    /// For an attempt that is starting. A pupil who has a grade keeps it while they try again.
    pub fn begin_progress(&mut self, assignment_id: AssignmentId, user_id: UserId, now: Time) {
        self.run(sql!(
            "INSERT INTO grade_outbox (assignment_id, user_id, revision, status, failures, \
               next_at, leased_until, is_progress) \
             SELECT ?, ?, 1, 'pending', 0, ?, 0, 1 FROM (SELECT 1) one \
             WHERE NOT EXISTS (SELECT 1 FROM grade_outbox WHERE assignment_id = ? AND user_id = ?)",
            assignment_id,
            user_id,
            now + PROGRESS_DELAY,
            assignment_id,
            user_id
        ));
    }

    /// A report that is waiting keeps its time.
    pub fn queue_progress(&mut self, assignment_id: AssignmentId, user_id: UserId, now: Time) {
        let soonest = now + PROGRESS_DELAY;
        self.run(sql!(
            "UPDATE grade_outbox SET revision = revision + 1, status = 'pending', \
               next_at = CASE \
                 WHEN next_at IS NOT NULL AND leased_until <= ? THEN next_at \
                 WHEN sent_at > ? THEN sent_at + ? \
                 ELSE ? \
               END \
             WHERE assignment_id = ? AND user_id = ? AND is_progress = 1",
            now,
            soonest - PROGRESS_GAP,
            PROGRESS_GAP.num_milliseconds(),
            soonest,
            assignment_id,
            user_id
        ));
    }

    /// For grades that must never reach the LMS.
    pub fn drop_grades(&mut self, assignment_id: AssignmentId) {
        self.run(sql!(
            "DELETE FROM grade_outbox WHERE assignment_id = ?",
            assignment_id
        ));
    }

    /// Sends an assignment's grades to the LMS again, with those of the others in its activity.
    pub fn requeue_grades(&mut self, assignment_id: AssignmentId, whose: Whose, now: Time) {
        let requeue = sql!(
            "UPDATE grade_outbox AS t SET revision = revision + 1, status = 'pending', \
               failures = 0, next_at = ?",
            now
        );
        let these = sql!(
            "t.assignment_id IN ( \
               SELECT b.id FROM assignments a \
               JOIN assignments b ON b.class_id = a.class_id \
                 AND (b.id = a.id OR b.activity_id = a.activity_id) \
               WHERE a.id = ? \
             )",
            assignment_id
        );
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
        let user_id = match whose {
            Whose::Everyone => None,
            Whose::Only(user_id) => Some(user_id),
        };
        self.check_grades(assignment_id, user_id);
    }

    pub fn lease_grade(&mut self, grade: &DueGrade, now: Time) {
        let row = sql!(
            "assignment_id = ? AND user_id = ? AND revision = ? AND next_at <= ?",
            grade.assignment_id,
            grade.user_id,
            grade.revision,
            now
        );
        self.lease(sql!("UPDATE grade_outbox SET sent_at = ?", now), row, now);
    }

    /// A grade that changed meanwhile stays pending. The next try waits a second, as Moodle tells
    /// scores apart by the second.
    pub fn release_grade(&mut self, grade: &DueGrade, outcome: Delivered, now: Time) {
        let sets = match outcome {
            Delivered::Sent => sql!("status = 'sent', next_at = NULL, reason = NULL"),
            Delivered::Ungraded => sql!("status = 'ungraded', next_at = NULL, reason = NULL"),
            Delivered::Refused(reason) => {
                sql!("status = 'refused', next_at = NULL, reason = ?", reason)
            }
            Delivered::Retry { at, reason } => {
                sql!("status = 'pending', next_at = ?, reason = ?", at, reason)
            }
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
