//! What comes of an action, in words, as the player is told it.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use uuid::Uuid;

use super::attack::RollOutcome;
use super::grid::{Deduction, MoveOutcome, Position};
use crate::maths::{Mistake, Step};

#[derive(Debug, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Outcome {
    Answer(AnswerOutcome),
    Move(MoveOutcome),
    Roll(RollOutcome),
    Hint(Hint),
    Quit {},
    Next {},
    RubOut { row: u8, col: u8 },
}

/// How an answer was marked.
#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[non_exhaustive]
pub struct AnswerOutcome {
    pub question_id: Uuid,
    /// The question's number, from 1.
    pub number: u32,
    pub expression: String,
    /// The same for people, in the reader's locale.
    #[serde(default)]
    pub expression_text: String,
    /// The teacher's wording, if a worksheet's question had any.
    pub prompt: Option<String>,
    /// What was typed. In a quiz, the letter.
    pub answer: String,
    /// In a quiz, the value of the chosen option.
    pub value: Option<i64>,
    pub correct: bool,
    /// The change in score.
    pub points: i64,
    /// What to say to the child.
    pub feedback: String,
    /// The skill that the question practises, or `other` if it was set with only its answer.
    pub skill: String,
    /// Whether it was a first try made without a hint.
    pub unaided: bool,
    /// The time since the question was set or last tried.
    pub seconds: f64,
    /// Absent while the question is still open.
    pub right_answer: Option<String>,
    /// The same for people, in the reader's locale.
    pub right_answer_text: Option<String>,
    /// Absent unless a known faulty procedure gives this answer.
    pub mistake: Option<Mistake>,
    /// True for one of the tables check's practice questions, which count for nothing.
    pub practice: Option<bool>,
    /// True if the tables check had no answer in time.
    pub timed_out: Option<bool>,
    /// The working, after a wrong answer in a drill, practice or worksheet. History leaves it out.
    pub steps: Option<Vec<Step>>,
}

/// Help with the live problem or board.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Hint {
    /// What to say to the player.
    pub text: String,
    /// Whether asking `…/hints` again would show more, which in a puzzle is the digit.
    pub more: bool,
    /// Drill, practice and worksheet: the steps shown so far, the newest last.
    pub steps: Option<Vec<Step>>,
    /// Puzzle: the cell that can be worked out next.
    pub cell: Option<Position>,
    /// Puzzle: the technique that settles the cell, such as `last_cell`. More may be added.
    pub technique: Option<String>,
    /// Puzzle: the reasoning given so far, in order.
    pub deductions: Option<Vec<Deduction>>,
    /// Puzzle: how many of them are still to come from `…/hint-steps`.
    pub deductions_left: Option<u32>,
    /// Puzzle: the cell's digit, once it has been asked for.
    pub digit: Option<u8>,
    /// Puzzle, until then: the points that seeing it would forfeit, for the cell and for its lines.
    pub digit_cost: Option<i64>,
}
