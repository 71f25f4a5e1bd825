//! Classes, assignments and reports. It may import any group but `lms`.

pub mod allowances;
pub mod assignments;
pub mod attempts;
pub mod class_reports;
pub mod classes;
mod deletion;
pub mod keepers;
pub mod members;
pub mod question_sets;
mod terms;
