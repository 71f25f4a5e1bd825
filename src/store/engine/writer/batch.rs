//! Commits a batch of changes, so that one which fails takes no other with it.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::transaction::{Failure, transact};
use crate::store::engine::change::Change;
use crate::store::engine::error::{Result, StoreError};
use crate::store::engine::pool::Place;

const MOST_DEADLOCKS: u32 = 10;
/// A transaction that failed after this long was waiting for a lock, as each half might again.
const LONG_WAIT: Duration = Duration::from_millis(500);

pub struct Waiting {
    pub change: Change,
    pub tell: oneshot::Sender<Verdict>,
}

pub enum Verdict {
    Settled(Result<()>),
    /// Nothing was written, and the change is handed back to be tried again.
    Locked(Box<Change>),
}

pub async fn settle(place: Place, mut batch: Vec<Waiting>) {
    let mut sessions = HashSet::new();
    let is_rival = |waiting: &mut Waiting| {
        let advance = waiting.change.advance.as_ref();
        advance.is_some_and(|advance| !sessions.insert(advance.id))
    };
    let rivals = Vec::from_iter(batch.extract_if(.., is_rival));
    commit_in_parts(&place, batch).await;
    // A second move in one session was judged on the old state. It hears now, so that it reloads
    // the new one.
    tell_all(rivals, Err(StoreError::Conflict));
}

/// A change that is known to have failed is tried again alone. Otherwise the halves are tried
/// apart, until the one at fault stands alone.
async fn commit_in_parts(place: &Place, batch: Vec<Waiting>) {
    let mut parts = vec![batch];
    let mut deadlocks = 0;
    while let Some(mut part) = parts.pop() {
        let changes = Vec::from_iter(part.iter().map(|waiting| &waiting.change));
        let started = Instant::now();
        let Err(failure) = transact(place, &changes).await else {
            tell_all(part, Ok(()));
            continue;
        };
        tracing::debug!(changes = part.len(), "a transaction was rolled back");
        match failure {
            Failure::Deadlock if deadlocks < MOST_DEADLOCKS => {
                deadlocks += 1;
                let pause = rand::random_range(0..deadlocks * 2);
                tokio::time::sleep(Duration::from_millis(pause.into())).await;
                parts.push(part);
            }
            Failure::Deadlock => hand_back(part),
            Failure::Locked if part.len() == 1 || started.elapsed() > LONG_WAIT => hand_back(part),
            Failure::Statement { error, .. } if part.len() == 1 => tell_all(part, Err(error)),
            Failure::Statement {
                owner: Some(at), ..
            } => {
                let suspect = part.remove(at);
                parts.extend([vec![suspect], part]);
            }
            Failure::Statement { .. } | Failure::Locked => {
                parts.extend([part.split_off(part.len() / 2), part]);
            }
            Failure::Database(error) => {
                part.extend(parts.drain(..).flatten());
                tell_all(part, Err(StoreError::Unavailable(error.to_string())));
            }
        }
    }
}

pub fn tell_all(waiting: Vec<Waiting>, result: Result<()>) {
    for Waiting { tell, .. } in waiting {
        // A caller that has gone needs no answer.
        drop(tell.send(Verdict::Settled(result.clone())));
    }
}

fn hand_back(waiting: Vec<Waiting>) {
    for Waiting { change, tell } in waiting {
        drop(tell.send(Verdict::Locked(Box::new(change))));
    }
}
