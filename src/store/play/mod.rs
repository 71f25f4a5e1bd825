//! Sessions, turns, running counts and leaderboards. It may import `engine` and `identity`.

pub mod boards;
pub mod progress;
pub mod replies;
pub mod sessions;
