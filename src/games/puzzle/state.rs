//! A puzzle in progress: what has been tried in each cell, and what that has earned.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::board::{Board, CELLS, CENTER, Line, position};
use super::hint;
use crate::games::kit::{
    CompletedLine, Difficulty, Help, MoveOutcome, Position, Refusal, Standing, Status,
};
use crate::locales::Text;

pub const POINTS_BY_TRY: [u32; 4] = [20, 15, 10, 5];
const PERFECT_LINE: i64 = 20;
/// A script that guesses would otherwise outscore a flawless child, through the time bonus.
const MOST_WRONG_TRIES_RANKED: usize = 12;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    pub(super) difficulty: Difficulty,
    pub(super) board: Board,
    pub(super) clues: [Text; 4],
    pub(super) entries: [Entry; CELLS],
    /// The cell that the last hint named.
    pub(super) hinted: Option<usize>,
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

    pub(super) fn cell_points(&self, cell: usize) -> u32 {
        let entry = &self.entries[cell];
        let earning = cell != CENTER && self.is_right(cell) && !entry.revealed;
        if !earning {
            return 0;
        }
        let earlier_tries = entry.tried.len() - 1;
        POINTS_BY_TRY.get(earlier_tries).copied().unwrap_or(0)
    }

    pub(super) fn is_complete(&self, line: Line) -> bool {
        line.cells().into_iter().all(|cell| self.is_right(cell))
    }

    pub(super) fn is_perfect(&self, line: Line) -> bool {
        line.cells()
            .into_iter()
            .all(|cell| cell == CENTER || self.cell_points(cell) == POINTS_BY_TRY[0])
    }

    fn wrong_tries(&self) -> usize {
        let wrong = |(entry, right): (&Entry, u8)| {
            entry.tried.iter().filter(|&&digit| digit != right).count()
        };
        self.entries
            .iter()
            .zip(self.board.solution)
            .map(wrong)
            .sum()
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
        let tried = &mut self.entries[cell].tried;
        tried.retain(|&earlier| earlier != digit);
        tried.push(digit);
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

    pub(super) fn hint(&mut self) -> Help {
        match self.hinted.filter(|&cell| !self.is_right(cell)) {
            Some(cell) => {
                self.entries[cell].revealed = true;
                hint::reveal(cell, self.board.solution[cell])
            }
            None => {
                let reasoning =
                    hint::next_cell(&self.board, &self.clues, |cell| self.is_right(cell));
                self.hinted = Some(reasoning.cell);
                reasoning.into_help()
            }
        }
    }
}
