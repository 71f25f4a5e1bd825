//! Reads a problem as people type it.

mod arithmetic;
mod error;
mod phrases;

pub use error::{ExpressionError, MAX_DEPTH, MAX_LENGTH};
pub use phrases::read_task;
