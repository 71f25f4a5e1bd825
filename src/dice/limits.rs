//! The limits on notation.

pub const MAX_LENGTH: usize = 500;
pub const MAX_DEPTH: usize = 20;
pub const MAX_DICE: usize = 1000;
pub const MAX_SIDES: i64 = 10_000;
pub const MAX_TOTAL: i64 = 999_999_999_999_999;
pub const MAX_THROWS_PER_DIE: f64 = 100.5;
pub const MAX_THROWS: f64 = 10_000.0;
/// The roller stops a pool exploding only past a point that it has this chance of reaching.
pub const NEVER: f64 = 1e-30;
