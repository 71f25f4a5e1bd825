//! Classes, rosters, set work and what a teacher sees. It may import any group but `lms`.

pub mod assignments;
pub mod attempts;
pub mod class_reports;
pub mod classes;
pub mod gradebook;
pub mod grades;
mod matching;
pub mod options;
pub mod privacy;
pub mod pupils;
pub mod roster;
