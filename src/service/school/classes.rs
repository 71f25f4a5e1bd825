//! Classes, their teachers, and players who ask to join.

use chrono::{DateTime, TimeDelta, Utc};
use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::pupils::Pupil;
use crate::locales::t;
use crate::model::{AccountKind, ClassId, Id, MemberRole, RealmId, Role, SchoolId, UserId, now};
use crate::roster::MAX_PUPILS;
use crate::service::Service;
use crate::service::core::{
    Budget, Caller, Code, Error, List, OrNotFound, Paging, Result, name_in, until_settled,
};
use crate::service::identity::users::username_key;
use crate::service::identity::words;
use crate::store::{self, Change, Member};

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Class {
    id: ClassId,
    name: String,
    /// Pupils sign in with it. It admits nobody by itself.
    class_code: String,
    /// While it lasts, a registered player can use it to ask to join.
    join_code: Option<String>,
    join_code_expires_at: Option<DateTime<Utc>>,
    created_at: DateTime<Utc>,
}

/// A teacher of a class, or a player who has asked to join it.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct ClassMember {
    id: UserId,
    name: String,
    username: Option<String>,
    created_at: DateTime<Utc>,
}

#[derive(Serialize, ToSchema)]
pub struct JoinRequest {
    class_id: ClassId,
    class_name: String,
    /// False until a teacher approves.
    approved: bool,
}

impl From<store::Class> for Class {
    fn from(class: store::Class) -> Self {
        let join_code_expires_at = class.join_code_expires_at.filter(|expiry| *expiry > now());
        Self {
            id: class.id,
            name: class.name,
            class_code: class.class_code,
            join_code: join_code_expires_at.and(class.join_code),
            join_code_expires_at,
            created_at: class.created_at,
        }
    }
}

impl From<Member> for ClassMember {
    fn from(member: Member) -> Self {
        Self {
            id: member.user_id,
            name: member.name,
            username: member.username,
            created_at: member.joined_at,
        }
    }
}

pub(in crate::service) fn new_class(school_id: SchoolId, name: String) -> store::Class {
    store::Class {
        id: ClassId::new(),
        school_id,
        name,
        class_code: words::code(6),
        join_code: None,
        join_code_expires_at: None,
        revision: 0,
        created_at: now(),
    }
}

pub(in crate::service) fn require_room(pupils: usize) -> Result<()> {
    if pupils <= MAX_PUPILS {
        Ok(())
    } else {
        Err(Code::LimitReached.because(t!(class_full, most = MAX_PUPILS)))
    }
}

impl Service {
    /// The class, if the caller teaches it or is an admin of its school.
    pub(in crate::service) async fn taught_class(
        &self,
        caller: &Caller,
        id: ClassId,
    ) -> Result<store::Class> {
        let class = self.store.class(id).await?.or_not_found()?;
        if Some(class.school_id) != caller.school_id {
            return Err(Code::NotFound.into());
        }
        if caller.role != Role::Admin {
            self.member(id, caller.user_id, MemberRole::Teacher).await?;
        }
        Ok(class)
    }

    pub(in crate::service) async fn member(
        &self,
        class_id: ClassId,
        user_id: UserId,
        role: MemberRole,
    ) -> Result<Member> {
        let member = self.store.member(class_id, user_id).await?;
        member.filter(|member| member.role == role).or_not_found()
    }

    pub async fn add_class(&self, caller: &Caller, name: &str) -> Result<Class> {
        if caller.kind == AccountKind::Lms {
            return Err(Code::Forbidden.because(t!(classes_come_from_lms)));
        }
        until_settled(async || {
            let class = new_class(caller.school()?, name_in("name", name)?);
            let mut change = Change::default();
            change.add_class(&class);
            change.add_member(
                class.id,
                caller.user_id,
                MemberRole::Teacher,
                class.created_at,
            );
            self.store.commit(change).await?;
            Ok(class.into())
        })
        .await
    }

    pub async fn classes(&self, caller: &Caller, paging: &Paging) -> Result<List<Class>> {
        let school_id = caller.school()?;
        let page = paging.page()?;
        let classes = match caller.role {
            Role::Admin => self.store.classes_of_school(school_id, &page).await?,
            _ => {
                self.store
                    .classes_of_teacher(school_id, caller.user_id, &page)
                    .await?
            }
        };
        Ok(paging.list(classes, |class| class.id).map(Class::from))
    }

    pub async fn class(&self, caller: &Caller, id: ClassId) -> Result<Class> {
        self.taught_class(caller, id).await.map(Class::from)
    }

    pub async fn rename_class(
        &self,
        caller: &Caller,
        id: ClassId,
        name: Option<&str>,
    ) -> Result<Class> {
        let name = name.map(|name| name_in("name", name)).transpose()?;
        let rename = |class: &mut store::Class| {
            if let Some(name) = &name {
                class.name = name.clone();
            }
        };
        self.revise(caller, id, rename).await
    }

    /// Replaces any earlier code. No `hours` just withdraws it.
    pub async fn set_join_code(
        &self,
        caller: &Caller,
        id: ClassId,
        hours: Option<i64>,
    ) -> Result<Class> {
        if hours.is_some_and(|hours| !(1..=720).contains(&hours)) {
            let reason = t!(out_of_bounds, low = 1, high = 720);
            return Err(Error::field("hours", reason));
        }
        let replace_code = |class: &mut store::Class| {
            class.join_code = hours.map(|_| words::code(8));
            class.join_code_expires_at = hours.map(|hours| now() + TimeDelta::hours(hours));
        };
        self.revise(caller, id, replace_code).await
    }

    async fn revise(
        &self,
        caller: &Caller,
        id: ClassId,
        edit: impl Fn(&mut store::Class),
    ) -> Result<Class> {
        until_settled(async || {
            let mut class = self.taught_class(caller, id).await?;
            edit(&mut class);
            let change = Change::of(|change| change.revise_class(&class));
            self.store.commit(change).await?;
            Ok(class.into())
        })
        .await
    }

    pub async fn delete_class(&self, caller: &Caller, id: ClassId) -> Result<()> {
        self.taught_class(caller, id).await?;
        let mut change = Change::default();
        change.leave_accounts_with_teachers(id);
        change.delete_class(id);
        Ok(self.store.commit(change).await?)
    }

    pub async fn class_members<T: From<Member>>(
        &self,
        caller: &Caller,
        id: ClassId,
        role: MemberRole,
        paging: &Paging,
    ) -> Result<List<T>> {
        self.taught_class(caller, id).await?;
        let members = self.store.members(id, role).await?;
        Ok(paging.slice(members, |member| member.user_id)?.map(T::from))
    }

    pub async fn add_teacher(
        &self,
        caller: &Caller,
        id: ClassId,
        username: &str,
    ) -> Result<ClassMember> {
        let class = self.taught_class(caller, id).await?;
        let key = username_key(username);
        let user = self.store.user_named(RealmId::EVERYWHERE, key).await?;
        let teacher = user.filter(|user| user.school_id == Some(class.school_id));
        let teacher = teacher.ok_or_else(|| Error::field("username", t!(no_such_teacher)))?;
        if self.store.member(id, teacher.id).await?.is_none() {
            let change =
                Change::of(|change| change.add_member(id, teacher.id, MemberRole::Teacher, now()));
            self.store.commit(change).await?;
        }
        let member = self.member(id, teacher.id, MemberRole::Teacher).await?;
        Ok(member.into())
    }

    pub async fn remove_member(
        &self,
        caller: &Caller,
        id: ClassId,
        user_id: UserId,
        role: MemberRole,
    ) -> Result<()> {
        until_settled(async || {
            let class = self.taught_class(caller, id).await?;
            let mut change = Change::default();
            self.member(id, user_id, role).await?;
            if role == MemberRole::Teacher && self.teacher_besides(&class, user_id).await?.is_none()
            {
                return Err(Code::NotApplicable.because(t!(last_teacher)));
            }
            change.revise_class(&class);
            change.remove_member(id, user_id);
            Ok(self.store.commit(change).await?)
        })
        .await
    }

    /// Someone else who can run the class, which a revoked API key can't.
    pub(super) async fn teacher_besides(
        &self,
        class: &store::Class,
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

    pub async fn ask_to_join(&self, caller: &Caller, join_code: &str) -> Result<JoinRequest> {
        if (caller.kind, caller.role) != (AccountKind::Registered, Role::Player) {
            return Err(Code::Forbidden.because(t!(only_registered_can_join)));
        }
        self.spend(Budget::Password, caller.user_id)?;
        let code = words::typed_code(join_code);
        let class = self.store.class_to_join(&code, now()).await?;
        let class = class.ok_or_else(|| Error::field("join_code", t!(bad_join_code)))?;
        let member = self.store.member(class.id, caller.user_id).await?;
        if member.is_none() {
            let waiting = self.store.members(class.id, MemberRole::Pending).await?;
            require_room(waiting.len() + 1)?;
            let change = Change::of(|change| {
                change.add_member(class.id, caller.user_id, MemberRole::Pending, now())
            });
            self.store.commit(change).await?;
        }
        Ok(JoinRequest {
            class_id: class.id,
            class_name: class.name,
            approved: member.is_some_and(|member| member.role == MemberRole::Pupil),
        })
    }

    pub async fn approve(&self, caller: &Caller, id: ClassId, user_id: UserId) -> Result<Pupil> {
        self.taught_class(caller, id).await?;
        let member = Member {
            role: MemberRole::Pupil,
            joined_at: now(),
            ..self.member(id, user_id, MemberRole::Pending).await?
        };
        let pupils = self.store.members(id, MemberRole::Pupil).await?;
        require_room(pupils.len() + 1)?;
        let change = Change::of(|change| change.update_member(id, &member));
        self.store.commit(change).await?;
        self.pupil(caller, id, user_id).await
    }
}
