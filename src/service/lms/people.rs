//! Maps one of an LMS's people to an account and a place in the class.

use crate::lti::Person;
use crate::model::{AccountKind, ClassId, LaunchRole, MemberRole, Role, UserId, now};
use crate::roster::Name;
use crate::service::Service;
use crate::service::core::Result;
use crate::service::identity::users::{new_user, with_name};
use crate::store::{Change, Deployment, IdentityKind, Member, User};

#[derive(Clone, Copy)]
pub struct Arriving {
    pub user_id: UserId,
    pub role: LaunchRole,
}

/// A person, with what we know of them already.
pub struct Known<'a> {
    pub person: &'a Person,
    pub user: Option<User>,
    pub member: Option<Member>,
    deployment: &'a Deployment,
    class_id: ClassId,
}

impl Known<'_> {
    pub fn role_in_class(&self) -> Option<MemberRole> {
        self.member.as_ref().map(|member| member.role)
    }

    /// A teacher who switches role is launched as a learner, under their own id.
    pub fn role_at_launch(&self) -> LaunchRole {
        let has_switched = self.role_in_class().is_some_and(MemberRole::is_staff);
        if self.person.teaches() {
            LaunchRole::Teacher
        } else if self.person.is_visitor() || has_switched {
            LaunchRole::Visitor
        } else {
            LaunchRole::Pupil
        }
    }
}

fn name_of(person: &Person) -> Option<Name> {
    if let Some(given) = &person.given_name
        && let Ok(name) = Name::new(given, person.family_name.as_deref())
    {
        return Some(name);
    }
    Name::split(person.name.as_deref()?).ok()
}

fn place(change: &mut Change, known: &Known, user_id: UserId, role: LaunchRole) {
    let class_id = known.class_id;
    let wanted = match (role, known.role_in_class()) {
        (LaunchRole::Teacher, _) => MemberRole::Teacher,
        (LaunchRole::Pupil, _) => MemberRole::Pupil,
        (LaunchRole::Visitor, Some(MemberRole::Teacher)) => MemberRole::Switched,
        (LaunchRole::Visitor, Some(MemberRole::Pupil)) => {
            return change.remove_pupil(class_id, user_id, now());
        }
        (LaunchRole::Visitor, _) => return,
    };
    match &known.member {
        Some(member) if member.role == wanted => {}
        Some(member) => change.change_role(class_id, member, wanted, now()),
        None => change.add_member(class_id, user_id, wanted, now()),
    }
}

impl Service {
    pub(super) async fn look_up<'a>(
        &self,
        deployment: &'a Deployment,
        class_id: ClassId,
        person: &'a Person,
    ) -> Result<Known<'a>> {
        let user = self
            .store
            .user_known_as(deployment.id.into(), IdentityKind::Lti, &person.user_id)
            .await?;
        let member = match &user {
            Some(user) => self.store.member(class_id, user.id).await?,
            None => None,
        };
        Ok(Known {
            person,
            user,
            member,
            deployment,
            class_id,
        })
    }

    /// The LMS decides each time: someone who no longer teaches the course no longer teaches the
    /// class.
    pub(super) async fn enrol_as(
        &self,
        change: &mut Change,
        known: &Known<'_>,
        role: LaunchRole,
    ) -> Result<Arriving> {
        let user_id = self.account_for(change, known, role).await?;
        place(change, known, user_id, role);
        let is_new_pupil =
            role == LaunchRole::Pupil && known.role_in_class() != Some(MemberRole::Pupil);
        if is_new_pupil && (known.user.is_none() || !self.has_keeper(user_id).await?) {
            change.keep_in_class(user_id, known.class_id);
        }
        Ok(Arriving { user_id, role })
    }

    async fn has_keeper(&self, user_id: UserId) -> Result<bool> {
        Ok(!self.store.keeping_classes(&[user_id]).await?.is_empty()
            || !self.store.keeping_staff(user_id).await?.is_empty())
    }

    /// Makes the person's account, or brings its name and role up to date.
    async fn account_for(
        &self,
        change: &mut Change,
        known: &Known<'_>,
        role: LaunchRole,
    ) -> Result<UserId> {
        let deployment = known.deployment;
        let mut user = match &known.user {
            Some(user) => user.clone(),
            None => new_user(AccountKind::Lms, Some(deployment.school_id), None),
        };
        let taught = self
            .store
            .classes_with_role(user.id, MemberRole::Teacher)
            .await?;
        let teaches_elsewhere = taught.iter().any(|other| *other != known.class_id);
        user.role = if role == LaunchRole::Teacher || teaches_elsewhere {
            Role::Teacher
        } else {
            Role::Player
        };
        if let Some(name) = name_of(known.person) {
            user = with_name(user, &name);
        }
        let Some(before) = &known.user else {
            let id_in_lms = &known.person.user_id;
            change.add_user(&user);
            change.add_identity(deployment.id.into(), IdentityKind::Lti, id_in_lms, user.id);
            return Ok(user.id);
        };
        if before.name != user.name {
            change.rename_user(before, &user);
        }
        if before.role != user.role {
            change.set_role(user.id, user.role);
        }
        Ok(user.id)
    }
}
