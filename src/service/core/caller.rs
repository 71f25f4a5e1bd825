//! Who is asking.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::codes::Code;
use super::error::Result;
use crate::locales::t;
use crate::model::{AccountKind, ApiKeyId, LoginId, Pass, Role, SchoolId, UserId};
use crate::store::Login;
use crate::text;

/// What an API key may do: get `tokens` for the school's own users, manage its `classes`, or read
/// their `results`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    Tokens,
    Classes,
    Results,
}

#[derive(Clone, Debug)]
pub struct Caller {
    pub user_id: UserId,
    pub kind: AccountKind,
    pub role: Role,
    pub school_id: Option<SchoolId>,
    pub credential: Credential,
    /// Present if they signed in by an LMS launch.
    pub pass: Option<Pass>,
}

#[derive(Clone, Debug)]
pub enum Credential {
    Login(LoginId),
    ApiKey { id: ApiKeyId, scopes: Vec<Scope> },
}

impl From<Login> for Caller {
    fn from(login: Login) -> Self {
        Self {
            user_id: login.user_id,
            kind: login.kind,
            role: Pass::limit(login.pass(), login.role),
            school_id: login.school_id,
            credential: Credential::Login(login.id),
            pass: login.pass(),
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

    /// Staff and API keys always have a school.
    pub fn school(&self) -> Result<SchoolId> {
        self.school_id.ok_or_else(|| Code::Forbidden.into())
    }
}
