//! Answers all the look-ups that are waiting together: one query for each kind, and on MySQL one
//! round trip for them all.
//!
//! Nothing is cached: each query starts after its callers asked, so it sees every commit made
//! before then.

use std::sync::Arc;

use thread_local::ThreadLocal;
use tokio::sync::{mpsc, oneshot};

use super::db::Db;
use super::error::{Result, StoreError};
use super::pool::Pool;
use super::record::{Record, Rows};
use super::source::Purpose;
use super::sql::Sql;
use super::value::Value;

const QUEUE: usize = 4096;
const BATCH: usize = 128;
/// They are the loader's alone, so no report can keep a move waiting.
const CONNECTIONS: usize = 3;

/// A query for the rows that have one key. Declare it as a `static`.
pub struct Lookup {
    /// It selects the key's columns first, and ends with `WHERE` or `AND`.
    pub query: &'static str,
    pub key: &'static [&'static str],
}

struct Request {
    lookup: &'static Lookup,
    key: Vec<Value>,
    tell: oneshot::Sender<Result<Rows>>,
}

pub struct Loader {
    pool: Arc<Pool>,
    /// Each thread gathers its own requests, which spares waking another for each of them.
    queues: ThreadLocal<mpsc::Sender<Request>>,
}

impl Loader {
    pub fn new(db: &Db) -> Self {
        Self {
            pool: Pool::new(&db.source, CONNECTIONS, Purpose::Reading),
            queues: ThreadLocal::new(),
        }
    }

    pub async fn load<T: Record>(
        &self,
        lookup: &'static Lookup,
        key: Vec<Value>,
    ) -> Result<Vec<T>> {
        let (tell, hear) = oneshot::channel();
        let queued = self.queue().try_send(Request { lookup, key, tell });
        queued.map_err(|_| StoreError::Overloaded)?;
        hear.await.map_err(|_| StoreError::stopping())??.records()
    }

    fn queue(&self) -> &mpsc::Sender<Request> {
        self.queues.get_or(|| {
            let (queue, requests) = mpsc::channel(QUEUE);
            tokio::spawn(serve(self.pool.clone(), requests));
            queue
        })
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}

/// Ends when the loader is dropped.
async fn serve(pool: Arc<Pool>, mut requests: mpsc::Receiver<Request>) {
    let mut waiting = Vec::new();
    while requests.recv_many(&mut waiting, BATCH).await > 0 {
        let mut kinds: Vec<Vec<Request>> = Vec::new();
        while let Some(lookup) = waiting.first().map(|request| request.lookup) {
            let is_alike = |request: &mut Request| std::ptr::eq(request.lookup, lookup);
            kinds.push(waiting.extract_if(.., is_alike).collect());
        }
        let queries = Vec::from_iter(kinds.iter().map(|alike| query(alike)));
        match async { pool.place().await?.read(&queries).await }.await {
            Ok(found) => kinds.into_iter().zip(found).for_each(hand_out),
            Err(error) => {
                for request in kinds.into_iter().flatten() {
                    drop(request.tell.send(Err(error.clone())));
                }
            }
        }
    }
}

fn query(alike: &[Request]) -> Sql {
    let Lookup { query, key } = alike[0].lookup;
    let keys = alike.iter().map(|request| request.key.as_slice());
    Sql::new(query, vec![]).then(Sql::any_of(key, keys))
}

fn hand_out((mut alike, found): (Vec<Request>, Rows)) {
    let Rows { names, mut rows } = found;
    while let Some(Request { key, tell, .. }) = alike.pop() {
        let is_its = |row: &Vec<Value>| key.iter().zip(row).all(|(a, b)| a.is_stored_as(b));
        let is_wanted_again = alike.iter().any(|other| other.key == key);
        let rows = if is_wanted_again {
            rows.iter().filter(|row| is_its(row)).cloned().collect()
        } else {
            rows.extract_if(.., |row| is_its(row)).collect()
        };
        let names = names.clone();
        drop(tell.send(Ok(Rows { names, rows })));
    }
}
