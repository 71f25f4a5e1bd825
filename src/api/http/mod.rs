//! HTTP plumbing that every subject shares. It knows no route.

pub mod body;
pub mod callers;
pub mod metrics;
pub mod middleware;
pub mod problem;
pub mod query;
pub mod reply;
