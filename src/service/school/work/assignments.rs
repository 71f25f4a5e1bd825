//! Assignments, as teachers and pupils read them.

use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::attempts::require_another_try;
use super::grades::Grade;
use super::marksheet::Marksheet;
use super::options::AssignmentOptions;
use crate::model::{AssignmentId, ClassId, Grading, MemberRole, UserId, now};
use crate::service::Service;
use crate::service::core::{Caller, Code, List, OrNotFound, Paging, Result};
use crate::store::{self, Whose};

/// A pupil is shown their own due time and number of attempts.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Assignment {
    pub id: AssignmentId,
    class_id: ClassId,
    pub title: String,
    game: String,
    options: AssignmentOptions,
    opens_at: Option<DateTime<Utc>>,
    due_at: Option<DateTime<Utc>>,
    max_attempts: u32,
    grading: Grading,
    /// For staff: the pupils for whom it is set, unless it is for the whole class.
    pupil_ids: Option<Vec<UserId>>,
    /// For staff: whether anyone has begun it, after which its game and options can't change.
    started: Option<bool>,
    created_at: DateTime<Utc>,
    /// The caller's own result, when they are a pupil of the class.
    result: Option<Grade>,
    /// For a pupil: whether they may start an attempt now.
    can_start: Option<bool>,
    /// After setting or changing it: what was saved, but may be a slip.
    pub(super) warnings: Option<Vec<String>>,
}

impl Assignment {
    pub(in crate::service) fn for_staff(
        stored: &store::Assignment,
        pupil_ids: Option<Vec<UserId>>,
    ) -> Self {
        Self {
            id: stored.id,
            class_id: stored.class_id,
            title: stored.title.clone(),
            game: stored.game.clone(),
            options: AssignmentOptions::from_stored(&stored.options).unwrap_or_default(),
            opens_at: stored.opens_at,
            due_at: stored.due_at,
            max_attempts: stored.max_attempts,
            grading: stored.grading,
            pupil_ids,
            started: Some(stored.is_started),
            created_at: stored.created_at,
            result: None,
            can_start: None,
            warnings: None,
        }
    }

    fn for_pupil(stored: &store::Assignment, sheet: &Marksheet, user_id: UserId) -> Self {
        let effort = sheet.effort(stored, user_id);
        Self {
            due_at: effort.terms.deadline.due_at(),
            max_attempts: stored.max_attempts + effort.terms.extra_attempts,
            started: None,
            result: Some(effort.grade()),
            can_start: Some(require_another_try(stored, &effort).is_ok()),
            ..Self::for_staff(stored, None)
        }
    }
}

impl Service {
    pub async fn assignments(
        &self,
        caller: &Caller,
        class_id: ClassId,
        paging: &Paging,
    ) -> Result<List<Assignment>> {
        self.taught_class(caller, class_id).await?;
        let stored = self.store.assignments(class_id, &paging.page()?).await?;
        let sheet = self.blank_marksheet(&stored, Whose::Everyone).await?;
        let list = paging.list(stored, |assignment| assignment.id);
        Ok(list.map(|stored| Assignment::for_staff(&stored, sheet.assignees(&stored))))
    }

    pub async fn my_assignments(
        &self,
        caller: &Caller,
        paging: &Paging,
    ) -> Result<List<Assignment>> {
        let user_id = caller.user_id;
        self.wake_sessions(user_id).await?;
        let stored = self
            .store
            .assignments_of_pupil(user_id, now(), &paging.page()?)
            .await?;
        let sheet = self.marksheet(&stored, Whose::Only(user_id)).await?;
        let list = paging.list(stored, |assignment| assignment.id);
        Ok(list.map(|stored| Assignment::for_pupil(&stored, &sheet, user_id)))
    }

    pub async fn assignment(&self, caller: &Caller, id: AssignmentId) -> Result<Assignment> {
        let user_id = caller.user_id;
        let stored = self.store.assignment(id).await?.or_not_found()?;
        let member = self.store.member(stored.class_id, user_id).await?;
        if member.is_none_or(|member| member.role != MemberRole::Pupil) {
            self.taught_class(caller, stored.class_id).await?;
            return Ok(Assignment::for_staff(
                &stored,
                self.assignees(&stored).await?,
            ));
        }
        self.wake_sessions(user_id).await?;
        let sheet = self.marksheet_of(&stored, Whose::Only(user_id)).await?;
        if !sheet.effort(&stored, user_id).terms.is_set {
            return Err(Code::NotFound.into());
        }
        Ok(Assignment::for_pupil(&stored, &sheet, user_id))
    }

    pub(super) async fn assignees(
        &self,
        stored: &store::Assignment,
    ) -> Result<Option<Vec<UserId>>> {
        let only = std::slice::from_ref(stored);
        let sheet = self.blank_marksheet(only, Whose::Everyone).await?;
        Ok(sheet.assignees(stored))
    }

    pub(in crate::service) async fn taught_assignment(
        &self,
        caller: &Caller,
        id: AssignmentId,
    ) -> Result<store::Assignment> {
        let assignment = self.store.assignment(id).await?.or_not_found()?;
        self.taught_class(caller, assignment.class_id).await?;
        Ok(assignment)
    }
}
