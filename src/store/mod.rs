//! All the SQL. Each query is written once, for SQLite and MySQL alike.
//!
//! Reads are methods of [`Store`]. A write is plain data, a [`Change`], which [`Store::commit`] makes durable whole
//! or not at all. A change carries guards for what it assumed; if one fails, the caller reads again and decides again.

mod engine;
mod identity;
mod lms;
mod play;
mod purge;
mod school;

use std::sync::Arc;

use engine::db::Db;
use engine::loader::Loader;
use engine::value::sql;

pub use identity::accounts::{AccountKind, Login, Role, User};
pub use school::assignments::{Assignment, Attempt, Grading};
pub use play::boards::{Best, Board};
pub use engine::change::Change;
pub use school::classes::{Class, Member, MemberRole};
pub use engine::db::OpenError;
pub use lms::platforms::{Course, Deployment, Link, Platform, SigningKey, Ticket};
pub use lms::outbox::{Delivered, DueGrade, GradeDelivery};
pub use play::progress::{GameTotals, Tally, TallyKind};
pub use identity::schools::{ApiKey, DEFAULT_SCHOOL, Identity, IdentityKind, School};
pub use play::sessions::{AttemptRef, SessionFilter, SessionRecord, SessionSummary, Turn, TurnKind};
pub use engine::transfer::{back_up, copy};
pub use engine::value::{Time, now};


pub type Result<T> = std::result::Result<T, StoreError>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// A guard, unique key or foreign key failed. Nothing was written.
    #[error("the data changed meanwhile")]
    Conflict,
    #[error("too many requests are waiting for the database")]
    Overloaded,
    #[error("{0}")]
    Unavailable(String),
    #[error("stored data can't be read: {0}")]
    Corrupt(String),
}

/// Which rows of a list to return: up to `limit`, after the row that `cursor` names.
pub struct Page<C> {
    pub limit: i64,
    pub cursor: Option<C>,
}

impl<C> Page<C> {
    pub const ALL: Self = Self { limit: i64::MAX, cursor: None };
}

pub struct Store {
    db: Arc<Db>,
    writer: engine::writer::Writer,
    logins: Loader<Login>,
    sessions: Loader<play::sessions::SessionRow>,
}

impl Store {
    /// Connects, creating and migrating the database as needed.
    pub async fn open(url: &str) -> std::result::Result<Self, OpenError> {
        let db = Arc::new(Db::open(url).await?);
        Ok(Self {
            writer: engine::writer::Writer::start(&db),
            logins: Loader::start(&db, identity::accounts::LOGINS, |login| login.id),
            sessions: Loader::start(&db, play::sessions::SESSIONS, |session| session.id),
            db,
        })
    }

    /// Returns once the change is on disk.
    pub async fn commit(&self, change: Change) -> Result<()> {
        self.writer.commit(change).await
    }

    /// Checks that the database answers and, if the last write failed, that it takes writes again.
    pub async fn check(&self) -> Result<()> {
        self.db.all::<(String,)>(sql!("SELECT name FROM settings LIMIT 1")).await?;
        if self.writer.is_failing() {
            let mut probe = Change::default();
            probe.run(sql!("INSERT INTO settings (name, value) VALUES ('probe', ?)", " ".repeat(256 * 1024)));
            probe.run(sql!("DELETE FROM settings WHERE name = 'probe'"));
            self.commit(probe).await?;
        }
        Ok(())
    }

    /// A value that all replicas share. The first to ask supplies it.
    pub async fn setting(&self, name: &str, first_value: &str) -> Result<String> {
        loop {
            if let Some((value,)) = self.db.one(sql!("SELECT value FROM settings WHERE name = ?", name)).await? {
                return Ok(value);
            }
            let insert = Change::of(|change| {
                change.run(sql!("INSERT INTO settings (name, value) VALUES (?, ?)", name, first_value))
            });
            match self.commit(insert).await {
                Ok(()) | Err(StoreError::Conflict) => {}
                Err(error) => return Err(error),
            }
        }
    }

    pub async fn close(&self) {
        self.writer.close().await;
        self.db.close().await;
    }
}
