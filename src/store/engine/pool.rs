//! Connections that are kept between uses. sqlx's own pool pings one each time that it comes back,
//! which doubles the round trips.

use std::sync::{Arc, Mutex};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::conn::{Conn, PATIENCE, within};
use super::error::{Result, StoreError, is_lost};
use super::record::Rows;
use super::source::{Purpose, Source};
use super::sql::Sql;

pub struct Pool {
    source: Arc<Source>,
    purpose: Purpose,
    places: Arc<Semaphore>,
    idle: Mutex<Vec<Conn>>,
}

/// The right to one of a pool's connections. A connection that isn't put back is closed, so one
/// that failed or was abandoned half-way is never used again.
pub struct Place {
    pool: Arc<Pool>,
    _permit: OwnedSemaphorePermit,
}

impl Pool {
    pub fn new(source: &Arc<Source>, size: usize, purpose: Purpose) -> Arc<Self> {
        Arc::new(Self {
            source: source.clone(),
            purpose,
            places: Arc::new(Semaphore::new(size)),
            idle: Mutex::default(),
        })
    }

    /// Callers are served in the order that they came.
    pub async fn place(self: &Arc<Self>) -> Result<Place> {
        let permit = tokio::time::timeout(PATIENCE * 2, self.places.clone().acquire_owned());
        let permit = permit.await.map_err(|_| StoreError::Overloaded)?;
        Ok(Place {
            pool: self.clone(),
            _permit: permit.map_err(|_| StoreError::stopping())?,
        })
    }

    fn pop(&self) -> Option<Conn> {
        self.idle.lock().ok()?.pop()
    }

    pub async fn close(&self) {
        self.places.close();
        while let Some(conn) = self.pop() {
            conn.close().await;
        }
    }
}

impl Place {
    pub async fn take(&self) -> sqlx::Result<Conn> {
        let source = &self.pool.source;
        while let Some(conn) = self.pool.pop() {
            if source.trusts(&conn) {
                return Ok(conn);
            }
            // Saying goodbye to a server that has died would hold this caller up.
            tokio::spawn(conn.close());
        }
        source.connect(self.pool.purpose).await
    }

    pub fn put_back(&self, mut conn: Conn) {
        conn.is_reused = true;
        if let Ok(mut idle) = self.pool.idle.lock() {
            idle.push(conn);
        }
    }

    /// Whether a new connection might succeed where this one failed, as after a restart or a
    /// failover. If so, the others that are open are given up too.
    pub fn should_reconnect(&self, conn: &Conn, error: &sqlx::Error) -> bool {
        let has_gone_bad = conn.is_reused && is_lost(error);
        if has_gone_bad {
            self.pool.source.distrust_all();
        }
        has_gone_bad
    }

    /// What each query finds. A connection that went bad while idle is replaced unnoticed.
    pub async fn read(&self, queries: &[Sql]) -> Result<Vec<Rows>> {
        let mut is_first_try = true;
        loop {
            let mut conn = self.take().await?;
            match within(PATIENCE * 2, conn.rows_of_all(queries)).await {
                Ok(found) => {
                    self.put_back(conn);
                    return Ok(found);
                }
                Err(error) if is_first_try && self.should_reconnect(&conn, &error) => {}
                Err(error) => return Err(error.into()),
            }
            is_first_try = false;
        }
    }
}
