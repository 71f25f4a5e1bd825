//! The cards that a school's pupils sign in with.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::keepers::{NamedPupil, keeper, not_yours};
use crate::locales::{Locale, t};
use crate::model::{AccountKind, AuditAction, ClassId, MemberRole, UserId};
use crate::service::Service;
use crate::service::core::{Caller, Code, Decided, Error, Result};
use crate::service::identity::words;
use crate::store::{About, Change, Member, User};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewCards {
    /// By default, every pupil of the class whose account the school made and you keep.
    pupil_ids: Option<Vec<UserId>>,
    /// True leaves out those who have a card already, so that no card stops working.
    only_first_cards: Option<bool>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Cards {
    pub class_name: String,
    pub class_code: String,
    pub cards: Vec<Card>,
    /// Pupils whose accounts you don't keep. The cards that they have still work.
    pub left_out: Vec<NamedPupil>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Card {
    pub pupil_id: UserId,
    pub name: String,
    pub username: String,
    /// The pupil's password. Only its hash is kept.
    pub secret_words: String,
    /// That of its secret words: the pupil's own, or else the class's, or else yours.
    #[serde(default)]
    #[schema(value_type = String)]
    pub locale: Locale,
}

/// Each id must be that of a member who signs in with a card, and whose account is `kept`.
fn require_cards(members: &[Member], kept: &[User], ids: &[UserId]) -> Result<()> {
    for id in ids {
        let Some(member) = members.iter().find(|member| member.user_id == *id) else {
            let reason = t!(not_in_class, id = id.to_string());
            return Err(Error::field("pupil_ids", reason));
        };
        if member.kind != AccountKind::Pupil {
            return Err(Code::Forbidden.because(t!(pupil_has_no_card)));
        }
        if kept.iter().all(|user| user.id != *id) {
            return Err(not_yours(member.kind));
        }
    }
    Ok(())
}

impl Service {
    /// Gives new secret words to these pupils, or to all who can have cards, and signs them out.
    ///
    /// Nothing is saved until the last card is ready, so a caller who hangs up first changes
    /// nothing.
    pub async fn making_cards(
        &self,
        caller: &Caller,
        class_id: ClassId,
        form: &NewCards,
    ) -> Result<Decided<Cards>> {
        let class = self.taught_class(caller, class_id).await?;
        let mut members = self.store.members(class_id, MemberRole::Pupil).await?;
        let ids: Vec<UserId> = members.iter().map(|member| member.user_id).collect();
        let kept = self.store.kept_among(keeper(caller)?, &ids).await?;
        if let Some(ids) = &form.pupil_ids {
            require_cards(&members, &kept, ids)?;
            members.retain(|member| ids.contains(&member.user_id));
        }
        members.retain(|member| member.kind == AccountKind::Pupil);
        if form.only_first_cards == Some(true) {
            members.retain(|member| !member.has_password);
        }
        let mut cards = Vec::new();
        let mut left_out = Vec::new();
        let mut change = caller.change();
        for member in members {
            match kept.iter().find(|user| user.id == member.user_id) {
                Some(user) => {
                    let locale = user.locale.or(class.locale).unwrap_or_else(Locale::current);
                    cards.push(self.new_card(&mut change, user, locale).await?);
                    change.audit(AuditAction::CardMade, About::class(class_id).of(user.id));
                }
                None => left_out.push(member.into()),
            }
        }
        let reply = Cards {
            class_name: class.name,
            class_code: class.class_code,
            cards,
            left_out,
        };
        Ok(Decided { change, reply })
    }

    async fn new_card(&self, change: &mut Change, user: &User, locale: Locale) -> Result<Card> {
        let secret_words = locale.scope(words::secret_words);
        let password = words::as_issued(&secret_words);
        self.replace_password(change, user, "secret_words", &password)
            .await?;
        Ok(Card {
            pupil_id: user.id,
            name: user.name.clone(),
            username: user.username.clone().unwrap_or_default(),
            secret_words,
            locale,
        })
    }
}
