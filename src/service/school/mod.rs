//! Classes, rosters, set work and what a teacher sees. It may import any group but `lms`.

pub mod assignments;
pub mod attempts;
pub mod cards;
pub mod class_reports;
pub mod classes;
mod erasure;
pub mod export;
pub mod gradebook;
pub mod grades;
pub mod handover;
pub mod keepers;
pub mod options;
pub mod pupils;
pub mod roster;
