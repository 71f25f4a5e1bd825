//! Tabletop dice notation: reading it, rolling it and computing its odds.
//!
//! ```
//! use arithmus::dice::Notation;
//!
//! let ability = Notation::parse("4d6kh3")?;
//! assert!((3..=18).contains(&ability.roll(&mut rand::rng()).total));
//! assert!((ability.odds()?.mean - 15869.0 / 1296.0).abs() < 1e-12);
//! # Ok::<(), arithmus::dice::DiceError>(())
//! ```

mod bounds;
mod check;
mod cost;
mod distribution;
mod error;
mod exact;
mod keep;
mod limits;
mod notation;
mod odds;
mod parse;
mod pool;
mod roll;
mod tree;

pub use error::DiceError;
pub(crate) use limits::{MAX_DEPTH, MAX_DICE, MAX_LENGTH, MAX_SIDES};
pub use notation::Notation;
pub use odds::{Chance, Odds};
pub use roll::{Die, Group, GroupTotal, Pool, Rolled};
