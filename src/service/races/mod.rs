//! Live races. It may import `school` and what that imports.

mod access;
mod clock;
pub mod forms;
pub mod homework;
mod hosting;
pub mod joining;
pub mod live;
pub mod results;
mod review;
mod scene;
pub mod view;
