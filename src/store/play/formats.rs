//! The formats of the JSON that games leave behind.
//!
//! To change what one of these types serialises to, append an upgrade that turns the old JSON into
//! the new. Adding a game, or a field that has a default, needs none.

use crate::store::engine::Format;

/// `sessions.state` and `race_games.state`: a `Play`.
pub const STATE: Format = Format {
    upgrades: &[words_may_be_keys],
};
/// `turns.body`: a `Turn`.
pub const TURN: Format = Format {
    upgrades: &[words_may_be_keys],
};
/// `learners.profile`: a `Learner`.
pub const LEARNER: Format = Format { upgrades: &[] };
/// `races.course`: a `Course`.
pub const COURSE: Format = Format { upgrades: &[] };
/// `rolls.body`: a `FreeRoll`.
pub const ROLL: Format = Format { upgrades: &[] };

/// From format 2, clues, feedback and hints are keys of the catalogue. A plain string in their
/// place is still read, and is shown as it is, so there is nothing to rewrite.
fn words_may_be_keys(data: serde_json::Value) -> Option<serde_json::Value> {
    Some(data)
}
