//! Idempotency keys: the first reply is stored with its effect, and a retry gets that reply again.
//!
//! A key is looked up only after something goes wrong. A retry always makes something go wrong,
//! because either the action is now refused or storing its key is, so a first try costs no extra
//! read.

use serde::Serialize;
use uuid::Uuid;

use super::caller::Caller;
use super::codes::Code;
use super::conflicts::until_settled;
use super::error::{Error, Result};
use crate::model::now;
use crate::secret::sha256;
use crate::service::Service;
use crate::store::Change;

/// An idempotency key, and the request that came with it.
#[derive(Clone, Copy)]
pub struct Retry {
    key: Uuid,
    fingerprint: Uuid,
}

impl Retry {
    pub fn new(key: &[u8], request: &str) -> Self {
        let digest =
            |bytes: &[u8]| Uuid::from_slice(&sha256(bytes)[..16]).expect("16 bytes make a UUID");
        Self {
            key: digest(key),
            fingerprint: digest(request.as_bytes()),
        }
    }
}

/// The JSON reply to something that was done once.
pub struct Created {
    pub body: String,
    pub replayed: bool,
}

/// What to write, and what to answer once it is written.
pub struct Decided<T> {
    pub change: Change,
    pub reply: T,
}

impl Service {
    /// Commits what `decide` returns, unless this key has been used already.
    pub(in crate::service) async fn once<T: Serialize>(
        &self,
        caller: &Caller,
        retry: Option<Retry>,
        decide: impl AsyncFn() -> Result<Decided<T>>,
    ) -> Result<Created> {
        let attempt = async || -> Result<Created> {
            let Decided { mut change, reply } = decide().await?;
            let body = serde_json::to_string(&reply).map_err(Error::internal)?;
            if let Some(Retry { key, fingerprint }) = retry {
                change.keep_reply(caller.user_id, key, fingerprint, &body, now());
            }
            self.store.commit(change).await?;
            Ok(Created {
                body,
                replayed: false,
            })
        };
        until_settled(async || match (attempt().await, retry) {
            (Err(error), Some(retry)) if error.code.status() < 500 => {
                self.replay(caller, retry).await?.ok_or(error)
            }
            (result, _) => result,
        })
        .await
    }

    /// The reply that this key has earned already, if it has.
    async fn replay(&self, caller: &Caller, retry: Retry) -> Result<Option<Created>> {
        let Some(first) = self.store.reply(caller.user_id, retry.key).await? else {
            return Ok(None);
        };
        if first.fingerprint != retry.fingerprint {
            return Err(Code::IdempotencyKeyReused.into());
        }
        Ok(Some(Created {
            body: first.body,
            replayed: true,
        }))
    }
}
