//! Sessions, turns, running counts and leaderboards. It may import `engine` and `identity`.

pub mod boards;
pub mod formats;
pub mod learners;
pub mod progress;
pub mod racing;
pub mod replies;
pub mod rolls;
pub mod sessions;
pub mod turns;
