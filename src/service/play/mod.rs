//! Playing, and a player's own record. It may import `core` and `identity`.

pub mod dice;
pub mod history;
pub mod leaderboards;
pub mod progress;
pub mod sessions;
pub mod tutor;
