//! One connection to either engine: running a statement, and reading what it finds.

use std::io;
use std::time::Duration;

use futures_util::TryStreamExt;
use futures_util::stream::BoxStream;
use sqlx::mysql::MySqlRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{
    AssertSqlSafe, Column, Connection, Decode, Either, Executor, MySqlConnection, Row, Sqlite,
    SqliteConnection, TypeInfo, ValueRef,
};

use super::inline;
use super::record::Rows;
use super::sql::{Sql, sql};
use super::value::Value;

/// How long to wait for a connection or a lock.
pub const PATIENCE: Duration = Duration::from_secs(5);

pub struct Conn {
    link: Link,
    /// The source's, when it was opened.
    pub(super) era: u64,
    pub(super) is_reused: bool,
}

pub enum Link {
    Sqlite(SqliteConnection),
    MySql(MySqlConnection),
}

/// What one statement did.
#[derive(Default)]
pub struct Ran {
    pub matched: u64,
    pub found: Rows,
}

macro_rules! bound {
    ($sql:expr) => {{
        let query = sqlx::query(AssertSqlSafe($sql.text()));
        $sql.args().iter().fold(query, |query, arg| match arg {
            Value::Null => query.bind(None::<i64>),
            Value::Int(n) => query.bind(n),
            Value::Text(text) => query.bind(text),
            Value::Bytes(bytes) => query.bind(bytes),
        })
    }};
}

/// Takes all the rows at once: freeing some while more are made would fight over SQLite's
/// allocator lock.
fn read<R: Row>(rows: Vec<R>, cell: fn(&R, usize) -> sqlx::Result<Value>) -> sqlx::Result<Rows> {
    let columns = rows.first().map(Row::columns).unwrap_or_default();
    let names = columns.iter().map(|column| column.name().into()).collect();
    let cells = |row: R| (0..row.len()).map(|at| cell(&row, at)).collect();
    let rows = rows.into_iter().map(cells).collect::<sqlx::Result<_>>()?;
    Ok(Rows { names, rows })
}

fn sqlite_cell(row: &SqliteRow, at: usize) -> sqlx::Result<Value> {
    let raw = row.try_get_raw(at)?;
    if raw.is_null() {
        return Ok(Value::Null);
    }
    let value = match raw.type_info().into_owned().name() {
        "INTEGER" => Decode::<Sqlite>::decode(raw).map(Value::Int),
        "BLOB" => Decode::<Sqlite>::decode(raw).map(Value::Bytes),
        _ => Decode::<Sqlite>::decode(raw).map(Value::Text),
    };
    value.map_err(sqlx::Error::Decode)
}

fn mysql_cell(row: &MySqlRow, at: usize) -> sqlx::Result<Value> {
    if row.column(at).type_info().name().contains("INT") {
        row.try_get_unchecked::<Option<i64>, _>(at).map(Value::from)
    } else {
        row.try_get_unchecked::<Option<Vec<u8>>, _>(at)
            .map(Value::from)
    }
}

/// A statement's rows are followed by word that it is done.
async fn gather<Done, R: Row>(
    mut results: BoxStream<'_, sqlx::Result<Either<Done, R>>>,
    cell: fn(&R, usize) -> sqlx::Result<Value>,
    matched: fn(Done) -> u64,
    ran: &mut Vec<Ran>,
) -> sqlx::Result<()> {
    let mut rows = Vec::new();
    while let Some(result) = results.try_next().await? {
        match result {
            Either::Right(row) => rows.push(row),
            Either::Left(done) => ran.push(Ran {
                matched: matched(done),
                found: read(std::mem::take(&mut rows), cell)?,
            }),
        }
    }
    Ok(())
}

impl Conn {
    pub(super) fn new(link: Link, era: u64) -> Self {
        Self {
            link,
            era,
            is_reused: false,
        }
    }

    pub fn is_sqlite(&self) -> bool {
        matches!(self.link, Link::Sqlite(_))
    }

    /// Runs statements in order until one fails, adding to `ran` what each did. On MySQL they take
    /// one round trip, unless they are very long.
    pub async fn run_all(&mut self, statements: &[&Sql], ran: &mut Vec<Ran>) -> sqlx::Result<()> {
        let mut rest = statements;
        while let [next, ..] = rest {
            let count = match &mut self.link {
                Link::Sqlite(conn) => {
                    let results = conn.fetch_many(bound!(next));
                    gather(results, sqlite_cell, |done| done.rows_affected(), ran).await?;
                    1
                }
                Link::MySql(conn) => {
                    let these = inline::all_that_fit(rest);
                    let results = match these {
                        [] => conn.fetch_many(bound!(next)),
                        _ => conn.fetch_many(AssertSqlSafe(inline::script(these.iter().copied()))),
                    };
                    gather(results, mysql_cell, |done| done.rows_affected(), ran).await?;
                    these.len().max(1)
                }
            };
            rest = &rest[count..];
        }
        Ok(())
    }

    pub async fn rows_of_all(&mut self, queries: &[Sql]) -> sqlx::Result<Vec<Rows>> {
        let mut ran = Vec::new();
        self.run_all(&Vec::from_iter(queries), &mut ran).await?;
        Ok(ran.into_iter().map(|ran| ran.found).collect())
    }

    /// Returns the number of rows matched.
    pub async fn execute(&mut self, sql: &Sql) -> sqlx::Result<u64> {
        Ok(match &mut self.link {
            Link::Sqlite(conn) => bound!(sql).execute(conn).await?.rows_affected(),
            Link::MySql(conn) => bound!(sql).execute(conn).await?.rows_affected(),
        })
    }

    pub async fn rows(&mut self, sql: &Sql) -> sqlx::Result<Rows> {
        match &mut self.link {
            Link::Sqlite(conn) => read(bound!(sql).fetch_all(conn).await?, sqlite_cell),
            Link::MySql(conn) => read(bound!(sql).fetch_all(conn).await?, mysql_cell),
        }
    }

    /// Runs statements that have no placeholders.
    pub async fn script(&mut self, text: &'static str) -> sqlx::Result<()> {
        match &mut self.link {
            Link::Sqlite(conn) => sqlx::raw_sql(text).execute(conn).await.map(drop),
            Link::MySql(conn) => sqlx::raw_sql(text).execute(conn).await.map(drop),
        }
    }

    pub fn beginning(&self) -> Sql {
        match self.link {
            Link::Sqlite(_) => sql!("BEGIN IMMEDIATE"),
            Link::MySql(_) => sql!("BEGIN"),
        }
    }

    pub async fn begin(&mut self) -> sqlx::Result<()> {
        self.run_all(&[&self.beginning()], &mut vec![]).await
    }

    /// A failure to say goodbye harms nothing.
    pub async fn close(self) {
        let _ = match self.link {
            Link::Sqlite(conn) => conn.close().await,
            Link::MySql(conn) => within(PATIENCE, conn.close()).await,
        };
    }
}

pub async fn within<T>(
    limit: Duration,
    work: impl Future<Output = sqlx::Result<T>>,
) -> sqlx::Result<T> {
    match tokio::time::timeout(limit, work).await {
        Ok(result) => result,
        Err(_) => Err(io::Error::new(io::ErrorKind::TimedOut, "no answer in time").into()),
    }
}
