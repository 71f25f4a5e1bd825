//! Sessions, turns, running counts and leaderboards. It may import `engine` and `identity`.

pub mod boards;
pub mod progress;
pub mod replies;
pub mod sessions;
mod formats;
pub mod learners;
pub mod rolls;
pub mod turns;
