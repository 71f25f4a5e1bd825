//! Due times that an LMS gives in a launch. A pupil's may be theirs alone, as with Canvas's
//! overrides, so only a teacher's launch sets the class's.

use super::people::Arriving;
use crate::model::{LaunchRole, Time, UserId, now};
use crate::service::Service;
use crate::service::core::Result;
use crate::store::{Allowance, Assignment, Change, Whose};

/// What the LMS has for the whole class, given what it `had` and what this launch `tells`.
pub fn lms_due_time_of_class(
    role: LaunchRole,
    had: Option<Time>,
    tells: Option<Time>,
) -> Option<Time> {
    match role {
        LaunchRole::Teacher => tells,
        // Taking it away for everyone is kinder than cutting off a pupil who has none.
        LaunchRole::Pupil => tells.and(had),
        LaunchRole::Visitor => had,
    }
}

/// Pupils who heard of the class's new time first no longer need one of their own.
pub fn follow_class_due_time(
    change: &mut Change,
    assignment: &Assignment,
    had: Option<Time>,
    has: Option<Time>,
) {
    if had != has {
        change.drop_due_times_from_lms(assignment.id, has);
        change.regrade(assignment.id, Whose::Everyone, now());
    }
}

/// One pupil's allowance, with a due time that the LMS has changed.
pub struct OwnDueTime {
    user_id: UserId,
    due_at: Option<Time>,
    before: Option<Allowance>,
}

impl OwnDueTime {
    pub fn give(self, change: &mut Change, assignment: &Assignment) {
        let before = self.before.as_ref();
        change.set_allowance(&Allowance {
            assignment_id: assignment.id,
            user_id: self.user_id,
            extra_attempts: before.map_or(0, |before| before.extra_attempts),
            due_at: self.due_at,
            is_extension: assignment
                .due_at
                .is_some_and(|due| self.due_at >= Some(due)),
            is_excused: before.is_some_and(|before| before.is_excused),
            is_from_lms: self.due_at.is_some(),
        });
        change.regrade(assignment.id, Whose::Only(self.user_id), now());
    }
}

impl Service {
    /// Absent if nothing changes. An extension that a teacher gave here stands unless the LMS's
    /// time is later.
    pub(super) async fn allowance_for(
        &self,
        assignment: &Assignment,
        arriving: Arriving,
        due_at: Option<Time>,
    ) -> Result<Option<OwnDueTime>> {
        let Arriving { user_id, role } = arriving;
        if role != LaunchRole::Pupil {
            return Ok(None);
        }
        let whose = Whose::Only(user_id);
        let before = self.store.allowances(&[assignment.id], whose).await?.pop();
        let had = before.as_ref().and_then(|before| before.due_at);
        let is_teachers = before.as_ref().is_some_and(|before| !before.is_from_lms);
        if due_at == had || (is_teachers && due_at < had) {
            return Ok(None);
        }
        Ok(Some(OwnDueTime {
            user_id,
            due_at,
            before,
        }))
    }
}
