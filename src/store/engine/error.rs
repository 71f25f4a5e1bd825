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
