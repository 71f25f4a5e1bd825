//! The names that other systems give our users.

use serde::{Deserialize, Serialize};

use super::accounts::User;
use crate::model::{AuditAction, EventKind, RealmId, Role, SchoolId, Schools, UserId};
use crate::store::Store;
use crate::store::engine::{Change, Result, Sql, TableRow, record, sql, stored_as_word};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum IdentityKind {
    /// A pupil's id in the school's own system, from a roster or an API key.
    External,
    /// The same for a teacher or admin. A school may number its staff and pupils alike.
    Staff,
    Canvas,
    Username,
    /// A hash of an email address and a name, since siblings may share a parent's address.
    Email,
    /// The `sub` of an LTI launch.
    Lti,
}

stored_as_word!(IdentityKind);

impl IdentityKind {
    /// The kind of a user's `external_id`.
    pub fn external(role: Role) -> Self {
        match role {
            Role::Player => Self::External,
            Role::Teacher | Role::Admin => Self::Staff,
        }
    }
}

record! {
    pub struct Identity in "identities" {
        pub realm_id: RealmId,
        pub kind: IdentityKind,
        pub external_id: String,
        pub user_id: UserId,
    }
}

/// Narrows a query of users, called `t`, to the pupils and staff with this id, if one is given.
pub(in crate::store) fn known_as(schools: Schools, external_id: Option<&str>) -> Sql {
    let Some(id) = external_id else {
        return sql!("");
    };
    sql!("AND t.id IN (SELECT user_id FROM identities WHERE realm_id")
        .then(Sql::among(schools))
        .then(sql!(
            "AND kind IN ('external', 'staff') AND external_id = ?)",
            id
        ))
}

impl Store {
    pub async fn user_known_as(
        &self,
        realm_id: RealmId,
        kind: IdentityKind,
        external_id: &str,
    ) -> Result<Option<User>> {
        let known_as = sql!(
            "JOIN identities i ON i.user_id = t.id \
             WHERE i.realm_id = ? AND i.kind = ? AND i.external_id = ?",
            realm_id,
            kind,
            external_id
        );
        self.db.one(User::select(known_as)).await
    }

    pub async fn identities(&self, user_ids: &[UserId]) -> Result<Vec<Identity>> {
        let query = Identity::select(sql!("WHERE user_id IN"));
        self.db.all_among(query, user_ids).await
    }

    /// Of any kind that a roster can hold.
    pub async fn identities_among(
        &self,
        realm_id: RealmId,
        external_ids: &[&str],
    ) -> Result<Vec<Identity>> {
        // Naming the kinds lets the primary key find each id.
        let query = Identity::select(sql!(
            "WHERE realm_id = ? AND kind IN ('external', 'canvas', 'username', 'email') \
               AND external_id IN",
            realm_id
        ));
        self.db.all_among(query, external_ids).await
    }
}

impl Change {
    pub fn add_identity(
        &mut self,
        realm_id: RealmId,
        kind: IdentityKind,
        external_id: &str,
        user_id: UserId,
    ) {
        let identity = Identity {
            realm_id,
            kind,
            external_id: external_id.into(),
            user_id,
        };
        self.run(identity.insert());
        if matches!(kind, IdentityKind::External | IdentityKind::Staff) {
            self.show_if_only_id(user_id, external_id);
        }
    }

    pub fn move_identity(&mut self, identity: &Identity, to: UserId) {
        self.require(sql!(
            "UPDATE identities SET user_id = ? \
             WHERE realm_id = ? AND kind = ? AND external_id = ? AND user_id = ?",
            to,
            identity.realm_id,
            identity.kind,
            &identity.external_id,
            identity.user_id
        ));
        if identity.kind == IdentityKind::External {
            self.show_if_only_id(to, &identity.external_id);
            self.stop_showing(identity.user_id, &identity.external_id);
        }
    }

    /// From a pupil who was given it by mistake.
    pub fn take_external_id(&mut self, user: &User, school_id: SchoolId, id: &str) {
        self.require(sql!(
            "DELETE FROM identities \
             WHERE realm_id = ? AND kind = 'external' AND external_id = ? AND user_id = ?",
            school_id,
            id,
            user.id
        ));
        self.stop_showing(user.id, id);
        self.note_new_external_id(user);
    }

    pub fn note_new_external_id(&mut self, user: &User) {
        self.note_about_user(user, EventKind::UserUpdated, AuditAction::UserExternalIdSet);
    }

    /// For an id that they no longer have.
    fn stop_showing(&mut self, user_id: UserId, id: &str) {
        self.run(sql!(
            "UPDATE users SET external_id = ( \
               SELECT MAX(external_id) FROM identities WHERE user_id = ? AND kind = 'external' \
             ) \
             WHERE id = ? AND external_id = ?",
            user_id,
            user_id,
            id
        ));
    }

    /// Takes the place of any that they had, so that the old ones sign nobody on.
    pub fn set_external_id(&mut self, user: &User, school_id: SchoolId, id: Option<&str>) {
        self.run(sql!(
            "DELETE FROM identities WHERE user_id = ? AND kind IN ('external', 'staff')",
            user.id
        ));
        if let Some(id) = id {
            let kind = IdentityKind::external(user.role);
            self.add_identity(school_id.into(), kind, id, user.id);
        }
        self.show_external_id(user.id, id);
        self.note_new_external_id(user);
    }

    fn show_if_only_id(&mut self, user_id: UserId, id: &str) {
        self.run(sql!(
            "UPDATE users SET external_id = ? WHERE id = ? AND external_id IS NULL",
            id,
            user_id
        ));
    }

    /// Chooses which of a user's ids replies and events give. It is their first, until then.
    pub fn show_external_id(&mut self, user_id: UserId, id: Option<&str>) {
        self.run(sql!(
            "UPDATE users SET external_id = ? WHERE id = ?",
            id,
            user_id
        ));
    }
}
