//! What games are made from. It imports no game.

mod action;
mod asked;
mod attack;
mod context;
mod difficulty;
mod figures;
mod game;
mod grid;
mod guide;
mod outcome;
mod refusal;
mod sequence;
mod standing;
mod stopwatch;
mod turn;

pub use action::Action;
pub use asked::Asked;
pub use attack::{AttackType, RollOutcome};
pub use context::{Context, Rng};
pub use difficulty::Difficulty;
pub use figures::{Division, Figures, Marks, Particulars};
pub use game::{Boards, Game, Never, Picker, Pupil, RunningTotal, Statistics, Traits};
pub use grid::{Axis, Candidates, CompletedLine, Deduction, MoveOutcome, Position};
pub use guide::{GameLevel, Guide};
pub use outcome::{AnswerOutcome, Hint, Outcome};
pub use refusal::Refusal;
pub use sequence::{FixedRun, Sequence, Stakes};
pub use standing::{MAX_TURNS, Standing, Status};
pub use stopwatch::Stopwatch;
pub(crate) use turn::{Help, MarkedAnswer, NamedMistake, Turn, TurnKind};
