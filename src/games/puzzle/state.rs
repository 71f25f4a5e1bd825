//! A puzzle in progress: what has been tried in each cell, and what that has earned.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::board::{Board, CELLS, CENTER, LINES, Line, position};
use super::clues;
use super::solver::Digits;
use super::told::Told;
use crate::games::kit::{
    CompletedLine, Difficulty, MoveOutcome, Position, Refusal, Standing, Status,
};
use crate::locales::Text;

pub const POINTS_BY_TRY: [u32; 4] = [20, 15, 10, 5];
pub const PERFECT_LINE: i64 = 20;
/// A script that guesses would otherwise outscore a flawless child, through the time bonus.
const MOST_WRONG_TRIES_RANKED: u32 = 12;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    pub(super) difficulty: Difficulty,
    pub(super) board: Board,
    #[serde(deserialize_with = "clues::as_keys")]
    pub(super) clues: [Text; 4],
    pub(super) entries: [Entry; CELLS],
    /// The cell that the last hint named.
    pub(super) hinted: Option<usize>,
    /// Its reasoning, while it is open. Format 1 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) told: Option<Told>,
    pub(super) deadline: DateTime<Utc>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    /// Each digit tried, once, with the one now in the cell last.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) tried: Vec<u8>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) revealed: bool,
    /// Whether the last digit tried has been taken out of the cell.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) rubbed_out: bool,
}

/// A move's points without its bonuses.
pub(super) fn cell_points_in(outcome: &MoveOutcome) -> u32 {
    let perfect = outcome.lines_completed.iter().filter(|line| line.perfect);
    (outcome.points - outcome.time_bonus - PERFECT_LINE * perfect.count() as i64) as u32
}

impl Puzzle {
    pub(super) fn is_right(&self, cell: usize) -> bool {
        cell == CENTER || self.entries[cell].tried.last() == Some(&self.board.solution[cell])
    }

    pub(super) fn wrong_digits(&self, cell: usize) -> Digits {
        let tried = self.entries[cell].tried.iter().map(|digit| 1 << digit);
        tried.sum::<Digits>() & !(1 << self.board.solution[cell])
    }

    pub(super) fn revealed_digit(&self, cell: usize) -> Option<u8> {
        let is_revealed = self.entries[cell].revealed;
        is_revealed.then_some(self.board.solution[cell])
    }

    /// What the cell's right digit has earned, or would earn if it came next.
    fn worth(&self, cell: usize) -> u32 {
        let wrong_tries = self.wrong_digits(cell).count_ones() as usize;
        let points = POINTS_BY_TRY.get(wrong_tries).copied();
        points.filter(|_| !self.entries[cell].revealed).unwrap_or(0)
    }

    pub(super) fn cell_points(&self, cell: usize) -> u32 {
        let is_earned = cell != CENTER && self.is_right(cell);
        if is_earned { self.worth(cell) } else { 0 }
    }

    pub(super) fn points_for_cells(&self) -> u32 {
        (0..CELLS).map(|cell| self.cell_points(cell)).sum()
    }

    /// The points that an open cell can still earn, with those of its lines.
    pub(super) fn at_stake(&self, cell: usize) -> i64 {
        let lines = Line::through(cell).into_iter();
        let flawless = lines.filter(|&line| self.is_flawless(line)).count() as i64;
        i64::from(self.worth(cell)) + PERFECT_LINE * flawless
    }

    pub(super) fn is_complete(&self, line: Line) -> bool {
        line.cells().into_iter().all(|cell| self.is_right(cell))
    }

    fn is_flawless(&self, line: Line) -> bool {
        let mut cells = line.cells().into_iter();
        cells.all(|cell| self.worth(cell) == POINTS_BY_TRY[0])
    }

    pub(super) fn is_perfect(&self, line: Line) -> bool {
        self.is_complete(line) && self.is_flawless(line)
    }

    pub(super) fn perfect_lines(&self) -> u32 {
        LINES.iter().filter(|&&line| self.is_perfect(line)).count() as u32
    }

    fn wrong_tries(&self) -> u32 {
        let in_cell = |cell| self.wrong_digits(cell).count_ones();
        (0..CELLS).map(in_cell).sum()
    }

    pub(super) fn seconds_left(&self, now: DateTime<Utc>) -> i64 {
        (self.deadline - now).num_seconds().max(0)
    }

    pub(super) fn enter(
        &mut self,
        cell: usize,
        digit: u8,
        standing: &mut Standing,
        now: DateTime<Utc>,
    ) -> Result<MoveOutcome, Refusal> {
        if self.is_right(cell) {
            return Err(Refusal::CellLocked);
        }
        let entry = &mut self.entries[cell];
        entry.tried.retain(|&earlier| earlier != digit);
        entry.tried.push(digit);
        entry.rubbed_out = false;
        let lines_completed: Vec<CompletedLine> = Line::through(cell)
            .into_iter()
            .filter(|&line| self.is_complete(line))
            .map(|line| line.completed(self.is_perfect(line)))
            .collect();
        let solved = (0..CELLS).all(|cell| self.is_right(cell));
        let time_bonus = if solved { self.seconds_left(now) } else { 0 };
        let perfect = lines_completed.iter().filter(|line| line.perfect).count() as i64;
        let points = i64::from(self.cell_points(cell)) + PERFECT_LINE * perfect + time_bonus;
        standing.score += points;
        standing.ranked &= self.wrong_tries() <= MOST_WRONG_TRIES_RANKED;
        if solved {
            standing.status = Status::Won;
        }
        let Position { row, col } = position(cell);
        Ok(MoveOutcome {
            row,
            col,
            digit,
            correct: self.is_right(cell),
            points,
            lines_completed,
            time_bonus,
        })
    }

    /// The try still counts.
    pub(super) fn rub_out(&mut self, cell: usize) -> Result<(), Refusal> {
        if self.is_right(cell) {
            return Err(Refusal::CellLocked);
        }
        self.entries[cell].rubbed_out = true;
        Ok(())
    }
}
