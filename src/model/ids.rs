//! A type for each kind of id, so that one can't be passed for another. Outside, all are UUIDs.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::{Uuid, uuid};

pub trait Id: Copy {
    fn from_uuid(uuid: Uuid) -> Self;

    fn uuid(self) -> Uuid;

    /// Ids sort by when they were made, which lists rely on.
    fn new() -> Self {
        Self::from_uuid(Uuid::now_v7())
    }
}

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// Their names, which the OpenAPI document replaces with plain UUIDs.
        pub const ID_TYPES: &[&str] = &[$(stringify!($name)),*];

        $(
            $(#[$doc])*
            #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
            #[derive(Serialize, Deserialize, ToSchema)]
            #[serde(transparent)]
            pub struct $name(Uuid);

            impl Id for $name {
                fn from_uuid(uuid: Uuid) -> Self {
                    Self(uuid)
                }

                fn uuid(self) -> Uuid {
                    self.0
                }
            }

            impl fmt::Display for $name {
                fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                    self.0.fmt(f)
                }
            }

            impl FromStr for $name {
                type Err = uuid::Error;

                fn from_str(text: &str) -> Result<Self, uuid::Error> {
                    text.parse().map(Self)
                }
            }
        )*
    };
}

ids! {
    /// Shared by the assignments that one LMS link has had, until pupils are started afresh.
    ActivityId,
    ApiKeyId,
    AssignmentId,
    AuditEntryId,
    ClassId,
    /// Our own id for an LMS deployment, not the text by which the LMS names it.
    DeploymentId,
    DistrictId,
    EventId,
    ImportId,
    /// The questions of a worksheet that was picked in an LMS.
    LinkedWorksheetId,
    LoginId,
    ParentTokenId,
    PlatformId,
    QuestionSetId,
    RaceId,
    /// One person in one race. It says nothing of who they are.
    RacerId,
    /// Where a username or an outside id is unique, or a log is kept: a school, a district, an LMS
    /// deployment, or everywhere.
    RealmId,
    RollId,
    SchoolId,
    /// Whose eyes a running count is for: a player's own, or a class's teachers'.
    ScopeId,
    SessionId,
    SigningKeyId,
    UserId,
    WebhookId,
}

impl SchoolId {
    pub const DEFAULT: Self = Self(uuid!("00000000-0000-7000-8000-000000000001"));
    /// That of a district's key.
    pub const NONE: Self = Self(Uuid::nil());
}

impl RealmId {
    /// The realm of staff and registered players.
    pub const EVERYWHERE: Self = Self(Uuid::nil());
    /// Has no accounts. Sign-ins with an unknown class code are counted against it.
    pub const NOWHERE: Self = Self(Uuid::max());
}

macro_rules! conversions {
    ($($from:ident => $to:ident,)*) => {$(
        impl From<$from> for $to {
            fn from(id: $from) -> Self {
                Self(id.0)
            }
        }
    )*};
}

conversions! {
    SchoolId => RealmId,
    DeploymentId => RealmId,
    DistrictId => RealmId,
    UserId => ScopeId,
    ClassId => ScopeId,
}
