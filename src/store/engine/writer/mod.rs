//! Group commit: changes that wait together go to disk in one transaction, and each caller hears
//! after it.
//!
//! Changes wait in lanes, so that a move is never in a queue or a transaction with slower work. On
//! MySQL each lane has connections of its own. On SQLite the lanes take turns with one.

mod batch;
mod transaction;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use self::batch::{Verdict, Waiting, settle, tell_all};
use super::change::Change;
use super::conn::PATIENCE;
use super::db::Db;
use super::error::{Result, StoreError};
use super::pool::Pool;
use super::source::Purpose;

const QUEUE: usize = 2048;
/// A lane begins another transaction beside one that has taken this long.
const SLOW: Duration = Duration::from_millis(20);
/// A change with more statements than this is committed alone.
const MOST_STATEMENTS: usize = 24;
const MOST_ROWS: usize = 128;
const LONGEST_PAUSE: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, PartialEq)]
enum Lane {
    Moves,
    Others,
    Large,
    /// For changes that have met a locked row.
    Held,
}

impl Lane {
    const ALL: [Self; 4] = [Self::Moves, Self::Others, Self::Large, Self::Held];

    fn of(change: &Change) -> Self {
        if change.is_bulky || change.steps.len() > MOST_STATEMENTS || change.rows.len() > MOST_ROWS
        {
            Self::Large
        } else if change.player.is_some() {
            Self::Moves
        } else {
            Self::Others
        }
    }

    fn batch_size(self) -> usize {
        match self {
            Self::Moves => 64,
            Self::Others => 32,
            Self::Large | Self::Held => 1,
        }
    }

    fn own_pool(self, db: &Db) -> Arc<Pool> {
        match self {
            Self::Moves => Pool::new(&db.source, 3, Purpose::QuickWrites),
            Self::Others | Self::Held => Pool::new(&db.source, 2, Purpose::QuickWrites),
            Self::Large => Pool::new(&db.source, 2, Purpose::Writes),
        }
    }
}

#[expect(clippy::large_enum_variant, reason = "only the last job is a `Close`")]
enum Job {
    Commit(Waiting),
    Close,
}

pub struct Writer {
    queues: [mpsc::Sender<Job>; 4],
    pools: [Arc<Pool>; 4],
    failing: AtomicBool,
}

impl Writer {
    pub fn start(db: &Db) -> Self {
        let only = Pool::new(&db.source, 1, Purpose::Writes);
        let pools = Lane::ALL.map(|lane| match db.is_sqlite() {
            true => only.clone(),
            false => lane.own_pool(db),
        });
        let queues = Lane::ALL.map(|lane| {
            let (queue, jobs) = mpsc::channel(QUEUE);
            tokio::spawn(serve(lane, pools[lane as usize].clone(), jobs));
            queue
        });
        Self {
            queues,
            pools,
            failing: AtomicBool::new(false),
        }
    }

    /// A change that meets a locked row waits for it here, where it holds up no other.
    pub async fn commit(&self, change: Change) -> Result<()> {
        let started = Instant::now();
        let mut verdict = self.submit(Lane::of(&change), change).await?;
        loop {
            match verdict {
                Verdict::Locked(change) if started.elapsed() < PATIENCE => {
                    sleep(started.elapsed().min(LONGEST_PAUSE) / 2).await;
                    verdict = self.submit(Lane::Held, *change).await?;
                }
                Verdict::Locked(_) => {
                    return Err(StoreError::Unavailable("a row stayed locked".into()));
                }
                Verdict::Settled(result) => {
                    if let Ok(()) | Err(StoreError::Unavailable(_)) = result {
                        self.failing.store(result.is_err(), Ordering::Relaxed);
                    }
                    return result;
                }
            }
        }
    }

    async fn submit(&self, lane: Lane, change: Change) -> Result<Verdict> {
        let (tell, hear) = oneshot::channel();
        let queued = self.queues[lane as usize].try_send(Job::Commit(Waiting { change, tell }));
        queued.map_err(|_| StoreError::Overloaded)?;
        hear.await.map_err(|_| StoreError::stopping())
    }

    pub fn is_failing(&self) -> bool {
        self.failing.load(Ordering::Relaxed)
    }

    /// Commits what is waiting first.
    pub async fn close(&self) {
        for queue in &self.queues {
            if queue.send(Job::Close).await.is_ok() {
                queue.closed().await;
            }
        }
        for pool in &self.pools {
            pool.close().await;
        }
    }
}

async fn serve(lane: Lane, pool: Arc<Pool>, mut jobs: mpsc::Receiver<Job>) {
    let mut running = JoinSet::new();
    let mut is_closing = false;
    while !is_closing && let Some(Job::Commit(first)) = jobs.recv().await {
        // More may come while it waits for a connection.
        let place = pool.place().await;
        let mut batch = vec![first];
        while !is_closing && batch.len() < lane.batch_size() {
            match jobs.try_recv() {
                Ok(Job::Commit(waiting)) => batch.push(waiting),
                Ok(Job::Close) => is_closing = true,
                Err(_) => break,
            }
        }
        while running.try_join_next().is_some() {}
        match place {
            Ok(place) => drop(running.spawn(settle(place, batch))),
            Err(error) => tell_all(batch, Err(error)),
        }
        drop(timeout(SLOW, running.join_next()).await);
    }
    running.join_all().await;
}

#[cfg(test)]
mod tests;
