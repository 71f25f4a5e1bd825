//! Deciding again when a change meets a conflict.

use super::codes::Code;
use super::error::Result;
use crate::service::Service;
use crate::store::{Change, StoreError};

/// How often a use case reads and decides again when others keep changing its data.
const ATTEMPTS: usize = 200;

/// Runs a use case again whenever its change met a conflict.
pub async fn until_settled<T>(mut attempt: impl AsyncFnMut() -> Result<T>) -> Result<T> {
    for _ in 0..ATTEMPTS {
        match attempt().await {
            Err(error) if error.code == Code::Busy => {}
            settled => return settled,
        }
    }
    Err(StoreError::Conflict.into())
}

impl Service {
    /// For background work that another replica may have done first. Returns whether it was saved.
    pub(in crate::service) async fn commit_unless_beaten(&self, change: Change) -> Result<bool> {
        match self.store.commit(change).await {
            Ok(()) => Ok(true),
            Err(StoreError::Conflict) => Ok(false),
            Err(error) => Err(error.into()),
        }
    }
}
