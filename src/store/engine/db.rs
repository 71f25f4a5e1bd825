//! Connections to either engine, behind one interface.

use std::str::FromStr;
use std::time::Duration;

use sqlx::{AssertSqlSafe, Column, ConnectOptions, Connection, Decode, MySql, MySqlConnection, MySqlPool, Row, Sqlite, SqliteConnection, SqlitePool, TypeInfo, ValueRef};
use sqlx::mysql::{MySqlConnectOptions, MySqlDatabaseError, MySqlPoolOptions, MySqlRow};
use sqlx::pool::PoolConnection;
use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteRow, SqliteSynchronous};

use crate::store::{Result, StoreError};
use super::migrate;
use super::value::{FromRow, Sql, Value};

/// How long to wait for a connection or a lock.
pub const PATIENCE: Duration = Duration::from_secs(5);
/// Room for every batch size of the few statements that are batched.
const CACHED_STATEMENTS: usize = 300;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("the database URL must look like sqlite://FILE or mysql://USER:PASSWORD@HOST/NAME")]
    BadUrl,
    #[error("an in-memory database would lose every score; give sqlite:// a file")]
    InMemory,
    #[error("can't open the database: {0}")]
    Unreachable(String),
    #[error("the database is from a newer release (schema {found}; this one knows {known}); upgrade arithmus")]
    Newer { found: i64, known: i64 },
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        Self::Unreachable(error.as_database_error().map_or_else(|| error.to_string(), |error| error.message().into()))
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match error.as_database_error() {
            Some(cause) if cause.is_unique_violation() || cause.is_foreign_key_violation() => Self::Conflict,
            _ => Self::Unavailable(error.to_string()),
        }
    }
}

fn mysql_code(error: &sqlx::Error) -> Option<u16> {
    error.as_database_error()?.try_downcast_ref::<MySqlDatabaseError>().map(MySqlDatabaseError::number)
}

/// A deadlock, or a cluster's write conflict: the transaction was rolled back and may simply be run again.
pub fn is_deadlock(error: &sqlx::Error) -> bool {
    matches!(mysql_code(error), Some(1213 | 9007))
}

/// A pool of readers.
pub enum Db {
    Sqlite(SqlitePool),
    MySql(MySqlPool),
}

/// A connection on loan from the pool.
pub enum Reader {
    Sqlite(PoolConnection<Sqlite>),
    MySql(PoolConnection<MySql>),
}

/// A connection of one's own, for transactions.
pub enum Conn {
    Sqlite(SqliteConnection),
    MySql(MySqlConnection),
}

macro_rules! bound {
    ($sql:expr) => {
        $sql.args.iter().fold(sqlx::query(AssertSqlSafe(&*$sql.text)), |query, arg| match arg {
            Value::Null => query.bind(None::<i64>),
            Value::Int(n) => query.bind(n),
            Value::Text(text) => query.bind(text),
            Value::Bytes(bytes) => query.bind(bytes),
        })
    };
}

fn from_sqlite(row: SqliteRow) -> sqlx::Result<Vec<Value>> {
    let value = |at| match row.try_get_raw(at)? {
        raw if raw.is_null() => Ok(Value::Null),
        raw => match raw.type_info().into_owned().name() {
            "INTEGER" => Decode::<Sqlite>::decode(raw).map(Value::Int),
            "BLOB" => Decode::<Sqlite>::decode(raw).map(Value::Bytes),
            _ => Decode::<Sqlite>::decode(raw).map(Value::Text),
        }
        .map_err(sqlx::Error::Decode),
    };
    (0..row.len()).map(value).collect()
}

fn from_mysql(row: MySqlRow) -> sqlx::Result<Vec<Value>> {
    let value = |at| match row.column(at).type_info().name().contains("INT") {
        true => row.try_get_unchecked::<Option<i64>, _>(at).map(Value::from),
        false => row.try_get_unchecked::<Option<Vec<u8>>, _>(at).map(Value::from),
    };
    (0..row.len()).map(value).collect()
}

pub fn decode<T: FromRow>(rows: Vec<Vec<Value>>) -> Result<Vec<T>> {
    let corrupt = || StoreError::Corrupt(format!("a row of {}", std::any::type_name::<T>()));
    rows.into_iter().map(|row| T::from_row(&mut row.into_iter()).ok_or_else(corrupt)).collect()
}

impl Db {
    pub async fn open(url: &str) -> std::result::Result<Self, OpenError> {
        let db = match url.split_once(':') {
            Some(("sqlite", path)) if path.contains(":memory:") || path.contains("mode=memory") => {
                return Err(OpenError::InMemory);
            }
            Some(("sqlite", path)) if !path.trim_start_matches('/').is_empty() => Self::sqlite(url)?,
            Some(("mysql" | "mariadb", _)) => Self::mysql(url).await?,
            _ => return Err(OpenError::BadUrl),
        };
        let mut conn = db.connect().await?;
        migrate::run(&mut conn).await?;
        conn.close().await;
        Ok(db)
    }

    pub fn sqlite(url: &str) -> std::result::Result<Self, OpenError> {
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
        let pool = SqlitePoolOptions::new().max_connections(5).test_before_acquire(false).acquire_timeout(PATIENCE);
        Ok(Self::Sqlite(pool.connect_lazy_with(options)))
    }

    async fn mysql(url: &str) -> std::result::Result<Self, OpenError> {
        let options = MySqlConnectOptions::from_str(url).map_err(|_| OpenError::BadUrl)?;
        let options = options.statement_cache_capacity(CACHED_STATEMENTS).disable_statement_logging();
        let name = options.get_database().ok_or(OpenError::BadUrl)?.replace('`', "``");
        match within(PATIENCE, options.connect()).await {
            Ok(conn) => conn.close().await?,
            Err(error) if mysql_code(&error) == Some(1049) => {
                let mut server = Conn::MySql(options.clone().database("information_schema").connect().await?);
                server.script(&format!("CREATE DATABASE IF NOT EXISTS `{name}` CHARACTER SET utf8mb4")).await?;
                server.close().await;
            }
            Err(error) => return Err(error.into()),
        }
        let pool = MySqlPoolOptions::new()
            .max_connections(8)
            .acquire_timeout(Duration::from_secs(2))
            .test_before_acquire(false);
        // Only a connection that has rested is worth a ping; a busy one would have failed already.
        let pool = pool.before_acquire(|conn, meta| {
            Box::pin(async move { Ok(meta.idle_for.as_millis() < 500 || conn.ping().await.is_ok()) })
        });
        Ok(Self::MySql(pool.connect_lazy_with(options)))
    }

    pub async fn connect(&self) -> sqlx::Result<Conn> {
        match self {
            Self::Sqlite(pool) => Ok(Conn::Sqlite(pool.connect_options().connect().await?)),
            Self::MySql(pool) => {
                let mut conn = Conn::MySql(within(PATIENCE, pool.connect_options().connect()).await?);
                // Guards must see the latest commit, and no gap locks are wanted.
                conn.script("SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED; SET innodb_lock_wait_timeout = 5")
                    .await?;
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

    pub async fn all<T: FromRow>(&self, sql: Sql) -> Result<Vec<T>> {
        self.reader().await?.all(sql).await
    }

    pub async fn one<T: FromRow>(&self, sql: Sql) -> Result<Option<T>> {
        Ok(self.all(sql).await?.into_iter().next())
    }

    pub async fn close(&self) {
        match self {
            Self::Sqlite(pool) => pool.close().await,
            Self::MySql(pool) => pool.close().await,
        }
    }
}

impl Reader {
    pub async fn all<T: FromRow>(&mut self, sql: Sql) -> Result<Vec<T>> {
        let rows = async {
            match self {
                // Freeing rows while more are made would fight over SQLite's allocator lock.
                Self::Sqlite(conn) => bound!(sql).fetch_all(&mut **conn).await?.into_iter().map(from_sqlite).collect(),
                Self::MySql(conn) => bound!(sql).try_map(from_mysql).fetch_all(&mut **conn).await,
            }
        };
        decode(within(PATIENCE * 2, rows).await?)
    }
}

/// The file holds children's names and the signing secret, so only its owner may read it.
pub fn create_private(path: &std::path::Path) -> std::result::Result<(), OpenError> {
    let mut file = std::fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut file, 0o600);
    match file.write(true).create_new(true).open(path) {
        Err(error) if !path.exists() => Err(OpenError::Unreachable(format!("{}: {error}", path.display()))),
        _ => Ok(()),
    }
}

pub async fn within<T>(limit: Duration, work: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    let late = |_| Err(sqlx::Error::Io(std::io::Error::new(std::io::ErrorKind::TimedOut, "no answer in time")));
    tokio::time::timeout(limit, work).await.unwrap_or_else(late)
}

impl Conn {
    pub fn is_sqlite(&self) -> bool {
        matches!(self, Self::Sqlite(_))
    }

    /// Returns the number of rows matched.
    pub async fn execute(&mut self, sql: &Sql) -> sqlx::Result<u64> {
        match self {
            Self::Sqlite(conn) => bound!(sql).execute(conn).await.map(|done| done.rows_affected()),
            Self::MySql(conn) => bound!(sql).execute(conn).await.map(|done| done.rows_affected()),
        }
    }

    pub async fn rows(&mut self, sql: &Sql) -> sqlx::Result<Vec<Vec<Value>>> {
        match self {
            Self::Sqlite(conn) => bound!(sql).try_map(from_sqlite).fetch_all(conn).await,
            Self::MySql(conn) => bound!(sql).try_map(from_mysql).fetch_all(conn).await,
        }
    }

    /// Runs statements that have no placeholders.
    pub async fn script(&mut self, text: &str) -> sqlx::Result<()> {
        match self {
            Self::Sqlite(conn) => sqlx::raw_sql(AssertSqlSafe(text)).execute(conn).await.map(drop),
            Self::MySql(conn) => sqlx::raw_sql(AssertSqlSafe(text)).execute(conn).await.map(drop),
        }
    }

    pub async fn begin(&mut self) -> sqlx::Result<()> {
        self.script(if self.is_sqlite() { "BEGIN IMMEDIATE" } else { "BEGIN" }).await
    }

    /// A failure to say goodbye harms nothing.
    pub async fn close(self) {
        let _ = match self {
            Self::Sqlite(conn) => conn.close().await,
            Self::MySql(conn) => conn.close().await,
        };
    }
}
