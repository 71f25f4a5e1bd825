//! Migrates MySQL a statement at a time, since it can't roll a schema change back.
//!
//! The one row of `migration_progress` says who is migrating and how many statements are done. It
//! is taken by compare-and-swap, which holds across a cluster, where `GET_LOCK` is local to a node.
//! Its holder keeps a heartbeat going, and is replaced if that stops. Each write to the row names
//! the holder, so one that was replaced while still alive finds out after its current statement.

use std::convert::Infallible;
use std::time::{Duration, Instant};

use tokio::time::sleep;
use uuid::Uuid;

use super::scripts::{self, Migration};
use crate::store::engine::conn::Conn;
use crate::store::engine::db::Db;
use crate::store::engine::error::{OpenError, StoreError, is_deadlock, mysql_code};
use crate::store::engine::record::record;
use crate::store::engine::sql::{Sql, sql};

const POLL: Duration = Duration::from_millis(50);
const HEARTBEAT: Duration = Duration::from_secs(1);
/// A holder whose heartbeat has stood still for this long is taken to be dead.
const SILENCE: Duration = Duration::from_secs(5);

const CREATE_PROGRESS: &str = "CREATE TABLE IF NOT EXISTS migration_progress (
    id BIGINT NOT NULL PRIMARY KEY,
    holder BINARY(16),
    heartbeat BIGINT NOT NULL,
    statements_done BIGINT NOT NULL
)";
const FIRST_PROGRESS: &str = "INSERT IGNORE INTO migration_progress VALUES (1, NULL, 0, 0)";
const BEAT: &str = "UPDATE migration_progress SET heartbeat = heartbeat + 1";

const NO_SUCH_TABLE: u16 = 1146;
const LOCK_WAIT_TIMEOUT: u16 = 1205;
/// What the server says to a schema change that it has made already.
const ALREADY_DONE: [u16; 10] = [
    1050,          // The table exists.
    1051,          // The table to drop doesn't.
    1054,          // Nor does the column to rename,
    1091,          // the column, index or constraint to drop,
    1176,          // the index to rename,
    NO_SUCH_TABLE, // or the table to rename.
    1060,          // The column exists,
    1061,          // or the index,
    1826,          // or the foreign key,
    3822,          // or the check.
];

record! {
    struct Progress {
        holder: Option<Uuid>,
        heartbeat: i64,
        /// Of the first migration that `schema_migrations` doesn't list.
        statements_done: u32,
    }
}

enum Stop {
    /// Another process got in the way. Look again.
    Overtaken,
    Failed(OpenError),
}

type Tried<T> = std::result::Result<T, Stop>;

impl From<sqlx::Error> for Stop {
    fn from(error: sqlx::Error) -> Self {
        if is_deadlock(&error) {
            Self::Overtaken
        } else {
            Self::Failed(error.into())
        }
    }
}

struct Migrator<'a> {
    conn: Conn,
    me: Uuid,
    migrations: &'a [Migration],
}

pub async fn migrate(db: &Db, migrations: &[Migration]) -> std::result::Result<(), OpenError> {
    let mut migrator = Migrator {
        conn: db.connect().await?,
        me: Uuid::new_v4(),
        migrations,
    };
    loop {
        match migrator.attempt(db).await {
            Ok(()) => break,
            Err(Stop::Failed(error)) => return Err(error),
            Err(Stop::Overtaken) => {
                migrator.conn.script("ROLLBACK").await?;
                sleep(POLL).await;
            }
        }
    }
    migrator.conn.close().await;
    Ok(())
}

impl<'a> Migrator<'a> {
    async fn attempt(&mut self, db: &Db) -> Tried<()> {
        if self.pending().await?.is_empty() {
            return Ok(());
        }
        for statement in [scripts::CREATE_VERSIONS, CREATE_PROGRESS, FIRST_PROGRESS] {
            self.conn.script(statement).await?;
        }
        while let Some(progress) = self.wait_for_turn().await? {
            let heartbeat = keep_beating(db, self.me);
            tokio::select! {
                finished = self.carry_on(progress) => finished?,
                never = heartbeat => match never {},
            }
        }
        Ok(())
    }

    async fn pending(&mut self) -> Tried<&'a [Migration]> {
        let version = match scripts::latest_version(&mut self.conn).await {
            Err(error) if mysql_code(&error) == Some(NO_SUCH_TABLE) => 0,
            version => version?,
        };
        scripts::after(version, self.migrations).map_err(Stop::Failed)
    }

    /// Takes the row and returns it as it was, unless another process does all the work first.
    /// Silence is timed by our own clock, so the replicas' clocks needn't agree.
    async fn wait_for_turn(&mut self) -> Tried<Option<Progress>> {
        let mut last_heartbeat = None;
        let mut heard_at = Instant::now();
        while !self.pending().await?.is_empty() {
            let progress = self.progress().await?;
            if last_heartbeat.replace(progress.heartbeat) != Some(progress.heartbeat) {
                heard_at = Instant::now();
            }
            let is_free = progress.holder.is_none_or(|holder| holder == self.me);
            if is_free || heard_at.elapsed() > SILENCE {
                let take = sql!(BEAT).then(sql!(
                    ", holder = ? WHERE heartbeat = ?",
                    self.me,
                    progress.heartbeat
                ));
                match self.conn.execute(&take).await {
                    Ok(1) => return Ok(Some(progress)),
                    // A holder that vanished keeps the row locked until MySQL drops its connection.
                    Err(error) if mysql_code(&error) != Some(LOCK_WAIT_TIMEOUT) => {
                        return Err(error.into());
                    }
                    _ => {}
                }
            }
            sleep(POLL).await;
        }
        Ok(None)
    }

    async fn progress(&mut self) -> Tried<Progress> {
        let rows = self
            .conn
            .rows(&sql!("SELECT * FROM migration_progress"))
            .await?;
        let unreadable =
            |error: StoreError| Stop::Failed(OpenError::Unreachable(error.to_string()));
        rows.records()
            .map_err(unreadable)?
            .pop()
            .ok_or(Stop::Overtaken)
    }

    /// Finishes the first pending migration.
    async fn carry_on(&mut self, from: Progress) -> Tried<()> {
        // A holder that never let go may have run one statement more than it counted.
        let mut in_doubt = from.holder.is_some();
        let mut done = from.statements_done;
        let Some(migration) = self.pending().await?.first() else {
            return self.while_holding(sql!(", holder = NULL")).await;
        };
        for statement in migration.mysql_statements().into_iter().skip(done as usize) {
            // A statement that changes rows commits together with its count, so it runs once.
            self.conn.begin().await?;
            match self.conn.script(statement).await {
                Ok(()) => {}
                Err(error) if in_doubt && is_already_done(&error) => {}
                Err(error) => return Err(self.give_up(error, in_doubt).await),
            }
            in_doubt = false;
            done += 1;
            self.while_holding(sql!(", statements_done = ?", done))
                .await?;
            self.conn.script("COMMIT").await?;
        }
        // Letting go with the same commit leaves the next migration's first statement in no doubt.
        self.conn.begin().await?;
        self.while_holding(sql!(", statements_done = 0, holder = NULL"))
            .await?;
        self.conn.execute(&migration.mark_as_applied()).await?;
        Ok(self.conn.script("COMMIT").await?)
    }

    /// Letting go tells the next start that the statement was not run, so that it doesn't take the
    /// same error for a sign of success. While that is in doubt, the row stays held.
    async fn give_up(&mut self, error: sqlx::Error, in_doubt: bool) -> Stop {
        if !is_deadlock(&error) && self.conn.script("ROLLBACK").await.is_ok() {
            let sets = if in_doubt {
                sql!("")
            } else {
                sql!(", holder = NULL")
            };
            if let Err(Stop::Overtaken) = self.while_holding(sets).await {
                return Stop::Overtaken;
            }
        }
        error.into()
    }

    async fn while_holding(&mut self, sets: Sql) -> Tried<()> {
        let update = sql!(BEAT)
            .then(sets)
            .then(sql!("WHERE holder = ?", self.me));
        match self.conn.execute(&update).await? {
            0 => Err(Stop::Overtaken),
            _ => Ok(()),
        }
    }
}

fn is_already_done(error: &sqlx::Error) -> bool {
    mysql_code(error).is_some_and(|code| ALREADY_DONE.contains(&code))
}

/// On a connection of its own, as a statement may take minutes. A missed beat only risks being
/// replaced, which is safe, so failures are passed over.
async fn keep_beating(db: &Db, me: Uuid) -> Infallible {
    let beat = sql!(BEAT).then(sql!("WHERE holder = ?", me));
    loop {
        sleep(HEARTBEAT).await;
        if let Ok(mut conn) = db.connect().await {
            drop(conn.execute(&beat).await);
            conn.close().await;
        }
    }
}

#[cfg(test)]
mod tests;
