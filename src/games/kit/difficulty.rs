//! The grades of a game that has no numbered levels.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::maths::skills::Grade;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

impl Difficulty {
    pub(crate) fn grade(self) -> Grade {
        match self {
            Self::Easy => Grade::Easy,
            Self::Medium => Grade::Medium,
            Self::Hard => Grade::Hard,
        }
    }
}
