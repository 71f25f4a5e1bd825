//! The rules of a live race. It is no game of its own: each racer plays practice or a worksheet,
//! behind a [`Gate`] that the race's [`Course`] opens and shuts.

mod course;
mod gate;
mod rules;
mod standings;
#[cfg(test)]
mod tests;

pub use course::{Command, Course, Happening, Stage};
pub use gate::Gate;
pub use rules::{Pace, Rules};
pub use standings::{LEADERS, Score, places};
