//! The small types that the store, the use cases and the API all speak of.

mod address;
mod deadline;
mod happenings;
mod ids;
mod kinds;
mod pass;
mod reach;
mod time;

pub use address::Address;
pub use deadline::Deadline;
pub use happenings::{Actor, ActorKind, AuditAction, EventKind};
pub use ids::{
    ActivityId, ApiKeyId, AssignmentId, AuditEntryId, ClassId, DeploymentId, DistrictId, EventId,
    ID_TYPES, Id, ImportId, LinkedWorksheetId, LoginId, ParentTokenId, PlatformId, QuestionSetId,
    RaceId, RacerId, RealmId, RollId, SchoolId, ScopeId, SessionId, SigningKeyId, UserId,
    WebhookId,
};
pub use kinds::{AccountKind, Grading, MemberRole, Role};
pub use pass::{LaunchRole, Pass};
pub use reach::{Reach, Schools};
pub use time::{Time, now};
