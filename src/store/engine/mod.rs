//! How SQL is run, batched, committed and migrated. It imports no other group.

pub mod change;
pub mod db;
pub mod loader;
pub mod merge;
pub mod migrate;
pub mod transfer;
pub mod value;
pub mod writer;
