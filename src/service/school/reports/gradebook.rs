//! Every pupil's grade in every assignment of a class.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::locales::t;
use crate::model::{AuditAction, ClassId, UserId};
use crate::service::Service;
use crate::service::core::{Caller, Result, files};
use crate::service::school::work::assignments::Assignment;
use crate::service::school::work::grades::Grade;
use crate::store::{self, About, Member, Page, Whose};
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
    /// The name, followed by the username or nickname if the class has another pupil of that name.
    display_name: String,
    username: Option<String>,
    /// Their id in the school's own system.
    external_id: Option<String>,
    /// One for each assignment, in the same order.
    grades: Vec<Grade>,
}

impl Gradebook {
    /// Grades are rounded to whole numbers, which read the same in every locale. All that the first
    /// release lacked comes after them, so that no column has moved.
    fn as_csv(&self) -> Vec<u8> {
        let titles = self.assignments.iter().map(|one| &one.title);
        let mut headings = vec![
            t!(gradebook_name).to_string(),
            t!(gradebook_username).to_string(),
        ];
        headings.extend(titles.clone().cloned());
        headings.extend(titles.map(|title| t!(gradebook_status, title).to_string()));
        headings.push(t!(gradebook_display_name).to_string());
        let rows = self.pupils.iter().map(GradebookRow::as_cells);
        files::csv([headings].into_iter().chain(rows))
    }
}

impl GradebookRow {
    fn as_cells(&self) -> Vec<String> {
        let rounded = |result: &Grade| result.grade.map(|grade| grade.round().to_string());
        let mut cells = vec![self.name.clone(), self.username.clone().unwrap_or_default()];
        cells.extend(
            self.grades
                .iter()
                .map(|result| rounded(result).unwrap_or_default()),
        );
        cells.extend(self.grades.iter().map(|result| text::word(result.status)));
        cells.push(self.display_name.clone());
        cells
    }
}

impl Service {
    pub async fn export_gradebook(&self, caller: &Caller, class_id: ClassId) -> Result<Vec<u8>> {
        let gradebook = self.gradebook(caller, class_id).await?;
        let mut change = caller.change();
        change.audit(AuditAction::GradebookExported, About::class(class_id));
        self.store.commit(change).await?;
        Ok(gradebook.as_csv())
    }

    pub async fn gradebook(&self, caller: &Caller, class_id: ClassId) -> Result<Gradebook> {
        self.taught_class(caller, class_id).await?;
        let mut assignments = self.store.assignments(class_id, &Page::ALL).await?;
        assignments.reverse();
        let sheet = self.marksheet(&assignments, Whose::Everyone).await?;
        let register = self.register_of(class_id).await?;
        let row = |member: &Member| {
            let grade = |assignment| sheet.effort(assignment, member.user_id).grade();
            GradebookRow {
                id: member.user_id,
                name: member.name.clone(),
                display_name: register.display_name(member),
                username: member.username.clone(),
                external_id: member.external_id.clone(),
                grades: assignments.iter().map(grade).collect(),
            }
        };
        let column =
            |stored: &store::Assignment| Assignment::for_staff(stored, sheet.assignees(stored));
        Ok(Gradebook {
            pupils: register.pupils.iter().map(row).collect(),
            assignments: assignments.iter().map(column).collect(),
        })
    }
}
