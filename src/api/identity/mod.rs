//! Routes for tokens, accounts, staff and API keys.

pub mod admin;
pub mod auth;
pub mod me;
