//! Deletes what has expired, a little at a time so that play isn't held up.

use chrono::TimeDelta;
use uuid::Uuid;

use super::{AccountKind, Change, Result, Store};
use super::engine::value::{Time, sql};

const ROWS_AT_ONCE: i64 = 500;

/// Each table, its time column, and how many hours after that time a row goes.
const EXPIRING: [(&str, &str, i64); 7] = [
    ("replies", "created_at", 25),
    ("refresh_tokens", "expires_at", 0),
    ("logins", "expires_at", 0),
    ("login_failures", "failed_at", 24),
    ("tickets", "expires_at", 0),
    ("bests", "expires_at", 0),
    ("best_counts", "expires_at", 0),
];

impl Store {
    /// Returns how many guests were erased.
    pub async fn purge(&self, now: Time, guests_idle_since: Option<Time>) -> Result<usize> {
        for (table, column, hours) in EXPIRING {
            let cutoff = now - TimeDelta::hours(hours);
            // SQLite's DELETE takes no LIMIT, so each slice is bounded by a time.
            let slice = format!(
                "SELECT MAX(t) FROM (SELECT {column} t FROM {table} WHERE {column} < ? ORDER BY {column} LIMIT ?) oldest"
            );
            while let Some((Some(until),)) =
                self.db.one::<(Option<Time>,)>(sql!(slice.clone(), cutoff, ROWS_AT_ONCE)).await?
            {
                self.commit(Change::of(|change| {
                    change.run(sql!(format!("DELETE FROM {table} WHERE {column} <= ?"), until))
                }))
                .await?;
            }
        }
        let mut erased = 0;
        while let Some(since) = guests_idle_since {
            let idle: Vec<(Uuid,)> = self
                .db
                .all(sql!("SELECT id FROM users WHERE kind = ? AND seen_at < ? LIMIT 20", AccountKind::Guest, since))
                .await?;
            if idle.is_empty() {
                break;
            }
            let mut change = Change::default();
            for &(id,) in &idle {
                // One who came back or registered meanwhile is spared.
                change.require(sql!(
                    "UPDATE users SET seen_at = seen_at WHERE id = ? AND kind = ? AND seen_at < ?",
                    id,
                    AccountKind::Guest,
                    since
                ));
                change.erase_user(id);
            }
            self.commit(change).await?;
            erased += idle.len();
        }
        Ok(erased)
    }
}
