//! The accounts that a school makes for its pupils, and their sign-in cards.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::locales::t;
use crate::model::{AccountKind, ClassId, MemberRole, UserId};
use crate::roster::Name;
use crate::service::Service;
use crate::service::core::{Caller, Code, Error, OrNotFound, Result};
use crate::service::identity::users::with_name;
use crate::service::identity::words;
use crate::store::{Change, Member};
use crate::text;

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Pupil {
    id: UserId,
    name: String,
    given_name: Option<String>,
    family_name: Option<String>,
    username: Option<String>,
    nickname: String,
    /// `pupil` (made by the school, with a card), `lms`, or `registered` (their own account). More
    /// may be added.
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
    pub pupil_id: UserId,
    pub name: String,
    pub username: String,
    /// The pupil's password. Only its hash is kept.
    pub secret_words: String,
}

impl From<Member> for Pupil {
    fn from(member: Member) -> Self {
        Self {
            id: member.user_id,
            name: member.name,
            given_name: member.given_name,
            family_name: member.family_name,
            username: member.username,
            nickname: member.nickname,
            kind: text::word(member.kind),
            extra_puzzle_seconds: member.extra_puzzle_seconds,
            joined_at: member.joined_at,
        }
    }
}

pub(in crate::service) fn not_the_schools() -> Error {
    Code::Forbidden.because(t!(not_the_schools_account))
}

/// Each id must be that of a member who signs in with a card.
fn require_cards(members: &[Member], ids: &[UserId]) -> Result<()> {
    for id in ids {
        let Some(member) = members.iter().find(|member| member.user_id == *id) else {
            let reason = t!(not_in_class, id = id.to_string());
            return Err(Error::field("pupil_ids", reason));
        };
        if member.kind != AccountKind::Pupil {
            return Err(Code::Forbidden.because(t!(pupil_has_no_card)));
        }
    }
    Ok(())
}

impl Service {
    pub async fn update_pupil(
        &self,
        caller: &Caller,
        class_id: ClassId,
        id: UserId,
        form: PupilUpdate,
    ) -> Result<Pupil> {
        self.taught_class(caller, class_id).await?;
        let mut member = self.member(class_id, id, MemberRole::Pupil).await?;
        let mut change = Change::default();
        if let Some(seconds) = form.extra_puzzle_seconds {
            if seconds > 3000 {
                let reason = t!(out_of_bounds, low = 0, high = 3000);
                return Err(Error::field("extra_puzzle_seconds", reason));
            }
            member.extra_puzzle_seconds = seconds;
        }
        change.update_member(class_id, &member);
        if form.given_name.is_some() || form.family_name.is_some() {
            let user = self.store.user(id).await?.ok_or_else(not_the_schools)?;
            if user.school_id != caller.school_id {
                return Err(not_the_schools());
            }
            let given = form.given_name.or(member.given_name).unwrap_or_default();
            let family = form.family_name.or(member.family_name);
            let name = Name::new(&given, family.as_deref())
                .map_err(|reason| Error::field("given_name", reason))?;
            change.rename_user(&with_name(user, &name));
        }
        self.store.commit(change).await?;
        let updated = self.member(class_id, id, MemberRole::Pupil).await?;
        Ok(updated.into())
    }

    /// Gives new secret words to these pupils, or to all who have cards, and signs them out.
    pub async fn new_cards(
        &self,
        caller: &Caller,
        class_id: ClassId,
        pupil_ids: Option<Vec<UserId>>,
    ) -> Result<Cards> {
        let class = self.taught_class(caller, class_id).await?;
        let mut members = self.store.members(class_id, MemberRole::Pupil).await?;
        if let Some(ids) = pupil_ids {
            require_cards(&members, &ids)?;
            members.retain(|member| ids.contains(&member.user_id));
        }
        members.retain(|member| member.kind == AccountKind::Pupil);
        let mut cards = Vec::new();
        let mut change = Change::default();
        for member in members {
            let user = self.store.user(member.user_id).await?.or_not_found()?;
            let secret_words = words::secret_words();
            let password = words::as_issued(&secret_words);
            self.replace_password(&mut change, &user, "secret_words", &password)
                .await?;
            cards.push(Card {
                pupil_id: user.id,
                name: user.name,
                username: user.username.unwrap_or_default(),
                secret_words,
            });
        }
        self.store.commit(change).await?;
        Ok(Cards {
            class_name: class.name,
            class_code: class.class_code,
            cards,
        })
    }
}
