//! Assignments, and attempts with their grades.

use crate::model::{AssignmentId, ClassId, Grading, SessionId, Time, UserId};
use crate::store::Store;
use crate::store::engine::{Change, Page, Result, TableRow, record, sql};
use crate::store::play::sessions::{AttemptRef, SessionRecord};

record! {
    pub struct Assignment in "assignments" {
        pub id: AssignmentId,
        pub class_id: ClassId,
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
    pub struct Attempt in "attempts" {
        pub assignment_id: AssignmentId,
        pub user_id: UserId,
        pub number: u32,
        pub session_id: SessionId,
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

impl Store {
    pub async fn assignment(&self, id: AssignmentId) -> Result<Option<Assignment>> {
        let query = Assignment::select(sql!("WHERE id = ?", id));
        self.db.one(query).await
    }

    /// Newest first.
    pub async fn assignments(
        &self,
        class_id: ClassId,
        page: &Page<AssignmentId>,
    ) -> Result<Vec<Assignment>> {
        let query = Assignment::select(sql!("WHERE class_id = ?", class_id));
        let query = query.page("AND id < ?", "ORDER BY id DESC", page);
        self.db.all(query).await
    }

    /// Those that have opened in any of the pupil's classes, newest first.
    pub async fn assignments_of_pupil(
        &self,
        user_id: UserId,
        now: Time,
        page: &Page<AssignmentId>,
    ) -> Result<Vec<Assignment>> {
        let query = Assignment::select(sql!(
            "JOIN members m ON m.class_id = t.class_id \
             WHERE m.user_id = ? AND m.role = 'pupil' AND (t.opens_at IS NULL OR t.opens_at <= ?)",
            user_id,
            now
        ));
        let query = query.page("AND t.id < ?", "ORDER BY t.id DESC", page);
        self.db.all(query).await
    }

    /// First attempt first.
    pub async fn attempts(
        &self,
        assignment_id: AssignmentId,
        user_id: UserId,
    ) -> Result<Vec<Attempt>> {
        let query = Attempt::select(sql!(
            "WHERE assignment_id = ? AND user_id = ? ORDER BY number",
            assignment_id,
            user_id
        ));
        self.db.all(query).await
    }

    pub async fn attempts_of_user(&self, user_id: UserId) -> Result<Vec<Attempt>> {
        let query = Attempt::select(sql!(
            "JOIN sessions s ON s.id = t.session_id WHERE s.user_id = ? ORDER BY s.id",
            user_id
        ));
        self.db.all(query).await
    }

    pub async fn attempts_in_class(&self, class_id: ClassId) -> Result<Vec<Attempt>> {
        let query = Attempt::select(sql!(
            "JOIN assignments a ON a.id = t.assignment_id WHERE a.class_id = ?",
            class_id
        ));
        self.db.all(query).await
    }
}

impl Change {
    pub fn add_assignment(&mut self, assignment: &Assignment) {
        self.run(assignment.insert());
    }

    pub fn update_assignment(&mut self, new: &Assignment, now: Time) {
        self.require(sql!(
            "UPDATE assignments SET title = ?, opens_at = ?, due_at = ?, max_attempts = ?, \
               grading = ? \
             WHERE id = ?",
            &new.title,
            new.opens_at,
            new.due_at,
            new.max_attempts,
            new.grading,
            new.id
        ));
        // Open attempts are looked at again under the new due time.
        self.run(sql!(
            "UPDATE sessions SET wake_at = ? \
             WHERE finished_at IS NULL \
               AND id IN (SELECT session_id FROM attempts WHERE assignment_id = ?)",
            now,
            new.id
        ));
    }

    /// Its games stay with their players.
    pub fn delete_assignment(&mut self, id: AssignmentId) {
        self.run(sql!(
            "UPDATE sessions SET assignment_id = NULL \
             WHERE id IN (SELECT session_id FROM attempts WHERE assignment_id = ?)",
            id
        ));
        self.run(sql!("DELETE FROM assignments WHERE id = ?", id));
    }

    /// Two starts at once ask for the same number, and only one gets it.
    pub fn add_attempt(&mut self, attempt: &Attempt) {
        self.put(attempt.clone());
    }

    /// Keeps the attempt's grade in step with its game until the due time. Returns whether this
    /// settled the attempt.
    pub fn grade_attempt(
        &mut self,
        session: &SessionRecord,
        attempt: AttemptRef,
        now: Time,
    ) -> bool {
        let finished_at = session.play.standing().finished_at;
        let played_until = finished_at.unwrap_or(now);
        let missed_due_time = attempt.due_at.filter(|due| *due <= played_until);
        match missed_due_time {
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
                self.run(sql!(
                    "UPDATE attempts SET settled_at = ? WHERE session_id = ?",
                    due,
                    session.id
                ));
                true
            }
        }
    }
}
