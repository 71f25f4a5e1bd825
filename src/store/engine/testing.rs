//! A real database for one test: SQLite, or MySQL when `ARITHMUS_TEST_MYSQL_URL` names a server.

use std::sync::Arc;

use sqlx::{AssertSqlSafe, Connection, MySqlConnection};
use tempfile::TempDir;
use uuid::Uuid;

use super::change::{Advance, Change};
use super::db::Db;
use super::migrate;
use super::record::record;
use super::sql::{Sql, sql};
use super::value::FromValue;
use crate::games::{Standing, Status};
use crate::model::{Id, SessionId, UserId, now};

const APPEND_DIGIT: &str = "number = number * 10 + excluded.number";

record! {
    /// Merging appends a digit, which shows the order in which the rows came.
    pub struct Note in "notes" merging APPEND_DIGIT {
        pub id: u32,
        pub number: u32,
    }
}

pub struct TestDb {
    pub db: Arc<Db>,
    url: String,
    _folder: TempDir,
}

impl TestDb {
    pub async fn empty() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let url = match std::env::var("ARITHMUS_TEST_MYSQL_URL") {
            Ok(server) => format!("{server}/test_{}", Uuid::new_v4().simple()),
            Err(_) => format!("sqlite://{}", folder.path().join("test.db").display()),
        };
        let db = Arc::new(Db::at(&url).await.unwrap());
        Self {
            db,
            url,
            _folder: folder,
        }
    }

    /// Today's schema, and a table of [`Note`]s.
    pub async fn migrated() -> Self {
        let test = Self::empty().await;
        migrate::open(&test.url).await.unwrap();
        test.run(sql!(
            "CREATE TABLE notes (id BIGINT NOT NULL PRIMARY KEY, number BIGINT NOT NULL)"
        ))
        .await;
        test
    }

    pub async fn run(&self, sql: Sql) {
        let mut conn = self.db.connect().await.unwrap();
        conn.execute(&sql).await.unwrap();
        conn.close().await;
    }

    pub async fn column<T: FromValue>(&self, sql: Sql) -> Vec<T> {
        self.db.column(sql).await.unwrap()
    }

    pub async fn notes(&self) -> Vec<u32> {
        self.column(sql!("SELECT number FROM notes ORDER BY id"))
            .await
    }

    /// An active session at version 0, with a user of its own.
    pub async fn session(&self) -> SessionId {
        let user_id = UserId::new();
        let id = SessionId::new();
        self.run(sql!(
            "INSERT INTO users (id, kind, role, realm_id, name, nickname, created_at, seen_at) \
             VALUES (?, 'guest', 'player', ?, '', '', 0, 0)",
            user_id,
            user_id
        ))
        .await;
        self.run(sql!(
            "INSERT INTO sessions (id, user_id, game, teaches, status, version, score, \
               ranked, created_at, wake_at, state) \
             VALUES (?, ?, '', 0, 'active', 0, 0, 0, 0, 1, '')",
            id,
            user_id
        ))
        .await;
        id
    }
}

/// The first move of a session.
pub fn first_move(id: SessionId, score: i64, status: Status) -> Change {
    let standing = Standing {
        status,
        score,
        ranked: true,
        version: 1,
        started_at: now(),
        finished_at: (status != Status::Active).then(now),
    };
    let advance = Advance {
        id,
        from_version: 0,
        state: format!("scored {score}"),
        standing,
    };
    Change {
        advance: Some(advance),
        ..Change::default()
    }
}

impl Drop for TestDb {
    fn drop(&mut self) {
        if self.db.is_sqlite() {
            return;
        }
        let (_, name) = self.url.rsplit_once('/').unwrap();
        let remove = async {
            let mut conn = MySqlConnection::connect(&self.url).await?;
            let statement = AssertSqlSafe(format!("DROP DATABASE {name}"));
            sqlx::raw_sql(statement).execute(&mut conn).await
        };
        // The test's own runtime is busy running this.
        std::thread::scope(|scope| {
            scope.spawn(|| drop(tokio::runtime::Runtime::new().unwrap().block_on(remove)));
        });
    }
}
