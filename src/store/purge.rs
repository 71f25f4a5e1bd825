//! Erases users, and deletes what has expired a little at a time so that play isn't held up.

use chrono::TimeDelta;
use serde_json::json;

use super::Store;
use super::engine::{Change, Result, Slices, Sql, sql};
use super::identity::accounts::User;
use super::trail::about::About;
use crate::model::{AccountKind, AuditAction, ClassId, EventKind, Time, UserId};

const ROWS_AT_ONCE: i64 = 500;
const GAMES_AT_ONCE: i64 = 100;
const EVENT_LIFE: TimeDelta = TimeDelta::days(30);

/// A table whose rows go some time after the time in one column.
struct Expiring {
    rows: &'static str,
    column: &'static str,
    after: TimeDelta,
}

macro_rules! expiring {
    ($table:literal, $column:literal, $hours:expr) => {
        Expiring {
            rows: concat!("FROM ", $table, " WHERE ", $column, " < ?"),
            column: $column,
            after: TimeDelta::hours($hours),
        }
    };
}

/// Each table, its column, and how many hours later its rows go.
const EXPIRING: [Expiring; 13] = [
    expiring!("replies", "created_at", 25),
    expiring!("refresh_tokens", "expires_at", 0),
    expiring!("logins", "expires_at", 0),
    expiring!("login_failures", "failed_at", 24),
    expiring!("known_sources", "used_at", 180 * 24),
    expiring!("tickets", "expires_at", 0),
    expiring!("bests", "expires_at", 0),
    expiring!("best_counts", "expires_at", 0),
    expiring!("parent_tokens", "expires_at", 0),
    expiring!("race_events", "created_at", 24),
    expiring!("webhook_deliveries", "created_at", 30 * 24),
    expiring!("imports", "finished_at", 30 * 24),
    expiring!("audit_log", "created_at", 400 * 24),
];

impl Store {
    pub async fn purge_expired(&self, now: Time) -> Result<()> {
        for table in EXPIRING {
            let expired = Slices {
                rows: Sql::new(table.rows, vec![(now - table.after).into()]),
                by: table.column,
                size: ROWS_AT_ONCE,
            };
            expired.delete_all(&self.db, &self.writer).await?;
        }
        self.expire_events(now - EVENT_LIFE).await
    }

    /// For a user who is about to be erased. It deletes most of a long history, and none of a short
    /// one.
    pub async fn shed_history(&self, id: UserId) -> Result<()> {
        let tables = [
            (sql!("FROM replies"), "key_hash", ROWS_AT_ONCE),
            (sql!("FROM rolls"), "id", ROWS_AT_ONCE),
            (sql!("FROM sessions"), "id", GAMES_AT_ONCE),
        ];
        for (table, by, size) in tables {
            let rows = table.then(sql!("WHERE user_id = ?", id));
            let theirs = Slices { rows, by, size };
            theirs.delete_most(&self.db, &self.writer).await?;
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
            .then(sql!("LIMIT 5"));
        let mut erased = 0;
        loop {
            let idle: Vec<UserId> = self.db.column(next_few.clone()).await?;
            if idle.is_empty() {
                return Ok(erased);
            }
            let mut change = Change::bulky();
            for &id in &idle {
                // One who came back or registered meanwhile is spared.
                let touch = sql!("UPDATE users SET guards = guards + 1").then(is_idle.clone());
                change.require(touch.then(sql!("AND id = ?", id)));
                change.erase_user(id);
            }
            self.commit(change).await?;
            erased += idle.len();
        }
    }
}

impl Change {
    /// Comes before `erase_user`. The events say where someone was, but not who.
    pub fn note_erasure(&mut self, user: &User, class_ids: &[ClassId]) {
        let about = About {
            school_id: user.school_id,
            class_id: class_ids.first().copied(),
            ..About::default().with(json!({ "role": user.role }))
        };
        self.audit_at_once(AuditAction::UserErased, about.clone().of(user.id));
        if class_ids.is_empty() && user.school_id.is_some() {
            self.announce(EventKind::UserErased, about.clone());
        }
        for &class_id in class_ids {
            self.announce(
                EventKind::UserErased,
                About {
                    class_id: Some(class_id),
                    ..about.clone()
                },
            );
        }
    }

    /// Foreign keys take everything else of theirs with it.
    pub fn erase_user(&mut self, id: UserId) {
        self.is_bulky = true;
        self.withdraw_from_boards(id);
        // A class keeps its races.
        self.run(sql!(
            "DELETE FROM races WHERE host_id = ? AND class_id IS NULL",
            id
        ));
        self.run(sql!("DELETE FROM users WHERE id = ?", id));
    }
}
