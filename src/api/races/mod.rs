//! `/v1/races`: hosting, joining and following a live race.

mod controls;
mod following;
mod records;
mod results;

pub use controls::*;
pub use following::*;
pub use records::*;
pub use results::*;
