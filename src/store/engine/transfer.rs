//! Backing a SQLite database up, and moving one to MySQL.

use std::fs::File;
use std::path::Path;

use super::conn::Conn;
use super::db::Db;
use super::migrate;
use super::source::create_private;
use super::sql::{Sql, placeholders, sql};
use super::value::Value;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const PARTIAL: &str = ".arithmus-partial";
const LOCK: &str = "lock";
const ROWS_AT_ONCE: usize = 200;

/// Connects without creating or migrating, so that a backup taken before an upgrade is of the old
/// schema.
async fn existing(url: &str) -> Result<Conn> {
    let path = url
        .strip_prefix("sqlite:")
        .ok_or("the database must be SQLite; back MySQL up with its own tools")?;
    let path = path.strip_prefix("//").unwrap_or(path);
    let path = path.split('?').next().unwrap_or_default();
    if !Path::new(path).is_file() {
        return Err(format!("there is no database at {path}").into());
    }
    Ok(Db::at(url).await?.connect().await?)
}

async fn texts(conn: &mut Conn, query: Sql) -> Result<Vec<String>> {
    Ok(conn.rows(&query).await?.column()?)
}

pub async fn back_up(url: &str, file: &Path) -> Result<()> {
    let source = existing(url).await?;
    if file.exists() {
        return Err(format!("{} exists already; choose a new file", file.display()).into());
    }
    let folder = std::path::absolute(file)?.with_file_name("");
    remove_abandoned(&folder)?;
    // Only a whole, checked backup ever has the final name. Until then it is in a folder of its
    // own, which goes however this future ends.
    let partial = tempfile::Builder::new()
        .suffix(PARTIAL)
        .tempdir_in(&folder)?;
    let lock = File::create(partial.path().join(LOCK))?;
    lock.lock()?;
    let copy = partial.path().join("copy");
    create_private(&copy)?;
    write_backup(source, &copy.to_string_lossy()).await?;
    File::options().write(true).open(&copy)?.sync_all()?;
    Ok(std::fs::rename(copy, file)?)
}

/// A backup that was killed outright leaves its folder. One that is still running holds a lock.
fn remove_abandoned(folder: &Path) -> Result<()> {
    let unreadable = |error| format!("{}: {error}", folder.display());
    for entry in std::fs::read_dir(folder).map_err(unreadable)? {
        let path = entry?.path();
        let is_free = || File::open(path.join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok());
        if path.to_string_lossy().ends_with(PARTIAL) && is_free() {
            std::fs::remove_dir_all(path)?;
        }
    }
    Ok(())
}

async fn write_backup(mut source: Conn, partial: &str) -> Result<()> {
    source.execute(&sql!("VACUUM INTO ?", partial)).await?;
    source.execute(&sql!("ATTACH ? AS backup", partial)).await?;
    let verdict = texts(&mut source, sql!("PRAGMA backup.integrity_check")).await?;
    source.close().await;
    if verdict != ["ok"] {
        return Err(format!("the backup failed its check: {}", verdict.join("; ")).into());
    }
    Ok(())
}

/// Copies in one transaction, reading each batch back before going on. Returns the number of rows.
pub async fn copy(from: &str, to: &str) -> Result<usize> {
    existing(from).await?.close().await;
    if to.starts_with("sqlite:") {
        return Err("the target must be MySQL; `arithmus backup` copies to SQLite".into());
    }
    let mut source = migrate::open(from).await?.connect().await?;
    let mut target = migrate::open(to).await?.connect().await?;
    let users = target.rows(&sql!("SELECT id FROM users LIMIT 1")).await?;
    if !users.rows.is_empty() {
        return Err("the target database has users already; give an empty one".into());
    }
    // The write lock keeps a server that is still running from acknowledging moves that the copy
    // would miss.
    source.begin().await?;
    target.begin().await?;
    target
        .script("DELETE FROM settings; DELETE FROM schools")
        .await?;
    let mut total = 0;
    // Tables were created parents first.
    let tables = sql!(
        "SELECT name FROM sqlite_master \
         WHERE type = 'table' AND name <> 'schema_migrations' AND name NOT LIKE 'sqlite%' \
         ORDER BY rowid"
    );
    for table in texts(&mut source, tables).await? {
        total += copy_table(&mut source, &mut target, &table).await?;
    }
    target.script("COMMIT").await?;
    Ok(total)
}

async fn copy_table(source: &mut Conn, target: &mut Conn, table: &str) -> Result<usize> {
    let key = sql!(
        "SELECT name FROM pragma_table_info(?) WHERE pk > 0 ORDER BY pk",
        table
    );
    let key = texts(source, key).await?;
    let rest = sql!("SELECT name FROM pragma_table_info(?) WHERE pk = 0", table);
    let rest = texts(source, rest).await?;
    let key_size = key.len();
    let columns = [key.as_slice(), &rest].concat().join(", ");
    let key = key.join(", ");
    let select = |condition: String, args| {
        let text = format!(
            "SELECT {columns} FROM {table} {condition} ORDER BY {key} LIMIT {ROWS_AT_ONCE}"
        );
        Sql::generated(text, args)
    };

    let mut page = select(String::new(), vec![]);
    let mut copied = 0;
    loop {
        let rows = source.rows(&page).await?.rows;
        let Some(last) = rows.last() else {
            return Ok(copied);
        };
        let values = placeholders(last.len(), rows.len());
        let insert = format!("INSERT INTO {table} ({columns}) VALUES {values}");
        target
            .execute(&Sql::generated(insert, rows.concat()))
            .await?;

        let same_keys = format!("WHERE ({key}) IN ({})", placeholders(key_size, rows.len()));
        let keys = rows
            .iter()
            .flat_map(|row| row[..key_size].to_vec())
            .collect();
        let read_back = target.rows(&select(same_keys, keys)).await?.rows.concat();
        let written = rows.concat().into_iter().map(as_mysql_reads_it);
        if !written.eq(read_back) {
            let fault =
                format!("table {table} didn't read back as it was written, so nothing was copied");
            return Err(fault.into());
        }
        let after_last = format!("WHERE ({key}) > {}", placeholders(key_size, 1));
        page = select(after_last, last[..key_size].to_vec());
        copied += rows.len();
    }
}

fn as_mysql_reads_it(value: Value) -> Value {
    match value {
        Value::Text(text) => Value::Bytes(text.into()),
        other => other,
    }
}
