//! One connection to either engine: running a statement, and reading what it finds.

use std::io;
use std::time::Duration;

use sqlx::mysql::MySqlRow;
use sqlx::pool::PoolConnection;
use sqlx::sqlite::SqliteRow;
use sqlx::{
    AssertSqlSafe, Column, Connection, Decode, MySql, MySqlConnection, Row, Sqlite,
    SqliteConnection, TypeInfo, ValueRef,
};

use super::record::Rows;
use super::sql::Sql;
use super::value::Value;

/// How long to wait for a connection or a lock.
pub const PATIENCE: Duration = Duration::from_secs(5);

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

impl Reader {
    pub async fn rows(&mut self, sql: &Sql) -> sqlx::Result<Rows> {
        let rows = async {
            match self {
                Self::Sqlite(conn) => read(bound!(sql).fetch_all(&mut **conn).await?, sqlite_cell),
                Self::MySql(conn) => read(bound!(sql).fetch_all(&mut **conn).await?, mysql_cell),
            }
        };
        within(PATIENCE * 2, rows).await
    }
}

impl Conn {
    pub fn is_sqlite(&self) -> bool {
        matches!(self, Self::Sqlite(_))
    }

    /// Returns the number of rows matched.
    pub async fn execute(&mut self, sql: &Sql) -> sqlx::Result<u64> {
        Ok(match self {
            Self::Sqlite(conn) => bound!(sql).execute(conn).await?.rows_affected(),
            Self::MySql(conn) => bound!(sql).execute(conn).await?.rows_affected(),
        })
    }

    pub async fn rows(&mut self, sql: &Sql) -> sqlx::Result<Rows> {
        match self {
            Self::Sqlite(conn) => read(bound!(sql).fetch_all(conn).await?, sqlite_cell),
            Self::MySql(conn) => read(bound!(sql).fetch_all(conn).await?, mysql_cell),
        }
    }

    /// Runs statements that have no placeholders.
    pub async fn script(&mut self, text: &'static str) -> sqlx::Result<()> {
        match self {
            Self::Sqlite(conn) => sqlx::raw_sql(text).execute(conn).await.map(drop),
            Self::MySql(conn) => sqlx::raw_sql(text).execute(conn).await.map(drop),
        }
    }

    pub async fn begin(&mut self) -> sqlx::Result<()> {
        let begin = match self {
            Self::Sqlite(_) => "BEGIN IMMEDIATE",
            Self::MySql(_) => "BEGIN",
        };
        self.script(begin).await
    }

    /// A failure to say goodbye harms nothing.
    pub async fn close(self) {
        let _ = match self {
            Self::Sqlite(conn) => conn.close().await,
            Self::MySql(conn) => conn.close().await,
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
