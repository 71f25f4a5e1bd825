//! How one replica takes a row of background work for itself. If it dies, the lease runs out and
//! another takes the row.

use chrono::TimeDelta;

use super::change::Change;
use super::sql::{Sql, sql};
use crate::model::Time;

/// It outlasts the calls that are made under it.
pub const LEASE: TimeDelta = TimeDelta::seconds(60);

impl Change {
    /// `update` ends within its `SET`, and `row` is a condition. It is a conflict if another
    /// replica has the row.
    pub(in crate::store) fn lease(&mut self, update: Sql, row: Sql, now: Time) {
        let if_free = sql!(
            ", leased_until = ? WHERE leased_until <= ? AND",
            now + LEASE,
            now
        );
        self.require(update.then(if_free).then(row));
    }
}
