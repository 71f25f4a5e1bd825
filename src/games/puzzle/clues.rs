//! Picks general-knowledge clues for the corners.

use serde::{Deserialize, Deserializer};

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

/// The first release stored a clue's English words.
pub fn as_keys<'de, D: Deserializer<'de>>(stored: D) -> Result<[Text; 4], D::Error> {
    Ok(<[Text; 4]>::deserialize(stored)?.map(Text::recognised))
}
