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
            let keys = self.store.signing_keys().await?;
            if keys.is_empty() {
                self.add_tool_key(1).await.map(|key| vec![key])
            } else {
                Ok(keys)
            }
        });
        stored
            .await?
            .into_iter()
            .map(|key| ToolKey::new(key.id.to_string(), &key.private_key).map_err(Error::internal))
            .collect()
    }

    pub(super) async fn tool_key(&self) -> Result<ToolKey> {
        Ok(self.tool_keys().await?.swap_remove(0))
    }

    async fn add_tool_key(&self, generation: i64) -> Result<SigningKey> {
        let private_key = self
            .heavy
            .run(ToolKey::generate)
            .await?
            .map_err(Error::internal)?;
        let key = SigningKey {
            id: SigningKeyId::new(),
            generation,
            private_key,
            created_at: now(),
        };
        self.store
            .commit(Change::of(|change| change.add_signing_key(&key)))
            .await?;
        Ok(key)
    }

    /// Returns the new key's id.
    pub async fn rotate_tool_key(&self) -> Result<SigningKeyId> {
        let latest = self
            .store
            .signing_keys()
            .await?
            .first()
            .map_or(0, |key| key.generation);
        Ok(self.add_tool_key(latest + 1).await?.id)
    }

    pub async fn tool_jwks(&self) -> Result<Value> {
        let keys: Vec<Value> = self
            .tool_keys()
            .await?
            .iter()
            .map(|key| key.public_jwk().map_err(Error::internal))
            .collect::<Result<_>>()?;
        Ok(json!({ "keys": keys }))
    }
}
