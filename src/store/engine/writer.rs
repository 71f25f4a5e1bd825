//! Group commit: whatever changes are waiting go to disk in one transaction, and each caller hears
//! after it.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::{mpsc, oneshot};

use super::change::{Change, Expect, Step};
use super::conn::{Conn, PATIENCE, within};
use super::db::Db;
use super::error::{Result, StoreError, is_deadlock};
use super::merge;

const QUEUE: usize = 1024;
const BATCH: usize = 64;

struct Waiting {
    change: Change,
    tell: oneshot::Sender<Result<()>>,
}

#[expect(clippy::large_enum_variant, reason = "only the last job is a `Close`")]
enum Job {
    Commit(Waiting),
    Close,
}

pub struct Writer {
    queue: mpsc::Sender<Job>,
    failing: Arc<AtomicBool>,
}

impl Writer {
    pub fn start(db: &Arc<Db>) -> Self {
        let (queue, jobs) = mpsc::channel(QUEUE);
        let failing = Arc::new(AtomicBool::new(false));
        let worker = Worker {
            db: db.clone(),
            conn: None,
            failing: failing.clone(),
        };
        tokio::spawn(worker.run(jobs));
        Self { queue, failing }
    }

    pub async fn commit(&self, change: Change) -> Result<()> {
        let (tell, hear) = oneshot::channel();
        self.queue
            .try_send(Job::Commit(Waiting { change, tell }))
            .map_err(|_| StoreError::Overloaded)?;
        hear.await
            .unwrap_or_else(|_| Err(StoreError::Unavailable("the server is stopping".into())))
    }

    pub fn is_failing(&self) -> bool {
        self.failing.load(Ordering::Relaxed)
    }

    pub async fn close(&self) {
        if self.queue.send(Job::Close).await.is_ok() {
            self.queue.closed().await;
        }
    }
}

struct Worker {
    db: Arc<Db>,
    conn: Option<Conn>,
    failing: Arc<AtomicBool>,
}

/// How a transaction failed.
enum Failure {
    /// One of its changes is at fault, and all were rolled back.
    Statement(StoreError),
    Deadlock,
    /// The database is at fault. After a failed commit, we can't know whether it took.
    Database(sqlx::Error),
}

impl From<sqlx::Error> for Failure {
    fn from(error: sqlx::Error) -> Self {
        match error {
            _ if is_deadlock(&error) => Self::Deadlock,
            sqlx::Error::Database(_) => Self::Statement(error.into()),
            _ => Self::Database(error),
        }
    }
}

impl Worker {
    async fn run(mut self, mut queue: mpsc::Receiver<Job>) {
        let mut jobs = Vec::new();
        let mut closing = false;
        while !closing && queue.recv_many(&mut jobs, BATCH).await > 0 {
            let mut batch = Vec::new();
            let mut rivals = Vec::new();
            let mut sessions = HashSet::new();
            for job in jobs.drain(..) {
                match job {
                    Job::Close => closing = true,
                    Job::Commit(waiting) => match &waiting.change.advance {
                        Some(advance) if !sessions.insert(advance.id) => rivals.push(waiting),
                        _ => batch.push(waiting),
                    },
                }
            }
            self.settle(batch).await;
            // A second move in one session was judged on the old state. It hears now, so that it
            // reloads the new one.
            tell_all(rivals, Err(StoreError::Conflict));
        }
        if let Some(conn) = self.conn.take() {
            conn.close().await;
        }
    }

    /// Commits a batch. If a change fails, the halves are tried apart until it stands alone.
    async fn settle(&mut self, batch: Vec<Waiting>) {
        let mut parts = vec![batch];
        let mut deadlocks = 0;
        while let Some(mut part) = parts.pop() {
            let changes: Vec<&Change> = part.iter().map(|waiting| &waiting.change).collect();
            let result = match self.transact(&changes).await {
                Ok(()) => Ok(()),
                Err(Failure::Deadlock) if deadlocks < 10 => {
                    deadlocks += 1;
                    parts.push(part);
                    continue;
                }
                Err(Failure::Statement(_)) if part.len() > 1 => {
                    tracing::debug!(
                        changes = part.len(),
                        "halving a batch in which a change failed"
                    );
                    parts.extend([part.split_off(part.len() / 2), part]);
                    continue;
                }
                Err(Failure::Deadlock) => Err(StoreError::Conflict),
                Err(Failure::Statement(error)) => Err(error),
                Err(Failure::Database(error)) => {
                    self.conn = None;
                    part.extend(parts.drain(..).flatten());
                    Err(StoreError::Unavailable(error.to_string()))
                }
            };
            if !matches!(result, Err(StoreError::Conflict)) {
                self.failing.store(result.is_err(), Ordering::Relaxed);
            }
            tell_all(part, result);
        }
    }

    async fn transact(&mut self, changes: &[&Change]) -> std::result::Result<(), Failure> {
        let conn = self.begin().await.map_err(Failure::Database)?;
        let applied = within(PATIENCE * 6, async { Ok(apply(conn, changes).await) }).await?;
        if let Err(failure) = applied {
            if within(PATIENCE, conn.script("ROLLBACK")).await.is_err() {
                self.conn = None;
            }
            return Err(failure);
        }
        match within(PATIENCE * 2, conn.script("COMMIT")).await {
            Ok(()) => Ok(()),
            Err(error) if is_deadlock(&error) => Err(Failure::Deadlock),
            Err(error) => Err(Failure::Database(error)),
        }
    }

    /// A connection that died while idle is replaced before anyone sees an error.
    async fn begin(&mut self) -> sqlx::Result<&mut Conn> {
        if let Some(mut conn) = self.conn.take()
            && within(PATIENCE * 2, conn.begin()).await.is_ok()
        {
            return Ok(self.conn.insert(conn));
        }
        let mut conn = self.db.connect().await?;
        within(PATIENCE * 2, conn.begin()).await?;
        Ok(self.conn.insert(conn))
    }
}

fn tell_all(waiting: Vec<Waiting>, result: Result<()>) {
    for Waiting { tell, .. } in waiting {
        // A caller that has gone needs no answer.
        drop(tell.send(result.clone()));
    }
}

async fn apply(conn: &mut Conn, changes: &[&Change]) -> std::result::Result<(), Failure> {
    for Step { sql, expect } in merge::statements(changes, conn.is_sqlite()) {
        let holds = match expect {
            Expect::Anything => conn.execute(&sql).await.map(|_| true)?,
            Expect::Matches(rows) => conn.execute(&sql).await? >= rows,
            Expect::Nothing => conn.rows(&sql).await?.rows.is_empty(),
        };
        if !holds {
            return Err(Failure::Statement(StoreError::Conflict));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests;
