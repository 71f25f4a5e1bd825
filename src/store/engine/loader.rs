//! Answers all the look-ups by id that are waiting with one query.
//!
//! Nothing is cached: each query starts after its callers asked, so it sees every commit made
//! before then.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;

use super::conn::Reader;
use super::db::Db;
use super::error::{Result, StoreError};
use super::record::Record;
use super::sql::Sql;
use crate::model::Id;

const QUEUE: usize = 2048;
const BATCH: usize = 64;
/// How long a connection is kept for the next batch. The pool would ping it on each return.
const LINGER: Duration = Duration::from_millis(50);

struct Request<K, T> {
    id: K,
    tell: oneshot::Sender<Result<Vec<T>>>,
}

pub struct Loader<K, T>(mpsc::Sender<Request<K, T>>);

impl<K, T> Loader<K, T>
where
    K: Id + PartialEq + Send + Sync + 'static,
    T: Record + Clone + Send + 'static,
{
    /// `query` ends with `IN`, and `id_of` reads the id back from a row.
    pub fn start(db: &Arc<Db>, query: Sql, id_of: fn(&T) -> K) -> Self {
        let (queue, requests) = mpsc::channel(QUEUE);
        tokio::spawn(Self::serve(db.clone(), query, id_of, requests));
        Self(queue)
    }

    /// Ends when the loader is dropped.
    async fn serve(
        db: Arc<Db>,
        query: Sql,
        id_of: fn(&T) -> K,
        mut requests: mpsc::Receiver<Request<K, T>>,
    ) {
        let mut waiting = Vec::new();
        let mut kept = None;
        loop {
            let soon = timeout(LINGER, requests.recv_many(&mut waiting, BATCH)).await;
            if soon.is_err() {
                kept = None;
                requests.recv_many(&mut waiting, BATCH).await;
            }
            if waiting.is_empty() {
                return;
            }
            let ids = Sql::list(waiting.iter().map(|request| request.id));
            let found = read(&db, &mut kept, query.clone().then(ids)).await;
            for Request { id, tell } in waiting.drain(..) {
                let own = match &found {
                    Ok(rows) => Ok(rows
                        .iter()
                        .filter(|row| id_of(row) == id)
                        .cloned()
                        .collect()),
                    Err(error) => Err(error.clone()),
                };
                drop(tell.send(own));
            }
        }
    }

    pub async fn load(&self, id: K) -> Result<Vec<T>> {
        let (tell, hear) = oneshot::channel();
        self.0
            .try_send(Request { id, tell })
            .map_err(|_| StoreError::Overloaded)?;
        hear.await
            .unwrap_or_else(|_| Err(StoreError::Unavailable("the server is stopping".into())))
    }
}

/// Keeps the connection only if it worked.
async fn read<T: Record>(db: &Db, kept: &mut Option<Reader>, query: Sql) -> Result<Vec<T>> {
    let mut reader = match kept.take() {
        Some(reader) => reader,
        None => db.reader().await?,
    };
    let rows = reader.rows(&query).await?;
    *kept = Some(reader);
    rows.records()
}
