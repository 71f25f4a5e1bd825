//! The small types that the store, the use cases and the API all speak of.

mod deadline;
mod ids;
mod kinds;
mod pass;
mod reach;
mod time;

pub use deadline::Deadline;
pub use ids::{
    ActivityId, ApiKeyId, AssignmentId, ClassId, DeploymentId, ID_TYPES, Id, LinkedWorksheetId,
    LoginId, PlatformId, QuestionSetId, RealmId, RollId, SchoolId, ScopeId, SessionId,
    SigningKeyId, UserId,
};
pub use kinds::{AccountKind, Grading, MemberRole, Role};
pub use pass::{LaunchRole, Pass};
pub use reach::Reach;
pub use time::{Time, now};
