//! Why a start or an action is refused.

use std::fmt;

use super::standing::MAX_TURNS;
use crate::locales::{Text, t};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    Invalid {
        field: &'static str,
        reason: String,
    },
    AgeOutOfRange,
    Unreadable(&'static str),
    StaleQuestion,
    CellLocked,
    GameOver,
    CannotQuit,
    /// Holds the actions that the game does take.
    WrongAction(&'static str),
    TurnLimit,
    /// The next question hasn't been shown yet.
    BetweenQuestions,
    /// A race isn't taking an answer just now. Holds the reason.
    NotNow(&'static str),
}

impl Refusal {
    pub(crate) fn invalid(field: &'static str, reason: impl Into<Text>) -> Self {
        Self::Invalid {
            field,
            reason: reason.into().to_string(),
        }
    }

    /// The value of `field`, if it is in the range.
    pub(crate) fn unless_within<T: TryFrom<i64>>(
        field: &'static str,
        value: i64,
        low: i64,
        high: i64,
    ) -> Result<T, Self> {
        match T::try_from(value) {
            Ok(fitting) if (low..=high).contains(&value) => Ok(fitting),
            _ => Err(Self::invalid(field, t!(out_of_range, field, low, high))),
        }
    }

    pub(crate) fn text(&self) -> Text {
        match self {
            Self::Invalid { reason, .. } => Text::verbatim(reason),
            Self::AgeOutOfRange => t!(refused_age).into(),
            Self::Unreadable(reason) | Self::NotNow(reason) => Text::verbatim(reason),
            Self::StaleQuestion => t!(refused_stale_question).into(),
            Self::CellLocked => t!(refused_cell_locked).into(),
            Self::GameOver => t!(refused_game_over).into(),
            Self::CannotQuit => t!(refused_quit).into(),
            Self::WrongAction(actions) => t!(refused_action, actions),
            Self::TurnLimit => t!(refused_turn_limit, turns = MAX_TURNS),
            Self::BetweenQuestions => t!(refused_between_questions).into(),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text().fmt(f)
    }
}

impl std::error::Error for Refusal {}
