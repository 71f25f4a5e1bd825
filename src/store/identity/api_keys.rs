//! The keys of schools and districts.

use serde_json::json;

use crate::model::{ApiKeyId, AuditAction, DistrictId, SchoolId, Time, UserId};
use crate::store::Store;
use crate::store::engine::{Change, Result, TableRow, record, sql};
use crate::store::trail::about::About;

record! {
    pub struct ApiKey in "api_keys" {
        pub id: ApiKeyId,
        pub school_id: SchoolId,
        /// Present for a district's key, which has no school.
        pub district_id: Option<DistrictId>,
        /// The service account that owns its classes.
        pub user_id: UserId,
        pub name: String,
        pub hash: [u8; 32],
        /// A JSON array.
        pub scopes: String,
        pub is_for_whole_school: bool,
        pub created_at: Time,
    }
}

impl ApiKey {
    fn about(&self) -> About {
        About::default().with(json!({ "id": self.id, "name": self.name }))
    }
}

impl Store {
    pub async fn api_key(&self, id: ApiKeyId) -> Result<Option<ApiKey>> {
        self.db.one(ApiKey::select(sql!("WHERE id = ?", id))).await
    }

    pub async fn api_key_hashed(&self, hash: [u8; 32]) -> Result<Option<ApiKey>> {
        let query = ApiKey::select(sql!("WHERE hash = ?", hash));
        self.db.one(query).await
    }

    pub async fn api_keys(&self, school_id: SchoolId) -> Result<Vec<ApiKey>> {
        let query = ApiKey::select(sql!("WHERE school_id = ? ORDER BY id", school_id));
        self.db.all(query).await
    }
}

impl Change {
    pub fn add_api_key(&mut self, key: &ApiKey) {
        self.run(key.insert());
        self.audit(AuditAction::ApiKeyCreated, key.about());
    }

    /// Guards against the key being revoked meanwhile.
    pub fn expect_api_key(&mut self, id: ApiKeyId) {
        self.require(sql!(
            "UPDATE api_keys SET guards = guards + 1 WHERE id = ?",
            id
        ));
    }

    /// The sign-ins that it made go with it.
    pub fn revoke_api_key(&mut self, key: &ApiKey) {
        self.require(sql!("DELETE FROM api_keys WHERE id = ?", key.id));
        self.audit(AuditAction::ApiKeyRevoked, key.about());
    }
}
