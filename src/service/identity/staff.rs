//! A school's teachers and admins.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::profile::Profile;
use super::usernames::{staff_username, with_username};
use super::users::{new_user, username_key, with_name};
use crate::locales::t;
use crate::model::{AccountKind, Actor, AuditAction, RealmId, Role, SchoolId, UserId};
use crate::roster::Name;
use crate::service::Service;
use crate::service::core::fields::missing;
use crate::service::core::{
    Caller, Code, Decided, Error, List, OrNotFound, Paging, Result, external_ids, name_in,
};
use crate::store::{About, Change, IdentityKind, Page, User};

/// Give a `username` and `password`, or an `external_id`, or all three.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewStaff {
    pub username: Option<String>,
    #[schema(min_length = 8, max_length = 256)]
    pub password: Option<String>,
    /// Their id in the school's own system, which can then sign them on without a password.
    #[schema(min_length = 1, max_length = 200)]
    pub external_id: Option<String>,
    /// `teacher` (the default) or `admin`.
    pub role: Option<Role>,
    #[schema(min_length = 1, max_length = 100)]
    pub name: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct StaffUpdate {
    #[schema(min_length = 1, max_length = 100)]
    name: Option<String>,
    /// `teacher` or `admin`.
    role: Option<Role>,
    /// An empty string takes it away.
    #[schema(max_length = 200)]
    external_id: Option<String>,
    /// True lets one whom an import found to have left sign in again.
    returned: Option<bool>,
}

/// An unsaved teacher whom the school's own system signs on.
pub(in crate::service) fn passwordless_staff(
    school_id: SchoolId,
    name: Option<&Name>,
    external_id: &str,
) -> User {
    let user = User {
        role: Role::Teacher,
        external_id: Some(external_id.into()),
        ..new_user(AccountKind::Registered, Some(school_id), None)
    };
    let user = with_username(user, RealmId::EVERYWHERE, staff_username(name));
    match name {
        Some(name) => with_name(user, name),
        None => user,
    }
}

pub(super) fn add_staff(change: &mut Change, school_id: SchoolId, user: &User) {
    change.add_user(user);
    if let Some(id) = &user.external_id {
        change.add_identity(school_id.into(), IdentityKind::Staff, id, user.id);
    }
    let about = About::user(user.id).with(json!({ "role": user.role }));
    change.audit(AuditAction::StaffAdded, about);
}

fn staff_role(role: Role) -> Result<Role> {
    match role {
        Role::Player => Err(Error::field("role", t!(bad_staff_role))),
        role => Ok(role),
    }
}

impl Service {
    pub async fn adding_staff(
        &self,
        actor: Option<Actor>,
        school_id: SchoolId,
        form: &NewStaff,
    ) -> Result<Decided<Profile>> {
        let role = staff_role(form.role.unwrap_or(Role::Teacher))?;
        let user = User {
            role,
            school_id: Some(school_id),
            external_id: external_ids::optional(&form.external_id)?,
            ..self.staff_account(school_id, form).await?
        };
        self.require_free_external_id(&user).await?;
        let mut change = actor.map(Change::by).unwrap_or_default();
        add_staff(&mut change, school_id, &user);
        let reply = user.into();
        Ok(Decided { change, reply })
    }

    async fn staff_account(&self, school_id: SchoolId, form: &NewStaff) -> Result<User> {
        let name = form.name.as_deref();
        match (&form.username, &form.password, &form.external_id) {
            (Some(username), Some(password), _) => {
                self.new_account(school_id, username, password, name).await
            }
            (None, None, Some(id)) => {
                let name = name.map(|name| name_in("name", name)).transpose()?;
                let in_parts = name.as_deref().and_then(|name| Name::split(name).ok());
                let account = passwordless_staff(school_id, in_parts.as_ref(), id);
                Ok(User {
                    name: name.unwrap_or(account.name),
                    ..account
                })
            }
            (username, password, _) => {
                let absent = [("username", username), ("password", password)].into_iter();
                let absent = absent.filter(|(_, value)| value.is_none());
                let absent: Vec<String> = absent.map(|(field, _)| field.into()).collect();
                Err(missing(absent.iter()))
            }
        }
    }

    pub async fn update_staff(
        &self,
        caller: &Caller,
        id: UserId,
        form: StaffUpdate,
    ) -> Result<Profile> {
        self.settle(async || {
            let old = self.store.user(id).await?;
            let old = old.filter(|user| user.school_id == caller.school_id);
            let old = old.or_not_found()?;
            let is_only_pupils_id =
                old.kind == AccountKind::Pupil && form.name.is_none() && form.role.is_none();
            if old.kind != AccountKind::Registered && !is_only_pupils_id {
                return Err(Code::NotApplicable.because(t!(only_staff_are_edited_here)));
            }
            let mut new = old.clone();
            let mut change = caller.change();
            if let Some(name) = &form.name {
                new.name = name_in("name", name)?;
                change.rename_user(&old, &new);
            }
            if let Some(role) = form.role.filter(|role| *role != old.role) {
                new.role = staff_role(role)?;
                if old.role == Role::Admin {
                    self.expect_another_admin(&mut change, caller, &old).await?;
                }
                change.set_role(id, role);
                let about = About::user(id).with(json!({ "role": role }));
                change.audit(AuditAction::StaffRoleChanged, about);
            }
            new.external_id = self
                .update_external_id(&mut change, &old, &form.external_id)
                .await?;
            if form.returned == Some(true) && new.left_at.take().is_some() {
                change.mark_as_returned(&old);
            }
            let reply = new.into();
            Ok(Decided { change, reply })
        })
        .await
    }

    /// A district's key can always make another, so it may remove the last.
    pub(in crate::service) async fn expect_another_admin(
        &self,
        change: &mut Change,
        caller: &Caller,
        leaver: &User,
    ) -> Result<()> {
        if caller.district().is_some() {
            return Ok(());
        }
        let admins = self
            .store
            .school_users(caller.schools()?, Some(Role::Admin), None, &Page::ALL)
            .await?;
        let can_stand_in = |admin: &&User| admin.id != leaver.id && admin.left_at.is_none();
        let Some(other) = admins.iter().find(can_stand_in) else {
            return Err(Code::NotApplicable.because(t!(last_admin)));
        };
        change.expect_role(other.id, Role::Admin);
        Ok(())
    }

    pub async fn school_users(
        &self,
        caller: &Caller,
        role: Option<Role>,
        external_id: Option<&str>,
        paging: &Paging,
    ) -> Result<List<Profile>> {
        let schools = caller.schools()?;
        let page = paging.page()?;
        let users = self
            .store
            .school_users(schools, role, external_id, &page)
            .await?;
        Ok(paging.list(users, |user| user.id).map(Profile::from))
    }

    pub async fn reset_password(
        &self,
        caller: &Caller,
        user_id: UserId,
        password: &str,
    ) -> Result<()> {
        let user = self.store.user(user_id).await?.or_not_found()?;
        if user.school_id != caller.school_id {
            return Err(Code::NotFound.into());
        }
        if user.kind != AccountKind::Registered {
            return Err(Code::NotApplicable.because(t!(only_staff_have_passwords)));
        }
        self.set_password(caller.change(), &user, password).await
    }

    pub async fn set_password_of(&self, username: &str, password: &str) -> Result<()> {
        let key = username_key(username);
        let found = self.store.user_named(RealmId::EVERYWHERE, key).await?;
        let user = found.ok_or_else(|| Code::NotFound.because(t!(no_such_user)))?;
        let change = user.school_id.map(Actor::operator).map(Change::by);
        self.set_password(change.unwrap_or_default(), &user, password)
            .await
    }

    async fn set_password(&self, mut change: Change, user: &User, password: &str) -> Result<()> {
        change.audit(AuditAction::StaffPasswordSet, About::user(user.id));
        self.replace_password(&mut change, user, "password", password)
            .await?;
        Ok(self.store.commit(change).await?)
    }
}
