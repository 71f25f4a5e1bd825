//! Live races, their racers and their events. It may import `play` and what that imports.

pub mod events;
pub mod racers;
pub mod records;
