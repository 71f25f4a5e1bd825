//! Due times that an LMS gives in a launch.
//!
//! A pupil's may be theirs alone, as with Canvas's overrides, so each keeps what they were last
//! told and only a teacher's launch moves the class's. Where we can't tell, a pupil gets the later
//! time: their next launch corrects that, but a grade cut short might go unnoticed.

use crate::model::{Time, UserId, now};
use crate::service::Service;
use crate::service::core::Result;
use crate::store::{Assignment, Change, LmsDueTime, Whose};

/// What a pupil's launch said, beside what the LMS last said for the class.
#[derive(Clone, Copy)]
pub struct Told {
    pub for_pupil: Option<Time>,
    pub for_class: Option<Time>,
}

impl Told {
    /// Absent if the pupil follows the class: the LMS has no due times, or a teacher has edited
    /// the class's here and the LMS has nothing special for this pupil.
    fn own_time(self, assignment: &Assignment) -> Option<Option<Time>> {
        let is_as_class = self.for_pupil == self.for_class;
        let follows =
            is_as_class && (self.for_class.is_none() || assignment.due_at != self.for_class);
        (!follows).then_some(self.for_pupil)
    }
}

impl Service {
    /// `assignment` is as `change` will leave it, and was `before` until now.
    pub(super) async fn follow_pupils_due_time(
        &self,
        change: &mut Change,
        before: &Assignment,
        assignment: &Assignment,
        user_id: UserId,
        told: Told,
    ) -> Result<()> {
        let whose = Whose::Only(user_id);
        let had = self.store.lms_due_times(&[before.id], whose).await?.pop();
        let own_time = told.own_time(assignment);
        if own_time == had.map(|had| had.due_at) && before.due_at == assignment.due_at {
            return Ok(());
        }
        let mut ids = vec![assignment.id];
        // A game in progress at an earlier version has the same extension.
        let versions = self.versions_of(before).await?.into_iter();
        let others = versions.filter(|one| one.is_started && one.id != assignment.id);
        let is_extended = |one: &Assignment| is_later(told.for_pupil, one.due_at);
        ids.extend(others.filter(is_extended).map(|one| one.id));
        for assignment_id in ids {
            match own_time {
                Some(due_at) => change.set_lms_due_time(LmsDueTime {
                    assignment_id,
                    user_id,
                    due_at,
                }),
                None => change.delete_lms_due_time(assignment_id, user_id),
            }
            change.regrade(assignment_id, whose, now());
        }
        Ok(())
    }

    /// For when the class's due time has moved. Earlier versions only ever gain time.
    pub(super) async fn follow_class_due_time(
        &self,
        change: &mut Change,
        old: &Assignment,
        new: &Assignment,
    ) -> Result<()> {
        change.delete_lms_due_times(new.id, new.due_at);
        for version in self.versions_of(old).await? {
            if version.id != new.id && is_later(new.due_at, version.due_at) {
                change.set_due_time(&version, new.due_at);
                change.delete_lms_due_times(version.id, new.due_at);
                change.regrade(version.id, Whose::Everyone, now());
            }
        }
        Ok(())
    }
}

/// No due time is the latest of all.
fn is_later(time: Option<Time>, than: Option<Time>) -> bool {
    than.is_some_and(|than| time.is_none_or(|time| time > than))
}
