//! Every pupil's grade in every assignment of a class.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::locales::t;
use crate::model::{AuditAction, ClassId, UserId};
use crate::service::Service;
use crate::service::core::spool::{JsonSpool, Spool, Spooled};
use crate::service::core::{Caller, Result, files};
use crate::service::school::work::assignments::Assignment;
use crate::service::school::work::grades::Grade;
use crate::service::school::work::titles::title_to_read;
use crate::store::{self, About, Page, Whose};
use crate::text;

#[derive(Default, Serialize, ToSchema)]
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

/// A gradebook with more grades than this is worked out a pupil at a time, which bounds memory.
const MOST_GRADES_AT_ONCE: usize = 4000;

/// Grades are rounded to whole numbers, which read the same in every locale. All that the first
/// release lacked comes after them, so that no column has moved.
fn csv_headings(assignments: &[store::Assignment]) -> Vec<String> {
    let titles = Vec::from_iter(assignments.iter().map(title_to_read));
    let mut headings = vec![
        t!(gradebook_name).to_string(),
        t!(gradebook_username).to_string(),
    ];
    headings.extend(titles.clone());
    headings.extend(
        titles
            .iter()
            .map(|title| t!(gradebook_status, title).to_string()),
    );
    headings.push(t!(gradebook_display_name).to_string());
    headings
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
    pub async fn export_gradebook(&self, caller: &Caller, class_id: ClassId) -> Result<Spooled> {
        let _place = self.reports.place(caller.user_id).await;
        let assignments = self.gradebook_columns(caller, class_id).await?;
        let mut csv = Spool::default();
        csv.write(files::csv([csv_headings(&assignments)]))?;
        let write = |row: GradebookRow| csv.write(files::more_csv([row.as_cells()]));
        self.each_row(class_id, &assignments, write).await?;
        let mut change = caller.change();
        change.audit(AuditAction::GradebookExported, About::class(class_id));
        self.store.commit(change).await?;
        csv.finish()
    }

    /// A [`Gradebook`], as JSON.
    pub async fn gradebook(&self, caller: &Caller, class_id: ClassId) -> Result<Spooled> {
        let _place = self.reports.place(caller.user_id).await;
        let assignments = self.gradebook_columns(caller, class_id).await?;
        let mut json = JsonSpool::default();
        json.open(Gradebook::default(), &["assignments", "pupils"])?;
        json.open_list("assignments")?;
        for some in assignments.chunks(256) {
            let sheet = self.blank_marksheet(some, Whose::Everyone).await?;
            for stored in some {
                json.push(Assignment::for_staff(stored, sheet.assignees(stored)))?;
            }
        }
        json.close_list()?;
        json.open_list("pupils")?;
        self.each_row(class_id, &assignments, |row| json.push(row))
            .await?;
        json.close_list()?;
        json.finish()
    }

    async fn gradebook_columns(
        &self,
        caller: &Caller,
        class_id: ClassId,
    ) -> Result<Vec<store::Assignment>> {
        self.taught_class(caller, class_id).await?;
        let mut assignments = self.store.assignments(class_id, &Page::ALL).await?;
        assignments.reverse();
        Ok(assignments)
    }

    async fn each_row(
        &self,
        class_id: ClassId,
        assignments: &[store::Assignment],
        mut write: impl FnMut(GradebookRow) -> Result<()>,
    ) -> Result<()> {
        let register = self.register_of(class_id).await?;
        let is_small = register.pupils.len() * assignments.len() <= MOST_GRADES_AT_ONCE;
        let at_once = if is_small { usize::MAX } else { 1 };
        for some in register.pupils.chunks(at_once) {
            let whose = match some {
                [only] => Whose::Only(only.user_id),
                _ => Whose::Everyone,
            };
            let sheet = self.marksheet(assignments, whose).await?;
            for member in some {
                let grade = |assignment| sheet.effort(assignment, member.user_id).grade();
                write(GradebookRow {
                    id: member.user_id,
                    name: member.name.clone(),
                    display_name: register.display_name(member),
                    username: member.username.clone(),
                    external_id: member.external_id.clone(),
                    grades: assignments.iter().map(grade).collect(),
                })?;
            }
        }
        Ok(())
    }
}
