//! Signing users on at the word of their school's own system, which knows them by its own ids.

use serde::Deserialize;
use utoipa::ToSchema;

use super::staff::{add_staff, passwordless_staff};
use super::tokens::Tokens;
use crate::locales::t;
use crate::model::{ApiKeyId, MemberRole, Role, Schools};
use crate::roster::Name;
use crate::service::Service;
use crate::service::core::{Caller, Code, Error, Result, Scope, external_ids, until_settled};
use crate::store::{Change, IdentityKind, Membership, Page, User};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ExternalUser {
    /// The user's id in the school's own system. The ids in its rosters are the same ones.
    #[schema(min_length = 1, max_length = 200)]
    external_id: String,
    /// `player` (the default) for a pupil, or `teacher` for any of the staff, which needs the
    /// `staff` scope. Staff's ids are apart from pupils'.
    role: Option<Role>,
    /// False refuses an unknown id with 404, so that a typing slip makes no account.
    create: Option<bool>,
    /// Used if the user is new.
    #[schema(min_length = 1, max_length = 100)]
    name: Option<String>,
}

/// The key's id, if it may sign on users in this role.
pub(in crate::service) fn key_for(caller: &Caller, role: Role) -> Result<ApiKeyId> {
    caller.key_with(match role {
        Role::Player => Scope::Tokens,
        Role::Teacher | Role::Admin => Scope::Staff,
    })
}

pub(in crate::service) fn unknown_id() -> Error {
    Code::NotFound
        .because(t!(unknown_external_id))
        .at("external_id")
}

impl Service {
    pub async fn sign_in_external(&self, caller: &Caller, form: ExternalUser) -> Result<Tokens> {
        let role = form.role.unwrap_or(Role::Player);
        let key_id = key_for(caller, role)?;
        let id = external_ids::checked(&form.external_id)?;
        let name = form.name.as_deref().map(Name::split).transpose();
        let name = name.map_err(|reason| Error::field("name", reason))?;
        let may_create = form.create != Some(false) && role != Role::Admin;
        until_settled(async || {
            let mut change = caller.change();
            let mut user = match self
                .known_user(caller, caller.schools()?, form.role, &id)
                .await?
            {
                Some(user) => user,
                None if may_create && caller.school_id.is_some() => {
                    if form.create.is_none() {
                        self.require_unknown_in_district(caller, role, &id).await?;
                    }
                    self.add_unknown(&mut change, caller, role, &id, name.as_ref())
                        .await?
                }
                None => return Err(unknown_id()),
            };
            // Of a pupil's several ids, events must give the one that this system knows.
            if user.imported_as.is_none() && user.external_id.as_ref() != Some(&id) {
                change.show_external_id(user.id, Some(&id));
                change.note_new_external_id(&user);
                user.external_id = Some(id.clone());
            }
            self.sign_in(user, Some(key_id), change).await
        })
        .await
    }

    /// The one user with this id who may be signed on. In a district, someone who has changed
    /// schools has left all but one.
    pub(in crate::service) async fn known_user(
        &self,
        caller: &Caller,
        schools: Schools,
        role: Option<Role>,
        id: &str,
    ) -> Result<Option<User>> {
        let kind = IdentityKind::external(role.unwrap_or(Role::Player));
        let holders = self
            .store
            .school_users(schools, None, Some(id), &Page::ALL)
            .await?;
        let (holders, others): (Vec<User>, Vec<User>) = holders
            .into_iter()
            .partition(|user| IdentityKind::external(user.role) == kind);
        if holders.is_empty() {
            let has_forgotten_role =
                role.is_none() && !others.is_empty() && key_for(caller, Role::Teacher).is_ok();
            if has_forgotten_role {
                return Err(Error::field("role", t!(id_is_of_staff)));
            }
            return Ok(None);
        }
        let mut present = Vec::new();
        for user in holders {
            if !self.has_left(&user).await? {
                present.push(user);
            }
        }
        match present.len() {
            0 => Err(Code::Forbidden.because(t!(user_has_left))),
            1 => Ok(present.pop()),
            _ => Err(Error::parameter("school_id", t!(id_in_several_schools))),
        }
    }

    /// Naming the wrong school is likelier than a second account.
    async fn require_unknown_in_district(
        &self,
        caller: &Caller,
        role: Role,
        id: &str,
    ) -> Result<()> {
        let Some(district) = caller.district().map(Schools::OfDistrict) else {
            return Ok(());
        };
        let holders = self
            .store
            .school_users(district, None, Some(id), &Page::ALL)
            .await?;
        let kind = IdentityKind::external(role);
        if holders
            .iter()
            .any(|user| IdentityKind::external(user.role) == kind)
        {
            return Err(Code::NotFound
                .because(t!(id_is_in_another_school))
                .at("external_id"));
        }
        Ok(())
    }

    async fn add_unknown(
        &self,
        change: &mut Change,
        caller: &Caller,
        role: Role,
        id: &str,
        name: Option<&Name>,
    ) -> Result<User> {
        let school_id = caller.school()?;
        if role != Role::Player {
            let teacher = passwordless_staff(school_id, name, id);
            add_staff(change, school_id, &teacher);
            return Ok(teacher);
        }
        let pupil = User {
            external_id: Some(id.into()),
            ..self.new_pupil(school_id, name, None, &[]).await?
        };
        change.add_user(&pupil);
        change.keep_with_staff(pupil.id, caller.user_id);
        change.add_identity(school_id.into(), IdentityKind::External, id, pupil.id);
        Ok(pupil)
    }

    /// A leaver whom a teacher has put back in a class needn't wait for the next import.
    async fn has_left(&self, user: &User) -> Result<bool> {
        let Some(left_at) = user.left_at else {
            return Ok(false);
        };
        let places = self.store.memberships_of_user(user.id).await?;
        let is_put_back = |place: &Membership| {
            place.role == MemberRole::Pupil
                && place.returned_at.unwrap_or(place.joined_at) > left_at
        };
        Ok(!places.iter().any(is_put_back))
    }

    pub(in crate::service) async fn require_present(&self, user: &User) -> Result<()> {
        if self.has_left(user).await? {
            return Err(Code::Forbidden.because(t!(user_has_left)));
        }
        Ok(())
    }

    /// Adds to `change` what a PATCH says of a user's id, and returns the id that it leaves.
    pub(in crate::service) async fn update_external_id(
        &self,
        change: &mut Change,
        user: &User,
        typed: &Option<String>,
    ) -> Result<Option<String>> {
        let id = external_ids::updated(&user.external_id, typed)?;
        if let Some(school_id) = user.school_id
            && id != user.external_id
        {
            self.require_free_external_id(&User {
                external_id: id.clone(),
                ..user.clone()
            })
            .await?;
            change.set_external_id(user, school_id, id.as_deref());
        }
        Ok(id)
    }

    pub(super) async fn require_free_external_id(&self, user: &User) -> Result<()> {
        let (Some(school_id), Some(id)) = (user.school_id, &user.external_id) else {
            return Ok(());
        };
        let kind = IdentityKind::external(user.role);
        let holder = self.store.user_known_as(school_id.into(), kind, id).await?;
        external_ids::require_free(user.id, holder.iter().map(|holder| holder.id))
    }
}
