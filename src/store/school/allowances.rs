//! How an assignment differs from pupil to pupil: who is set it, and what each is allowed.

use super::assignments::Whose;
use crate::model::{AssignmentId, Time, UserId};
use crate::store::Store;
use crate::store::engine::{Change, Result, TableRow, record, sql};

record! {
    pub struct Assignee in "assignees" {
        pub assignment_id: AssignmentId,
        pub user_id: UserId,
    }
}

const REPLACE: &str = "\
    extra_attempts = excluded.extra_attempts, due_at = excluded.due_at, \
    is_extension = excluded.is_extension, is_excused = excluded.is_excused, \
    is_from_lms = excluded.is_from_lms";

record! {
    pub struct Allowance in "allowances" merging REPLACE {
        pub assignment_id: AssignmentId,
        pub user_id: UserId,
        pub extra_attempts: u32,
        pub due_at: Option<Time>,
        /// Whether `due_at` was no earlier than the class's when it was given.
        pub is_extension: bool,
        pub is_excused: bool,
        /// Whether `due_at` came from a launch, and not from a teacher here.
        pub is_from_lms: bool,
    }
}

impl Store {
    pub async fn assignees(&self, ids: &[AssignmentId], whose: Whose) -> Result<Vec<Assignee>> {
        let among = whose.where_clause().then(sql!("t.assignment_id IN"));
        self.db.all_among(Assignee::select(among), ids).await
    }

    pub async fn allowances(&self, ids: &[AssignmentId], whose: Whose) -> Result<Vec<Allowance>> {
        let among = whose.where_clause().then(sql!("t.assignment_id IN"));
        self.db.all_among(Allowance::select(among), ids).await
    }

    /// The assignments that name the user among those they are for.
    pub async fn assignments_naming(&self, user_id: UserId) -> Result<Vec<AssignmentId>> {
        let query = sql!(
            "SELECT assignment_id FROM assignees WHERE user_id = ? ORDER BY assignment_id",
            user_id
        );
        self.db.column(query).await
    }

    pub async fn allowances_of_user(&self, user_id: UserId) -> Result<Vec<Allowance>> {
        let query = Allowance::select(sql!("WHERE user_id = ? ORDER BY assignment_id", user_id));
        self.db.all(query).await
    }
}

impl Change {
    /// A pupil who is out of the class stays an assignee, so that putting them back restores their
    /// grade.
    pub fn replace_assignees(&mut self, assignment_id: AssignmentId, user_ids: &[UserId]) {
        self.run(sql!(
            "DELETE FROM assignees WHERE assignment_id = ? AND user_id NOT IN ( \
               SELECT m.user_id FROM members m \
               JOIN assignments a ON a.class_id = m.class_id \
               WHERE a.id = ? AND m.role = 'removed' \
             )",
            assignment_id,
            assignment_id
        ));
        for &user_id in user_ids {
            let assignee = Assignee {
                assignment_id,
                user_id,
            };
            self.run(assignee.insert());
        }
    }

    /// Gives `to` the assignees and allowances of `from`, in place of its own.
    pub fn carry_terms_over(&mut self, from: AssignmentId, to: AssignmentId) {
        self.run(sql!("DELETE FROM assignees WHERE assignment_id = ?", to));
        self.run(sql!("DELETE FROM allowances WHERE assignment_id = ?", to));
        self.run(sql!(
            "INSERT INTO assignees (assignment_id, user_id) \
             SELECT ?, user_id FROM assignees WHERE assignment_id = ?",
            to,
            from
        ));
        self.run(sql!(
            "INSERT INTO allowances (assignment_id, user_id, extra_attempts, due_at, \
               is_extension, is_excused, is_from_lms) \
             SELECT ?, user_id, extra_attempts, due_at, is_extension, is_excused, is_from_lms \
             FROM allowances WHERE assignment_id = ?",
            to,
            from
        ));
    }

    /// Drops the pupils' own due times that came from an LMS: those that are `equal_to` a time, or
    /// else all.
    pub fn drop_due_times_from_lms(&mut self, id: AssignmentId, equal_to: Option<Time>) {
        self.run(sql!(
            "UPDATE allowances SET due_at = NULL, is_extension = 0, is_from_lms = 0 \
             WHERE assignment_id = ? AND is_from_lms = 1 AND due_at = COALESCE(?, due_at)",
            id,
            equal_to
        ));
    }

    pub fn set_allowance(&mut self, allowance: &Allowance) {
        self.put(allowance.clone());
    }

    pub fn delete_allowance(&mut self, assignment_id: AssignmentId, user_id: UserId) {
        self.run(sql!(
            "DELETE FROM allowances WHERE assignment_id = ? AND user_id = ?",
            assignment_id,
            user_id
        ));
    }
}
