//! Erases users, and deletes what has expired a little at a time so that play isn't held up.

use chrono::TimeDelta;

use super::Store;
use super::engine::{Change, Result, Sql, sql};
use crate::model::{AccountKind, Time, UserId};

const ROWS_AT_ONCE: i64 = 500;

/// A table whose rows go some time after the time in one column.
struct Expiring {
    after: TimeDelta,
    /// SQLite's DELETE takes no LIMIT, so each slice is bounded by the time that this finds.
    end_of_slice: &'static str,
    delete_until: &'static str,
}

macro_rules! expiring {
    ($table:literal, $column:literal, $hours:literal) => {
        Expiring {
            after: TimeDelta::hours($hours),
            end_of_slice: concat!(
                "SELECT MAX(t) FROM (SELECT ",
                $column,
                " t FROM ",
                $table,
                " WHERE ",
                $column,
                " < ? ORDER BY t LIMIT ?) oldest"
            ),
            delete_until: concat!("DELETE FROM ", $table, " WHERE ", $column, " <= ?"),
        }
    };
}

/// Each table, its column, and how many hours later its rows go.
const EXPIRING: [Expiring; 7] = [
    expiring!("replies", "created_at", 25),
    expiring!("refresh_tokens", "expires_at", 0),
    expiring!("logins", "expires_at", 0),
    expiring!("login_failures", "failed_at", 24),
    expiring!("tickets", "expires_at", 0),
    expiring!("bests", "expires_at", 0),
    expiring!("best_counts", "expires_at", 0),
];

impl Store {
    pub async fn purge_expired(&self, now: Time) -> Result<()> {
        for table in EXPIRING {
            let cutoff = now - table.after;
            let slice = Sql::new(table.end_of_slice, vec![cutoff.into(), ROWS_AT_ONCE.into()]);
            while let Some(Some(until)) = self.db.value::<Option<Time>>(slice.clone()).await? {
                let delete = Sql::new(table.delete_until, vec![until.into()]);
                self.commit(Change::of(|change| change.run(delete))).await?;
            }
        }
        Ok(())
    }

    /// Returns how many were erased.
    pub async fn purge_guests(&self, idle_since: Time) -> Result<usize> {
        let is_idle = sql!(
            "WHERE kind = ? AND seen_at < ?",
            AccountKind::Guest,
            idle_since
        );
        let next_few = sql!("SELECT id FROM users")
            .then(is_idle.clone())
            .then(sql!("LIMIT 20"));
        let mut erased = 0;
        loop {
            let idle: Vec<UserId> = self.db.column(next_few.clone()).await?;
            if idle.is_empty() {
                return Ok(erased);
            }
            let mut change = Change::default();
            for &id in &idle {
                // One who came back or registered meanwhile is spared.
                let touch = sql!("UPDATE users SET seen_at = seen_at").then(is_idle.clone());
                change.require(touch.then(sql!("AND id = ?", id)));
                change.erase_user(id);
            }
            self.commit(change).await?;
            erased += idle.len();
        }
    }
}

impl Change {
    /// Foreign keys take everything else of theirs with it.
    pub fn erase_user(&mut self, id: UserId) {
        self.withdraw_from_boards(id);
        self.run(sql!("DELETE FROM users WHERE id = ?", id));
    }
}
