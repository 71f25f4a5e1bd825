//! What a player can do.

use uuid::Uuid;

use super::attack::AttackType;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Action {
    Answer {
        answer: String,
        question_id: Option<Uuid>,
    },
    Move {
        row: i64,
        col: i64,
        digit: i64,
    },
    Roll {
        dice: String,
        attack_type: AttackType,
    },
    Hint,
    Quit,
    /// Asks for the next question, in a game that waits to be asked.
    Next,
    /// One more step of help. Unlike a second `Hint`, it never gives a puzzle's digit.
    HintStep,
    /// Takes a wrong digit out of its cell.
    RubOut {
        row: i64,
        col: i64,
    },
}
