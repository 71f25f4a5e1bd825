//! Migrates SQLite in one transaction, under its write lock.

use std::time::{Duration, Instant};

use super::scripts::{self, Migration};
use crate::store::engine::conn::Conn;
use crate::store::engine::db::Db;
use crate::store::engine::error::OpenError;

const WAIT: Duration = Duration::from_secs(60);

pub async fn migrate(db: &Db, migrations: &[Migration]) -> std::result::Result<(), OpenError> {
    let mut conn = db.connect().await?;
    lock(&mut conn).await?;
    conn.script(scripts::CREATE_VERSIONS).await?;
    for migration in scripts::after(scripts::latest_version(&mut conn).await?, migrations)? {
        conn.script(migration.sqlite).await?;
        conn.execute(&migration.mark_as_applied()).await?;
    }
    conn.script("COMMIT").await?;
    conn.close().await;
    Ok(())
}

/// Changing the journal mode gives up at once when another process holds the file.
async fn lock(conn: &mut Conn) -> sqlx::Result<()> {
    let started = Instant::now();
    while let Err(error) = conn
        .script("PRAGMA journal_mode = WAL; BEGIN IMMEDIATE")
        .await
    {
        let busy = error
            .as_database_error()
            .is_some_and(|error| error.message().contains("locked"));
        if !busy || started.elapsed() > WAIT {
            return Err(error);
        }
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    Ok(())
}
