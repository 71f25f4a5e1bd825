//! Classes, rosters, set work and what a teacher sees. It may import any group but `district`,
//! `events` and `lms`.

pub mod announcements;
pub mod cards;
pub mod classes;
mod erasure;
pub mod export;
pub mod handover;
mod history;
pub mod joining;
pub mod keepers;
pub mod launches;
pub mod moves;
pub mod parents;
pub mod pupils;
pub mod register;
pub mod reports;
pub mod rollover;
pub mod roster;
pub mod teachers;
pub mod work;
