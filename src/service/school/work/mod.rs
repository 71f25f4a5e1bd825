//! Work that a teacher sets, attempts at it, and their grades.

pub mod allowances;
pub mod assignments;
pub mod attempts;
pub mod forms;
pub mod grades;
pub mod marksheet;
pub mod options;
mod setting;
pub mod sheets;
pub mod titles;
