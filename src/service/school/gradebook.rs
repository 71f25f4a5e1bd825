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
use crate::store::{self, Attempt, Page};
use crate::text;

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
        let mut headings = vec![
            t!(gradebook_name).to_string(),
            t!(gradebook_username).to_string(),
        ];
        for assignment in &self.assignments {
            headings.push(assignment.title.clone());
        }
        let mut rows = vec![headings];
        for pupil in &self.pupils {
            let username = pupil.username.clone().unwrap_or_default();
            let mut row = vec![pupil.name.clone(), username];
            for result in &pupil.grades {
                let rounded = result.grade.map(|grade| grade.round().to_string());
                row.push(rounded.unwrap_or_default());
            }
            rows.push(row);
        }
        files::csv(rows)
    }
}

impl Service {
    pub async fn gradebook(&self, caller: &Caller, class_id: ClassId) -> Result<Gradebook> {
        self.taught_class(caller, class_id).await?;
        let mut assignments = self.store.assignments(class_id, &Page::ALL).await?;
        assignments.reverse();
        let mut attempts: HashMap<(UserId, AssignmentId), Vec<Attempt>> = HashMap::new();
        for attempt in self.store.attempts_in_class(class_id).await? {
            let whose = (attempt.user_id, attempt.assignment_id);
            attempts.entry(whose).or_default().push(attempt);
        }
        let mut members = self.store.members(class_id, MemberRole::Pupil).await?;
        members.sort_by_cached_key(|member| {
            let family_name = member.family_name.as_ref().unwrap_or(&member.name);
            (text::key(family_name), text::key(&member.name))
        });
        let pupils = members.into_iter().map(|member| {
            let grade = |assignment: &store::Assignment| {
                let own = attempts.get(&(member.user_id, assignment.id));
                Grade::of(assignment, own.map_or(&[], Vec::as_slice))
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
