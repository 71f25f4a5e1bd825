//! Brings a class into line with its course's member list.

use std::collections::HashSet;

use serde::Serialize;
use utoipa::ToSchema;

use super::people::Known;
use crate::locales::t;
use crate::lti::Person;
use crate::model::{AccountKind, ClassId, LaunchRole, MemberRole, Role, now};
use crate::service::Service;
use crate::service::core::{Caller, Code, Result, until_settled};
use crate::service::school::classes::require_room;
use crate::store::Deployment;

#[derive(Default, Serialize, ToSchema)]
pub struct RosterSync {
    /// How many pupils the course has.
    pupils: usize,
    added: usize,
    /// Pupils who have left the course. Their accounts and grades are kept.
    removed: usize,
}

/// The course's active teachers and learners, once each.
fn taking_part(mut people: Vec<Person>) -> Vec<Person> {
    let mut seen = HashSet::new();
    people.retain(|person| {
        person.is_active()
            && (person.teaches() || person.is_learner())
            && seen.insert(person.user_id.clone())
    });
    people
}

/// Moodle lists a non-editing teacher as a learner, so the list never overrules a launch as a
/// teacher. One who teaches another course is left out until a launch says what they are here.
fn listed_as(known: &Known) -> Option<LaunchRole> {
    let is_teacher = known
        .user
        .as_ref()
        .is_some_and(|user| user.role == Role::Teacher);
    match known.role_in_class() {
        _ if known.person.teaches() => Some(LaunchRole::Teacher),
        Some(MemberRole::Teacher) => Some(LaunchRole::Teacher),
        None if is_teacher => None,
        _ => Some(LaunchRole::Pupil),
    }
}

impl Service {
    pub async fn sync_roster(&self, caller: &Caller, class_id: ClassId) -> Result<RosterSync> {
        let class = self.taught_class(caller, class_id).await?;
        let no_list = || Code::NotApplicable.because(t!(no_member_list));
        let linked = self.store.course_of_class(class_id).await?;
        let linked = linked.ok_or_else(no_list)?;
        let url = linked.course.members_url.as_ref().ok_or_else(no_list)?;
        let people = taking_part(self.connect(&linked).await?.members(url).await?);
        require_room(people.iter().filter(|person| !person.teaches()).count())?;
        let deployment = Deployment {
            id: linked.course.deployment_id,
            platform_id: linked.platform.id,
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
        let mut before = Vec::new();
        for role in [MemberRole::Pupil, MemberRole::Teacher, MemberRole::Switched] {
            before.extend(self.store.members(class_id, role).await?);
        }
        let mut sync = RosterSync::default();
        let mut change = caller.change();
        let mut listed = HashSet::new();
        for person in people {
            let known = self.look_up(deployment, class_id, person).await?;
            let Some(role) = listed_as(&known) else {
                continue;
            };
            listed.insert(self.enrol_as(&mut change, &known, role).await?.user_id);
            if role == LaunchRole::Pupil {
                sync.pupils += 1;
                sync.added += usize::from(known.role_in_class() != Some(MemberRole::Pupil));
            }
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
                    change.delete_member(class_id, member.user_id, member.role);
                }
            }
        }
        self.store.commit(change).await?;
        Ok(sync)
    }
}
