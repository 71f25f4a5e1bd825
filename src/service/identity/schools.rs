//! Schools and their staff: what an operator or an admin does.

use serde::Deserialize;
use utoipa::ToSchema;

use super::profile::Profile;
use super::users::username_key;
use crate::locales::t;
use crate::model::{AccountKind, Id, RealmId, Role, SchoolId, UserId};
use crate::service::Service;
use crate::service::core::{
    Caller, Code, Decided, Error, List, OrNotFound, Paging, Result, name_in,
};
use crate::store::{Change, Page, School, User};
use crate::text;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewStaff {
    pub username: String,
    #[schema(min_length = 8, max_length = 256)]
    pub password: String,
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
}

fn staff_role(role: Role) -> Result<Role> {
    match role {
        Role::Player => Err(Error::field("role", t!(bad_staff_role))),
        role => Ok(role),
    }
}

impl Service {
    pub async fn schools(&self) -> Result<Vec<School>> {
        Ok(self.store.schools().await?)
    }

    /// Takes a name or an id. With neither, it is the default school.
    pub async fn school_named(&self, name: Option<&str>) -> Result<SchoolId> {
        let Some(name) = name else {
            return Ok(SchoolId::DEFAULT);
        };
        for school in self.schools().await? {
            if text::key(&school.name) == text::key(name) || name.parse() == Ok(school.id) {
                return Ok(school.id);
            }
        }
        Err(Code::NotFound.because(t!(no_such_school)))
    }

    pub async fn add_school(&self, name: &str) -> Result<SchoolId> {
        let school = School::new(SchoolId::new(), name_in("name", name)?);
        if self.school_named(Some(name)).await.is_ok() {
            return Err(Code::NameTaken.into());
        }
        let change = Change::of(|change| change.add_school(&school));
        self.store.commit(change).await?;
        Ok(school.id)
    }

    pub async fn adding_staff(
        &self,
        school_id: SchoolId,
        form: &NewStaff,
    ) -> Result<Decided<Profile>> {
        let role = staff_role(form.role.unwrap_or(Role::Teacher))?;
        let account = self
            .new_account(&form.username, &form.password, form.name.as_deref())
            .await?;
        let user = User {
            role,
            school_id: Some(school_id),
            ..account
        };
        self.require_free_username(&user).await?;
        Ok(Decided {
            change: Change::of(|change| change.add_user(&user)),
            reply: user.into(),
        })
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
            if old.kind != AccountKind::Registered {
                return Err(Code::NotApplicable.because(t!(only_staff_are_edited_here)));
            }
            let mut new = old.clone();
            let mut change = Change::default();
            if let Some(name) = &form.name {
                new.name = name_in("name", name)?;
                change.rename_user(&old, &new);
            }
            if let Some(role) = form.role {
                new.role = staff_role(role)?;
                if role != Role::Admin {
                    self.expect_another_admin(&mut change, caller, &old).await?;
                }
                change.set_role(id, role);
            }
            let reply = new.into();
            Ok(Decided { change, reply })
        })
        .await
    }

    pub(in crate::service) async fn expect_another_admin(
        &self,
        change: &mut Change,
        caller: &Caller,
        leaver: &User,
    ) -> Result<()> {
        let admins = self
            .store
            .school_users(caller.school()?, Some(Role::Admin), &Page::ALL)
            .await?;
        let Some(other) = admins.iter().find(|admin| admin.id != leaver.id) else {
            return Err(Code::NotApplicable.because(t!(last_admin)));
        };
        change.expect_role(other.id, Role::Admin);
        Ok(())
    }

    pub async fn school_users(
        &self,
        caller: &Caller,
        role: Option<Role>,
        paging: &Paging,
    ) -> Result<List<Profile>> {
        let school_id = caller.school()?;
        let page = paging.page()?;
        let users = self.store.school_users(school_id, role, &page).await?;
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
        self.set_password(&user, password).await
    }

    pub async fn set_password_of(&self, username: &str, password: &str) -> Result<()> {
        let key = username_key(username);
        let found = self.store.user_named(RealmId::EVERYWHERE, key).await?;
        let user = found.ok_or_else(|| Code::NotFound.because(t!(no_such_user)))?;
        self.set_password(&user, password).await
    }

    async fn set_password(&self, user: &User, password: &str) -> Result<()> {
        let mut change = Change::default();
        self.replace_password(&mut change, user, "password", password)
            .await?;
        Ok(self.store.commit(change).await?)
    }
}
