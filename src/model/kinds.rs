//! Fixed sets of words. The database and the API both hold them as serde spells them.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Player,
    Teacher,
    Admin,
}

/// How an account came to be, which decides who controls it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum AccountKind {
    Guest,
    /// Has a username and password of its own: self-registered players, and staff.
    Registered,
    /// Made by a school, from a roster or through an API key.
    Pupil,
    /// Made by an LMS launch or roster sync.
    Lms,
    /// Owns the classes of an API key.
    Service,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MemberRole {
    Teacher,
    Pupil,
    /// Has asked to join.
    Pending,
    /// Was a pupil. What they did is kept out of the class's reports until they are put back.
    Removed,
    /// A teacher whom the LMS last launched as a learner, as Moodle's "Switch role to" does. They
    /// neither teach nor are graded until it says otherwise.
    Switched,
}

impl MemberRole {
    pub fn is_staff(self) -> bool {
        matches!(self, Self::Teacher | Self::Switched)
    }
}

/// Which attempt gives the grade.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Grading {
    #[default]
    Best,
    First,
    Latest,
}
