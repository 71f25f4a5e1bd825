//! Every pupil's grade in every assignment of a class.

use std::collections::HashMap;

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::assignments::Assignment;
use super::grades::Grade;
use crate::locales::t;
use crate::model::{AssignmentId, ClassId, MemberRole, UserId};
use crate::service::Service;
use crate::service::core::{Caller, Result, files};
use crate::store::{Attempt, Page};
use crate::{store, text};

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
    id: UserId,
    name: String,
    username: Option<String>,
    /// One for each assignment, in the same order.
    grades: Vec<Grade>,
}

impl Gradebook {
    /// Grades are rounded to whole numbers, which read the same in every locale.
    pub fn as_csv(&self) -> Vec<u8> {
        let titles = self
            .assignments
            .iter()
            .map(|assignment| assignment.title.clone());
        let row = |pupil: &GradebookRow| {
            let grades = pupil.grades.iter().map(|grade| {
                grade
                    .grade
                    .map_or(String::new(), |grade| grade.round().to_string())
            });
            [
                pupil.name.clone(),
                pupil.username.clone().unwrap_or_default(),
            ]
            .into_iter()
            .chain(grades)
            .collect()
        };
        let labels = [t!(gradebook_name), t!(gradebook_username)].map(|label| label.to_string());
        let headings = labels.into_iter().chain(titles).collect();
        files::csv([headings].into_iter().chain(self.pupils.iter().map(row)))
    }
}

impl Service {
    pub async fn gradebook(&self, caller: &Caller, class_id: ClassId) -> Result<Gradebook> {
        self.taught_class(caller, class_id).await?;
        let mut assignments = self.store.assignments(class_id, &Page::ALL).await?;
        assignments.reverse();
        let mut attempts: HashMap<(UserId, AssignmentId), Vec<Attempt>> = HashMap::new();
        for attempt in self.store.attempts_in_class(class_id).await? {
            attempts
                .entry((attempt.user_id, attempt.assignment_id))
                .or_default()
                .push(attempt);
        }
        let mut members = self.store.members(class_id, MemberRole::Pupil).await?;
        members.sort_by_cached_key(|member| {
            (
                text::key(member.family_name.as_ref().unwrap_or(&member.name)),
                text::key(&member.name),
            )
        });
        let pupils = members.into_iter().map(|member| {
            let grade = |assignment: &store::Assignment| {
                Grade::of(
                    assignment,
                    attempts
                        .get(&(member.user_id, assignment.id))
                        .map_or(&[], Vec::as_slice),
                )
            };
            GradebookRow {
                grades: assignments.iter().map(grade).collect(),
                id: member.user_id,
                name: member.name,
                username: member.username,
            }
        });
        Ok(Gradebook {
            pupils: pupils.collect(),
            assignments: assignments.into_iter().map(Assignment::from).collect(),
        })
    }
}
