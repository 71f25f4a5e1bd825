//! Playing, and a player's own record. It may import `core` and `identity`.

pub mod dice;
pub mod history;
pub mod leaderboards;
pub mod stats;
pub mod sessions;
pub mod tutor;
pub mod mastery;
pub mod report;
pub mod view;
