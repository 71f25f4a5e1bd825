//! Routes for classes, pupils, assignments and reports.

pub mod assignments;
pub mod classes;
pub mod pupils;
pub mod reports;
