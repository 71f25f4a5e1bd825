//! Schools, their API keys, and the names that other systems give their users.

use serde::{Deserialize, Serialize};

use super::accounts::User;
use crate::model::{AccountKind, ApiKeyId, RealmId, Role, SchoolId, Time, UserId, now};
use crate::secret::sha256;
use crate::store::Store;
use crate::store::engine::{
    Change, Page, Result, StoreError, TableRow, record, sql, stored_as_word,
};
use crate::text;

record! {
    pub struct School in "schools" {
        pub id: SchoolId,
        pub name: String,
        pub name_key: [u8; 32],
        pub created_at: Time,
    }
}

impl School {
    pub fn new(id: SchoolId, name: String) -> Self {
        Self {
            id,
            name_key: sha256(text::key(&name).as_bytes()),
            name,
            created_at: now(),
        }
    }
}

record! {
    pub struct ApiKey in "api_keys" {
        pub id: ApiKeyId,
        pub school_id: SchoolId,
        /// The service account that owns its classes.
        pub user_id: UserId,
        pub name: String,
        pub hash: [u8; 32],
        /// A JSON array.
        pub scopes: String,
        pub created_at: Time,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum IdentityKind {
    /// The id in the school's own system, from a roster or an API key.
    External,
    Canvas,
    Username,
    /// A hash of an email address and a name, since siblings may share a parent's address.
    Email,
    /// The `sub` of an LTI launch.
    Lti,
}

stored_as_word!(IdentityKind);

record! {
    pub struct Identity in "identities" {
        pub realm_id: RealmId,
        pub kind: IdentityKind,
        pub external_id: String,
        pub user_id: UserId,
    }
}

impl Store {
    pub async fn ensure_default_school(&self) -> Result<()> {
        let query = School::select(sql!("WHERE id = ?", SchoolId::DEFAULT));
        if self.db.one::<School>(query).await?.is_some() {
            return Ok(());
        }
        let school = School::new(SchoolId::DEFAULT, "Default".into());
        let change = Change::of(|change| change.add_school(&school));
        match self.commit(change).await {
            Err(StoreError::Conflict) => Ok(()),
            result => result,
        }
    }

    pub async fn schools(&self) -> Result<Vec<School>> {
        self.db.all(School::select(sql!("ORDER BY id"))).await
    }

    pub async fn school_users(
        &self,
        school_id: SchoolId,
        role: Option<Role>,
        page: &Page<UserId>,
    ) -> Result<Vec<User>> {
        let query = User::select(sql!(
            "WHERE school_id = ? AND kind <> ?",
            school_id,
            AccountKind::Service
        ))
        .narrowed("AND role = ?", role)
        .page("AND id > ?", "ORDER BY id", page);
        self.db.all(query).await
    }

    pub async fn api_key_hashed(&self, hash: [u8; 32]) -> Result<Option<ApiKey>> {
        let query = ApiKey::select(sql!("WHERE hash = ?", hash));
        self.db.one(query).await
    }

    pub async fn api_keys(&self, school_id: SchoolId) -> Result<Vec<ApiKey>> {
        let query = ApiKey::select(sql!("WHERE school_id = ?", school_id));
        self.db.all(query).await
    }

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
    pub fn add_school(&mut self, school: &School) {
        self.run(school.insert());
    }

    pub fn add_api_key(&mut self, key: &ApiKey) {
        self.run(key.insert());
    }

    /// The sign-ins that it made go with it.
    pub fn revoke_api_key(&mut self, id: ApiKeyId) {
        self.run(sql!("DELETE FROM api_keys WHERE id = ?", id));
    }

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
    }
}
