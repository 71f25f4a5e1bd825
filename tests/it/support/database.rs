//! A database for one test, with direct access for what the API can't do, such as passing time.

use std::path::PathBuf;
use std::sync::OnceLock;

use sqlx::{AssertSqlSafe, Connection, MySqlConnection, Row, SqliteConnection};
use tempfile::TempDir;

/// The benchmark sets this to reach MySQL some other way.
pub static ROUTE_TO_MYSQL: OnceLock<String> = OnceLock::new();

pub fn mysql_server() -> Option<String> {
    let direct = || std::env::var("ARITHMUS_TEST_MYSQL_URL").ok();
    ROUTE_TO_MYSQL.get().cloned().or_else(direct)
}

pub struct Database {
    pub url: String,
    folder: TempDir,
}

impl Database {
    pub fn new() -> Self {
        mysql_server().map_or_else(Self::sqlite, |server| Self::mysql(&server))
    }

    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self {
            url: format!("sqlite://{}", folder.path().join("test.db").display()),
            folder,
        }
    }

    pub fn mysql(server: &str) -> Self {
        Self {
            url: format!("{server}/test_{}", uuid::Uuid::new_v4().simple()),
            folder: tempfile::tempdir().unwrap(),
        }
    }

    /// Makes the empty MySQL database, as the server would on its first start.
    pub fn create(&self) {
        let (server, name) = self.url.rsplit_once('/').unwrap();
        let mut other = Self::sqlite();
        other.url = format!("{server}/information_schema");
        other.sql(&format!("CREATE DATABASE {name}"));
        other.url.clear();
    }

    pub fn is_mysql(&self) -> bool {
        self.url.starts_with("mysql")
    }

    /// A path in this test's own folder.
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Runs statements, and returns every cell as bytes.
    pub fn sql(&self, text: &str) -> Vec<Vec<Vec<u8>>> {
        self.try_sql(text).unwrap()
    }

    fn try_sql(&self, text: &str) -> sqlx::Result<Vec<Vec<Vec<u8>>>> {
        macro_rules! run {
            ($connection:ty) => {{
                let mut connection = <$connection>::connect(&self.url).await?;
                if self.is_mysql() {
                    // For a Galera cluster. Any other server refuses it.
                    let catch_up = sqlx::raw_sql("SET wsrep_sync_wait = 15");
                    drop(catch_up.execute(&mut connection).await);
                }
                let rows = sqlx::raw_sql(AssertSqlSafe(text))
                    .fetch_all(&mut connection)
                    .await?;
                connection.close().await?;
                let cells = rows.iter().map(|row| {
                    let cell = |at| row.get_unchecked::<Option<Vec<u8>>, _>(at);
                    (0..row.len())
                        .map(|at| cell(at).unwrap_or_default())
                        .collect()
                });
                Ok(cells.collect())
            }};
        }
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        runtime.block_on(async {
            if self.is_mysql() {
                run!(MySqlConnection)
            } else {
                run!(SqliteConnection)
            }
        })
    }

    /// Opens a MySQL transaction with this query, and keeps its locks while the result lives.
    pub fn hold(&self, query: &str) -> impl Sized + use<> {
        let runtime = tokio::runtime::Runtime::new().unwrap();
        let read = AssertSqlSafe(format!(
            "SET TRANSACTION ISOLATION LEVEL READ COMMITTED; BEGIN; {query}"
        ));
        let connection = runtime.block_on(async {
            let mut connection = MySqlConnection::connect(&self.url).await.unwrap();
            sqlx::raw_sql(read).execute(&mut connection).await.unwrap();
            connection
        });
        (connection, runtime)
    }

    /// Whether an `ALTER` is waiting for a table that is held. MySQL queues new readers behind it.
    pub fn is_waiting_to_alter(&self, table: &str) -> bool {
        self.try_sql(&format!("SET lock_wait_timeout = 1; SELECT 1 FROM {table}"))
            .is_err_and(|error| error.to_string().contains("Lock wait timeout"))
    }

    pub fn texts(&self, query: &str) -> Vec<String> {
        self.sql(query)
            .into_iter()
            .flatten()
            .map(|cell| String::from_utf8_lossy(&cell).into())
            .collect()
    }

    pub fn number(&self, query: &str) -> i64 {
        self.texts(query)[0].parse().unwrap()
    }

    pub fn tables(&self) -> Vec<String> {
        self.texts(if self.is_mysql() {
            "SHOW TABLES"
        } else {
            "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name"
        })
    }

    /// The tables in which any cell holds these bytes.
    pub fn tables_holding(&self, needle: impl AsRef<[u8]>) -> Vec<String> {
        let needle = needle.as_ref();
        let holds = |table: &String| {
            self.sql(&format!("SELECT * FROM {table}"))
                .iter()
                .flatten()
                .any(|cell| cell.windows(needle.len()).any(|part| part == needle))
        };
        self.tables().into_iter().filter(holds).collect()
    }

    /// Makes a puzzle's time run out, by moving its deadline back to its start.
    pub fn run_clock_out(&self, session: &serde_json::Value) {
        let id = session["id"].as_str().unwrap().replace('-', "");
        let deadline = &session["deadline"];
        self.sql(&format!(
            "UPDATE sessions SET state = REPLACE(state, '{deadline}', '{}'), \
             wake_at = created_at WHERE id = X'{id}'",
            session["created_at"]
        ));
    }

    /// Moves every time in a game's state, as if the server's clock had moved the other way.
    pub fn shift_times(&self, session: &serde_json::Value, by: chrono::TimeDelta) {
        let id = session["id"].as_str().unwrap().replace('-', "");
        let whose = format!("WHERE id = X'{id}'");
        let state = self.texts(&format!("SELECT state FROM sessions {whose}"));
        let shift = |piece: &str| match piece.parse::<chrono::DateTime<chrono::Utc>>() {
            Ok(time) => (time + by).to_rfc3339(),
            Err(_) => piece.into(),
        };
        let shifted = Vec::from_iter(state[0].split('"').map(shift)).join("\"");
        self.sql(&format!("UPDATE sessions SET state = '{shifted}' {whose}"));
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if self.is_mysql() {
            drop(self.try_sql(&format!(
                "DROP DATABASE {}",
                self.url.rsplit('/').next().unwrap()
            )));
        }
    }
}
