//! Brings the schema up to date, safely when several processes start at once.
//!
//! sqlx's own migrator takes no lock on SQLite, and refuses to start after MySQL was interrupted part-way.

use std::time::{Duration, Instant};

use super::db::{Conn, OpenError};
use super::value::{Value, sql};

/// Append only. Each entry is the SQLite script, then the MySQL one.
const MIGRATIONS: &[(&str, &str)] = &[(
    include_str!("../../../migrations/sqlite/0001_initial.sql"),
    include_str!("../../../migrations/mysql/0001_initial.sql"),
)];

const WAIT: Duration = Duration::from_secs(60);

pub async fn run(conn: &mut Conn) -> Result<(), OpenError> {
    if conn.is_sqlite() {
        // Changing the journal mode gives up at once when another process holds the file.
        let started = Instant::now();
        while let Err(error) = conn.script("PRAGMA journal_mode = WAL; BEGIN IMMEDIATE").await {
            let busy = error.as_database_error().is_some_and(|error| error.message().contains("locked"));
            if !busy || started.elapsed() > WAIT {
                return Err(error.into());
            }
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
        apply(conn).await?;
        return Ok(conn.script("COMMIT").await?);
    }
    // The lock goes with the connection, so a crash frees it.
    let lock = sql!("SELECT GET_LOCK(LEFT(CONCAT('arithmus.', DATABASE()), 64), ?)", WAIT.as_secs() as i64);
    if conn.rows(&lock).await? != [[Value::Int(1)]] {
        return Err(OpenError::Unreachable("another process has been migrating it for a minute".into()));
    }
    apply(conn).await
}

async fn apply(conn: &mut Conn) -> Result<(), OpenError> {
    conn.script("CREATE TABLE IF NOT EXISTS schema_migrations (version BIGINT NOT NULL PRIMARY KEY)").await?;
    let latest = conn.rows(&sql!("SELECT MAX(version) FROM schema_migrations")).await?;
    let found = if let Value::Int(version) = latest[0][0] { version } else { 0 };
    let known = MIGRATIONS.len() as i64;
    if found > known {
        return Err(OpenError::Newer { found, known });
    }
    for (version, (sqlite, mysql)) in (1..=known).zip(MIGRATIONS).filter(|(version, _)| *version > found) {
        conn.script(if conn.is_sqlite() { sqlite } else { mysql }).await?;
        conn.execute(&sql!("INSERT INTO schema_migrations (version) VALUES (?)", version)).await?;
    }
    Ok(())
}
