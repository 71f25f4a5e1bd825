//! Schools, their API keys, and the names that other systems give their users.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::secret::sha256;
use crate::store::{AccountKind, Change, Page, Result, Role, Store, StoreError, User};
use crate::store::engine::value::{Table, Time, now, record, sql, stored_as_word};
use crate::text;

pub const DEFAULT_SCHOOL: Uuid = uuid::uuid!("00000000-0000-7000-8000-000000000001");

record! {
    #[derive(Clone)]
    pub struct School in "schools" {
        pub id: Uuid,
        pub name: String,
        pub name_key: [u8; 32],
        pub created_at: Time,
    }
}

impl School {
    pub fn new(id: Uuid, name: String) -> Self {
        Self { id, name_key: sha256(text::key(&name).as_bytes()), name, created_at: now() }
    }
}

record! {
    #[derive(Clone)]
    pub struct ApiKey in "api_keys" {
        pub id: Uuid,
        pub school_id: Uuid,
        /// The service account that owns its classes.
        pub user_id: Uuid,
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
    #[derive(Clone)]
    pub struct Identity in "identities" {
        pub realm_id: Uuid,
        pub kind: IdentityKind,
        pub external_id: String,
        pub user_id: Uuid,
    }
}

impl Store {
    pub async fn ensure_default_school(&self) -> Result<()> {
        if self.db.one::<School>(sql!(School::select("WHERE id = ?"), DEFAULT_SCHOOL)).await?.is_some() {
            return Ok(());
        }
        match self.commit(Change::of(|change| change.add_school(&School::new(DEFAULT_SCHOOL, "Default".into())))).await
        {
            Err(StoreError::Conflict) => Ok(()),
            result => result,
        }
    }

    pub async fn schools(&self) -> Result<Vec<School>> {
        self.db.all(sql!(School::select("ORDER BY id"))).await
    }

    pub async fn school_users(&self, school_id: Uuid, role: Option<Role>, page: &Page<Uuid>) -> Result<Vec<User>> {
        let query = sql!(User::select("WHERE school_id = ? AND kind <> ?"), school_id, AccountKind::Service)
            .and("AND role = ?", role);
        self.db.all(query.and("AND id > ?", page.cursor).and("ORDER BY id LIMIT ?", Some(page.limit))).await
    }

    pub async fn api_key_hashed(&self, hash: [u8; 32]) -> Result<Option<ApiKey>> {
        self.db.one(sql!(ApiKey::select("WHERE hash = ?"), hash)).await
    }

    pub async fn api_keys(&self, school_id: Uuid) -> Result<Vec<ApiKey>> {
        self.db.all(sql!(ApiKey::select("WHERE school_id = ?"), school_id)).await
    }

    pub async fn user_known_as(&self, realm_id: Uuid, kind: IdentityKind, external_id: &str) -> Result<Option<User>> {
        let query = User::select(
            "JOIN identities i ON i.user_id = t.id WHERE i.realm_id = ? AND i.kind = ? AND i.external_id = ?",
        );
        self.db.one(sql!(query, realm_id, kind, external_id)).await
    }

    pub async fn identities(&self, user_id: Uuid) -> Result<Vec<Identity>> {
        self.db.all(sql!(Identity::select("WHERE user_id = ?"), user_id)).await
    }

    pub async fn class_identities(&self, class_id: Uuid) -> Result<Vec<Identity>> {
        self.db
            .all(sql!(Identity::select("JOIN members m ON m.user_id = t.user_id WHERE m.class_id = ?"), class_id))
            .await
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
    pub fn revoke_api_key(&mut self, id: Uuid) {
        self.run(sql!("DELETE FROM api_keys WHERE id = ?", id));
    }

    pub fn add_identity(&mut self, realm_id: Uuid, kind: IdentityKind, external_id: &str, user_id: Uuid) {
        self.run(Identity { realm_id, kind, external_id: external_id.into(), user_id }.insert());
    }
}
