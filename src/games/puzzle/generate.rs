//! Makes boards of a given grade.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::board::{Board, CELLS, CENTER, Line, is_starting_point};
use super::solver::{Digits, Solver, each};
use crate::games::kit::{Difficulty, Rng};

/// A board that the grade's techniques solve, and those of the grade below don't.
pub fn board(difficulty: Difficulty, rng: &mut Rng) -> Board {
    loop {
        let Some(solution) = digits(rng) else {
            continue;
        };
        let board = Board {
            solution,
            cages: cages(rng),
        };
        if Solver::new(&board, is_starting_point).grade(difficulty) == Some(difficulty) {
            return board;
        }
    }
}

/// Fails in the rare case that a cell has no digit left.
fn digits(rng: &mut Rng) -> Option<[u8; CELLS]> {
    let center = rng.random_range(0..10);
    let mut columns = [0, 1, 3, 4];
    columns.shuffle(rng);
    let center_cells = [
        columns[0],
        5 + columns[1],
        CENTER,
        15 + columns[2],
        20 + columns[3],
    ];
    let mut solution = [center; CELLS];
    for cell in (0..CELLS).filter(|cell| !center_cells.contains(cell)) {
        let neighbours = Line::through(cell).into_iter().flat_map(Line::cells);
        let free: Digits = neighbours.fold(0x3FF, |free, other| free & !(1 << solution[other]));
        solution[cell] = each(free).nth(rng.random_range(0..free.count_ones().max(1)) as usize)?;
    }
    Some(solution)
}

fn cages(rng: &mut Rng) -> [[usize; 2]; 5] {
    let mut taken: [bool; CELLS] = std::array::from_fn(is_starting_point);
    let mut cages = [(); 5].map(|()| {
        loop {
            let first = rng.random_range(0..CELLS);
            let across = rng.random_bool(0.5);
            let (second, on_board) = if across {
                (first + 1, first % 5 < 4)
            } else {
                (first + 5, first < 20)
            };
            if on_board && !taken[first] && !taken[second] {
                taken[first] = true;
                taken[second] = true;
                break [first, second];
            }
        }
    });
    cages.sort_unstable();
    cages
}
