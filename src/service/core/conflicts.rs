//! Deciding again when a change meets a conflict.

use std::time::Duration;

use super::codes::Code;
use super::error::Result;
use crate::service::Service;
use crate::store::{Change, StoreError};

/// How often a use case reads and decides again when others keep changing its data.
const ATTEMPTS: u32 = 40;
const LONGEST_PAUSE: Duration = Duration::from_millis(250);

/// Runs a use case again whenever its change met a conflict. The pauses grow, and are random so
/// that rivals fall out of step.
pub async fn until_settled<T>(mut attempt: impl AsyncFnMut() -> Result<T>) -> Result<T> {
    let mut pause = Duration::ZERO;
    for _ in 0..ATTEMPTS {
        match attempt().await {
            Err(error) if error.code == Code::Busy => {}
            settled => return settled,
        }
        tokio::time::sleep(pause.mul_f64(rand::random())).await;
        pause = (pause * 2).clamp(Duration::from_millis(2), LONGEST_PAUSE);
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
