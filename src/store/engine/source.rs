//! Where connections to either engine come from, and how each is set up.

use std::path::Path;
use std::str::FromStr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use sqlx::mysql::MySqlConnectOptions;
use sqlx::sqlite::{SqliteConnectOptions, SqliteSynchronous};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, MySqlConnection};

use super::conn::{Conn, Link, PATIENCE, within};
use super::error::{OpenError, mysql_code};

/// Room for every batch size of the few statements that are batched.
const CACHED_STATEMENTS: usize = 300;
const UNKNOWN_DATABASE: u16 = 1049;
const UNKNOWN_VARIABLE: u16 = 1193;

pub struct Source {
    options: Options,
    /// Connections from an earlier era may lead to a server that has died or been demoted.
    era: AtomicU64,
}

enum Options {
    Sqlite(SqliteConnectOptions),
    MySql(MySqlConnectOptions),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Reading,
    /// It gives up on a locked row: at once on MariaDB, and after MySQL's least wait of a second.
    QuickWrites,
    Writes,
}

impl Source {
    /// Creates the database if need be, but leaves its schema as it is.
    pub async fn at(url: &str) -> Result<Self, OpenError> {
        let options = match url.split_once(':') {
            Some(("sqlite", path)) if path.contains(":memory:") || path.contains("mode=memory") => {
                return Err(OpenError::InMemory);
            }
            Some(("sqlite", path)) if !path.trim_start_matches('/').is_empty() => {
                Options::Sqlite(sqlite(url)?)
            }
            Some(("mysql" | "mariadb", _)) => Options::MySql(mysql(url).await?),
            _ => return Err(OpenError::BadUrl),
        };
        Ok(Self {
            options,
            era: AtomicU64::new(0),
        })
    }

    pub fn is_sqlite(&self) -> bool {
        matches!(self.options, Options::Sqlite(_))
    }

    pub async fn connect(&self, purpose: Purpose) -> sqlx::Result<Conn> {
        let era = self.era.load(Ordering::Relaxed);
        match &self.options {
            Options::Sqlite(options) => {
                let mut conn = Conn::new(Link::Sqlite(options.connect().await?), era);
                if purpose == Purpose::Reading {
                    // Every write empties a reader's cache, so a large one would only take memory.
                    conn.script("PRAGMA cache_size = -400").await?;
                }
                Ok(conn)
            }
            Options::MySql(options) => {
                let connect = async {
                    let mut conn = Conn::new(Link::MySql(connect_to_mysql(options).await?), era);
                    set_up(&mut conn, purpose).await?;
                    Ok(conn)
                };
                within(PATIENCE, connect).await
            }
        }
    }

    pub fn trusts(&self, conn: &Conn) -> bool {
        conn.era == self.era.load(Ordering::Relaxed)
    }

    /// Has every connection that is open now replaced before its next use.
    pub fn distrust_all(&self) {
        self.era.fetch_add(1, Ordering::Relaxed);
    }
}

fn sqlite(url: &str) -> Result<SqliteConnectOptions, OpenError> {
    let options = SqliteConnectOptions::from_str(url).map_err(|_| OpenError::BadUrl)?;
    create_private(options.get_filename())?;
    Ok(options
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
        .disable_statement_logging())
}

async fn mysql(url: &str) -> Result<MySqlConnectOptions, OpenError> {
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
    Ok(options)
}

/// A database that was just made on one Galera node takes a moment to reach the others.
async fn connect_to_mysql(options: &MySqlConnectOptions) -> sqlx::Result<MySqlConnection> {
    for _ in 0..40 {
        match options.connect().await {
            Err(error) if mysql_code(&error) == Some(UNKNOWN_DATABASE) => {}
            result => return result,
        }
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    options.connect().await
}

async fn set_up(conn: &mut Conn, purpose: Purpose) -> sqlx::Result<()> {
    // Guards must see the latest commit, and no gap locks are wanted.
    conn.script("SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED")
        .await?;
    // Only MariaDB reads what is in `/*M! */`.
    let lock_wait = match purpose {
        Purpose::QuickWrites => "SET innodb_lock_wait_timeout = 1 /*M! - 1 */",
        Purpose::Reading | Purpose::Writes => "SET innodb_lock_wait_timeout = 5",
    };
    conn.script(lock_wait).await?;
    // A Galera node otherwise answers before it has applied what the others have committed.
    match conn.script("SET wsrep_sync_wait = 1").await {
        Err(error) if mysql_code(&error) == Some(UNKNOWN_VARIABLE) => Ok(()),
        result => result,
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
pub fn create_private(path: &Path) -> Result<(), OpenError> {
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
