//! Arithmus: fill a 5 × 5 board from its line sums, cage products, centre digit and corner clues.

mod board;
mod chain;
mod clues;
mod generate;
mod hint;
mod reasoning;
mod solver;
mod state;
mod told;
mod view;

use board::{CELLS, CENTER};
use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use state::POINTS_BY_TRY;
pub(crate) use state::Puzzle;
use utoipa::ToSchema;
pub use view::{Cage, Cell, CellStatus, Clue, LineSum, PuzzlePoints, PuzzleSession};

use super::kit::{
    Action, Boards, Context, Division, Figures, Game, Guide, Marks, Never, Picker, Pupil, Refusal,
    Standing, Statistics, Traits, Turn,
};
pub use super::kit::{
    Axis, Candidates, CompletedLine, Deduction, Difficulty, MoveOutcome, Position,
};
use crate::locales::{Text, t};

const DEFAULT_SECONDS: i64 = 600;
const MAX_SECONDS: i64 = 3600;

#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PuzzleStart {
    pub difficulty: Option<Difficulty>,
    /// Any time but the default 600 makes the game unranked.
    #[schema(minimum = 10, maximum = 3600)]
    pub time_limit_seconds: Option<i64>,
}

impl PuzzleStart {
    pub fn with_difficulty(mut self, difficulty: Difficulty) -> Self {
        self.difficulty = Some(difficulty);
        self
    }

    pub fn with_time_limit_seconds(mut self, time_limit_seconds: i64) -> Self {
        self.time_limit_seconds = Some(time_limit_seconds);
        self
    }

    fn seconds(&self) -> Result<i64, Refusal> {
        let seconds = self.time_limit_seconds.unwrap_or(DEFAULT_SECONDS);
        Refusal::unless_within("time_limit_seconds", seconds, 10, MAX_SECONDS)
    }
}

impl Game for Puzzle {
    type Start = PuzzleStart;
    type View = PuzzleSession;
    type Question = Never;
    type Assigned = PuzzleStart;

    const TRAITS: Traits = Traits {
        called: t!(puzzle_called),
        teaches: false,
        can_quit: true,
        slow_to_start: true,
        boards: Boards::ByDifficulty,
        statistics: Statistics {
            perfect_lines: true,
            running_total: None,
        },
        picker: Picker {
            level_option: Some("difficulty"),
            labels: &[
                ("difficulty", t!(puzzle_label_difficulty)),
                ("time_limit_seconds", t!(puzzle_label_time_limit)),
            ],
        },
    };

    fn guide() -> Guide {
        Guide::new(
            "puzzle",
            t!(puzzle_title),
            t!(puzzle_welcome),
            t!(puzzle_rules),
        )
        .level("easy", t!(puzzle_easy), t!(puzzle_easy_description))
        .level("medium", t!(puzzle_medium), t!(puzzle_medium_description))
        .level("hard", t!(puzzle_hard), t!(puzzle_hard_description))
        .optional("difficulty", t!(puzzle_option_difficulty))
        .optional("time_limit_seconds", t!(puzzle_option_time_limit_seconds))
    }

    fn assign(options: PuzzleStart, pupil: &Pupil) -> Result<PuzzleStart, Refusal> {
        let seconds = options.seconds()? + i64::from(pupil.extra_puzzle_seconds);
        Ok(options.with_time_limit_seconds(seconds.min(MAX_SECONDS)))
    }

    fn start(
        options: PuzzleStart,
        standing: &mut Standing,
        context: &mut Context,
    ) -> Result<Self, Refusal> {
        let seconds = options.seconds()?;
        standing.ranked &= seconds == DEFAULT_SECONDS;
        let difficulty = options.difficulty.unwrap_or_default();
        let board = generate::board(difficulty, &mut context.rng);
        let clues = clues::for_corners(&board, &mut context.rng);
        let deadline = context.now + TimeDelta::seconds(seconds);
        Ok(Self {
            difficulty,
            board,
            clues,
            entries: Default::default(),
            hinted: None,
            told: None,
            deadline,
        })
    }

    fn apply(
        &mut self,
        action: &Action,
        standing: &mut Standing,
        context: &mut Context,
    ) -> Result<Turn, Refusal> {
        let cell_at = |row, col| -> Result<usize, Refusal> {
            let row: usize = Refusal::unless_within("row", row, 0, 4)?;
            let col: usize = Refusal::unless_within("col", col, 0, 4)?;
            Ok(row * 5 + col)
        };
        match *action {
            Action::Move { row, col, digit } => {
                let cell = cell_at(row, col)?;
                let digit = Refusal::unless_within("digit", digit, 0, 9)?;
                let outcome = self.enter(cell, digit, standing, context.now)?;
                self.refresh_hint();
                return Ok(Turn::Move(outcome));
            }
            Action::RubOut { row, col } => {
                self.rub_out(cell_at(row, col)?)?;
                return Ok(Turn::RubOut {
                    row: row as u8,
                    col: col as u8,
                });
            }
            Action::Hint => self.hint(),
            Action::HintStep => self.hint_step(),
            _ => return Err(Refusal::WrongAction(t!(puzzle_actions).as_str())),
        }
        standing.ranked = false;
        Ok(Turn::Hint(self.help().expect("a hint has just been given")))
    }

    fn view(&self, standing: &Standing, now: DateTime<Utc>) -> PuzzleSession {
        PuzzleSession::of(self, standing, now)
    }

    fn question(_: PuzzleSession) -> Option<Never> {
        None
    }

    fn figures(&self) -> Figures {
        Figures {
            division: Division::Difficulty(self.difficulty),
            marks: Some(Marks {
                earned: self.points_for_cells(),
                possible: (CELLS as u32 - 1) * POINTS_BY_TRY[0],
            }),
            questions_completed: None,
            perfect_lines: Some(self.perfect_lines()),
        }
    }

    fn summary(&self) -> Text {
        let level = match self.difficulty {
            Difficulty::Easy => t!(puzzle_easy),
            Difficulty::Medium => t!(puzzle_medium),
            Difficulty::Hard => t!(puzzle_hard),
        };
        let right = (0..CELLS).filter(|&cell| cell != CENTER && self.is_right(cell));
        t!(puzzle_summary, level, right = right.count())
    }

    fn marks_for(turn: &Turn) -> u32 {
        match turn {
            Turn::Move(outcome) => state::cell_points_in(outcome),
            _ => 0,
        }
    }

    /// Its corners' clues.
    fn samples(&self, _: &mut Context) -> Vec<String> {
        self.clues.iter().map(ToString::to_string).collect()
    }

    fn deadline(&self) -> Option<DateTime<Utc>> {
        Some(self.deadline)
    }

    fn clock(&mut self) -> Option<&mut DateTime<Utc>> {
        Some(&mut self.deadline)
    }
}
