//! Reports and exports read far more than any other request, so only a few run at once, and only
//! one of each caller's.

use std::hash::Hash;

use tokio::sync::Semaphore;

use super::turns::Turns;

pub struct LongReads {
    turns: Turns,
    places: Semaphore,
}

impl LongReads {
    pub fn new(at_once: usize) -> Self {
        Self {
            turns: Turns::default(),
            places: Semaphore::new(at_once),
        }
    }

    /// The place is held until the result is dropped.
    pub async fn place(&self, caller: impl Hash) -> impl Sized {
        let turn = self.turns.take(caller).await;
        (self.places.acquire().await, turn)
    }
}
