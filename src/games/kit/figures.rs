//! What grades, leaderboards and reports read from one play.

use super::difficulty::Difficulty;
use crate::text;

#[derive(Default)]
pub struct Figures {
    pub division: Division,
    /// Absent only in a game that has no grade.
    pub marks: Option<Marks>,
    pub questions_completed: Option<u32>,
    pub perfect_lines: Option<u32>,
}

/// Which of its game's leaderboards a play competes on.
#[derive(Clone, Copy, Debug, Default)]
pub enum Division {
    #[default]
    Everyone,
    Level(u8),
    Difficulty(Difficulty),
}

impl Division {
    pub fn level(self) -> Option<u8> {
        match self {
            Self::Level(level) => Some(level),
            _ => None,
        }
    }

    pub fn difficulty(self) -> Option<Difficulty> {
        match self {
            Self::Difficulty(difficulty) => Some(difficulty),
            _ => None,
        }
    }

    /// The name under which the leaderboard is stored.
    pub fn board(self, game: &str) -> String {
        match self {
            Self::Everyone => game.into(),
            Self::Level(level) => format!("{game}:{level}"),
            Self::Difficulty(difficulty) => format!("{game}:{}", text::word(difficulty)),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Marks {
    /// Only what was earned unaided.
    pub earned: u32,
    pub possible: u32,
}

impl Marks {
    /// To two decimal places.
    pub fn percent(self) -> f64 {
        (f64::from(self.earned) * 10_000.0 / f64::from(self.possible)).round() / 100.0
    }
}

/// What the player chose at the start, for the game's report.
#[derive(Default)]
pub struct Particulars {
    pub name: Option<String>,
    pub age: Option<u8>,
    pub initials: Option<String>,
    pub level: Option<u32>,
}
