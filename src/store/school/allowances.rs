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
    is_extension = excluded.is_extension, is_excused = excluded.is_excused";

record! {
    pub struct Allowance in "allowances" merging REPLACE {
        pub assignment_id: AssignmentId,
        pub user_id: UserId,
        pub extra_attempts: u32,
        pub due_at: Option<Time>,
        /// Whether `due_at` was no earlier than the class's when it was given.
        pub is_extension: bool,
        pub is_excused: bool,
    }
}

const REPLACE_TIME: &str = "due_at = excluded.due_at";

record! {
    /// What an LMS last gave one pupil, in place of the class's due time.
    pub struct LmsDueTime in "lms_due_times" merging REPLACE_TIME {
        pub assignment_id: AssignmentId,
        pub user_id: UserId,
        pub due_at: Option<Time>,
    }
}

impl Store {
    pub async fn lms_due_times(
        &self,
        ids: &[AssignmentId],
        whose: Whose,
    ) -> Result<Vec<LmsDueTime>> {
        let among = whose.where_clause().then(sql!("t.assignment_id IN"));
        self.db.all_among(LmsDueTime::select(among), ids).await
    }

    pub async fn lms_due_times_of_user(&self, user_id: UserId) -> Result<Vec<LmsDueTime>> {
        let query = LmsDueTime::select(sql!("WHERE user_id = ? ORDER BY assignment_id", user_id));
        self.db.all(query).await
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

    /// Gives `to` the assignees, allowances and LMS due times of `from`, in place of its own.
    pub fn carry_terms_over(&mut self, from: AssignmentId, to: AssignmentId) {
        self.run(sql!("DELETE FROM assignees WHERE assignment_id = ?", to));
        self.run(sql!("DELETE FROM allowances WHERE assignment_id = ?", to));
        self.run(sql!(
            "DELETE FROM lms_due_times WHERE assignment_id = ?",
            to
        ));
        self.run(sql!(
            "INSERT INTO lms_due_times (assignment_id, user_id, due_at) \
             SELECT ?, user_id, due_at FROM lms_due_times WHERE assignment_id = ?",
            to,
            from
        ));
        self.run(sql!(
            "INSERT INTO assignees (assignment_id, user_id) \
             SELECT ?, user_id FROM assignees WHERE assignment_id = ?",
            to,
            from
        ));
        self.run(sql!(
            "INSERT INTO allowances (assignment_id, user_id, extra_attempts, due_at, \
               is_extension, is_excused) \
             SELECT ?, user_id, extra_attempts, due_at, is_extension, is_excused \
             FROM allowances WHERE assignment_id = ?",
            to,
            from
        ));
    }

    pub fn set_lms_due_time(&mut self, time: LmsDueTime) {
        self.put(time);
    }

    pub fn delete_lms_due_time(&mut self, assignment_id: AssignmentId, user_id: UserId) {
        self.run(sql!(
            "DELETE FROM lms_due_times WHERE assignment_id = ? AND user_id = ?",
            assignment_id,
            user_id
        ));
    }

    /// Gives the class's due time to the pupils whose own is no later than `until`, or to all.
    pub fn delete_lms_due_times(&mut self, assignment_id: AssignmentId, until: Option<Time>) {
        let all = sql!(
            "DELETE FROM lms_due_times WHERE assignment_id = ?",
            assignment_id
        );
        self.run(match until {
            Some(until) => all.then(sql!("AND due_at <= ?", until)),
            None => all,
        });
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
