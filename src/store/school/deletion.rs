//! Deleting a class. It is hidden in one change, and its rows then go a few at a time, which any
//! replica can finish. Pupils keep their accounts and their own history.

use serde_json::json;

use super::classes::Class;
use crate::model::{AssignmentId, AuditAction, ClassId, EventKind, SessionId, Time, UserId};
use crate::store::Store;
use crate::store::engine::{Change, LONGEST_LIST, Result, Slices, Sql, sql};
use crate::store::trail::about::About;

const ROWS_AT_ONCE: i64 = 300;

impl Store {
    pub async fn half_deleted_classes(&self) -> Result<Vec<ClassId>> {
        let query = sql!("SELECT id FROM classes WHERE deleted_at IS NOT NULL");
        self.db.column(query).await
    }

    /// For a class that has been marked as deleted.
    pub async fn clear_class_away(&self, id: ClassId) -> Result<()> {
        let members = sql!("SELECT user_id FROM members WHERE class_id = ?", id);
        let members: Vec<UserId> = self.db.column(members).await?;
        let at_once = (ROWS_AT_ONCE / members.len().max(1) as i64).max(1);
        self.clear_assignments_away(id, at_once).await?;
        for user_id in members {
            self.clear_member_away(id, user_id).await?;
        }
        let mut change = Change::bulky();
        // Events that were written meanwhile can't look their school up afterwards.
        change.detach_events(id);
        change.run(sql!("DELETE FROM classes WHERE id = ?", id));
        self.commit(change).await
    }

    async fn clear_assignments_away(&self, class_id: ClassId, at_once: i64) -> Result<()> {
        let next_few = sql!(
            "SELECT id FROM assignments WHERE class_id = ? LIMIT ?",
            class_id,
            at_once
        );
        loop {
            let ids: Vec<AssignmentId> = self.db.column(next_few.clone()).await?;
            if ids.is_empty() {
                return Ok(());
            }
            let ids = Sql::list(ids.into_iter());
            // Read first, as MariaDB would otherwise look at every session there is.
            let attempts = sql!("SELECT session_id FROM attempts WHERE assignment_id IN");
            let games: Vec<SessionId> = self.db.column(attempts.then(ids.clone())).await?;
            let mut change = Change::bulky();
            for some in games.chunks(LONGEST_LIST) {
                let free = sql!("UPDATE sessions SET assignment_id = NULL WHERE id IN");
                change.run(free.then(Sql::list(some.iter().copied())));
            }
            change.run(sql!("DELETE FROM assignments WHERE id IN").then(ids));
            self.commit(change).await?;
        }
    }

    async fn clear_member_away(&self, class_id: ClassId, user_id: UserId) -> Result<()> {
        let theirs = sql!("WHERE class_id = ? AND user_id = ?", class_id, user_id);
        for table in [sql!("FROM mistakes"), sql!("FROM class_sessions")] {
            let slices = Slices {
                rows: table.then(theirs.clone()),
                by: "session_id",
                size: ROWS_AT_ONCE * 2,
            };
            slices.delete_most(&self.db, &self.writer).await?;
        }
        let mut change = Change::bulky();
        change.forget_class_counts(class_id, user_id);
        change.run(sql!("DELETE FROM members").then(theirs));
        self.commit(change).await
    }
}

impl Change {
    pub fn mark_class_as_deleted(&mut self, class: &Class, now: Time) {
        let id = class.id;
        self.announce_deletion(EventKind::ClassDeleted, About::class(id));
        let about = About::class(id).with(json!({ "name": class.name }));
        self.audit(AuditAction::ClassDeleted, about);
        self.require(sql!(
            "UPDATE classes SET deleted_at = ?, external_id = NULL, join_code = NULL, \
               revision = revision + 1 \
             WHERE id = ? AND deleted_at IS NULL",
            now,
            id
        ));
        self.run(sql!(
            "UPDATE members SET role = 'removed' WHERE class_id = ?",
            id
        ));
        self.run(sql!("DELETE FROM kept_by_class WHERE class_id = ?", id));
    }
}
