//! Sessions, turns, running counts and leaderboards. It may import `engine` and `identity`.

pub mod boards;
mod formats;
pub mod learners;
pub mod progress;
pub mod replies;
pub mod rolls;
pub mod sessions;
pub mod turns;
