//! Routes for an LMS: the pages of a launch, and the JSON that manages it.

pub mod launch;
pub mod management;
pub mod pages;
