//! Idempotency keys: the first reply is stored with its effect, and a retry gets that reply again.
//!
//! In play, a key is looked up only after something goes wrong. A retry always makes something go
//! wrong, because either the action is now refused or storing its key is, so a first try costs no
//! extra read.

use serde::Serialize;
use uuid::Uuid;

use super::caller::Caller;
use super::codes::Code;
use super::conflicts::until_settled;
use super::error::{Error, Result};
use super::sealer::Seal;
use crate::model::now;
use crate::secret::sha256;
use crate::service::Service;
use crate::store::Change;

/// A shorter key might be someone else's too.
const SHORTEST_UNGUESSABLE: usize = 16;

/// An idempotency key, and the request that came with it.
#[derive(Clone, Copy)]
pub struct Retry {
    key_hash: [u8; 32],
    request_hash: [u8; 32],
    /// Whether the key can stand in for a token.
    pub(in crate::service) is_unguessable: bool,
}

impl Retry {
    pub fn new(key: &[u8], request: &[u8]) -> Self {
        Self {
            key_hash: sha256(key),
            request_hash: sha256(request),
            is_unguessable: key.len() >= SHORTEST_UNGUESSABLE,
        }
    }
}

/// The JSON reply to something that was done once.
pub struct Created {
    pub body: String,
    pub replayed: bool,
}

/// What to write, and what to answer once it is written. A use case whose name ends in "ing" gives
/// one, and saves nothing until it is passed to `settle` or `once_sealed`.
#[must_use]
pub struct Decided<T> {
    pub(in crate::service) change: Change,
    pub(in crate::service) reply: T,
}

impl<T> Decided<T> {
    /// The reply to a dry run.
    pub fn unsaved(self) -> T {
        self.reply
    }

    pub(in crate::service) fn map<U>(self, wrap: impl FnOnce(T) -> U) -> Decided<U> {
        Decided {
            change: self.change,
            reply: wrap(self.reply),
        }
    }
}

/// How one reply is kept.
struct Slot {
    key: Uuid,
    fingerprint: Uuid,
    seal: Option<Seal>,
}

/// Only this half is stored. The other goes into a seal.
fn first_half(hash: [u8; 32]) -> Uuid {
    Uuid::from_slice(&hash[..16]).expect("16 bytes make a UUID")
}

impl Service {
    /// Commits what `decide` returns, deciding again after a conflict.
    pub async fn settle<T>(&self, decide: impl AsyncFn() -> Result<Decided<T>>) -> Result<T> {
        until_settled(async || {
            let Decided { change, reply } = decide().await?;
            self.store.commit(change).await?;
            Ok(reply)
        })
        .await
    }

    /// Commits what `decide` returns, unless this key has been used already. For play, whose
    /// replies hold only what the database holds anyway.
    pub(in crate::service) async fn once<T: Serialize>(
        &self,
        caller: &Caller,
        retry: Option<Retry>,
        decide: impl AsyncFn() -> Result<Decided<T>>,
    ) -> Result<Created> {
        let slot = retry.map(|retry| Slot {
            key: first_half(retry.key_hash),
            fingerprint: first_half(retry.request_hash),
            seal: None,
        });
        self.keeping_reply(caller, slot.as_ref(), decide).await
    }

    /// The same, for a reply that may hold secrets or other people's names. The key is looked up
    /// first, since deciding may mean hashing a whole class's passwords.
    pub async fn once_sealed<T: Serialize>(
        &self,
        caller: &Caller,
        retry: Option<Retry>,
        decide: impl AsyncFn() -> Result<Decided<T>>,
    ) -> Result<Created> {
        let slot = retry.map(|retry| {
            let seal = self.seal_for(retry);
            Slot {
                key: first_half(retry.key_hash),
                fingerprint: first_half(seal.fingerprint),
                seal: Some(seal),
            }
        });
        if let Some(slot) = &slot
            && let Some(first) = self.replay(caller, slot).await?
        {
            return Ok(first);
        }
        self.keeping_reply(caller, slot.as_ref(), decide).await
    }

    pub(in crate::service) fn seal_for(&self, retry: Retry) -> Seal {
        self.sealer.seal_for(&retry.key_hash, &retry.request_hash)
    }

    async fn keeping_reply<T: Serialize>(
        &self,
        caller: &Caller,
        slot: Option<&Slot>,
        decide: impl AsyncFn() -> Result<Decided<T>>,
    ) -> Result<Created> {
        let attempt = async || -> Result<Created> {
            let Decided { mut change, reply } = decide().await?;
            let body = serde_json::to_string(&reply).map_err(Error::internal)?;
            if let Some(slot) = slot {
                let sealed = slot.seal.as_ref().map(|seal| seal.close(&body));
                let sealed = sealed.transpose()?;
                let kept = sealed.as_ref().unwrap_or(&body);
                change.keep_reply(caller.user_id, slot.key, slot.fingerprint, kept, now());
            }
            self.store.commit(change).await?;
            Ok(Created {
                body,
                replayed: false,
            })
        };
        until_settled(async || match (attempt().await, slot) {
            (Err(error), Some(slot)) if error.code.status() < 500 => {
                self.replay(caller, slot).await?.ok_or(error)
            }
            (result, _) => result,
        })
        .await
    }

    /// The reply that this key has earned already, if it has.
    async fn replay(&self, caller: &Caller, slot: &Slot) -> Result<Option<Created>> {
        let Some(first) = self.store.reply(caller.user_id, slot.key).await? else {
            return Ok(None);
        };
        if first.fingerprint != slot.fingerprint {
            return Err(Code::IdempotencyKeyReused.into());
        }
        let body = match &slot.seal {
            Some(seal) => seal.open(&first.body)?,
            None => first.body,
        };
        Ok(Some(Created {
            body,
            replayed: true,
        }))
    }
}
