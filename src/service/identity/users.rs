//! What every kind of account starts from.

use super::words;
use crate::model::{AccountKind, Id, RealmId, Role, SchoolId, UserId, now};
use crate::roster::Name;
use crate::secret::sha256;
use crate::store::User;
use crate::text;

pub(in crate::service) fn username_key(username: &str) -> [u8; 32] {
    sha256(text::key(username).as_bytes())
}

pub(in crate::service) fn new_user(
    kind: AccountKind,
    school_id: Option<SchoolId>,
    name: Option<String>,
) -> User {
    let nickname = words::nickname();
    let now = now();
    User {
        id: UserId::new(),
        kind,
        role: Role::Player,
        school_id,
        realm_id: RealmId::EVERYWHERE,
        username: None,
        username_key: None,
        password_hash: None,
        name: name.unwrap_or_else(|| nickname.clone()),
        given_name: None,
        family_name: None,
        nickname,
        locale: None,
        external_id: None,
        imported_as: None,
        left_at: None,
        created_at: now,
        seen_at: now,
    }
}

pub(in crate::service) fn with_name(user: User, name: &Name) -> User {
    User {
        name: name.full(),
        given_name: Some(name.given.clone()),
        family_name: name.family.clone(),
        ..user
    }
}
