//! The audit log. It holds ids, and names are looked up as it is read, so erasing someone takes
//! them out of it.

use super::about::About;
use crate::model::{
    ActorKind, AssignmentId, AuditAction, AuditEntryId, ClassId, Id, RealmId, SchoolId, Schools,
    Time, UserId, now,
};
use crate::secret::sha256;
use crate::store::Store;
use crate::store::engine::{Change, Page, Result, TableRow, record, sql};

record! {
    struct Written in "audit_log" {
        id: AuditEntryId,
        realm_id: RealmId,
        action: AuditAction,
        actor_kind: ActorKind,
        actor_id: Option<UserId>,
        actor_hash: Option<[u8; 32]>,
        user_id: Option<UserId>,
        user_hash: Option<[u8; 32]>,
        class_id: Option<ClassId>,
        assignment_id: Option<AssignmentId>,
        details: Option<String>,
        created_at: Time,
    }
}

record! {
    pub struct AuditEntry {
        pub id: AuditEntryId,
        pub school_id: Option<SchoolId>,
        pub action: AuditAction,
        pub actor_kind: ActorKind,
        pub actor_id: Option<UserId>,
        pub actor_name: Option<String>,
        pub user_id: Option<UserId>,
        pub user_name: Option<String>,
        pub user_external_id: Option<String>,
        /// Whether it is about someone, even if they have since been erased.
        pub has_user: bool,
        pub class_id: Option<ClassId>,
        pub class_name: Option<String>,
        pub assignment_id: Option<AssignmentId>,
        pub assignment_title: Option<String>,
        pub details: Option<String>,
        pub created_at: Time,
    }
}

pub struct AuditFilter {
    pub action: Option<AuditAction>,
    pub actor_id: Option<UserId>,
    pub user_id: Option<UserId>,
}

const ENTRIES: &str = "\
    SELECT t.id, s.id school_id, t.action, t.actor_kind, t.actor_id, r.name actor_name, \
      t.user_id, u.name user_name, u.external_id user_external_id, \
      t.user_hash IS NOT NULL has_user, t.class_id, c.name class_name, t.assignment_id, \
      a.title assignment_title, t.details, t.created_at \
    FROM audit_log t \
    LEFT JOIN schools s ON s.id = t.realm_id \
    LEFT JOIN users r ON r.id = t.actor_id \
    LEFT JOIN users u ON u.id = t.user_id \
    LEFT JOIN classes c ON c.id = t.class_id \
    LEFT JOIN assignments a ON a.id = t.assignment_id";

fn hash_of(user_id: UserId) -> [u8; 32] {
    sha256(user_id.uuid().as_bytes())
}

impl Store {
    /// Newest first.
    pub async fn audit_log(
        &self,
        schools: Schools,
        filter: &AuditFilter,
        page: &Page<AuditEntryId>,
    ) -> Result<Vec<AuditEntry>> {
        let whose = match schools {
            Schools::One(id) => sql!("WHERE t.realm_id = ?", id),
            Schools::OfDistrict(id) => sql!("WHERE (t.realm_id = ? OR s.district_id = ?)", id, id),
        };
        let mut query = sql!(ENTRIES)
            .then(whose)
            .narrowed("AND t.action = ?", filter.action);
        if let Some(id) = filter.actor_id {
            query = query.then(sql!("AND t.actor_hash = ?", hash_of(id)));
        }
        if let Some(id) = filter.user_id {
            query = query.then(sql!("AND t.user_hash = ?", hash_of(id)));
        }
        let query = query.page("AND t.id < ?", "ORDER BY t.id DESC", page);
        self.db.all(query).await
    }

    /// What was done to them or by them, oldest first.
    pub async fn audit_entries_of(&self, user_id: UserId) -> Result<Vec<AuditEntry>> {
        let theirs = sql!(
            "WHERE t.user_id = ? OR t.actor_id = ? ORDER BY t.id",
            user_id,
            user_id
        );
        self.db.all(sql!(ENTRIES).then(theirs)).await
    }
}

impl Change {
    pub fn audit(&mut self, action: AuditAction, about: About) {
        if let Some(entry) = self.entry(action, about) {
            self.put(entry);
        }
    }

    /// For an entry that mentions someone whom a later step erases.
    pub(in crate::store) fn audit_at_once(&mut self, action: AuditAction, about: About) {
        if let Some(entry) = self.entry(action, about) {
            self.run(entry.insert());
        }
    }

    fn entry(&self, action: AuditAction, about: About) -> Option<Written> {
        let actor = self.actor?;
        Some(Written {
            id: AuditEntryId::new(),
            realm_id: actor.realm_id,
            action,
            actor_kind: actor.kind,
            actor_id: actor.user_id,
            actor_hash: actor.user_id.map(hash_of),
            user_id: about.user_id,
            user_hash: about.user_id.map(hash_of),
            class_id: about.class_id,
            assignment_id: about.assignment_id,
            details: about.details,
            created_at: now(),
        })
    }
}
