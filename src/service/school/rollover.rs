//! Rolling a class into the next school year.

use chrono::TimeDelta;
use serde::Deserialize;
use utoipa::ToSchema;

use super::classes::{Class, checked_year, new_class, require_own_classes};
use crate::locales::t;
use crate::model::{AssignmentId, ClassId, Id, MemberRole, UserId, now};
use crate::service::Service;
use crate::service::core::{Caller, Code, Decided, Result, name_in};
use crate::store::{Assignment, Change, Page};

/// Whole weeks, so that Friday's homework is still due on a Friday.
const A_YEAR: TimeDelta = TimeDelta::weeks(52);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRollover {
    /// The new class's name.
    #[schema(min_length = 1, max_length = 100)]
    name: String,
    /// Whether the pupils go up with it, keeping their cards, and so whether its `year` does. True
    /// by default.
    keep_pupils: Option<bool>,
    /// Copies the work that was set for the whole class, to open and fall due 52 weeks later than
    /// it did. False by default.
    copy_assignments: Option<bool>,
    /// Whether the old class is archived. True by default.
    archive: Option<bool>,
}

fn a_year_on(old: Assignment, class_id: ClassId) -> Assignment {
    // Without an opening time, the whole year's work would be on the pupils' lists at once.
    let opened_at = old.opens_at.unwrap_or(old.created_at);
    let was_open = old.due_at.is_none_or(|due| due > opened_at);
    Assignment {
        id: AssignmentId::new(),
        class_id,
        opens_at: Some(opened_at + A_YEAR),
        due_at: old.due_at.filter(|_| was_open).map(|due| due + A_YEAR),
        external_id: None,
        is_started: false,
        activity_id: None,
        replaced_at: None,
        revision: 0,
        created_at: now(),
        ..old
    }
}

impl Service {
    pub async fn rolling_over(
        &self,
        caller: &Caller,
        id: ClassId,
        form: &NewRollover,
    ) -> Result<Decided<Class>> {
        let old = self.taught_class(caller, id).await?;
        require_own_classes(caller)?;
        if old.imported_as.is_some() && !old.is_unlisted && form.archive != Some(false) {
            return Err(Code::NotApplicable.because(t!(class_comes_from_import)));
        }
        let mut new = new_class(old.school_id, name_in("name", &form.name)?);
        new.locale = old.locale;
        let goes_up = form.keep_pupils != Some(false);
        new.year = checked_year(old.year.map(|year| year + u32::from(goes_up))).unwrap_or(old.year);
        let mut change = caller.change();
        change.add_class(&new);
        for teacher in self.store.members(id, MemberRole::Teacher).await? {
            change.add_member(new.id, teacher.user_id, MemberRole::Teacher, new.created_at);
        }
        if goes_up {
            self.take_pupils_up(&mut change, id, new.id).await?;
        }
        if form.copy_assignments == Some(true) {
            let newest_first = self.store.assignments(id, &Page::ALL).await?;
            for assignment in newest_first.into_iter().rev() {
                if assignment.is_for_everyone && assignment.replaced_at.is_none() {
                    change.add_assignment(&a_year_on(assignment, new.id));
                }
            }
        }
        let mut left_behind = old.clone();
        if form.archive != Some(false) {
            self.set_archived(&mut change, &mut left_behind, true)
                .await?;
        }
        change.update_class(&old, &left_behind);
        let reply = new.into();
        Ok(Decided { change, reply })
    }

    async fn take_pupils_up(&self, change: &mut Change, from: ClassId, to: ClassId) -> Result<()> {
        let pupils = self.store.members(from, MemberRole::Pupil).await?;
        for pupil in &pupils {
            change.add_member(to, pupil.user_id, MemberRole::Pupil, now());
            change.set_extra_puzzle_seconds(to, pupil.user_id, pupil.extra_puzzle_seconds);
        }
        let ids: Vec<UserId> = pupils.iter().map(|pupil| pupil.user_id).collect();
        for kept in self.store.keeping_classes(&ids).await? {
            if kept.class_id == from {
                change.hand_on(kept.user_id, Some(from), to);
            }
        }
        Ok(())
    }
}
