//! Requests that would only spoil each other's writes take turns. It spares work within a replica;
//! between replicas, the store's guards keep them right.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::OwnedMutexGuard;

type Line = Arc<tokio::sync::Mutex<()>>;

#[derive(Default)]
pub struct Turns {
    lines: Mutex<HashMap<u64, Line>>,
    hasher: RandomState,
}

/// The next in line goes on when this is dropped.
pub struct Turn<'a> {
    turns: &'a Turns,
    key: u64,
    held: Option<OwnedMutexGuard<()>>,
}

impl Turns {
    /// Waits for everyone who asked earlier with the same key.
    pub async fn take(&self, key: impl Hash) -> Turn<'_> {
        // Made first, so that a caller who gives up waiting tidies up too.
        let mut turn = Turn {
            turns: self,
            key: self.hasher.hash_one(key),
            held: None,
        };
        let line = self.lines().entry(turn.key).or_default().clone();
        turn.held = Some(line.lock_owned().await);
        turn
    }

    fn lines(&self) -> MutexGuard<'_, HashMap<u64, Line>> {
        self.lines.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.held = None;
        let mut lines = self.turns.lines();
        let is_empty = |line: &Line| Arc::strong_count(line) == 1;
        if lines.get(&self.key).is_some_and(is_empty) {
            lines.remove(&self.key);
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn only_the_same_key_waits_and_nothing_is_left_behind() {
        let turns = Turns::default();
        let first = turns.take("a").await;
        assert!(turns.take("a").now_or_never().is_none());
        assert!(turns.take("b").now_or_never().is_some());
        let mut second = Box::pin(turns.take("a"));
        assert!(second.as_mut().now_or_never().is_none());
        drop(first);
        assert_eq!(turns.lines().len(), 1);
        drop(second);
        assert!(turns.lines().is_empty());
    }
}
