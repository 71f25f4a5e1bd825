//! Playing, and a player's own record. It may import `core` and `identity`.

pub mod advice;
pub mod dice;
pub mod history;
pub mod leaderboards;
pub mod locales;
pub mod marks;
pub mod mastery;
pub mod question_sets;
pub mod report;
pub mod sessions;
pub mod skills;
pub mod stats;
mod telling;
pub mod tutor;
pub mod view;
