//! Following a race as it happens. Replicas share nothing but the database: each reads a race once
//! for all of its own listeners.

pub mod following;
pub mod listeners;
pub mod news;
pub mod rooms;
mod watching;
