//! The keys with which the tool signs.

use serde_json::{Value, json};

use crate::lti::ToolKey;
use crate::model::{Id, SigningKeyId, now};
use crate::service::Service;
use crate::service::core::{Error, Result, until_settled};
use crate::store::{Change, SigningKey};

impl Service {
    /// Newest first. The first is made on first need.
    async fn tool_keys(&self) -> Result<Vec<ToolKey>> {
        let stored = until_settled(async || {
            let mut keys = self.store.signing_keys().await?;
            if keys.is_empty() {
                keys.push(self.add_tool_key(1).await?);
            }
            Ok(keys)
        })
        .await?;
        let read = |key: &SigningKey| {
            ToolKey::new(key.id.to_string(), &key.private_key).map_err(Error::internal)
        };
        stored.iter().map(read).collect()
    }

    pub(super) async fn tool_key(&self) -> Result<ToolKey> {
        Ok(self.tool_keys().await?.swap_remove(0))
    }

    async fn add_tool_key(&self, generation: i64) -> Result<SigningKey> {
        let generated = self.heavy.run("keys", ToolKey::generate).await?;
        let private_key = generated.map_err(Error::internal)?;
        let key = SigningKey {
            id: SigningKeyId::new(),
            generation,
            private_key,
            created_at: now(),
        };
        let change = Change::of(|change| change.add_signing_key(&key));
        self.store.commit(change).await?;
        Ok(key)
    }

    /// Returns the new key's id.
    pub async fn rotate_tool_key(&self) -> Result<SigningKeyId> {
        let keys = self.store.signing_keys().await?;
        let latest = keys.first().map_or(0, |key| key.generation);
        Ok(self.add_tool_key(latest + 1).await?.id)
    }

    pub async fn tool_jwks(&self) -> Result<Value> {
        let mut keys = Vec::new();
        for key in self.tool_keys().await? {
            keys.push(key.public_jwk().map_err(Error::internal)?);
        }
        Ok(json!({ "keys": keys }))
    }
}
