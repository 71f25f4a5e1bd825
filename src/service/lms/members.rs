//! Maps an LMS's people to accounts and class members.

use std::collections::HashSet;

use serde::Serialize;
use utoipa::ToSchema;

use crate::locales::t;
use crate::lti::{Endpoints, Person};
use crate::model::{AccountKind, ClassId, MemberRole, Role, UserId, now};
use crate::roster::Name;
use crate::service::Service;
use crate::service::core::{Caller, Code, Result, until_settled};
use crate::service::identity::users::{new_user, with_name};
use crate::service::school::classes::require_room;
use crate::store::{Change, Deployment, IdentityKind, LinkedCourse};

#[derive(Serialize, ToSchema)]
pub struct RosterSync {
    /// How many pupils the course has.
    pupils: usize,
    added: usize,
    /// Pupils who have left the course. Their accounts and grades are kept.
    removed: usize,
}

fn name_of(person: &Person) -> Option<Name> {
    if let Some(given) = &person.given_name
        && let Ok(name) = Name::new(given, person.family_name.as_deref())
    {
        return Some(name);
    }
    Name::split(person.name.as_deref()?).ok()
}

/// The course's active teachers and learners, once each.
fn taking_part(mut people: Vec<Person>) -> Vec<Person> {
    let mut seen = HashSet::new();
    people.retain(|person| {
        person.is_active()
            && (person.teaches() || person.has_course_role("Learner"))
            && seen.insert(person.user_id.clone())
    });
    people
}

fn count_pupils(people: &[Person]) -> usize {
    people.iter().filter(|person| !person.teaches()).count()
}

impl Service {
    /// The LMS decides each time: someone who no longer teaches the course no longer teaches the
    /// class.
    pub(super) async fn enrol_person(
        &self,
        change: &mut Change,
        deployment: &Deployment,
        class_id: ClassId,
        person: &Person,
    ) -> Result<UserId> {
        let user_id = self
            .account_for(change, deployment, class_id, person)
            .await?;
        let role = if person.teaches() {
            MemberRole::Teacher
        } else {
            MemberRole::Pupil
        };
        match self.store.member(class_id, user_id).await? {
            Some(member) if member.role == role => {}
            Some(member) => change.change_role(class_id, &member, role, now()),
            None => change.add_member(class_id, user_id, role, now()),
        }
        Ok(user_id)
    }

    /// Makes the person's account, or brings its name and role up to date.
    async fn account_for(
        &self,
        change: &mut Change,
        deployment: &Deployment,
        class_id: ClassId,
        person: &Person,
    ) -> Result<UserId> {
        let realm = deployment.id.into();
        let known = self
            .store
            .user_known_as(realm, IdentityKind::Lti, &person.user_id)
            .await?;
        let mut user = match &known {
            Some(known) => known.clone(),
            None => new_user(AccountKind::Lms, Some(deployment.school_id), None),
        };
        let taught = self
            .store
            .classes_with_role(user.id, MemberRole::Teacher)
            .await?;
        let teaches_elsewhere = taught.iter().any(|other| *other != class_id);
        user.role = if person.teaches() || teaches_elsewhere {
            Role::Teacher
        } else {
            Role::Player
        };
        if let Some(name) = name_of(person) {
            user = with_name(user, &name);
        }
        match known {
            Some(known) => {
                if known.name != user.name {
                    change.rename_user(&known, &user);
                }
                if known.role != user.role {
                    change.set_role(user.id, user.role);
                }
            }
            None => {
                change.add_user(&user);
                change.add_identity(realm, IdentityKind::Lti, &person.user_id, user.id);
                if !person.teaches() {
                    change.keep_in_class(user.id, class_id);
                }
            }
        }
        Ok(user.id)
    }

    pub async fn sync_roster(&self, caller: &Caller, class_id: ClassId) -> Result<RosterSync> {
        let class = self.taught_class(caller, class_id).await?;
        let no_list = || Code::NotApplicable.because(t!(no_member_list));
        let linked = self.store.course_of_class(class_id).await?;
        let LinkedCourse { course, platform } = linked.ok_or_else(no_list)?;
        let endpoints = Endpoints::from(&platform);
        let key = self.tool_key().await?;
        let url = course.members_url.ok_or_else(no_list)?;
        let people = taking_part(self.lms.members(&endpoints, &key, &url).await?);
        require_room(count_pupils(&people))?;
        let deployment = Deployment {
            id: course.deployment_id,
            platform_id: platform.id,
            school_id: class.school_id,
            deployment_id: String::new(),
        };
        until_settled(async || self.try_sync(caller, &deployment, class_id, &people).await).await
    }

    async fn try_sync(
        &self,
        caller: &Caller,
        deployment: &Deployment,
        class_id: ClassId,
        people: &[Person],
    ) -> Result<RosterSync> {
        let mut before = self.store.members(class_id, MemberRole::Pupil).await?;
        before.extend(self.store.members(class_id, MemberRole::Teacher).await?);
        let mut sync = RosterSync {
            pupils: count_pupils(people),
            added: 0,
            removed: 0,
        };
        let mut change = Change::default();
        let mut listed = HashSet::new();
        for person in people {
            let id = self
                .enrol_person(&mut change, deployment, class_id, person)
                .await?;
            if !person.teaches() && before.iter().all(|member| member.user_id != id) {
                sync.added += 1;
            }
            listed.insert(id);
        }
        for member in &before {
            let has_left = member.kind == AccountKind::Lms
                && member.user_id != caller.user_id
                && !listed.contains(&member.user_id);
            // An empty list is likelier a fault in the LMS than an empty course.
            if has_left && sync.pupils > 0 {
                if member.role == MemberRole::Pupil {
                    change.remove_pupil(class_id, member.user_id, now());
                    sync.removed += 1;
                } else {
                    change.delete_member(class_id, member);
                }
            }
        }
        self.store.commit(change).await?;
        Ok(sync)
    }
}
