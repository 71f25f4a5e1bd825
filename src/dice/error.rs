//! Why notation is refused.

use std::fmt;

use crate::locales::{Phrase, Text, t};

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DiceError {
    /// `position` counts characters from 0.
    Syntax {
        position: usize,
        expected: &'static str,
    },
    /// It could never end, could divide by zero, or looks for what no die can show.
    Impossible {
        position: usize,
        reason: &'static str,
    },
    TooLarge(&'static str),
}

impl DiceError {
    pub(super) fn syntax(position: usize, expected: Phrase) -> Self {
        Self::Syntax {
            position,
            expected: expected.as_str(),
        }
    }

    pub(super) fn impossible(position: usize, reason: Phrase) -> Self {
        Self::Impossible {
            position,
            reason: reason.as_str(),
        }
    }

    pub(super) fn too_large(reason: Phrase) -> Self {
        Self::TooLarge(reason.as_str())
    }

    pub(crate) fn text(&self) -> Text {
        match *self {
            Self::Syntax { position, expected } => {
                t!(syntax_error, expected, character = position + 1)
            }
            Self::Impossible { position, reason } => {
                t!(dice_impossible, reason, character = position + 1)
            }
            Self::TooLarge(reason) => Text::verbatim(reason),
        }
    }
}

impl fmt::Display for DiceError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text().fmt(f)
    }
}

impl std::error::Error for DiceError {}
