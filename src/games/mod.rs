//! The rules of every game, as state machines. Time and randomness are passed in.
//!
//! A [`Play`] is one game in progress. It serialises whole, with its answers, so it is for storage
//! only: what a player may see is its [`View`].
//!
//! ```
//! use arithmus::games::drill::DrillStart;
//! use arithmus::games::{Action, Context, Learner, Play, Status};
//! use arithmus::{chrono::Utc, rand};
//!
//! let mut learner = Learner::default();
//! let mut context = Context::new(Utc::now(), &mut rand::rng(), &mut learner);
//! let mut play = Play::start(DrillStart::new("abc", 2).into(), Some("monday"), &mut context)?;
//! play.apply(&Action::Quit, &mut context)?;
//! assert_eq!(play.standing().status, Status::Quit);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod battle;
pub mod drill;
pub mod practice;
pub mod puzzle;
pub mod quiz;
pub mod tables_check;
pub mod worksheet;

// In the order in which `GET /v1/games` lists them.
registry::games! { Quiz, Drill, Practice, Puzzle, Battle, Worksheet, TablesCheck }

pub(crate) mod kit;
mod play;
pub(crate) mod race;
pub(crate) mod registry;
#[cfg(test)]
mod tests;

pub use kit::{
    Action, AnswerOutcome, Context, Hint, MAX_TURNS, Outcome, Refusal, Standing, Status,
};
pub use play::Play;

pub use crate::maths::learner::Learner;
