//! Opens either engine, and reads from it.

use std::str::FromStr;
use std::time::Duration;

use sqlx::mysql::{MySqlConnectOptions, MySqlPoolOptions};
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteSynchronous};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, MySqlPool, SqlitePool};

use super::conn::{Conn, PATIENCE, Reader, within};
use super::error::{OpenError, Result, mysql_code};
use super::record::Record;
use super::sql::Sql;
use super::value::{FromValue, Value};

/// Room for every batch size of the few statements that are batched.
const CACHED_STATEMENTS: usize = 300;
const UNKNOWN_DATABASE: u16 = 1049;

/// A pool of readers.
pub enum Db {
    Sqlite(SqlitePool),
    MySql(MySqlPool),
}

impl Db {
    /// Creates the database if need be, but leaves its schema as it is.
    pub async fn at(url: &str) -> std::result::Result<Self, OpenError> {
        match url.split_once(':') {
            Some(("sqlite", path)) if path.contains(":memory:") || path.contains("mode=memory") => {
                Err(OpenError::InMemory)
            }
            Some(("sqlite", path)) if !path.trim_start_matches('/').is_empty() => Self::sqlite(url),
            Some(("mysql" | "mariadb", _)) => Self::mysql(url).await,
            _ => Err(OpenError::BadUrl),
        }
    }

    fn sqlite(url: &str) -> std::result::Result<Self, OpenError> {
        let options = SqliteConnectOptions::from_str(url).map_err(|_| OpenError::BadUrl)?;
        create_private(options.get_filename())?;
        let options = options
            .synchronous(SqliteSynchronous::Full)
            .busy_timeout(PATIENCE)
            // Long reports would otherwise switch threads every 50 rows.
            .row_buffer_size(1000)
            .statement_cache_capacity(CACHED_STATEMENTS)
            // Erased names are overwritten rather than left in free pages.
            .pragma("secure_delete", "ON")
            // Each multi-row statement keeps an undo log, which would otherwise spill to a file.
            .pragma("temp_store", "MEMORY")
            .pragma("wal_autocheckpoint", "4000")
            .pragma("journal_size_limit", "33554432")
            .disable_statement_logging();
        let pool = SqlitePoolOptions::new()
            .max_connections(5)
            .test_before_acquire(false)
            .acquire_timeout(PATIENCE);
        Ok(Self::Sqlite(pool.connect_lazy_with(options)))
    }

    async fn mysql(url: &str) -> std::result::Result<Self, OpenError> {
        let options = MySqlConnectOptions::from_str(url).map_err(|_| OpenError::BadUrl)?;
        let options = options
            .statement_cache_capacity(CACHED_STATEMENTS)
            .disable_statement_logging();
        let name = options.get_database().ok_or(OpenError::BadUrl)?;
        match within(PATIENCE, options.connect()).await {
            Ok(conn) => conn.close().await?,
            Err(error) if mysql_code(&error) == Some(UNKNOWN_DATABASE) => {
                create_database(&options, name).await?;
            }
            Err(error) => return Err(error.into()),
        }
        let pool = MySqlPoolOptions::new()
            .max_connections(8)
            .acquire_timeout(Duration::from_secs(2))
            .test_before_acquire(false);
        // Only a connection that has rested is worth a ping; a busy one would have failed already.
        let pool = pool.before_acquire(|conn, meta| {
            let is_busy = meta.idle_for.as_millis() < 500;
            Box::pin(async move { Ok(is_busy || conn.ping().await.is_ok()) })
        });
        Ok(Self::MySql(pool.connect_lazy_with(options)))
    }

    pub async fn connect(&self) -> sqlx::Result<Conn> {
        match self {
            Self::Sqlite(pool) => Ok(Conn::Sqlite(pool.connect_options().connect().await?)),
            Self::MySql(pool) => {
                let options = pool.connect_options();
                let mut conn = Conn::MySql(within(PATIENCE, options.connect()).await?);
                // Guards must see the latest commit, and no gap locks are wanted.
                conn.script("SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED")
                    .await?;
                conn.script("SET innodb_lock_wait_timeout = 5").await?;
                Ok(conn)
            }
        }
    }

    pub async fn reader(&self) -> Result<Reader> {
        Ok(match self {
            Self::Sqlite(pool) => Reader::Sqlite(pool.acquire().await?),
            Self::MySql(pool) => Reader::MySql(pool.acquire().await?),
        })
    }

    pub async fn all<T: Record>(&self, sql: Sql) -> Result<Vec<T>> {
        self.reader().await?.rows(&sql).await?.records()
    }

    /// `query` ends with `IN`, and is run for any number of values.
    pub async fn all_among<T: Record>(
        &self,
        query: Sql,
        values: &[impl Into<Value> + Clone],
    ) -> Result<Vec<T>> {
        const LONGEST_LIST: usize = 512;
        let mut found = Vec::new();
        for some in values.chunks(LONGEST_LIST) {
            let list = Sql::list(some.iter().cloned());
            found.extend(self.all(query.clone().then(list)).await?);
        }
        Ok(found)
    }

    /// For a query with one column.
    pub async fn column<T: FromValue>(&self, sql: Sql) -> Result<Vec<T>> {
        self.reader().await?.rows(&sql).await?.column()
    }

    /// For a query with one column and at most one row.
    pub async fn value<T: FromValue>(&self, sql: Sql) -> Result<Option<T>> {
        Ok(self.column(sql).await?.pop())
    }

    pub async fn one<T: Record>(&self, sql: Sql) -> Result<Option<T>> {
        Ok(self.all(sql).await?.into_iter().next())
    }

    pub async fn close(&self) {
        match self {
            Self::Sqlite(pool) => pool.close().await,
            Self::MySql(pool) => pool.close().await,
        }
    }
}

async fn create_database(options: &MySqlConnectOptions, name: &str) -> sqlx::Result<()> {
    let options = options.clone().database("information_schema");
    let mut server = options.connect().await?;
    let name = name.replace('`', "``");
    let create = format!("CREATE DATABASE IF NOT EXISTS `{name}` CHARACTER SET utf8mb4");
    sqlx::raw_sql(AssertSqlSafe(create))
        .execute(&mut server)
        .await?;
    server.close().await
}

/// The file holds children's names and the signing secret, so only its owner may read it.
pub fn create_private(path: &std::path::Path) -> std::result::Result<(), OpenError> {
    let mut file = std::fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
    match file.write(true).create_new(true).open(path) {
        Err(error) if !path.exists() => {
            let reason = format!("{}: {error}", path.display());
            Err(OpenError::Unreachable(reason))
        }
        _ => Ok(()),
    }
}
