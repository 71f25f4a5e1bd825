//! Classes.

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::locales::{Locale, t};
use crate::model::{
    AccountKind, ClassId, Id, MemberRole, Role, SchoolId, Schools, Time, UserId, now,
};
use crate::roster::MAX_PUPILS;
use crate::service::Service;
use crate::service::core::{
    Caller, Code, Decided, Error, List, OrNotFound, Paging, Result, external_ids, fields, name_in,
};
use crate::service::identity::words;
use crate::store::{self, Change, ClassFilter, Member, Page, Whose};

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Class {
    id: ClassId,
    school_id: SchoolId,
    name: String,
    /// Its id in the school's own system.
    external_id: Option<String>,
    /// Its school year, as England counts them. Practice starts its pupils near it.
    year: Option<u32>,
    /// The locale of those pupils who haven't chosen one, such as `es-419`.
    #[schema(value_type = Option<String>)]
    locale: Option<Locale>,
    /// Pupils sign in with it. It admits nobody by itself.
    class_code: String,
    /// While it lasts, a registered player can use it to ask to join.
    join_code: Option<String>,
    join_code_expires_at: Option<DateTime<Utc>>,
    archived: bool,
    archived_at: Option<DateTime<Utc>>,
    created_at: DateTime<Utc>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewClass {
    #[schema(min_length = 1, max_length = 100)]
    name: String,
    /// Its school year, as England counts them: Year 4 is ages 8 to 9, and grade 3 in the US.
    #[schema(minimum = 1, maximum = 13)]
    year: Option<u32>,
    /// One of `GET /v1/locales`, for those pupils who haven't chosen one.
    locale: Option<String>,
    /// Its id in the school's own system, which no other of the school's classes may have.
    #[schema(min_length = 1, max_length = 200)]
    external_id: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ClassUpdate {
    #[schema(min_length = 1, max_length = 100)]
    name: Option<String>,
    #[schema(minimum = 1, maximum = 13)]
    year: Option<u32>,
    /// True takes the year away.
    no_year: Option<bool>,
    /// For those pupils who haven't chosen one. An empty string leaves it to their browsers.
    locale: Option<String>,
    /// An archived class keeps its grades and reports, but its work leaves its pupils' lists and it
    /// sees no more of their play. False brings it back.
    archived: Option<bool>,
    /// An empty string takes it away.
    #[schema(max_length = 200)]
    external_id: Option<String>,
}

impl From<store::Class> for Class {
    fn from(class: store::Class) -> Self {
        let join_code_expires_at = class.join_code_expires_at.filter(|expiry| *expiry > now());
        Self {
            id: class.id,
            school_id: class.school_id,
            name: class.name,
            external_id: class.external_id,
            year: class.year,
            locale: class.locale,
            class_code: class.class_code,
            join_code: join_code_expires_at.and(class.join_code),
            join_code_expires_at,
            archived: class.archived_at.is_some(),
            archived_at: class.archived_at,
            created_at: class.created_at,
        }
    }
}

pub(in crate::service) fn new_class(school_id: SchoolId, name: String) -> store::Class {
    store::Class {
        id: ClassId::new(),
        school_id,
        name,
        year: None,
        locale: None,
        external_id: None,
        imported_as: None,
        is_unlisted: false,
        class_code: words::code(6),
        join_code: None,
        join_code_expires_at: None,
        revision: 0,
        archived_at: None,
        created_at: now(),
    }
}

pub(super) fn checked_year(year: Option<u32>) -> Result<Option<u32>> {
    match year {
        Some(0 | 14..) => Err(Error::field("year", t!(out_of_bounds, low = 1, high = 13))),
        _ => Ok(year),
    }
}

pub(in crate::service) fn require_room(pupils: usize) -> Result<()> {
    if pupils <= MAX_PUPILS {
        Ok(())
    } else {
        Err(Code::LimitReached.because(t!(class_full, most = MAX_PUPILS)))
    }
}

pub(in crate::service) fn require_in_use(class: &store::Class) -> Result<()> {
    match class.archived_at {
        Some(_) => Err(Code::NotApplicable.because(t!(class_is_archived, class = class.name))),
        None => Ok(()),
    }
}

pub(super) fn require_own_classes(caller: &Caller) -> Result<()> {
    match caller.kind {
        AccountKind::Lms => Err(Code::Forbidden.because(t!(classes_come_from_lms))),
        _ => Ok(()),
    }
}

impl Service {
    /// The class, if the caller teaches it or covers its school.
    pub(in crate::service) async fn taught_class(
        &self,
        caller: &Caller,
        id: ClassId,
    ) -> Result<store::Class> {
        let class = self.store.class(id).await?.or_not_found()?;
        if Some(class.school_id) != caller.school_id || caller.role == Role::Player {
            return Err(Code::NotFound.into());
        }
        if !caller.covers_school() {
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

    /// Whoever makes it teaches it, unless that is a district's key.
    pub async fn adding_class(&self, caller: &Caller, form: &NewClass) -> Result<Decided<Class>> {
        require_own_classes(caller)?;
        let class = store::Class {
            year: checked_year(form.year)?,
            locale: fields::locale(form.locale.as_deref(), None)?,
            external_id: external_ids::optional(&form.external_id)?,
            ..new_class(caller.school()?, name_in("name", &form.name)?)
        };
        self.require_free_class_id(&class).await?;
        let mut change = Change::of(|change| change.add_class(&class));
        if caller.district().is_none() {
            change.add_member(
                class.id,
                caller.user_id,
                MemberRole::Teacher,
                class.created_at,
            );
        }
        let reply = class.into();
        Ok(Decided { change, reply })
    }

    async fn require_free_class_id(&self, class: &store::Class) -> Result<()> {
        if class.external_id.is_none() {
            return Ok(());
        }
        let same_id = ClassFilter {
            external_id: class.external_id.as_deref(),
            ..ClassFilter::default()
        };
        let school = Schools::One(class.school_id);
        let holders = self
            .store
            .classes_of_schools(school, &same_id, &Page::ALL)
            .await?;
        external_ids::require_free(class.id, holders.iter().map(|holder| holder.id))
    }

    pub async fn classes(
        &self,
        caller: &Caller,
        is_archived: Option<bool>,
        external_id: Option<&str>,
        paging: &Paging,
    ) -> Result<List<Class>> {
        let filter = ClassFilter {
            is_archived,
            external_id,
        };
        let page = paging.page()?;
        let store = &self.store;
        let classes = if caller.covers_school() {
            store
                .classes_of_schools(caller.schools()?, &filter, &page)
                .await?
        } else {
            store
                .classes_of_teacher(caller.school()?, caller.user_id, &filter, &page)
                .await?
        };
        Ok(paging.list(classes, |class| class.id).map(Class::from))
    }

    pub async fn class(&self, caller: &Caller, id: ClassId) -> Result<Class> {
        self.taught_class(caller, id).await.map(Class::from)
    }

    pub async fn update_class(
        &self,
        caller: &Caller,
        id: ClassId,
        form: ClassUpdate,
    ) -> Result<Class> {
        self.settle(async || {
            let old = self.taught_class(caller, id).await?;
            let mut class = old.clone();
            let mut change = caller.change();
            if let Some(name) = &form.name {
                class.name = name_in("name", name)?;
            }
            class.year = checked_year(form.year)?.or(class.year);
            class.year.take_if(|_| form.no_year == Some(true));
            class.locale = fields::locale(form.locale.as_deref(), class.locale)?;
            if let Some(archived) = form.archived {
                self.set_archived(&mut change, &mut class, archived).await?;
            }
            class.external_id = external_ids::updated(&old.external_id, &form.external_id)?;
            if class.external_id != old.external_id {
                external_ids::require_power_over(caller, &old.imported_as)?;
                self.require_free_class_id(&class).await?;
            }
            change.update_class(&old, &class);
            let reply = class.into();
            Ok(Decided { change, reply })
        })
        .await
    }

    /// The caller then updates the class.
    pub(super) async fn set_archived(
        &self,
        change: &mut Change,
        class: &mut store::Class,
        archived: bool,
    ) -> Result<()> {
        if archived == class.archived_at.is_some() {
            return Ok(());
        }
        let now = now();
        let was_archived_at = std::mem::replace(&mut class.archived_at, archived.then_some(now));
        self.regrade_since(change, class.id, was_archived_at.unwrap_or(now))
            .await
    }

    /// Archiving closes the attempts that are open at `closed_at`, so only their grades can change.
    pub(in crate::service) async fn regrade_since(
        &self,
        change: &mut Change,
        class_id: ClassId,
        closed_at: Time,
    ) -> Result<()> {
        let now = now();
        let assignments = self.store.assignments(class_id, &Page::ALL).await?;
        let ids: Vec<_> = assignments.iter().map(|one| one.id).collect();
        for attempt in self.store.attempts(&ids, Whose::Everyone).await? {
            if attempt
                .finished_at
                .is_none_or(|finished| finished >= closed_at)
            {
                change.regrade(attempt.assignment_id, Whose::Only(attempt.user_id), now);
            }
        }
        Ok(())
    }

    /// Replaces any earlier code. No `hours` just withdraws it.
    pub async fn setting_join_code(
        &self,
        caller: &Caller,
        id: ClassId,
        hours: Option<i64>,
    ) -> Result<Decided<Class>> {
        let mut class = self.taught_class(caller, id).await?;
        if let Some(hours) = hours {
            require_in_use(&class)?;
            if !(1..=720).contains(&hours) {
                let reason = t!(out_of_bounds, low = 1, high = 720);
                return Err(Error::field("hours", reason));
            }
        }
        class.join_code = hours.map(|_| words::code(8));
        class.join_code_expires_at = hours.map(|hours| now() + TimeDelta::hours(hours));
        Ok(Decided {
            change: Change::of(|change| change.revise_class(&class)),
            reply: class.into(),
        })
    }

    pub async fn delete_class(&self, caller: &Caller, id: ClassId) -> Result<()> {
        self.settle(async || {
            let class = self.taught_class(caller, id).await?;
            let mut change = caller.change();
            change.leave_accounts_with_teachers(id);
            change.mark_class_as_deleted(&class, now());
            Ok(Decided { change, reply: () })
        })
        .await?;
        Ok(self.store.clear_class_away(id).await?)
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
}
