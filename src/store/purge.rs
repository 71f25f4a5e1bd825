//! Erases users, and deletes what has expired a little at a time so that play isn't held up.

use chrono::TimeDelta;
use serde_json::json;

use super::Store;
use super::engine::{Change, Result, Sql, sql};
use super::identity::accounts::User;
use super::trail::about::About;
use crate::model::{AccountKind, AuditAction, ClassId, EventKind, Time, UserId};

const ROWS_AT_ONCE: i64 = 500;
const EVENT_LIFE: TimeDelta = TimeDelta::days(30);

/// A table whose rows go some time after the time in one column.
struct Expiring {
    after: TimeDelta,
    /// SQLite's DELETE takes no LIMIT, so each slice is bounded by the time that this finds.
    end_of_slice: &'static str,
    delete_until: &'static str,
}

macro_rules! expiring {
    ($table:literal, $column:literal, $hours:expr) => {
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
const EXPIRING: [Expiring; 11] = [
    expiring!("replies", "created_at", 25),
    expiring!("refresh_tokens", "expires_at", 0),
    expiring!("logins", "expires_at", 0),
    expiring!("login_failures", "failed_at", 24),
    expiring!("tickets", "expires_at", 0),
    expiring!("bests", "expires_at", 0),
    expiring!("best_counts", "expires_at", 0),
    expiring!("parent_tokens", "expires_at", 0),
    expiring!("webhook_deliveries", "created_at", 30 * 24),
    expiring!("imports", "finished_at", 30 * 24),
    expiring!("audit_log", "created_at", 400 * 24),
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
        self.expire_events(now - EVENT_LIFE).await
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
        self.withdraw_from_boards(id);
        self.run(sql!("DELETE FROM users WHERE id = ?", id));
    }
}
