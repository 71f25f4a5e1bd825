//! Idempotency keys: the first reply is stored with its effect, and a retry gets that reply again.
//!
//! A key is looked up before anything is written, and requests under one key take turns, so a
//! retry costs other people's writes nothing.

use std::pin::pin;

use futures_util::future::maybe_done;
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

    /// The same, for a reply that may hold secrets or other people's names.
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
        let Some(slot) = slot else {
            return until_settled(async || self.save_reply(caller, None, decide().await?).await)
                .await;
        };
        let _turn = self.turns.take((caller.user_id, slot.key, "key")).await;
        until_settled(async || {
            // In play, deciding begins at once, so its first look-up shares the key's round trip.
            // Other work may be costly, and would be wasted on a retry.
            let mut deciding = pin!(maybe_done(decide()));
            let mut replaying = pin!(self.replay(caller, slot));
            let first = tokio::select! {
                biased;
                first = &mut replaying => first,
                () = &mut deciding, if slot.seal.is_none() => replaying.await,
            };
            if let Some(first) = first? {
                return Ok(first);
            }
            deciding.as_mut().await;
            match deciding.take_output().expect("it has just finished") {
                Ok(decided) => self.save_reply(caller, Some(slot), decided).await,
                // Another replica may have done this very request since the key was looked up.
                Err(error) if error.code.status() < 500 => {
                    self.replay(caller, slot).await?.ok_or(error)
                }
                Err(error) => Err(error),
            }
        })
        .await
    }

    async fn save_reply<T: Serialize>(
        &self,
        caller: &Caller,
        slot: Option<&Slot>,
        Decided { mut change, reply }: Decided<T>,
    ) -> Result<Created> {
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
    }

    /// The reply that this key has earned already, if it has.
    async fn replay(&self, caller: &Caller, slot: &Slot) -> Result<Option<Created>> {
        let Some(first) = self.store.reply(caller.user_id, slot.key).await? else {
            return Ok(None);
        };
        if first.fingerprint != slot.fingerprint {
            return Err(Code::IdempotencyKeyReused.into());
        }
        // The reply's headers must name the language that its words are in.
        first.locale.adopt();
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
