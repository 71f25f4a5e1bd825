//! Classes, assignments and reports. It may import any group but `lms`.

pub mod assignments;
pub mod class_reports;
pub mod classes;
pub mod keepers;
