//! Places on a grid of digits, and what comes of filling one.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A cell's place, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct Position {
    pub row: u8,
    pub col: u8,
}

/// How a digit was judged.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct MoveOutcome {
    pub row: u8,
    pub col: u8,
    pub digit: u8,
    pub correct: bool,
    /// The change in score, with any line and time bonuses.
    pub points: i64,
    pub lines_completed: Vec<CompletedLine>,
    /// 0 until the last move.
    pub time_bonus: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct CompletedLine {
    pub axis: Axis,
    pub index: u8,
    pub perfect: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Axis {
    Row,
    Col,
}

/// One step of reasoning about the board, in about 30 words or fewer. Its text counts rows and
/// columns from 1.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Deduction {
    pub technique: &'static str,
    pub text: String,
    /// The cells to look at.
    pub cells: Vec<Position>,
    /// What the open ones among them could still hold. The last step leaves the player to choose,
    /// so it has them as they were before it, and leaves out a cell that has only one.
    pub candidates: Vec<Candidates>,
}

/// The digits that one cell could still hold.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Candidates {
    pub row: u8,
    pub col: u8,
    pub digits: Vec<u8>,
    /// Those that this step rules out.
    pub crossed_off: Vec<u8>,
}
