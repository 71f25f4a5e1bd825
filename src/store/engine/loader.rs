//! Answers all the look-ups by id that are waiting with one query.
//!
//! Nothing is cached: each query starts after its callers asked, so it sees every commit made before then.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::timeout;
use uuid::Uuid;

use crate::store::{Result, StoreError};
use super::db::{Db, Reader};
use super::value::{FromRow, Sql, padded};

const QUEUE: usize = 2048;
const BATCH: usize = 64;
/// How long a connection is kept for the next batch. The pool would ping it on each return.
const LINGER: Duration = Duration::from_millis(50);

type Request<T> = (Uuid, oneshot::Sender<Result<Vec<T>>>);

pub struct Loader<T>(mpsc::Sender<Request<T>>);

impl<T: FromRow + Clone + Send + 'static> Loader<T> {
    /// `query` ends with the column that holds the id, and `id_of` reads it back from a row.
    pub fn start(db: &Arc<Db>, query: &'static str, id_of: fn(&T) -> Uuid) -> Self {
        let (queue, mut requests) = mpsc::channel::<Request<T>>(QUEUE);
        let db = db.clone();
        tokio::spawn(async move {
            let (mut waiting, mut kept) = (Vec::new(), None);
            loop {
                if timeout(LINGER, requests.recv_many(&mut waiting, BATCH)).await.is_err() {
                    kept = None;
                    requests.recv_many(&mut waiting, BATCH).await;
                }
                if waiting.is_empty() {
                    return;
                }
                let (ids, args) = padded(waiting.iter().map(|(id, _)| *id));
                let rows = read(&db, &mut kept, Sql { text: format!("{query} IN ({ids})").into(), args }).await;
                for (id, tell) in waiting.drain(..) {
                    let own = rows.as_ref().map(|rows| rows.iter().filter(|row| id_of(row) == id).cloned().collect());
                    drop(tell.send(own.map_err(Clone::clone)));
                }
            }
        });
        Self(queue)
    }

    pub async fn load(&self, id: Uuid) -> Result<Vec<T>> {
        let (tell, hear) = oneshot::channel();
        self.0.try_send((id, tell)).map_err(|_| StoreError::Overloaded)?;
        hear.await.unwrap_or_else(|_| Err(StoreError::Unavailable("the server is stopping".into())))
    }
}

/// Keeps the connection only if it worked.
async fn read<T: FromRow>(db: &Db, kept: &mut Option<Reader>, query: Sql) -> Result<Vec<T>> {
    let mut reader = match kept.take() {
        Some(reader) => reader,
        None => db.reader().await?,
    };
    reader.all(query).await.inspect(|_| *kept = Some(reader))
}
