//! Plumbing that every use case shares. It imports no other group.

pub mod caller;
pub mod error;
pub mod fields;
pub mod files;
pub mod list;
pub mod rates;
pub mod retry;
pub mod workers;
