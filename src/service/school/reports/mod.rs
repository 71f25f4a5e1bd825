//! What a class's teachers can read about how it is doing.

mod answers;
pub mod assignment;
pub mod class;
pub mod gradebook;
pub mod help;
pub mod pupil;
