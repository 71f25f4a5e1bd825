//! Grades: which attempt counts, and the gradebook.

use std::collections::HashMap;

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::service::{Caller, Result, Service};
use crate::service::core::files;
use crate::{store, text};
use crate::store::{Attempt, Grading, MemberRole, Page};
use super::assignments::Assignment;

/// One pupil's result in one assignment.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Grade {
    assignment_id: Uuid,
    attempts: u32,
    /// From 0 to 100, as it stands. Absent before the first attempt.
    grade: Option<f64>,
    /// How long the attempt that counts took, once it is settled.
    seconds: Option<i64>,
    /// An attempt that is still being played.
    open_session_id: Option<Uuid>,
}

#[derive(Serialize, ToSchema)]
pub struct Gradebook {
    /// Oldest first.
    assignments: Vec<Assignment>,
    /// By family name.
    pupils: Vec<GradebookRow>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct GradebookRow {
    id: Uuid,
    name: String,
    username: Option<String>,
    /// One for each assignment, in the same order.
    grades: Vec<Grade>,
}

pub(in crate::service) fn counted(grading: Grading, attempts: &[Attempt]) -> Option<&Attempt> {
    attempts.iter().max_by_key(|attempt| match grading {
        Grading::Best => (attempt.grade, -i64::from(attempt.number)),
        Grading::First => (0, -i64::from(attempt.number)),
        Grading::Latest => (0, attempt.number.into()),
    })
}

impl Grade {
    pub(in crate::service) fn of(assignment: &store::Assignment, attempts: &[Attempt]) -> Self {
        let counted = counted(assignment.grading, attempts);
        Self {
            assignment_id: assignment.id,
            attempts: attempts.len() as u32,
            grade: counted.map(Attempt::percent),
            seconds: counted.and_then(|attempt| Some((attempt.settled_at? - attempt.started_at).num_seconds().max(0))),
            open_session_id: attempts
                .iter()
                .find(|attempt| attempt.settled_at.is_none())
                .map(|attempt| attempt.session_id),
        }
    }
}

impl Gradebook {
    /// Grades are rounded to whole numbers, which read the same in every locale.
    pub fn as_csv(&self) -> Vec<u8> {
        let titles = self.assignments.iter().map(|assignment| assignment.title.clone());
        let row = |pupil: &GradebookRow| {
            let grades =
                pupil.grades.iter().map(|grade| grade.grade.map_or(String::new(), |grade| grade.round().to_string()));
            [pupil.name.clone(), pupil.username.clone().unwrap_or_default()].into_iter().chain(grades).collect()
        };
        files::csv(
            [["Name".into(), "Username".into()].into_iter().chain(titles).collect()]
                .into_iter()
                .chain(self.pupils.iter().map(row)),
        )
    }
}

impl Service {
    pub async fn gradebook(&self, caller: &Caller, class_id: Uuid) -> Result<Gradebook> {
        self.taught_class(caller, class_id).await?;
        let mut assignments = self.store.assignments(class_id, &Page::ALL).await?;
        assignments.reverse();
        let mut attempts: HashMap<(Uuid, Uuid), Vec<Attempt>> = HashMap::new();
        for attempt in self.store.attempts_in_class(class_id).await? {
            attempts.entry((attempt.user_id, attempt.assignment_id)).or_default().push(attempt);
        }
        let mut members = self.store.members(class_id, MemberRole::Pupil).await?;
        members.sort_by_cached_key(|member| {
            (text::key(member.family_name.as_ref().unwrap_or(&member.name)), text::key(&member.name))
        });
        let pupils = members.into_iter().map(|member| {
            let grade = |assignment: &store::Assignment| {
                Grade::of(assignment, attempts.get(&(member.user_id, assignment.id)).map_or(&[], Vec::as_slice))
            };
            GradebookRow {
                grades: assignments.iter().map(grade).collect(),
                id: member.user_id,
                name: member.name,
                username: member.username,
            }
        });
        Ok(Gradebook { pupils: pupils.collect(), assignments: assignments.into_iter().map(Assignment::from).collect() })
    }
}
