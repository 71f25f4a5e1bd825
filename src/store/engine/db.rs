//! Reads from either engine.

use std::sync::Arc;

use super::conn::Conn;
use super::error::{OpenError, Result};
use super::pool::Pool;
use super::record::{Record, Rows};
use super::source::{Purpose, Source};
use super::sql::{Sql, sql};
use super::value::{FromValue, Value};

/// The most values in one `IN`.
pub const LONGEST_LIST: usize = 512;
const READERS: usize = 5;

pub struct Db {
    pub(super) source: Arc<Source>,
    readers: Arc<Pool>,
}

impl Db {
    /// Creates the database if need be, but leaves its schema as it is.
    pub async fn at(url: &str) -> std::result::Result<Self, OpenError> {
        let source = Arc::new(Source::at(url).await?);
        Ok(Self {
            readers: Pool::new(&source, READERS, Purpose::Reading),
            source,
        })
    }

    pub fn is_sqlite(&self) -> bool {
        self.source.is_sqlite()
    }

    /// A connection of one's own.
    pub async fn connect(&self) -> sqlx::Result<Conn> {
        self.source.connect(Purpose::Writes).await
    }

    /// A failover can leave the old primary up, but read-only and ever more out of date. Every
    /// connection is then replaced, which finds the new one.
    pub async fn leave_if_demoted(&self) -> Result<()> {
        // MySQL gives a number, and newer MariaDB a word.
        let is_read_only = sql!("SELECT @@read_only NOT IN ('0', 'OFF')");
        if !self.is_sqlite() && self.value(is_read_only).await? == Some(true) {
            self.source.distrust_all();
        }
        Ok(())
    }

    async fn rows(&self, sql: Sql) -> Result<Rows> {
        let mut found = self.readers.place().await?.read(&[sql]).await?;
        Ok(found.pop().unwrap_or_default())
    }

    /// Runs queries that often go together, for the cost of one trip to the database.
    pub async fn together<const N: usize>(&self, queries: [Sql; N]) -> Result<[Rows; N]> {
        let script = queries
            .into_iter()
            .reduce(|all, next| all.then(sql!(";")).then(next));
        let found = self.readers.place().await?.read(script.as_slice()).await?;
        let mut found = found.into_iter();
        Ok([(); N].map(|()| found.next().unwrap_or_default()))
    }

    pub async fn all<T: Record>(&self, sql: Sql) -> Result<Vec<T>> {
        self.rows(sql).await?.records()
    }

    /// `query` ends with `IN`, and is run for any number of values.
    pub async fn all_among<T: Record>(
        &self,
        query: Sql,
        values: &[impl Into<Value> + Clone],
    ) -> Result<Vec<T>> {
        let mut found = Vec::new();
        for some in values.chunks(LONGEST_LIST) {
            let list = Sql::list(some.iter().cloned());
            found.extend(self.all(query.clone().then(list)).await?);
        }
        Ok(found)
    }

    /// For a query with one column.
    pub async fn column<T: FromValue>(&self, sql: Sql) -> Result<Vec<T>> {
        self.rows(sql).await?.column()
    }

    /// For a query with one column and at most one row.
    pub async fn value<T: FromValue>(&self, sql: Sql) -> Result<Option<T>> {
        Ok(self.column(sql).await?.pop())
    }

    pub async fn one<T: Record>(&self, sql: Sql) -> Result<Option<T>> {
        Ok(self.all(sql).await?.into_iter().next())
    }

    pub async fn close(&self) {
        self.readers.close().await;
    }
}
