//! Playing, and a player's own record. It may import `core` and `identity`.

pub mod dice;
pub mod history;
pub mod leaderboards;
pub mod marks;
pub mod mastery;
pub mod report;
pub mod sessions;
pub mod stats;
pub mod tutor;
pub mod view;
