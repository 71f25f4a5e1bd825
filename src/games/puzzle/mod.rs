//! Arithmus: fill a 5 × 5 board from its line sums, cage products, centre digit and corner clues.

mod board;
mod clues;
mod generate;
mod hint;
mod solver;
mod state;
mod view;

use board::{CELLS, LINES};
use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use state::POINTS_BY_TRY;
pub(crate) use state::Puzzle;
use utoipa::ToSchema;
pub use view::{Cage, Cell, CellStatus, Clue, LineSum, PuzzleSession};

use super::kit::{
    Action, Boards, Context, Division, Figures, Game, Guide, Marks, Never, Picker, Pupil, Refusal,
    Standing, Statistics, Traits, Turn,
};
pub use super::kit::{Axis, CompletedLine, Deduction, Difficulty, MoveOutcome, Position};
use crate::locales::t;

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
            deadline,
        })
    }

    fn apply(
        &mut self,
        action: &Action,
        standing: &mut Standing,
        context: &mut Context,
    ) -> Result<Turn, Refusal> {
        match *action {
            Action::Move { row, col, digit } => {
                let row: usize = Refusal::unless_within("row", row, 0, 4)?;
                let col: usize = Refusal::unless_within("col", col, 0, 4)?;
                let digit = Refusal::unless_within("digit", digit, 0, 9)?;
                self.enter(row * 5 + col, digit, standing, context.now)
                    .map(Turn::Move)
            }
            Action::Hint => {
                standing.ranked = false;
                Ok(Turn::Hint(self.hint()))
            }
            _ => Err(Refusal::WrongAction(t!(puzzle_actions).as_str())),
        }
    }

    fn view(&self, standing: &Standing, now: DateTime<Utc>) -> PuzzleSession {
        PuzzleSession::of(self, standing.finished_at.unwrap_or(now))
    }

    fn question(_: PuzzleSession) -> Option<Never> {
        None
    }

    fn figures(&self) -> Figures {
        let perfect = LINES.into_iter().filter(|&line| self.is_perfect(line));
        Figures {
            division: Division::Difficulty(self.difficulty),
            marks: Some(Marks {
                earned: (0..CELLS).map(|cell| self.cell_points(cell)).sum(),
                possible: (CELLS as u32 - 1) * POINTS_BY_TRY[0],
            }),
            questions_completed: None,
            perfect_lines: Some(perfect.count() as u32),
        }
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
}
