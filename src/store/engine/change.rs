//! A write as plain data.

use uuid::Uuid;

use super::value::{Sql, Time, Value};

/// One atomic write: the advance, then the steps, then the rows. Other modules of the store add to it.
#[derive(Default)]
pub struct Change {
    pub(in crate::store) advance: Option<Advance>,
    pub(in crate::store) steps: Vec<Step>,
    pub(in crate::store) rows: Vec<(&'static Bulk, Vec<Value>)>,
    pub(in crate::store) start: Option<Start>,
}

/// Replaces an active session's state, if its version is still `from_version`.
pub(in crate::store) struct Advance {
    pub id: Uuid,
    pub from_version: u32,
    /// In the order of `merge::ADVANCED_COLUMNS`.
    pub values: Vec<Value>,
}

/// Marks a user as seen, and fails if they end up with more than `limit` open sessions.
pub(in crate::store) struct Start {
    pub user_id: Uuid,
    pub at: Time,
    pub limit: u32,
}

pub(in crate::store) type Step = (Sql, Expect);

#[derive(Clone, Copy)]
pub(in crate::store) enum Expect {
    Anything,
    /// The statement must match at least this many rows.
    Matches(u64),
    /// The query must find nothing.
    Nothing,
}

/// A table whose rows from many changes go in as one statement.
pub(in crate::store) struct Bulk {
    pub table: &'static str,
    pub columns: &'static [&'static str],
    /// What to set when the key exists, with the new row called `excluded`. Without it, that is a conflict.
    pub merge: Option<&'static str>,
}

impl Change {
    pub fn of(build: impl FnOnce(&mut Self)) -> Self {
        let mut change = Self::default();
        build(&mut change);
        change
    }

    pub(in crate::store) fn run(&mut self, sql: Sql) {
        self.steps.push((sql, Expect::Anything));
    }

    pub(in crate::store) fn require(&mut self, sql: Sql) {
        self.steps.push((sql, Expect::Matches(1)));
    }

    pub(in crate::store) fn put(&mut self, bulk: &'static Bulk, row: Vec<Value>) {
        self.rows.push((bulk, row));
    }
}
