//! Who is asking.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::codes::Code;
use super::error::{Error, Result};
use crate::locales::{Locale, t};
use crate::model::{
    AccountKind, Actor, ActorKind, ApiKeyId, DistrictId, LoginId, Pass, Role, SchoolId, Schools,
    Time, UserId,
};
use crate::store::{Change, Login};
use crate::text;

/// What an API key may do: get `tokens` for the school's pupils, sign its `staff` on, manage its
/// `classes`, read their `results`, or follow the whole school's `events`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    Tokens,
    Classes,
    Results,
    Events,
    Staff,
}

impl Scope {
    pub const ALL: [Self; 5] = [
        Self::Tokens,
        Self::Classes,
        Self::Results,
        Self::Events,
        Self::Staff,
    ];
}

/// Which classes an API key reaches.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cover {
    OwnClasses,
    School,
    /// It acts as an admin of whichever of the district's schools a request concerns.
    District(DistrictId),
}

#[derive(Clone, Debug)]
pub struct Caller {
    pub user_id: UserId,
    pub kind: AccountKind,
    pub role: Role,
    pub school_id: Option<SchoolId>,
    pub credential: Credential,
    /// When their access token does.
    pub expires_at: Option<Time>,
    /// Present if they signed in by an LMS launch.
    pub pass: Option<Pass>,
    /// Absent if it is left to the request.
    pub locale: Option<Locale>,
}

#[derive(Clone, Debug)]
pub enum Credential {
    Login(LoginId),
    ApiKey {
        id: ApiKeyId,
        scopes: Vec<Scope>,
        cover: Cover,
    },
}

impl From<Login> for Caller {
    fn from(login: Login) -> Self {
        Self {
            user_id: login.user_id,
            kind: login.kind,
            role: Pass::limit(login.pass(), login.role),
            school_id: login.school_id,
            credential: Credential::Login(login.id),
            expires_at: None,
            pass: login.pass(),
            locale: login.locale,
        }
    }
}

impl Caller {
    /// Present for an API key.
    pub fn scopes(&self) -> Option<&[Scope]> {
        match &self.credential {
            Credential::Login(_) => None,
            Credential::ApiKey { scopes, .. } => Some(scopes),
        }
    }

    /// Staff pass; an API key passes if it has one of these scopes.
    pub fn require_staff(&self, any_of: &[Scope]) -> Result<()> {
        if self.role == Role::Player {
            return Err(Code::Forbidden.because(t!(only_teachers)));
        }
        if let Some(held) = self.scopes()
            && !any_of.iter().any(|scope| held.contains(scope))
        {
            let scope = text::word(any_of[0]);
            return Err(Code::Forbidden.because(t!(needs_scope, scope)));
        }
        Ok(())
    }

    /// The API key's id, if it has this scope.
    pub fn key_with(&self, scope: Scope) -> Result<ApiKeyId> {
        match &self.credential {
            Credential::ApiKey { id, scopes, .. } if scopes.contains(&scope) => Ok(*id),
            _ => Err(Code::Forbidden.because(t!(needs_scope, scope = text::word(scope)))),
        }
    }

    /// Present for an API key. Keys that replace each other share it.
    pub fn key_account(&self) -> Option<UserId> {
        self.scopes().map(|_| self.user_id)
    }

    /// Present for a district's key.
    pub fn district(&self) -> Option<DistrictId> {
        match self.credential {
            Credential::ApiKey {
                cover: Cover::District(id),
                ..
            } => Some(id),
            _ => None,
        }
    }

    /// Whether every class and pupil of their school is theirs to reach.
    pub fn covers_school(&self) -> bool {
        self.role == Role::Admin
            || matches!(
                self.credential,
                Credential::ApiKey {
                    cover: Cover::School,
                    ..
                }
            )
    }

    /// Staff and a school's keys always have one. A district's key has the one that its request
    /// concerns, if any.
    pub fn school(&self) -> Result<SchoolId> {
        self.school_id.ok_or_else(|| match self.district() {
            Some(_) => Error::parameter("school_id", t!(say_which_school)),
            None => Code::Forbidden.into(),
        })
    }

    /// Their school or, for a district's key that has named none, all of the district's.
    pub fn schools(&self) -> Result<Schools> {
        match (self.school_id, self.district()) {
            (None, Some(id)) => Ok(Schools::OfDistrict(id)),
            _ => self.school().map(Schools::One),
        }
    }

    /// Players' own doings are in no audit log.
    pub fn actor(&self) -> Option<Actor> {
        let schools = self.schools().ok().filter(|_| self.role != Role::Player)?;
        Some(Actor {
            kind: match self.credential {
                Credential::Login(_) => ActorKind::Staff,
                Credential::ApiKey { .. } => ActorKind::ApiKey,
            },
            user_id: Some(self.user_id),
            realm_id: schools.into(),
        })
    }

    /// An empty change, whose steps the audit log puts down to them.
    pub fn change(&self) -> Change {
        self.actor().map(Change::by).unwrap_or_default()
    }
}
