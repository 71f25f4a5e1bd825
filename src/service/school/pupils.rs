//! A class's pupils, as its teachers see and correct them.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::keepers::NamedClass;
use super::register::Register;
use crate::locales::{Locale, t};
use crate::model::{AccountKind, ClassId, MemberRole, UserId};
use crate::roster::Name;
use crate::service::Service;
use crate::service::core::{
    Caller, Decided, Error, List, OrNotFound, Paging, Result, external_ids, fields,
};
use crate::service::identity::users::with_name;
use crate::store::{Member, User};
use crate::text;

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Pupil {
    id: UserId,
    name: String,
    /// The name, followed by the username or nickname if the class has another pupil of that name.
    display_name: String,
    given_name: Option<String>,
    family_name: Option<String>,
    username: Option<String>,
    nickname: String,
    /// Present if they have a locale of their own, in place of the class's.
    #[schema(value_type = Option<String>)]
    locale: Option<Locale>,
    /// Their id in the school's own system.
    external_id: Option<String>,
    /// `pupil` (made by the school, with a card), `lms`, or `registered` (their own account). More
    /// may be added.
    kind: String,
    /// False for one who signs in some other way, or whose first card is still to be made.
    has_card: bool,
    /// Added to the clock of each assigned puzzle.
    extra_puzzle_seconds: u32,
    joined_at: DateTime<Utc>,
    /// Whether you may replace the card, rename, export, erase and hand on the account.
    you_keep_account: bool,
    /// The class that keeps the account. Only for those who keep it.
    kept_by: Option<NamedClass>,
    /// The other classes that the pupil is in. Only for those who keep the account.
    other_classes: Option<Vec<NamedClass>>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PupilUpdate {
    given_name: Option<String>,
    family_name: Option<String>,
    #[schema(minimum = 0, maximum = 3000)]
    extra_puzzle_seconds: Option<u32>,
    /// Sets their own locale, as they can themselves. An empty string gives them the class's again.
    locale: Option<String>,
    /// Replaces their id in the school's own system. An empty string takes it away.
    #[schema(max_length = 200)]
    external_id: Option<String>,
}

impl PupilUpdate {
    /// Sending the name that a pupil already has is not renaming them.
    fn new_name(&self, user: &User) -> Result<Option<Name>> {
        let given = self.given_name.as_deref().or(user.given_name.as_deref());
        let family = self.family_name.as_deref().or(user.family_name.as_deref());
        if given == user.given_name.as_deref() && family == user.family_name.as_deref() {
            return Ok(None);
        }
        let name = Name::new(given.unwrap_or_default(), family);
        name.map(Some)
            .map_err(|reason| Error::field("given_name", reason))
    }
}

impl Service {
    pub async fn update_pupil(
        &self,
        caller: &Caller,
        class_id: ClassId,
        id: UserId,
        form: PupilUpdate,
    ) -> Result<Pupil> {
        self.settle(async || {
            self.taught_class(caller, class_id).await?;
            self.member(class_id, id, MemberRole::Pupil).await?;
            let mut change = caller.change();
            if let Some(seconds) = form.extra_puzzle_seconds {
                if seconds > 3000 {
                    let reason = t!(out_of_bounds, low = 0, high = 3000);
                    return Err(Error::field("extra_puzzle_seconds", reason));
                }
                change.set_extra_puzzle_seconds(class_id, id, seconds);
            }
            let user = self.store.user(id).await?.or_not_found()?;
            if let Some(name) = form.new_name(&user)? {
                self.kept_pupil(caller, id).await?;
                change.rename_user(&user, &with_name(user.clone(), &name));
            }
            let locale = fields::locale(form.locale.as_deref(), user.locale)?;
            if locale != user.locale {
                self.kept_pupil(caller, id).await?;
                change.set_locale(id, locale);
            }
            if self
                .update_external_id(&mut change, &user, &form.external_id)
                .await?
                != user.external_id
            {
                self.kept_pupil(caller, id).await?;
                external_ids::require_power_over(caller, &user.imported_as)?;
            }
            Ok(Decided { change, reply: () })
        })
        .await?;
        self.pupil(caller, class_id, id).await
    }

    pub async fn pupils(
        &self,
        caller: &Caller,
        class_id: ClassId,
        paging: &Paging,
    ) -> Result<List<Pupil>> {
        self.taught_class(caller, class_id).await?;
        let register = self.register_of(class_id).await?;
        let List { items, next_cursor } =
            paging.slice(register.pupils.clone(), |member| member.user_id)?;
        let items = self.as_pupils(caller, class_id, &register, items).await?;
        Ok(List { items, next_cursor })
    }

    pub async fn pupil(&self, caller: &Caller, class_id: ClassId, id: UserId) -> Result<Pupil> {
        self.taught_class(caller, class_id).await?;
        let member = self.member(class_id, id, MemberRole::Pupil).await?;
        let register = self.register_of(class_id).await?;
        self.as_pupil(caller, class_id, &register, member).await
    }

    pub(super) async fn as_pupil(
        &self,
        caller: &Caller,
        class_id: ClassId,
        register: &Register,
        member: Member,
    ) -> Result<Pupil> {
        let mut pupils = self
            .as_pupils(caller, class_id, register, vec![member])
            .await?;
        pupils.pop().or_not_found()
    }

    async fn as_pupils(
        &self,
        caller: &Caller,
        class_id: ClassId,
        register: &Register,
        members: Vec<Member>,
    ) -> Result<Vec<Pupil>> {
        let mut ids: Vec<UserId> = members.iter().map(|member| member.user_id).collect();
        let kept = self.kept_among(caller, &ids).await?;
        ids.retain(|id| kept.contains(id));
        let whereabouts = self.whereabouts(&ids).await?;
        let shown = |member: Member| {
            let id = member.user_id;
            let mut other_classes = whereabouts.classes(id);
            other_classes.retain(|class| class.id != class_id);
            Pupil {
                id,
                display_name: register.display_name(&member),
                name: member.name,
                given_name: member.given_name,
                family_name: member.family_name,
                username: member.username,
                nickname: member.nickname,
                locale: member.locale,
                external_id: member.external_id,
                kind: text::word(member.kind),
                has_card: member.kind == AccountKind::Pupil && member.has_password,
                extra_puzzle_seconds: member.extra_puzzle_seconds,
                joined_at: member.joined_at,
                you_keep_account: kept.contains(&id),
                kept_by: whereabouts.kept_by(id),
                other_classes: kept.contains(&id).then_some(other_classes),
            }
        };
        Ok(members.into_iter().map(shown).collect())
    }
}
