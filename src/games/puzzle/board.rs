//! A board's geometry and its solution. Cells are numbered 0 to 24 in reading order.

use serde::{Deserialize, Serialize};

use crate::games::kit::{Axis, CompletedLine, Position};

pub const CELLS: usize = 25;
pub const CENTER: usize = 12;
pub const CORNERS: [usize; 4] = [0, 4, 20, 24];
pub const LINES: [Line; 10] = {
    use Line::{Col, Row};
    [
        Row(0),
        Row(1),
        Row(2),
        Row(3),
        Row(4),
        Col(0),
        Col(1),
        Col(2),
        Col(3),
        Col(4),
    ]
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Row(usize),
    Col(usize),
}

impl Line {
    pub fn through(cell: usize) -> [Line; 2] {
        [Line::Row(cell / 5), Line::Col(cell % 5)]
    }

    pub fn completed(self, perfect: bool) -> CompletedLine {
        match self {
            Line::Row(index) => CompletedLine {
                axis: Axis::Row,
                index: index as u8,
                perfect,
            },
            Line::Col(index) => CompletedLine {
                axis: Axis::Col,
                index: index as u8,
                perfect,
            },
        }
    }

    pub fn cells(self) -> [usize; 5] {
        std::array::from_fn(|i| match self {
            Line::Row(row) => row * 5 + i,
            Line::Col(col) => i * 5 + col,
        })
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Board {
    pub solution: [u8; CELLS],
    pub cages: [[usize; 2]; 5],
}

impl Board {
    pub fn center(&self) -> u8 {
        self.solution[CENTER]
    }

    pub fn sum(&self, line: Line) -> u8 {
        line.cells().iter().map(|&cell| self.solution[cell]).sum()
    }

    pub fn product(&self, [a, b]: [usize; 2]) -> u8 {
        self.solution[a] * self.solution[b]
    }
}

/// The cells that a player knows before any deduction.
pub fn is_starting_point(cell: usize) -> bool {
    cell == CENTER || CORNERS.contains(&cell)
}

pub fn position(cell: usize) -> Position {
    Position {
        row: cell as u8 / 5,
        col: cell as u8 % 5,
    }
}
