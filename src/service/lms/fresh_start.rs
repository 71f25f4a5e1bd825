//! Starting pupils afresh, as after a course reset, of which an LMS tells a tool nothing.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::versions::{set_aside, successor};
use crate::locales::t;
use crate::model::{ActivityId, AssignmentId, AuditAction, ClassId, Id, now};
use crate::service::Service;
use crate::service::core::{Caller, Code, Decided, Error, Result};
use crate::store::{Assignment, Change, Link, Page};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewFreshStart {
    /// One activity's assignment. By default, all of the course's activities.
    assignment_id: Option<AssignmentId>,
}

#[derive(Serialize, ToSchema)]
pub struct FreshStart {
    /// The assignments to which the activities now lead.
    assignment_ids: Vec<AssignmentId>,
}

/// A new activity id cuts the old attempts off from launches and from the LMS's gradebook.
fn start_afresh(
    change: &mut Change,
    link: Link,
    old: &Assignment,
    all: &[Assignment],
) -> AssignmentId {
    let mut fresh = Assignment {
        activity_id: Some(ActivityId::new()),
        due_at: old.due_at.filter(|due| *due > now()),
        ..old.clone()
    };
    if old.is_started {
        fresh.is_for_everyone = true;
        fresh = successor(fresh);
        set_aside(change, old, all);
        change.add_assignment(&fresh);
        change.update_link(&Link {
            assignment_id: fresh.id,
            ..link
        });
    } else {
        change.update_assignment(&fresh);
    }
    for version in all.iter().filter(|one| one.activity_id == old.activity_id) {
        change.drop_grades(version.id);
    }
    change.audit(AuditAction::GradesRestarted, old.about());
    fresh.id
}

impl Service {
    pub async fn starting_afresh(
        &self,
        caller: &Caller,
        class_id: ClassId,
        form: &NewFreshStart,
    ) -> Result<Decided<FreshStart>> {
        self.taught_class(caller, class_id).await?;
        if self.store.course_of_class(class_id).await?.is_none() {
            return Err(Code::NotApplicable.because(t!(class_has_no_course)));
        }
        let all = self.store.assignments(class_id, &Page::ALL).await?;
        let is_chosen = |one: &&Assignment| {
            one.activity_id.is_some() && form.assignment_id.is_none_or(|id| id == one.id)
        };
        let mut change = caller.change();
        let mut assignment_ids = Vec::new();
        for link in self.store.links(class_id).await? {
            let mut chosen = all.iter().filter(is_chosen);
            if let Some(old) = chosen.find(|one| one.id == link.assignment_id) {
                assignment_ids.push(start_afresh(&mut change, link, old, &all));
            }
        }
        if form.assignment_id.is_some() && assignment_ids.is_empty() {
            return Err(Error::field("assignment_id", t!(not_an_activity)));
        }
        let reply = FreshStart { assignment_ids };
        Ok(Decided { change, reply })
    }
}
