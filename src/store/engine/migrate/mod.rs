//! Brings the schema up to date, safely when several processes start at once or one is killed.
//!
//! sqlx's own migrator takes no lock on SQLite, and refuses to start after MySQL was interrupted.

mod mysql;
mod scripts;
mod sqlite;

use scripts::MIGRATIONS;

use super::db::Db;
use super::error::OpenError;

/// Connects, creating and migrating the database as needed.
pub async fn open(url: &str) -> std::result::Result<Db, OpenError> {
    let db = Db::at(url).await?;
    if db.is_sqlite() {
        sqlite::migrate(&db, MIGRATIONS).await?;
    } else {
        mysql::migrate(&db, MIGRATIONS).await?;
    }
    Ok(db)
}
