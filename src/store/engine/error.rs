//! How the store fails.

use sqlx::mysql::MySqlDatabaseError;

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

impl StoreError {
    pub(super) fn stopping() -> Self {
        Self::Unavailable("the server is stopping".into())
    }
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("the database URL must look like sqlite://FILE or mysql://USER:PASSWORD@HOST/NAME")]
    BadUrl,
    #[error("an in-memory database would lose every score; give sqlite:// a file")]
    InMemory,
    #[error("can't open the database: {0}")]
    Unreachable(String),
    #[error(
        "the database is from a newer release (schema {found}; this one knows {known}); \
         upgrade arithmus"
    )]
    Newer { found: i64, known: i64 },
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        match error.as_database_error() {
            Some(cause) => Self::Unreachable(cause.message().into()),
            None => Self::Unreachable(error.to_string()),
        }
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match error.as_database_error() {
            Some(cause) if cause.is_unique_violation() || cause.is_foreign_key_violation() => {
                Self::Conflict
            }
            _ => Self::Unavailable(error.to_string()),
        }
    }
}

pub fn mysql_code(error: &sqlx::Error) -> Option<u16> {
    error
        .as_database_error()?
        .try_downcast_ref::<MySqlDatabaseError>()
        .map(MySqlDatabaseError::number)
}

/// A deadlock, or a cluster's write conflict: the transaction was rolled back and may simply be run
/// again.
pub fn is_deadlock(error: &sqlx::Error) -> bool {
    matches!(mysql_code(error), Some(1213 | 9007))
}

/// The statement gave up waiting for a row that someone else has locked.
pub fn is_locked(error: &sqlx::Error) -> bool {
    matches!(mysql_code(error), Some(1205 | 3572))
}

/// The connection is broken, or leads to a server that can't do the work.
pub fn is_lost(error: &sqlx::Error) -> bool {
    const NOT_IN_CLUSTER: u16 = 1047;
    const CLOSED_BY_SERVER: [u16; 4] = [1053, 1927, 3169, 4031];
    const READ_ONLY: [u16; 3] = [1290, 1792, 1836];
    match mysql_code(error) {
        Some(code) => {
            code == NOT_IN_CLUSTER || CLOSED_BY_SERVER.contains(&code) || READ_ONLY.contains(&code)
        }
        None => matches!(error, sqlx::Error::Io(_) | sqlx::Error::Protocol(_)),
    }
}
