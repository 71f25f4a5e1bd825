//! For one pupil in one assignment: more attempts, another due time, or an excusal.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::json;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::forms::{checked_due_time, unless};
use super::grades::{Effort, Grade, Terms};
use super::marksheet::Marksheet;
use crate::locales::t;
use crate::model::{AssignmentId, AuditAction, MemberRole, UserId, now};
use crate::service::Service;
use crate::service::core::{
    Caller, Code, Decided, Error, List, OrNotFound, Paging, Result, Scope, fields,
};
use crate::service::play::marks::is_late;
use crate::service::school::register::ShownPupil;
use crate::store::{Allowance, Assignment, Whose};

const MOST_EXTRA_ATTEMPTS: u32 = 100;

/// It replaces all that the pupil was allowed before, so send again what should stay.
#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewAllowance {
    /// Attempts beyond the assignment's `max_attempts`.
    #[schema(minimum = 0, maximum = 100)]
    extra_attempts: Option<u32>,
    /// The pupil's own due time. An extension gives way if the class's is later moved beyond it.
    #[serde(default, deserialize_with = "fields::time")]
    due_at: Option<DateTime<Utc>>,
    /// An excused pupil has no grade, and can't start. Their attempts are kept.
    excused: Option<bool>,
}

/// The fields of `NewAllowance`. Those that aren't sent stay as they are.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AllowanceUpdate {
    #[schema(minimum = 0, maximum = 100)]
    extra_attempts: Option<u32>,
    #[serde(default, deserialize_with = "fields::time")]
    due_at: Option<DateTime<Utc>>,
    /// True gives the pupil the class's due time again.
    no_due_time: Option<bool>,
    excused: Option<bool>,
}

impl AllowanceUpdate {
    fn applied_to(&self, before: Terms) -> NewAllowance {
        NewAllowance {
            extra_attempts: self.extra_attempts.or(Some(before.extra_attempts)),
            due_at: unless(self.no_due_time, self.due_at.or(before.deadline.own_due_at)),
            excused: self.excused.or(Some(before.is_excused)),
        }
    }
}

/// One pupil's allowance and result in one assignment.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct AssignedPupil {
    #[serde(flatten)]
    pupil: ShownPupil,
    extra_attempts: u32,
    /// Their own due time, as it was given.
    due_at: Option<DateTime<Utc>>,
    excused: bool,
    /// Absent for an API key without the `results` scope.
    result: Option<Grade>,
    /// After a change: what was saved, but may not do what was meant.
    warnings: Option<Vec<String>>,
}

impl AssignedPupil {
    fn of(caller: &Caller, assignment: &Assignment, sheet: &Marksheet, pupil: ShownPupil) -> Self {
        let effort = sheet.effort(assignment, pupil.pupil_id);
        let may_see_results = caller.require_staff(&[Scope::Results]).is_ok();
        Self {
            pupil,
            extra_attempts: effort.terms.extra_attempts,
            due_at: effort.terms.deadline.own_due_at,
            excused: effort.terms.is_excused,
            result: may_see_results.then(|| effort.grade()),
            warnings: None,
        }
    }
}

fn warnings_about(Effort { terms, now, .. }: &Effort) -> Option<Vec<String>> {
    let deadline = terms.deadline;
    let is_past_due = is_late(*now, deadline.due_at()) && !terms.is_excused;
    let has_own_time = deadline.own_due_at.is_some();
    let has_less_time = has_own_time && !deadline.is_extension;
    let warnings = [
        (is_past_due && has_own_time).then_some(t!(warning_due_in_past)),
        (is_past_due && terms.extra_attempts > 0).then_some(t!(warning_try_needs_extension)),
        has_less_time.then_some(t!(warning_less_time_than_class)),
    ];
    let worded = warnings.iter().flatten().map(ToString::to_string);
    Some(worded.collect::<Vec<_>>()).filter(|warnings| !warnings.is_empty())
}

impl Service {
    /// By family name.
    pub async fn assigned_pupils(
        &self,
        caller: &Caller,
        id: AssignmentId,
        paging: &Paging,
    ) -> Result<List<AssignedPupil>> {
        let assignment = self.taught_assignment(caller, id).await?;
        let register = self.register_of(assignment.class_id).await?;
        let sheet = self.marksheet_of(&assignment, Whose::Everyone).await?;
        let is_set = |pupil: &ShownPupil| sheet.effort(&assignment, pupil.pupil_id).terms.is_set;
        let list = paging.in_order(register.shown().filter(is_set).collect())?;
        Ok(list.map(|pupil| AssignedPupil::of(caller, &assignment, &sheet, pupil)))
    }

    pub async fn set_allowance(
        &self,
        caller: &Caller,
        id: AssignmentId,
        user_id: UserId,
        form: NewAllowance,
    ) -> Result<AssignedPupil> {
        self.allow(caller, id, user_id, |_| form).await
    }

    pub async fn update_allowance(
        &self,
        caller: &Caller,
        id: AssignmentId,
        user_id: UserId,
        form: AllowanceUpdate,
    ) -> Result<AssignedPupil> {
        self.allow(caller, id, user_id, |before| form.applied_to(before))
            .await
    }

    async fn allow(
        &self,
        caller: &Caller,
        id: AssignmentId,
        user_id: UserId,
        form: impl Fn(Terms) -> NewAllowance,
    ) -> Result<AssignedPupil> {
        let assignment = self
            .settle(async || self.allowing(caller, id, user_id, &form).await)
            .await?;
        let register = self.register_of(assignment.class_id).await?;
        let pupil = register.show(user_id).or_not_found()?;
        let sheet = self.marksheet_of(&assignment, Whose::Only(user_id)).await?;
        Ok(AssignedPupil {
            warnings: warnings_about(&sheet.effort(&assignment, user_id)),
            ..AssignedPupil::of(caller, &assignment, &sheet, pupil)
        })
    }

    async fn allowing(
        &self,
        caller: &Caller,
        id: AssignmentId,
        user_id: UserId,
        form: impl Fn(Terms) -> NewAllowance,
    ) -> Result<Decided<Assignment>> {
        let assignment = self.taught_assignment(caller, id).await?;
        self.member(assignment.class_id, user_id, MemberRole::Pupil)
            .await?;
        let sheet = self.marksheet_of(&assignment, Whose::Only(user_id)).await?;
        let before = sheet.effort(&assignment, user_id).terms;
        if !before.is_set {
            return Err(Code::NotApplicable.because(t!(not_set_for_pupil)));
        }
        let form = form(before);
        let extra_attempts = form.extra_attempts.unwrap_or(0);
        if extra_attempts > MOST_EXTRA_ATTEMPTS {
            let reason = t!(out_of_bounds, low = 0, high = MOST_EXTRA_ATTEMPTS);
            return Err(Error::field("extra_attempts", reason));
        }
        let due_at = checked_due_time(form.due_at, assignment.opens_at)?;
        // An extension that is sent again stays one, though the class's time has overtaken it.
        let was_extension = before.deadline.is_extension && due_at == before.deadline.own_due_at;
        let usual_due_at = before.deadline.usual_due_at();
        let is_extension = was_extension || usual_due_at.is_some_and(|due| due_at >= Some(due));
        let is_excused = form.excused == Some(true);
        let mut change = caller.change();
        change.update_assignment_for(&assignment, user_id);
        let allowed =
            json!({ "extra_attempts": extra_attempts, "due_at": due_at, "excused": is_excused });
        change.audit(
            AuditAction::AllowanceChanged,
            assignment.about().of(user_id).with(allowed),
        );
        if extra_attempts == 0 && due_at.is_none() && !is_excused {
            change.delete_allowance(id, user_id);
        } else {
            change.set_allowance(&Allowance {
                assignment_id: id,
                user_id,
                extra_attempts,
                due_at,
                is_extension,
                is_excused,
            });
        }
        if (due_at, is_excused) != (before.deadline.own_due_at, before.is_excused) {
            change.regrade(id, Whose::Only(user_id), now());
        }
        let reply = assignment;
        Ok(Decided { change, reply })
    }
}
