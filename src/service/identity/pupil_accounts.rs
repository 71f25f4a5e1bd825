//! Accounts that a school makes. Their usernames are unique only within the school.

use super::usernames::{easy_username, numbered, with_username};
use super::users::{new_user, username_key, with_name};
use super::words;
use crate::model::{AccountKind, ClassId, MemberRole, RealmId, SchoolId, UserId};
use crate::roster::Name;
use crate::service::Service;
use crate::service::core::{Code, Result};
use crate::store::User;
use crate::text;

/// Where a sign-in was looked for, and who was found.
pub struct Sought {
    pub realm_id: RealmId,
    pub class_id: Option<ClassId>,
    pub user: Option<User>,
}

impl Service {
    /// An unsaved account with a username that is free in the school and not among `taken`.
    pub(in crate::service) async fn new_pupil(
        &self,
        school_id: SchoolId,
        name: Option<&Name>,
        wanted: Option<&str>,
        taken: &[String],
    ) -> Result<User> {
        let base = match wanted {
            Some(wanted) if text::is_username(wanted) => wanted.into(),
            _ => easy_username(name, "pupil"),
        };
        let username = self.free_username(school_id.into(), &base, taken).await?;
        let user = new_user(AccountKind::Pupil, Some(school_id), None);
        let user = with_username(user, school_id.into(), username);
        Ok(match name {
            Some(name) => with_name(user, name),
            None => user,
        })
    }

    /// `base`, with a number after it if need be.
    async fn free_username(
        &self,
        realm_id: RealmId,
        base: &str,
        taken: &[String],
    ) -> Result<String> {
        for username in numbered(base) {
            let key = username_key(&username);
            if !taken.contains(&username) && self.store.user_named(realm_id, key).await?.is_none() {
                return Ok(username);
            }
        }
        Err(Code::NameTaken.into())
    }

    /// The pupil with this username in the class with this code.
    pub(super) async fn pupil_in_class(
        &self,
        class_code: &str,
        username_key: [u8; 32],
    ) -> Result<Sought> {
        let code = words::typed_code(class_code);
        let Some(class) = self.store.class_with_code(&code).await? else {
            return Ok(Sought {
                realm_id: RealmId::NOWHERE,
                class_id: None,
                user: None,
            });
        };
        let realm_id = class.school_id.into();
        let user = match self.store.user_named(realm_id, username_key).await? {
            Some(user) if self.may_use_code_of(class.id, user.id).await? => Some(user),
            _ => None,
        };
        Ok(Sought {
            realm_id,
            class_id: Some(class.id),
            user,
        })
    }

    /// The code on the card of a pupil who has moved to another class goes on working.
    async fn may_use_code_of(&self, class_id: ClassId, user_id: UserId) -> Result<bool> {
        let places = self.store.memberships_of_user(user_id).await?;
        let has_been_here = places.iter().any(|place| place.class_id == class_id);
        Ok(has_been_here && places.iter().any(|place| place.role != MemberRole::Removed))
    }
}
