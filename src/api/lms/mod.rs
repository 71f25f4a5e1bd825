//! Routes for an LMS: the pages of a launch, and the JSON that manages it.

mod cookies;
pub mod launch;
pub mod management;
pub mod pages;
mod picker;
