//! Assignments, and attempts with their grades.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::store::{Change, Page, Result, SessionRecord, Store};
use crate::store::engine::change::Bulk;
use crate::store::engine::value::{Table, Time, record, sql, stored_as_word, values};

/// Which attempt gives the grade.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Grading {
    #[default]
    Best,
    First,
    Latest,
}

stored_as_word!(Grading);

record! {
    #[derive(Clone)]
    pub struct Assignment in "assignments" {
        pub id: Uuid,
        pub class_id: Uuid,
        pub title: String,
        pub game: String,
        /// A JSON object.
        pub options: String,
        pub opens_at: Option<Time>,
        pub due_at: Option<Time>,
        pub max_attempts: u32,
        pub grading: Grading,
        pub created_at: Time,
    }
}

record! {
    #[derive(Clone)]
    pub struct Attempt in "attempts" {
        pub assignment_id: Uuid,
        pub user_id: Uuid,
        pub number: u32,
        pub session_id: Uuid,
        /// In hundredths.
        pub grade: u32,
        pub started_at: Time,
        pub settled_at: Option<Time>,
    }
}

impl Attempt {
    pub fn percent(&self) -> f64 {
        f64::from(self.grade) / 100.0
    }
}

static ATTEMPTS: Bulk = Bulk { table: Attempt::NAME, columns: Attempt::COLUMNS, merge: None };
static OUTBOX: Bulk = Bulk {
    table: "grade_outbox",
    columns: &["assignment_id", "user_id", "revision", "status", "failures", "next_at", "leased_until"],
    merge: Some("revision = revision + 1, status = excluded.status, failures = 0, next_at = excluded.next_at"),
};

impl Store {
    pub async fn assignment(&self, id: Uuid) -> Result<Option<Assignment>> {
        self.db.one(sql!(Assignment::select("WHERE id = ?"), id)).await
    }

    /// Newest first.
    pub async fn assignments(&self, class_id: Uuid, page: &Page<Uuid>) -> Result<Vec<Assignment>> {
        let query = sql!(Assignment::select("WHERE class_id = ?"), class_id).and("AND id < ?", page.cursor);
        self.db.all(query.and("ORDER BY id DESC LIMIT ?", Some(page.limit))).await
    }

    /// Those that have opened in any of the pupil's classes, newest first.
    pub async fn assignments_of_pupil(&self, user_id: Uuid, now: Time, page: &Page<Uuid>) -> Result<Vec<Assignment>> {
        let query = Assignment::select(
            "JOIN members m ON m.class_id = t.class_id WHERE m.user_id = ? AND m.role = 'pupil' AND (t.opens_at IS NULL OR t.opens_at <= ?)",
        );
        self.db
            .all(
                sql!(query, user_id, now)
                    .and("AND t.id < ?", page.cursor)
                    .and("ORDER BY t.id DESC LIMIT ?", Some(page.limit)),
            )
            .await
    }

    /// First attempt first.
    pub async fn attempts(&self, assignment_id: Uuid, user_id: Uuid) -> Result<Vec<Attempt>> {
        self.db
            .all(sql!(
                Attempt::select("WHERE assignment_id = ? AND user_id = ? ORDER BY number"),
                assignment_id,
                user_id
            ))
            .await
    }

    pub async fn attempts_of_user(&self, user_id: Uuid) -> Result<Vec<Attempt>> {
        self.db
            .all(sql!(
                Attempt::select("JOIN sessions s ON s.id = t.session_id WHERE s.user_id = ? ORDER BY s.id"),
                user_id
            ))
            .await
    }

    pub async fn attempts_in_class(&self, class_id: Uuid) -> Result<Vec<Attempt>> {
        self.db
            .all(sql!(Attempt::select("JOIN assignments a ON a.id = t.assignment_id WHERE a.class_id = ?"), class_id))
            .await
    }
}

impl Change {
    pub fn add_assignment(&mut self, assignment: &Assignment) {
        self.run(assignment.insert());
    }

    pub fn update_assignment(&mut self, new: &Assignment, now: Time) {
        let text =
            "UPDATE assignments SET title = ?, opens_at = ?, due_at = ?, max_attempts = ?, grading = ? WHERE id = ?";
        self.require(sql!(text, &new.title, new.opens_at, new.due_at, new.max_attempts, new.grading, new.id));
        // Open attempts are looked at again under the new due time.
        let text = "UPDATE sessions SET wake_at = ? WHERE finished_at IS NULL AND id IN (SELECT session_id FROM attempts WHERE assignment_id = ?)";
        self.run(sql!(text, now, new.id));
    }

    /// Its games stay with their players.
    pub fn delete_assignment(&mut self, id: Uuid) {
        self.run(sql!("UPDATE sessions SET assignment_id = NULL WHERE id IN (SELECT session_id FROM attempts WHERE assignment_id = ?)", id));
        self.run(sql!("DELETE FROM assignments WHERE id = ?", id));
    }

    /// Two starts at once ask for the same number, and only one gets it.
    pub fn add_attempt(&mut self, attempt: &Attempt) {
        self.put(&ATTEMPTS, attempt.clone().values());
    }

    /// Keeps the attempt's grade in step with its game until the due time, and tells the LMS once it is settled.
    pub fn grade_attempt(&mut self, session: &SessionRecord, now: Time) {
        let Some(attempt) = session.attempt else { return };
        let finished_at = session.play.standing().finished_at;
        let newly_settled = match attempt.due_at.filter(|due| *due <= finished_at.unwrap_or(now)) {
            None => {
                let grade = (session.play.grade().unwrap_or(0.0) * 100.0).round() as i64;
                self.run(sql!(
                    "UPDATE attempts SET grade = ?, settled_at = ? WHERE session_id = ?",
                    grade,
                    finished_at,
                    session.id
                ));
                finished_at.is_some()
            }
            Some(_) if attempt.settled => false,
            Some(due) => {
                self.run(sql!("UPDATE attempts SET settled_at = ? WHERE session_id = ?", due, session.id));
                true
            }
        };
        if newly_settled && attempt.linked {
            self.queue_grade(attempt.assignment_id, session.user_id, now);
        }
    }

    /// Sends an assignment's grades to the LMS again.
    pub fn requeue_grades(&mut self, assignment_id: Uuid, now: Time) {
        let text = "UPDATE grade_outbox SET revision = revision + 1, status = 'pending', failures = 0, next_at = ? WHERE assignment_id = ?";
        self.run(sql!(text, now, assignment_id));
    }

    pub fn queue_grade(&mut self, assignment_id: Uuid, user_id: Uuid, now: Time) {
        self.put(&OUTBOX, values![assignment_id, user_id, 1_i64, "pending", 0_i64, now, 0_i64]);
    }
}
