//! The accounts that a school makes for its pupils, and their sign-in cards.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use unicode_normalization::UnicodeNormalization;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::roster::Name;
use crate::service::{Caller, Code, Error, Result, Service};
use crate::service::core::error::OrNotFound;
use crate::service::identity::accounts::{new_user, username_key};
use crate::service::identity::words;
use crate::store::{AccountKind, Change, Member, MemberRole, User};
use crate::text;

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Pupil {
    id: Uuid,
    name: String,
    given_name: Option<String>,
    family_name: Option<String>,
    username: Option<String>,
    nickname: String,
    /// `pupil` (made by the school, with a card), `lms`, or `registered` (their own account). More may be added.
    kind: String,
    /// Added to the clock of each assigned puzzle.
    extra_puzzle_seconds: u32,
    joined_at: DateTime<Utc>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PupilUpdate {
    given_name: Option<String>,
    family_name: Option<String>,
    #[schema(minimum = 0, maximum = 3000)]
    extra_puzzle_seconds: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct Cards {
    pub class_name: String,
    pub class_code: String,
    pub cards: Vec<Card>,
}

#[derive(Serialize, ToSchema)]
pub struct Card {
    pub pupil_id: Uuid,
    pub name: String,
    pub username: String,
    /// The pupil's password. Only its hash is kept.
    pub secret_words: String,
}

impl From<Member> for Pupil {
    fn from(member: Member) -> Self {
        let Member {
            user_id,
            name,
            given_name,
            family_name,
            username,
            nickname,
            kind,
            extra_puzzle_seconds,
            joined_at,
            ..
        } = member;
        Self {
            id: user_id,
            name,
            given_name,
            family_name,
            username,
            nickname,
            kind: text::word(kind),
            extra_puzzle_seconds,
            joined_at,
        }
    }
}

pub(in crate::service) fn with_name(user: User, name: &Name) -> User {
    User { name: name.full(), given_name: Some(name.given.clone()), family_name: name.family.clone(), ..user }
}

pub(in crate::service) fn not_the_schools() -> Error {
    Code::Forbidden.because("The school didn't make this account, so only its owner can do that.")
}

/// The given name and an initial, without accents where the name is in Latin letters.
fn easy_username(name: Option<&Name>) -> String {
    let letters = |text: &str, most| -> String {
        let plain: String = text::key(text).nfkd().filter(char::is_ascii_alphanumeric).collect();
        if plain.is_empty() { text::key(text) } else { plain }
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
        school_id: Uuid,
        name: Option<&Name>,
        wanted: Option<&str>,
        taken: &[String],
    ) -> Result<User> {
        let base = wanted.filter(|wanted| text::is_username(wanted)).map_or_else(|| easy_username(name), Into::into);
        let mut username = base.clone();
        for n in 2_u32.. {
            if !taken.contains(&username) && self.store.user_named(school_id, username_key(&username)).await?.is_none()
            {
                break;
            }
            // Counting up one by one would be slow in a school with many children of one name.
            username = format!("{base}{}", if n < 10 { n } else { rand::random_range(10..n * n * n) });
        }
        let user = new_user(AccountKind::Pupil, Some(school_id), None);
        let user =
            User { realm_id: school_id, username_key: Some(username_key(&username)), username: Some(username), ..user };
        Ok(name.iter().fold(user, |user, name| with_name(user, name)))
    }

    /// The realm that a class code signs in to, and the pupil of that class with this username.
    pub(in crate::service) async fn pupil_in_class(
        &self,
        class_code: &str,
        username_key: [u8; 32],
    ) -> Result<(Uuid, Option<User>)> {
        let Some(class) = self.store.class_with_code(&words::typed_code(class_code)).await? else {
            return Ok((Uuid::max(), None));
        };
        let Some(user) = self.store.user_named(class.school_id, username_key).await? else {
            return Ok((class.school_id, None));
        };
        Ok((class.school_id, self.store.member(class.id, user.id).await?.map(|_| user)))
    }

    pub async fn update_pupil(&self, caller: &Caller, class_id: Uuid, id: Uuid, form: PupilUpdate) -> Result<Pupil> {
        self.taught_class(caller, class_id).await?;
        let (mut member, mut change) = (self.member(class_id, id, MemberRole::Pupil).await?, Change::default());
        if form.extra_puzzle_seconds > Some(3000) {
            return Err(Error::field("extra_puzzle_seconds", "It must be from 0 to 3000."));
        }
        member.extra_puzzle_seconds = form.extra_puzzle_seconds.unwrap_or(member.extra_puzzle_seconds);
        change.update_member(class_id, &member);
        if form.given_name.is_some() || form.family_name.is_some() {
            let user = self
                .store
                .user(id)
                .await?
                .filter(|user| user.school_id == caller.school_id)
                .ok_or_else(not_the_schools)?;
            let name = Name::new(
                &form.given_name.or(member.given_name).unwrap_or_default(),
                form.family_name.or(member.family_name).as_deref(),
            );
            change.rename_user(&with_name(user, &name.map_err(|reason| Error::field("given_name", reason))?));
        }
        self.store.commit(change).await?;
        self.member(class_id, id, MemberRole::Pupil).await.map(Pupil::from)
    }

    /// Gives new secret words to these pupils, or to all who have cards, and signs them out.
    pub async fn new_cards(&self, caller: &Caller, class_id: Uuid, pupil_ids: Option<Vec<Uuid>>) -> Result<Cards> {
        let class = self.taught_class(caller, class_id).await?;
        let mut members = self.store.members(class_id, MemberRole::Pupil).await?;
        for id in pupil_ids.iter().flatten() {
            let member = members.iter().find(|member| member.user_id == *id);
            if member.ok_or_else(|| Error::field("pupil_ids", format!("{id} is not a pupil of this class.")))?.kind
                != AccountKind::Pupil
            {
                return Err(
                    Code::Forbidden.because("Only a pupil from a roster has a card. This one signs in another way.")
                );
            }
        }
        members.retain(|member| {
            member.kind == AccountKind::Pupil && pupil_ids.as_ref().is_none_or(|ids| ids.contains(&member.user_id))
        });
        let (mut cards, mut change) = (Vec::new(), Change::default());
        for member in members {
            let (user, secret_words) = (self.store.user(member.user_id).await?.or_not_found()?, words::secret_words());
            self.replace_password(&mut change, &user, "secret_words", &words::as_issued(&secret_words)).await?;
            cards.push(Card {
                pupil_id: user.id,
                name: user.name,
                username: user.username.unwrap_or_default(),
                secret_words,
            });
        }
        self.store.commit(change).await?;
        Ok(Cards { class_name: class.name, class_code: class.class_code, cards })
    }
}
