//! Picks general-knowledge clues for the corners.

use super::board::{Board, CORNERS};
use crate::games::kit::Rng;
use crate::locales::keys::CLUES;
use crate::locales::{Phrase, Text};
use crate::maths::skills::pick;

/// Two corners with one digit get different clues, or the pair would give itself away.
pub fn for_corners(board: &Board, rng: &mut Rng) -> [Text; 4] {
    let mut used = Vec::new();
    CORNERS.map(|corner| {
        let prefix = format!("clue_{}_", board.solution[corner]);
        let fits = |clue: &Phrase| clue.key().starts_with(&prefix) && !used.contains(clue);
        let unused: Vec<Phrase> = CLUES.iter().copied().filter(fits).collect();
        Text::from(*used.push_mut(pick(&unused, rng)))
    })
}
