//! Assignments.

use serde_json::json;

use crate::model::{
    ActivityId, AssignmentId, AuditAction, ClassId, EventKind, Grading, Schools, Time, UserId,
};
use crate::store::Store;
use crate::store::engine::{Change, Lookup, Page, Result, Sql, TableRow, record, sql};
use crate::store::trail::about::About;

record! {
    pub struct Assignment in "assignments" {
        pub id: AssignmentId,
        pub class_id: ClassId,
        pub title: String,
        pub external_id: Option<String>,
        pub game: String,
        /// A JSON object.
        pub options: String,
        pub opens_at: Option<Time>,
        pub due_at: Option<Time>,
        pub max_attempts: u32,
        pub grading: Grading,
        /// If not, it is for its assignees.
        pub is_for_everyone: bool,
        /// Whether anyone has ever begun an attempt.
        pub is_started: bool,
        /// Present if it belongs to an LMS's activity, and so is played only through a launch.
        pub activity_id: Option<ActivityId>,
        /// When another assignment took its place in the activity.
        pub replaced_at: Option<Time>,
        pub revision: i64,
        pub created_at: Time,
    }
}

impl Assignment {
    pub fn about(&self) -> About {
        About::assignment(self.class_id, self.id)
    }
}

/// Which pupils' rows to read.
#[derive(Clone, Copy)]
pub enum Whose {
    Everyone,
    Only(UserId),
}

impl Whose {
    /// Begins a condition on the table `t`, which the next must follow.
    pub(in crate::store) fn where_clause(self) -> Sql {
        match self {
            Self::Everyone => sql!("WHERE"),
            Self::Only(user_id) => sql!("WHERE t.user_id = ? AND", user_id),
        }
    }
}

static ASSIGNMENTS: Lookup = Lookup {
    query: "SELECT * FROM assignments WHERE",
    key: &["id"],
};

impl Store {
    pub async fn assignment(&self, id: AssignmentId) -> Result<Option<Assignment>> {
        Ok(self.loader.load(&ASSIGNMENTS, vec![id.into()]).await?.pop())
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

    /// Newest first.
    pub async fn assignments_known_as(
        &self,
        schools: Schools,
        external_id: &str,
    ) -> Result<Vec<Assignment>> {
        let query = Assignment::select(sql!(
            "JOIN classes c ON c.id = t.class_id WHERE t.external_id = ? AND c.school_id",
            external_id
        ));
        let query = query.then(Sql::among(schools));
        self.db.all(query.then(sql!("ORDER BY t.id DESC"))).await
    }

    /// Those that one LMS activity has had, the one that it has now first, then the latest
    /// replaced.
    pub async fn assignments_of_activity(
        &self,
        class_id: ClassId,
        activity_id: ActivityId,
    ) -> Result<Vec<Assignment>> {
        let query = Assignment::select(sql!(
            "WHERE class_id = ? AND activity_id = ? \
             ORDER BY replaced_at IS NOT NULL, replaced_at DESC",
            class_id,
            activity_id
        ));
        self.db.all(query).await
    }

    /// Those that are set for the pupil and have opened, in classes that aren't archived. Newest
    /// first. An LMS may be hiding an activity, so one is left out unless they have attempted it or
    /// it is the one that they `launched`.
    pub async fn assignments_of_pupil(
        &self,
        user_id: UserId,
        launched: Option<ActivityId>,
        now: Time,
        page: &Page<AssignmentId>,
    ) -> Result<Vec<Assignment>> {
        let query = Assignment::select(sql!(
            "JOIN members m ON m.class_id = t.class_id \
             JOIN classes c ON c.id = t.class_id \
             WHERE m.user_id = ? AND m.role = 'pupil' AND c.archived_at IS NULL \
               AND (t.opens_at IS NULL OR t.opens_at <= ?) \
               AND (t.is_for_everyone = 1 OR EXISTS ( \
                 SELECT 1 FROM assignees e WHERE e.assignment_id = t.id AND e.user_id = m.user_id \
               )) \
               AND (t.activity_id IS NULL OR (t.activity_id = ? AND t.replaced_at IS NULL) \
                 OR EXISTS ( \
                   SELECT 1 FROM attempts p WHERE p.assignment_id = t.id AND p.user_id = m.user_id \
                 ))",
            user_id,
            now,
            launched
        ));
        let query = query.page("AND t.id < ?", "ORDER BY t.id DESC", page);
        self.db.all(query).await
    }

    /// Those that the user has attempted, in any class.
    pub async fn attempted_assignments(&self, user_id: UserId) -> Result<Vec<Assignment>> {
        let query = Assignment::select(sql!(
            "WHERE t.id IN (SELECT assignment_id FROM sessions WHERE user_id = ?) ORDER BY t.id",
            user_id
        ));
        self.db.all(query).await
    }

    /// Those of other classes whose games the pupil brought to this one.
    pub async fn assignments_brought(
        &self,
        class_id: ClassId,
        user_id: UserId,
    ) -> Result<Vec<Assignment>> {
        let query = Assignment::select(sql!(
            "WHERE t.class_id <> ? AND t.id IN ( \
               SELECT s.assignment_id FROM class_sessions c \
               JOIN sessions s ON s.id = c.session_id \
               WHERE c.class_id = ? AND c.user_id = ? \
             )",
            class_id,
            class_id,
            user_id
        ));
        self.db.all(query).await
    }
}

impl Change {
    pub fn add_assignment(&mut self, assignment: &Assignment) {
        self.run(assignment.insert());
        self.announce(EventKind::AssignmentCreated, assignment.about());
    }

    pub fn update_assignment(&mut self, new: &Assignment) {
        self.revise_assignment(new);
        self.announce(EventKind::AssignmentUpdated, new.about());
    }

    /// For a change to one pupil's allowance, which the assignment's revision guards too.
    pub fn update_assignment_for(&mut self, assignment: &Assignment, user_id: UserId) {
        self.revise_assignment(assignment);
        self.announce(EventKind::AssignmentUpdated, assignment.about().of(user_id));
    }

    /// It is a conflict if it has been edited since it was read, or attempted for the first time.
    fn revise_assignment(&mut self, new: &Assignment) {
        self.require(sql!(
            "UPDATE assignments SET title = ?, game = ?, options = ?, opens_at = ?, due_at = ?, \
               max_attempts = ?, grading = ?, is_for_everyone = ?, activity_id = ?, \
               replaced_at = ?, external_id = ?, revision = revision + 1 \
             WHERE id = ? AND revision = ? AND is_started = ?",
            &new.title,
            &new.game,
            &new.options,
            new.opens_at,
            new.due_at,
            new.max_attempts,
            new.grading,
            new.is_for_everyone,
            new.activity_id,
            new.replaced_at,
            new.external_id.as_ref(),
            new.id,
            new.revision,
            new.is_started
        ));
    }

    pub fn set_due_time(&mut self, assignment: &Assignment, due_at: Option<Time>) {
        self.run(sql!(
            "UPDATE assignments SET due_at = ?, revision = revision + 1 WHERE id = ?",
            due_at,
            assignment.id
        ));
        self.announce(EventKind::AssignmentUpdated, assignment.about());
    }

    /// It is a conflict if it has been edited since it was read.
    pub fn mark_as_started(&mut self, assignment: &Assignment) {
        self.require(sql!(
            "UPDATE assignments SET is_started = 1 WHERE id = ? AND revision = ?",
            assignment.id,
            assignment.revision
        ));
    }

    /// Its games stay with their players.
    pub fn delete_assignment(&mut self, assignment: &Assignment) {
        let id = assignment.id;
        self.is_bulky = true;
        self.announce_deletion(EventKind::AssignmentDeleted, assignment.about());
        let title = json!({ "title": assignment.title });
        self.audit(
            AuditAction::AssignmentDeleted,
            assignment.about().with(title),
        );
        self.run(sql!(
            "UPDATE sessions SET assignment_id = NULL \
             WHERE id IN (SELECT session_id FROM attempts WHERE assignment_id = ?)",
            id
        ));
        self.require(sql!("DELETE FROM assignments WHERE id = ?", id));
    }
}
