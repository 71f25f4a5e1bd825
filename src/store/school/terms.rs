//! Everything that sets the terms on which pupils do some assignments, read in one go.

use std::collections::BTreeSet;

use super::allowances::{Allowance, Assignee, LmsDueTime};
use super::assignments::{Assignment, Whose};
use super::classes::Class;
use super::members::Membership;
use crate::store::Store;
use crate::store::engine::{LONGEST_LIST, Result, Sql, TableRow, sql};

/// A class or member may be listed more than once.
#[derive(Default)]
pub struct TermRows {
    pub classes: Vec<Class>,
    pub members: Vec<Membership>,
    pub assignees: Vec<Assignee>,
    pub allowances: Vec<Allowance>,
    pub lms_due_times: Vec<LmsDueTime>,
}

impl Store {
    pub async fn term_rows(&self, assignments: &[Assignment], whose: Whose) -> Result<TermRows> {
        let mut rows = TermRows::default();
        for some in assignments.chunks(LONGEST_LIST) {
            let class_ids = BTreeSet::from_iter(some.iter().map(|one| one.class_id));
            let class_ids = Sql::list(class_ids.iter().copied());
            let in_classes = sql!("t.class_id IN").then(class_ids.clone());
            let ids = Sql::list(some.iter().map(|one| one.id));
            let theirs = whose
                .where_clause()
                .then(sql!("t.assignment_id IN").then(ids));
            let queries = [
                Class::select(sql!("WHERE deleted_at IS NULL AND id IN").then(class_ids)),
                Membership::select(whose.where_clause().then(in_classes)),
                Assignee::select(theirs.clone()),
                Allowance::select(theirs.clone()),
                LmsDueTime::select(theirs),
            ];
            let [classes, members, assignees, allowances, lms_due_times] =
                self.db.together(queries).await?;
            rows.classes.extend(classes.records()?);
            rows.members.extend(members.records()?);
            rows.assignees.extend(assignees.records()?);
            rows.allowances.extend(allowances.records()?);
            rows.lms_due_times.extend(lms_due_times.records()?);
        }
        Ok(rows)
    }
}
