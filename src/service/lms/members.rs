//! Maps an LMS's people to accounts and class members.

use std::collections::HashSet;

use serde::Serialize;
use utoipa::ToSchema;

use crate::locales::t;
use crate::lti::Person;
use crate::model::{AccountKind, ClassId, MemberRole, Role, UserId, now};
use crate::roster::Name;
use crate::service::Service;
use crate::service::core::{Caller, Code, Result, until_settled};
use crate::service::identity::users::{new_user, with_name};
use crate::service::school::classes::require_room;
use crate::store::{Change, Deployment, IdentityKind, LinkedCourse, Member, User};

#[derive(Serialize, ToSchema)]
pub struct RosterSync {
    /// How many pupils the course has.
    pupils: usize,
    added: usize,
    /// Pupils who have left the course. Their accounts and grades are kept.
    removed: usize,
}

fn name_of(person: &Person) -> Option<Name> {
    let in_parts = person
        .given_name
        .as_deref()
        .and_then(|given| Name::new(given, person.family_name.as_deref()).ok());
    in_parts.or_else(|| Name::split(person.name.as_deref()?).ok())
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
        let name = name_of(person);
        let known = self
            .store
            .user_known_as(deployment.id.into(), IdentityKind::Lti, &person.user_id)
            .await?;
        let user = known
            .clone()
            .unwrap_or_else(|| new_user(AccountKind::Lms, Some(deployment.school_id), None));
        let teaches_elsewhere = self
            .store
            .classes_with_role(user.id, MemberRole::Teacher)
            .await?
            .iter()
            .any(|other| *other != class_id);
        let role = if person.teaches() || teaches_elsewhere {
            Role::Teacher
        } else {
            Role::Player
        };
        let user = name.iter().fold(User { role, ..user }, with_name);
        match known {
            Some(known) if (&known.name, known.role) == (&user.name, role) => {}
            Some(_) => {
                change.rename_user(&user);
                change.set_role(user.id, role);
            }
            None => {
                change.add_user(&user);
                change.add_identity(
                    deployment.id.into(),
                    IdentityKind::Lti,
                    &person.user_id,
                    user.id,
                );
            }
        }
        let role = if person.teaches() {
            MemberRole::Teacher
        } else {
            MemberRole::Pupil
        };
        match self.store.member(class_id, user.id).await? {
            Some(member) if member.role == role => {}
            Some(member) => change.update_member(class_id, &Member { role, ..member }),
            None => change.add_member(class_id, user.id, role, now()),
        }
        Ok(user.id)
    }

    pub async fn sync_roster(&self, caller: &Caller, class_id: ClassId) -> Result<RosterSync> {
        let class = self.taught_class(caller, class_id).await?;
        let no_list = || Code::NotApplicable.because(t!(no_member_list));
        let LinkedCourse { course, platform } = self
            .store
            .course_of_class(class_id)
            .await?
            .ok_or_else(no_list)?;
        let mut people = self
            .lms
            .members(
                &(&platform).into(),
                &self.tool_key().await?,
                &course.members_url.ok_or_else(no_list)?,
            )
            .await?;
        let mut seen = HashSet::new();
        people.retain(|person| {
            person.is_active()
                && (person.teaches() || person.has_course_role("Learner"))
                && seen.insert(person.user_id.clone())
        });
        let pupils = people.iter().filter(|person| !person.teaches()).count();
        require_room(pupils)?;
        let deployment = Deployment {
            id: course.deployment_id,
            platform_id: platform.id,
            school_id: class.school_id,
            deployment_id: String::new(),
        };
        until_settled(async || {
            let before = [
                self.store.members(class_id, MemberRole::Pupil).await?,
                self.store.members(class_id, MemberRole::Teacher).await?,
            ]
            .concat();
            let mut change = Change::default();
            let mut listed = HashSet::new();
            let mut added = 0;
            for person in &people {
                let id = self
                    .enrol_person(&mut change, &deployment, class_id, person)
                    .await?;
                added += usize::from(
                    !person.teaches() && before.iter().all(|member| member.user_id != id),
                );
                listed.insert(id);
            }
            // An empty list is likelier a fault in the LMS than an empty course.
            let has_left = |member: &&Member| {
                pupils > 0
                    && member.kind == AccountKind::Lms
                    && member.user_id != caller.user_id
                    && !listed.contains(&member.user_id)
            };
            before
                .iter()
                .filter(has_left)
                .for_each(|member| change.remove_member(class_id, member.user_id));
            self.store.commit(change).await?;
            Ok(RosterSync {
                pupils,
                added,
                removed: before
                    .iter()
                    .filter(has_left)
                    .filter(|member| member.role == MemberRole::Pupil)
                    .count(),
            })
        })
        .await
    }
}
