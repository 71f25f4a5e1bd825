//! What the player sees of a puzzle.

use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::board::{CENTER, CORNERS, Line, position};
use super::solver::each;
use super::state::{PERFECT_LINE, Puzzle};
use crate::games::kit::{Difficulty, Hint, Position, Standing};
use crate::locales::Text;

#[skip_serializing_none]
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct PuzzleSession {
    pub difficulty: Difficulty,
    /// The given digit, which appears in every row and column.
    pub center: u8,
    /// Five rows of five.
    pub cells: Vec<Vec<Cell>>,
    pub rows: Vec<LineSum>,
    pub cols: Vec<LineSum>,
    pub cages: Vec<Cage>,
    pub clues: Vec<Clue>,
    pub deadline: DateTime<Utc>,
    /// Whole seconds, stopped when the game ends.
    pub seconds_left: i64,
    pub points: PuzzlePoints,
    /// The help given so far on a cell that is not yet right.
    pub hint: Option<Hint>,
    /// Once the game is over: five rows of five digits.
    pub solution: Option<Vec<Vec<u8>>>,
}

/// The parts of the score.
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct PuzzlePoints {
    pub cells: i64,
    pub perfect_lines: i64,
    pub time_bonus: i64,
}

#[skip_serializing_none]
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Cell {
    pub digit: Option<u8>,
    pub status: CellStatus,
    /// How many different digits have been tried here.
    pub tries: u32,
    /// The digit that a hint gave for this cell.
    pub hinted_digit: Option<u8>,
    /// The digits tried here, until the cell is right. Rubbing one out leaves it in this list.
    pub wrong_digits: Option<Vec<u8>>,
    /// What the cell earned, once it is right.
    pub points: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum CellStatus {
    Empty,
    Wrong,
    Correct,
    Given,
}

#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct LineSum {
    pub sum: u8,
    /// All five cells are right.
    pub complete: bool,
    /// All five were right first time.
    pub perfect: bool,
}

#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Cage {
    pub cells: Vec<Position>,
    pub product: u8,
}

#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct Clue {
    pub row: u8,
    pub col: u8,
    pub text: String,
}

impl PuzzleSession {
    pub(super) fn of(puzzle: &Puzzle, standing: &Standing, now: DateTime<Utc>) -> Self {
        let board = &puzzle.board;
        let cell = |at: usize| {
            let entry = &puzzle.entries[at];
            let (digit, status) = match entry.tried.last().copied().filter(|_| !entry.rubbed_out) {
                _ if at == CENTER => (Some(board.center()), CellStatus::Given),
                None => (None, CellStatus::Empty),
                digit if puzzle.is_right(at) => (digit, CellStatus::Correct),
                digit => (digit, CellStatus::Wrong),
            };
            let wrong = Some(puzzle.wrong_digits(at)).filter(|&any| any != 0);
            Cell {
                digit,
                status,
                tries: entry.tried.len() as u32,
                hinted_digit: puzzle.revealed_digit(at),
                wrong_digits: wrong
                    .filter(|_| !puzzle.is_right(at))
                    .map(|wrong| each(wrong).collect()),
                points: (status == CellStatus::Correct).then(|| puzzle.cell_points(at)),
            }
        };
        let sum = |line| LineSum {
            sum: board.sum(line),
            complete: puzzle.is_complete(line),
            perfect: puzzle.is_perfect(line),
        };
        let clue = |(Position { row, col }, text): (Position, &Text)| Clue {
            row,
            col,
            text: text.to_string(),
        };
        let cells = i64::from(puzzle.points_for_cells());
        let perfect_lines = PERFECT_LINE * i64::from(puzzle.perfect_lines());
        let is_active = standing.is_active();
        Self {
            difficulty: puzzle.difficulty,
            center: board.center(),
            cells: (0..5)
                .map(|row| Line::Row(row).cells().map(cell).into())
                .collect(),
            rows: (0..5).map(Line::Row).map(sum).collect(),
            cols: (0..5).map(Line::Col).map(sum).collect(),
            cages: board
                .cages
                .map(|cage| Cage {
                    cells: cage.map(position).into(),
                    product: board.product(cage),
                })
                .into(),
            clues: CORNERS
                .map(position)
                .into_iter()
                .zip(&puzzle.clues)
                .map(clue)
                .collect(),
            deadline: puzzle.deadline,
            seconds_left: puzzle.seconds_left(standing.finished_at.unwrap_or(now)),
            points: PuzzlePoints {
                cells,
                perfect_lines,
                time_bonus: standing.score - cells - perfect_lines,
            },
            hint: puzzle.help().filter(|_| is_active).map(Hint::from),
            solution: (!is_active).then(|| board.solution.chunks(5).map(Vec::from).collect()),
        }
    }
}
