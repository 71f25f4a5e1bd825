//! Joins an LMS to classes, assignments and accounts. The protocol itself is in `crate::lti`.

pub mod launch;
mod links;
mod members;
mod passback;
pub mod picker;
pub mod platforms;

pub use members::RosterSync;

use serde_json::{Value, json};
use uuid::Uuid;

use crate::lti::{CallError, Endpoints, ToolKey};
use crate::store::{Change, Platform, SigningKey, now};
use super::{Code, Error, Result, Service, until_settled};

impl From<&Platform> for Endpoints {
    fn from(platform: &Platform) -> Self {
        let Platform { issuer, client_id, auth_url, token_url, jwks_url, token_audience, .. } = platform.clone();
        Self { issuer, client_id, auth_url, token_url, jwks_url, token_audience }
    }
}

impl From<CallError> for Error {
    fn from(error: CallError) -> Self {
        Code::LmsUnavailable.because(error.reason)
    }
}

fn refused(reason: impl Into<String>) -> Error {
    Code::LaunchRefused.because(reason)
}

impl Service {
    /// Newest first. The first is made on first need.
    async fn tool_keys(&self) -> Result<Vec<ToolKey>> {
        let stored = until_settled(async || {
            let keys = self.store.signing_keys().await?;
            if keys.is_empty() { self.add_tool_key(1).await.map(|key| vec![key]) } else { Ok(keys) }
        });
        stored
            .await?
            .into_iter()
            .map(|key| ToolKey::new(key.id.to_string(), &key.private_key).map_err(Error::internal))
            .collect()
    }

    async fn tool_key(&self) -> Result<ToolKey> {
        Ok(self.tool_keys().await?.swap_remove(0))
    }

    async fn add_tool_key(&self, generation: i64) -> Result<SigningKey> {
        let private_key = self.heavy.run(ToolKey::generate).await?.map_err(Error::internal)?;
        let key = SigningKey { id: Uuid::now_v7(), generation, private_key, created_at: now() };
        self.store.commit(Change::of(|change| change.add_signing_key(&key))).await?;
        Ok(key)
    }

    /// Returns the new key's id.
    pub async fn rotate_tool_key(&self) -> Result<Uuid> {
        let latest = self.store.signing_keys().await?.first().map_or(0, |key| key.generation);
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
