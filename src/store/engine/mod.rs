//! How SQL is run, batched, committed and migrated. It imports no other group.

mod change;
mod conn;
mod db;
mod error;
mod format;
mod inline;
mod lease;
mod loader;
mod merge;
mod migrate;
mod pool;
mod record;
mod slices;
mod source;
mod sql;
#[cfg(test)]
mod testing;
mod transfer;
mod value;
mod writer;

pub use change::{Advance, Change, FreeStart, RaceCount, RaceStep};
pub use db::{Db, LONGEST_LIST};
pub use error::{OpenError, Result, StoreError};
pub use format::{Format, from_json, is_marked, to_json};
pub use lease::LEASE;
pub use loader::{Loader, Lookup};
pub use migrate::open;
pub(super) use record::record;
pub use record::{Record, Table, TableRow};
pub use slices::Slices;
pub(super) use sql::sql;
pub use sql::{Filter, Page, Sql};
pub use transfer::{back_up, copy};
pub(super) use value::stored_as_word;
pub use value::{FromValue, Value};
pub use writer::Writer;
