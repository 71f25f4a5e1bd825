//! Work that a teacher sets, and pupils' attempts at it.

use chrono::{DateTime, Datelike, SubsecRound, Utc};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::grades::Grade;
use super::options::AssignmentOptions;
use crate::locales::t;
use crate::model::{AssignmentId, ClassId, Grading, Id, MemberRole, Time, UserId, now};
use crate::service::Service;
use crate::service::core::{Caller, Error, List, OrNotFound, Paging, Result, name_in};
use crate::store::{self, Change};

#[skip_serializing_none]
#[derive(Clone, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewAssignment {
    /// Any game but the battle, which takes no skill.
    pub game: String,
    pub options: Option<AssignmentOptions>,
    /// The game's title by default.
    #[schema(min_length = 1, max_length = 100)]
    pub title: Option<String>,
    pub opens_at: Option<DateTime<Utc>>,
    pub due_at: Option<DateTime<Utc>>,
    /// One by default.
    #[schema(minimum = 1, maximum = 100)]
    pub max_attempts: Option<u32>,
    pub grading: Option<Grading>,
}

/// The game and its options can't change, so that all attempts are alike.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AssignmentUpdate {
    #[schema(min_length = 1, max_length = 100)]
    title: Option<String>,
    opens_at: Option<DateTime<Utc>>,
    due_at: Option<DateTime<Utc>>,
    /// True takes the due time away.
    no_due_time: Option<bool>,
    #[schema(minimum = 1, maximum = 100)]
    max_attempts: Option<u32>,
    grading: Option<Grading>,
}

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
    created_at: DateTime<Utc>,
    /// The caller's own result, when they are a pupil of the class.
    result: Option<Grade>,
}

impl From<store::Assignment> for Assignment {
    fn from(stored: store::Assignment) -> Self {
        Self {
            id: stored.id,
            class_id: stored.class_id,
            title: stored.title,
            game: stored.game,
            options: AssignmentOptions::from_stored(&stored.options).unwrap_or_default(),
            opens_at: stored.opens_at,
            due_at: stored.due_at,
            max_attempts: stored.max_attempts,
            grading: stored.grading,
            created_at: stored.created_at,
            result: None,
        }
    }
}

impl NewAssignment {
    /// The assignment as it would be stored, if its game would start.
    pub(in crate::service) fn checked(self, class_id: ClassId) -> Result<store::Assignment> {
        let options = self.options.unwrap_or_default().tidied(&self.game)?;
        let default_title = options.rehearse(&self.game)?;
        checked(store::Assignment {
            id: AssignmentId::new(),
            class_id,
            title: self.title.unwrap_or(default_title.into()),
            game: self.game,
            options: options.to_stored(),
            opens_at: self.opens_at,
            due_at: self.due_at,
            max_attempts: self.max_attempts.unwrap_or(1),
            grading: self.grading.unwrap_or_default(),
            created_at: now(),
        })
    }
}

fn checked(mut assignment: store::Assignment) -> Result<store::Assignment> {
    assignment.title = name_in("title", &assignment.title)?;
    assignment.opens_at = checked_time("opens_at", assignment.opens_at)?;
    assignment.due_at = checked_time("due_at", assignment.due_at)?;
    if !(1..=100).contains(&assignment.max_attempts) {
        let reason = t!(out_of_bounds, low = 1, high = 100);
        return Err(Error::field("max_attempts", reason));
    }
    if let (Some(opens), Some(due)) = (assignment.opens_at, assignment.due_at)
        && due <= opens
    {
        return Err(Error::field("due_at", t!(due_before_opening)));
    }
    Ok(assignment)
}

/// Cut to the milliseconds that the store keeps.
fn checked_time(field: &str, time: Option<Time>) -> Result<Option<Time>> {
    if time.is_some_and(|time| !(2000..3000).contains(&time.year())) {
        return Err(Error::field(field, t!(bad_year)));
    }
    Ok(time.map(|time| time.trunc_subsecs(3)))
}

impl Service {
    pub async fn add_assignment(
        &self,
        caller: &Caller,
        class_id: ClassId,
        form: NewAssignment,
    ) -> Result<Assignment> {
        self.taught_class(caller, class_id).await?;
        let assignment = self.heavy.run(move || form.checked(class_id)).await??;
        let change = Change::of(|change| change.add_assignment(&assignment));
        self.store.commit(change).await?;
        Ok(assignment.into())
    }

    pub async fn assignments(
        &self,
        caller: &Caller,
        class_id: ClassId,
        paging: &Paging,
    ) -> Result<List<Assignment>> {
        self.taught_class(caller, class_id).await?;
        let assignments = self.store.assignments(class_id, &paging.page()?).await?;
        let list = paging.list(assignments, |assignment| assignment.id);
        Ok(list.map(Assignment::from))
    }

    pub async fn my_assignments(
        &self,
        caller: &Caller,
        paging: &Paging,
    ) -> Result<List<Assignment>> {
        self.wake_sessions(caller.user_id).await?;
        let stored = self
            .store
            .assignments_of_pupil(caller.user_id, now(), &paging.page()?)
            .await?;
        let mut assignments = Vec::new();
        for assignment in stored {
            assignments.push(self.with_result(assignment, caller.user_id).await?);
        }
        Ok(paging.list(assignments, |assignment| assignment.id))
    }

    pub async fn assignment(&self, caller: &Caller, id: AssignmentId) -> Result<Assignment> {
        let assignment = self.store.assignment(id).await?.or_not_found()?;
        let member = self
            .store
            .member(assignment.class_id, caller.user_id)
            .await?;
        if member.is_some_and(|member| member.role == MemberRole::Pupil) {
            return self.with_result(assignment, caller.user_id).await;
        }
        self.taught_class(caller, assignment.class_id).await?;
        Ok(assignment.into())
    }

    async fn with_result(
        &self,
        assignment: store::Assignment,
        user_id: UserId,
    ) -> Result<Assignment> {
        let attempts = self.store.attempts(assignment.id, user_id).await?;
        Ok(Assignment {
            result: Some(Grade::of(&assignment, &attempts)),
            ..assignment.into()
        })
    }

    async fn taught_assignment(
        &self,
        caller: &Caller,
        id: AssignmentId,
    ) -> Result<store::Assignment> {
        let assignment = self.store.assignment(id).await?.or_not_found()?;
        self.taught_class(caller, assignment.class_id).await?;
        Ok(assignment)
    }

    pub async fn update_assignment(
        &self,
        caller: &Caller,
        id: AssignmentId,
        form: AssignmentUpdate,
    ) -> Result<Assignment> {
        let old = self.taught_assignment(caller, id).await?;
        let regraded = form.grading.is_some_and(|grading| grading != old.grading);
        let due_at = if form.no_due_time == Some(true) {
            None
        } else {
            form.due_at.or(old.due_at)
        };
        let new = checked(store::Assignment {
            title: form.title.unwrap_or(old.title),
            opens_at: form.opens_at.or(old.opens_at),
            due_at,
            max_attempts: form.max_attempts.unwrap_or(old.max_attempts),
            grading: form.grading.unwrap_or(old.grading),
            ..old
        })?;
        let mut change = Change::of(|change| change.update_assignment(&new, now()));
        if regraded {
            change.requeue_grades(id, now());
        }
        self.store.commit(change).await?;
        Ok(new.into())
    }

    pub async fn delete_assignment(&self, caller: &Caller, id: AssignmentId) -> Result<()> {
        self.taught_assignment(caller, id).await?;
        let change = Change::of(|change| change.delete_assignment(id));
        Ok(self.store.commit(change).await?)
    }
}
