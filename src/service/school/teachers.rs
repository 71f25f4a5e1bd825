//! A class's teachers.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::locales::t;
use crate::model::{AccountKind, ClassId, MemberRole, RealmId, SchoolId, UserId, now};
use crate::service::Service;
use crate::service::core::{Caller, Code, Decided, Error, List, OrNotFound, Paging, Result};
use crate::service::identity::users::username_key;
use crate::store::{Class, IdentityKind, Member, User};

/// A teacher of a class, a player who has asked to join it, or a pupil who was taken out.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct ClassMember {
    id: UserId,
    name: String,
    username: Option<String>,
    /// Their id in the school's own system.
    external_id: Option<String>,
    /// When they last joined, or asked to.
    created_at: DateTime<Utc>,
    /// For a request to join: when the player registered.
    pub(super) account_created_at: Option<DateTime<Utc>>,
    /// For a request to join: whether a pupil of that name is in the class already. The player
    /// chose the name, so it may be a second account or someone else.
    pub(super) name_in_class: Option<bool>,
    /// For a pupil who was taken out: whether another class keeps their account, as after a move.
    pub(super) kept_by_another_class: Option<bool>,
}

/// A teacher of the same school, by `username` or by `external_id`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTeacher {
    username: Option<String>,
    external_id: Option<String>,
}

impl From<Member> for ClassMember {
    fn from(member: Member) -> Self {
        Self {
            id: member.user_id,
            name: member.name,
            username: member.username,
            external_id: member.external_id,
            created_at: member.returned_at.unwrap_or(member.joined_at),
            account_created_at: None,
            name_in_class: None,
            kept_by_another_class: None,
        }
    }
}

impl Service {
    /// It has those who have switched role, so that one who has really become a pupil can be
    /// taken off.
    pub async fn teachers(
        &self,
        caller: &Caller,
        id: ClassId,
        paging: &Paging,
    ) -> Result<List<ClassMember>> {
        self.taught_class(caller, id).await?;
        let mut teachers = self.store.members(id, MemberRole::Teacher).await?;
        teachers.extend(self.store.members(id, MemberRole::Switched).await?);
        let list = paging.slice(teachers, |teacher| teacher.user_id)?;
        Ok(list.map(ClassMember::from))
    }

    pub async fn adding_teacher(
        &self,
        caller: &Caller,
        id: ClassId,
        form: &NewTeacher,
    ) -> Result<Decided<ClassMember>> {
        let class = self.taught_class(caller, id).await?;
        let teacher = self.colleague(class.school_id, form).await?;
        let already = self.store.member(id, teacher.id).await?;
        let joined_at = already.as_ref().map_or_else(now, |member| member.joined_at);
        let mut change = caller.change();
        change.revise_class(&class);
        if already.is_none() {
            change.add_member(id, teacher.id, MemberRole::Teacher, joined_at);
        }
        let reply = ClassMember {
            id: teacher.id,
            name: teacher.name,
            username: teacher.username,
            external_id: teacher.external_id,
            created_at: joined_at,
            account_created_at: None,
            name_in_class: None,
            kept_by_another_class: None,
        };
        Ok(Decided { change, reply })
    }

    async fn colleague(&self, school_id: SchoolId, form: &NewTeacher) -> Result<User> {
        let store = &self.store;
        match (&form.username, &form.external_id) {
            (Some(username), None) => {
                let user = store
                    .user_named(RealmId::EVERYWHERE, username_key(username))
                    .await?;
                let teacher = user.filter(|user| user.school_id == Some(school_id));
                teacher.ok_or_else(|| Error::field("username", t!(no_such_teacher)))
            }
            (None, Some(id)) => {
                let teacher = store
                    .user_known_as(school_id.into(), IdentityKind::Staff, id.trim())
                    .await?;
                teacher.ok_or_else(|| Error::field("external_id", t!(no_teacher_with_id)))
            }
            _ => {
                let reason = t!(give_one_of, this = "username", that = "external_id");
                Err(Error::field("username", reason))
            }
        }
    }

    pub async fn remove_teacher(
        &self,
        caller: &Caller,
        id: ClassId,
        user_id: UserId,
    ) -> Result<()> {
        self.settle(async || {
            let class = self.taught_class(caller, id).await?;
            let teacher = self.store.member(id, user_id).await?;
            let teacher = teacher.filter(|one| one.role.is_staff()).or_not_found()?;
            if teacher.role == MemberRole::Teacher
                && caller.district().is_none()
                && self.teacher_besides(&class, user_id).await?.is_none()
            {
                return Err(Code::NotApplicable.because(t!(last_teacher)));
            }
            let mut change = caller.change();
            change.revise_class(&class);
            change.delete_member(id, user_id, teacher.role);
            Ok(Decided { change, reply: () })
        })
        .await
    }

    /// Someone else who can run the class, which a revoked API key can't.
    pub(super) async fn teacher_besides(
        &self,
        class: &Class,
        leaver: UserId,
    ) -> Result<Option<Member>> {
        let keys = self.store.api_keys(class.school_id).await?;
        let can_sign_in = |teacher: &Member| {
            teacher.kind != AccountKind::Service
                || keys.iter().any(|key| key.user_id == teacher.user_id)
        };
        let teachers = self.store.members(class.id, MemberRole::Teacher).await?;
        Ok(teachers
            .into_iter()
            .find(|other| other.user_id != leaver && can_sign_in(other)))
    }
}
