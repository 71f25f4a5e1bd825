//! An account as the API shows it.

use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::locales::Locale;
use crate::model::{Role, SchoolId, UserId};
use crate::store::User;
use crate::text;

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
#[schema(as = User)]
pub struct Profile {
    pub id: UserId,
    pub name: String,
    pub role: Role,
    /// `guest`, `registered`, `pupil` (made by a school) or `lms`. More may be added.
    pub kind: String,
    /// What leaderboards show instead of the name.
    pub nickname: String,
    /// Their own choice, such as `es-419`. A reply's `Content-Language` is the locale in use.
    #[schema(value_type = Option<String>)]
    pub locale: Option<Locale>,
    pub username: Option<String>,
    pub school_id: Option<SchoolId>,
    /// Their id in the school's own system.
    pub external_id: Option<String>,
    /// When a district's import found that they had left.
    pub left_at: Option<DateTime<Utc>>,
    pub created_at: DateTime<Utc>,
}

impl From<User> for Profile {
    fn from(user: User) -> Self {
        Self {
            id: user.id,
            name: user.name,
            role: user.role,
            kind: text::word(user.kind),
            nickname: user.nickname,
            locale: user.locale,
            username: user.username,
            school_id: user.school_id,
            external_id: user.external_id,
            left_at: user.left_at,
            created_at: user.created_at,
        }
    }
}
