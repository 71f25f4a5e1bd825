//! Schools and their staff: what an operator or an admin does.

use serde::Deserialize;
use utoipa::ToSchema;

use super::profile::Profile;
use super::users::username_key;
use crate::locales::t;
use crate::model::{AccountKind, Id, RealmId, Role, SchoolId, UserId};
use crate::service::Service;
use crate::service::core::{
    Caller, Code, Error, List, OrNotFound, Paging, Result, name_in, until_settled,
};
use crate::store::{Change, School, User};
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

    pub async fn add_staff(&self, school_id: SchoolId, form: NewStaff) -> Result<Profile> {
        let role = form.role.unwrap_or(Role::Teacher);
        if role == Role::Player {
            return Err(Error::field("role", t!(bad_staff_role)));
        }
        let account = self
            .new_account(&form.username, &form.password, form.name.as_deref())
            .await?;
        let user = User {
            role,
            school_id: Some(school_id),
            ..account
        };
        until_settled(async || {
            self.require_free_username(&user).await?;
            let change = Change::of(|change| change.add_user(&user));
            Ok(self.store.commit(change).await?)
        })
        .await?;
        Ok(user.into())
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
