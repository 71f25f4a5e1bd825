//! Assignments, as teachers and pupils read them.

use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::attempts::{is_visiting, needs_launch, require_another_try};
use super::grades::Grade;
use super::marksheet::Marksheet;
use super::options::AssignmentOptions;
use super::titles::title_to_read;
use crate::model::{ActivityId, AssignmentId, ClassId, Grading, MemberRole, UserId, now};
use crate::service::Service;
use crate::service::core::{Caller, Code, List, OrNotFound, Paging, Result};
use crate::store::{self, Whose};

/// A pupil is shown their own due time and number of attempts.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Assignment {
    pub id: AssignmentId,
    class_id: ClassId,
    /// If its teacher gave none, it is in the reader's language.
    pub title: String,
    /// Its id in the school's own system.
    external_id: Option<String>,
    game: String,
    options: AssignmentOptions,
    /// For staff, outside the gradebook: a worksheet's questions as lines in the reader's locale,
    /// to edit and send back as `options.text`.
    questions_text: Option<String>,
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
    /// Present if it belongs to an activity in an LMS, and so is played only through a launch of
    /// that activity. The assignments that one activity has had share it.
    activity_id: Option<ActivityId>,
    /// When another assignment took its place in the activity. Nobody can start it after that.
    replaced_at: Option<DateTime<Utc>>,
    /// For staff, in a class that comes from an LMS: whether a column there takes its grades.
    pub(super) sends_grades: Option<bool>,
    /// For a pupil: true if they must open it from their course to start or carry on.
    needs_launch: Option<bool>,
    /// True for a visitor from an LMS, whose attempts are previews that give no grade.
    preview: Option<bool>,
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
            title: title_to_read(stored),
            external_id: stored.external_id.clone(),
            game: stored.game.clone(),
            options: AssignmentOptions::from_stored(&stored.options).unwrap_or_default(),
            questions_text: None,
            opens_at: stored.opens_at,
            due_at: stored.due_at,
            max_attempts: stored.max_attempts,
            grading: stored.grading,
            pupil_ids,
            started: Some(stored.is_started),
            created_at: stored.created_at,
            result: None,
            can_start: None,
            activity_id: stored.activity_id,
            replaced_at: stored.replaced_at,
            sends_grades: None,
            needs_launch: None,
            preview: None,
            warnings: None,
        }
    }

    fn to_edit(stored: &store::Assignment, pupil_ids: Option<Vec<UserId>>) -> Self {
        let shown = Self::for_staff(stored, pupil_ids);
        Self {
            questions_text: shown.options.questions_text(),
            ..shown
        }
    }

    fn for_pupil(stored: &store::Assignment, sheet: &Marksheet, caller: &Caller) -> Self {
        let effort = sheet.effort(stored, caller.user_id);
        Self {
            due_at: effort.terms.deadline.due_at(),
            max_attempts: stored.max_attempts + effort.terms.extra_attempts,
            result: Some(effort.grade()),
            can_start: Some(require_another_try(caller, stored, &effort).is_ok()),
            needs_launch: needs_launch(caller, stored, &effort).then_some(true),
            ..Self::for_players(stored)
        }
    }

    fn for_visitor(stored: &store::Assignment) -> Self {
        Self {
            can_start: Some(true),
            preview: Some(true),
            ..Self::for_players(stored)
        }
    }

    fn for_players(stored: &store::Assignment) -> Self {
        let whole = Self::for_staff(stored, None);
        Self {
            options: whole.options.shown_to_pupils(&stored.game),
            started: None,
            ..whole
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
        let graded = self.graded_in_lms(class_id).await?;
        let list = paging.list(stored, |assignment| assignment.id);
        Ok(list.map(|stored| Assignment {
            sends_grades: graded.as_ref().map(|graded| graded.contains(&stored.id)),
            ..Assignment::to_edit(&stored, sheet.assignees(&stored))
        }))
    }

    /// Those with this id in any of the caller's classes, newest first.
    pub async fn assignments_known_as(
        &self,
        caller: &Caller,
        external_id: &str,
        paging: &Paging,
    ) -> Result<List<Assignment>> {
        let mut found = self
            .store
            .assignments_known_as(caller.schools()?, external_id)
            .await?;
        if !caller.covers_school() {
            let taught = self
                .store
                .classes_with_role(caller.user_id, MemberRole::Teacher)
                .await?;
            found.retain(|assignment| taught.contains(&assignment.class_id));
        }
        let List {
            items: stored,
            next_cursor,
        } = paging.in_order(found)?;
        let mut items = Vec::new();
        for one in &stored {
            items.push(self.shown_to_staff(one, self.assignees(one).await?).await?);
        }
        Ok(List { items, next_cursor })
    }

    pub async fn my_assignments(
        &self,
        caller: &Caller,
        paging: &Paging,
    ) -> Result<List<Assignment>> {
        let user_id = caller.user_id;
        self.wake_sessions(user_id).await?;
        let launched = caller.pass.map(|pass| pass.activity_id);
        let stored = self
            .store
            .assignments_of_pupil(user_id, launched, now(), &paging.page()?)
            .await?;
        let sheet = self.marksheet(&stored, Whose::Only(user_id)).await?;
        let list = paging.list(stored, |assignment| assignment.id);
        Ok(list.map(|stored| Assignment::for_pupil(&stored, &sheet, caller)))
    }

    pub async fn assignment(&self, caller: &Caller, id: AssignmentId) -> Result<Assignment> {
        let user_id = caller.user_id;
        let stored = self.store.assignment(id).await?.or_not_found()?;
        if is_visiting(caller, &stored) {
            return Ok(Assignment::for_visitor(&stored));
        }
        let member = self.store.member(stored.class_id, user_id).await?;
        if member.is_none_or(|member| member.role != MemberRole::Pupil) {
            self.taught_class(caller, stored.class_id).await?;
            let pupil_ids = self.assignees(&stored).await?;
            return self.shown_to_staff(&stored, pupil_ids).await;
        }
        self.wake_sessions(user_id).await?;
        let sheet = self.marksheet_of(&stored, Whose::Only(user_id)).await?;
        if !sheet.effort(&stored, user_id).terms.is_set {
            return Err(Code::NotFound.into());
        }
        Ok(Assignment::for_pupil(&stored, &sheet, caller))
    }

    pub(super) async fn shown_to_staff(
        &self,
        stored: &store::Assignment,
        pupil_ids: Option<Vec<UserId>>,
    ) -> Result<Assignment> {
        let graded = self.graded_in_lms(stored.class_id).await?;
        Ok(Assignment {
            sends_grades: graded.map(|graded| graded.contains(&stored.id)),
            ..Assignment::to_edit(stored, pupil_ids)
        })
    }

    /// The assignments whose grades have a column to go to, if the class comes from an LMS.
    async fn graded_in_lms(&self, class_id: ClassId) -> Result<Option<Vec<AssignmentId>>> {
        if self.store.course_of_class(class_id).await?.is_none() {
            return Ok(None);
        }
        Ok(Some(self.store.assignments_with_columns(class_id).await?))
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
