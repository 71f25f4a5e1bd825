//! Who is asking.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::service::{Code, Result};
use crate::store::{AccountKind, Login, Role};
use crate::text;

/// What an API key may do: get `tokens` for the school's own users, manage its `classes`, or read their `results`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Scope {
    Tokens,
    Classes,
    Results,
}

#[derive(Clone, Debug)]
pub struct Caller {
    pub user_id: Uuid,
    pub kind: AccountKind,
    pub role: Role,
    pub school_id: Option<Uuid>,
    /// The sign-in, or the API key.
    pub credential_id: Uuid,
    /// Present for an API key.
    pub scopes: Option<Vec<Scope>>,
}

impl From<Login> for Caller {
    fn from(Login { id, user_id, kind, role, school_id }: Login) -> Self {
        Self { user_id, kind, role, school_id, credential_id: id, scopes: None }
    }
}

impl Caller {
    /// Staff pass; an API key passes if it has one of these scopes.
    pub fn require_staff(&self, any_of: &[Scope]) -> Result<()> {
        match &self.scopes {
            _ if self.role == Role::Player => Err(Code::Forbidden.because("Only a teacher can do that.")),
            Some(held) if !any_of.iter().any(|scope| held.contains(scope)) => {
                Err(Code::Forbidden
                    .because(format!("This needs an API key with the `{}` scope.", text::word(any_of[0]))))
            }
            _ => Ok(()),
        }
    }

    /// Staff and API keys always have a school.
    pub fn school(&self) -> Result<Uuid> {
        self.school_id.ok_or_else(|| Code::Forbidden.into())
    }
}
