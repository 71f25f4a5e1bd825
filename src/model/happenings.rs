//! What the event feed and the audit log can tell of.

use serde::{Deserialize, Serialize};

use super::ids::{RealmId, UserId};

macro_rules! named {
    ($(#[$doc:meta])* $name:ident { $($(#[$note:meta])* $variant:ident: $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum $name {
            $($(#[$note])* #[serde(rename = $word)] $variant,)*
        }
    };
}

named! { EventKind {
    SessionFinished: "session.finished",
    GradeChanged: "grade.changed",
    SkillMastered: "skill.mastered",
    PupilAdded: "pupil.added",
    PupilRemoved: "pupil.removed",
    TeacherAdded: "teacher.added",
    TeacherRemoved: "teacher.removed",
    UserUpdated: "user.updated",
    UserLeft: "user.left",
    UserReturned: "user.returned",
    UserErased: "user.erased",
    ClassCreated: "class.created",
    ClassUpdated: "class.updated",
    ClassDeleted: "class.deleted",
    AssignmentCreated: "assignment.created",
    AssignmentUpdated: "assignment.updated",
    AssignmentDeleted: "assignment.deleted",
    /// In no feed.
    WebhookTest: "webhook.test",
}}

named! { AuditAction {
    CardMade: "card.made",
    UserRenamed: "user.renamed",
    UserExternalIdSet: "user.external_id_set",
    UserExported: "user.exported",
    UserErased: "user.erased",
    UserLeft: "user.left",
    UserReturned: "user.returned",
    PupilAdded: "pupil.added",
    PupilRemoved: "pupil.removed",
    PupilForgotten: "pupil.forgotten",
    PupilHandedOn: "pupil.handed_on",
    TeacherAdded: "teacher.added",
    TeacherRemoved: "teacher.removed",
    AllowanceChanged: "allowance.changed",
    GradingChanged: "grading.changed",
    GradesRestarted: "grades.restarted",
    GradebookExported: "gradebook.exported",
    AssignmentDeleted: "assignment.deleted",
    ClassArchived: "class.archived",
    ClassRestored: "class.restored",
    ClassDeleted: "class.deleted",
    StaffAdded: "staff.added",
    StaffRoleChanged: "staff.role_changed",
    StaffPasswordSet: "staff.password_set",
    ApiKeyCreated: "api_key.created",
    ApiKeyRevoked: "api_key.revoked",
    ParentTokenCreated: "parent_token.created",
    ParentTokenRevoked: "parent_token.revoked",
    WebhookCreated: "webhook.created",
    WebhookUpdated: "webhook.updated",
    WebhookDeleted: "webhook.deleted",
    SchoolCreated: "school.created",
    SchoolUpdated: "school.updated",
    SchoolDeleted: "school.deleted",
    ImportStarted: "import.started",
}}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ActorKind {
    Staff,
    ApiKey,
    /// Someone at the command line.
    Operator,
}

/// Who makes a change, and in which school's or district's audit log it goes.
#[derive(Clone, Copy, Debug)]
pub struct Actor {
    pub kind: ActorKind,
    pub user_id: Option<UserId>,
    pub realm_id: RealmId,
}

impl Actor {
    pub fn operator(realm_id: impl Into<RealmId>) -> Self {
        Self {
            kind: ActorKind::Operator,
            user_id: None,
            realm_id: realm_id.into(),
        }
    }
}
