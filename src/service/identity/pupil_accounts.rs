//! Accounts that a school makes. Their usernames are unique only within the school.

use unicode_normalization::UnicodeNormalization;

use super::users::{new_user, username_key, with_name};
use super::words;
use crate::model::{AccountKind, RealmId, SchoolId};
use crate::roster::Name;
use crate::service::Service;
use crate::service::core::Result;
use crate::store::User;
use crate::text;

/// Where a sign-in was looked for, and who was found.
pub struct Sought {
    pub realm_id: RealmId,
    pub user: Option<User>,
}

/// The given name and an initial, without accents where the name is in Latin letters.
fn easy_username(name: Option<&Name>) -> String {
    let letters = |text: &str, most| -> String {
        let plain: String = text::key(text)
            .nfkd()
            .filter(char::is_ascii_alphanumeric)
            .collect();
        if plain.is_empty() {
            text::key(text)
        } else {
            plain
        }
        .chars()
        .filter(|c| c.is_alphanumeric())
        .take(most)
        .collect()
    };
    let parts = name.map(|name| {
        [
            letters(name.given.split(' ').next().unwrap_or_default(), 16),
            letters(name.family.as_deref().unwrap_or_default(), 1),
        ]
    });
    Some(parts.unwrap_or_default().concat())
        .filter(|username| text::is_username(username))
        .unwrap_or_else(|| "pupil".into())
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
        let base = wanted
            .filter(|wanted| text::is_username(wanted))
            .map_or_else(|| easy_username(name), Into::into);
        let mut username = base.clone();
        for n in 2_u32.. {
            if !taken.contains(&username)
                && self
                    .store
                    .user_named(school_id.into(), username_key(&username))
                    .await?
                    .is_none()
            {
                break;
            }
            // Counting up one by one would be slow in a school with many children of one name.
            username = format!(
                "{base}{}",
                if n < 10 {
                    n
                } else {
                    rand::random_range(10..n * n * n)
                }
            );
        }
        let user = new_user(AccountKind::Pupil, Some(school_id), None);
        let user = User {
            realm_id: school_id.into(),
            username_key: Some(username_key(&username)),
            username: Some(username),
            ..user
        };
        Ok(name.iter().fold(user, |user, name| with_name(user, name)))
    }

    /// The pupil with this username in the class with this code.
    pub(super) async fn pupil_in_class(
        &self,
        class_code: &str,
        username_key: [u8; 32],
    ) -> Result<Sought> {
        let Some(class) = self
            .store
            .class_with_code(&words::typed_code(class_code))
            .await?
        else {
            return Ok(Sought {
                realm_id: RealmId::NOWHERE,
                user: None,
            });
        };
        let realm_id = class.school_id.into();
        let user = match self.store.user_named(realm_id, username_key).await? {
            Some(user) => self.store.member(class.id, user.id).await?.map(|_| user),
            None => None,
        };
        Ok(Sought { realm_id, user })
    }
}
