//! Work to be done on paper, with its answers.

use serde::Deserialize;
use utoipa::ToSchema;

use super::forms::NewAssignment;
use super::options::AssignmentOptions;
use super::titles::is_usual;
use crate::games::Play;
use crate::games::kit::Asked;
use crate::locales::{Locale, t};
use crate::model::AssignmentId;
use crate::service::Service;
use crate::service::core::{Caller, Code, Error, Result, fields, name_in};

const VERSIONS: u32 = 999_999;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewSheet {
    /// `practice`, `worksheet` or `tables_check`.
    game: String,
    options: Option<AssignmentOptions>,
    #[schema(min_length = 1, max_length = 100)]
    title: Option<String>,
    /// The number that is printed on a sheet gives that sheet again. By default it is a new one.
    #[schema(minimum = 1, maximum = 999_999)]
    version: Option<u32>,
    /// The language to print it in. By default, yours.
    locale: Option<String>,
}

pub struct Sheet {
    pub title: String,
    /// Absent if its questions are always the same.
    pub version: Option<u32>,
    pub questions: Vec<Asked>,
    /// That of its pupils. Its options are read in that of whoever asked for it.
    pub locale: Locale,
}

/// What decides which problems are drawn.
struct Draw {
    seed: String,
    version: u32,
    year: Option<u32>,
}

fn sheet_of(form: NewAssignment, draw: &Draw, locale: Option<Locale>) -> Result<Sheet> {
    if !(1..=VERSIONS).contains(&draw.version) {
        return Err(Error::field(
            "version",
            t!(out_of_bounds, low = 1, high = VERSIONS),
        ));
    }
    let options = form.options.unwrap_or_default().tidied(&form.game)?;
    let seed = format!("{} {}", draw.seed, draw.version);
    let questions = options.dry_run(&form.game, Some(&seed), draw.year, Play::on_paper)?;
    if questions.is_empty() {
        return Err(Code::NotApplicable.because(t!(cannot_be_printed)));
    }
    let locale = locale.unwrap_or_else(Locale::current);
    Ok(Sheet {
        locale,
        title: match form.title {
            Some(title) => name_in("title", &title)?,
            None => locale.scope(|| options.title(&form.game))?,
        },
        version: (form.game != "worksheet").then_some(draw.version),
        questions,
    })
}

impl Service {
    pub async fn sheet(&self, caller: &Caller, form: NewSheet) -> Result<Sheet> {
        let locale = fields::locale(form.locale.as_deref(), None)?;
        let draw = Draw {
            seed: String::new(),
            version: form
                .version
                .unwrap_or_else(|| rand::random_range(1..=VERSIONS)),
            year: None,
        };
        let work = NewAssignment {
            game: form.game,
            options: form.options,
            title: form.title,
            ..NewAssignment::default()
        };
        let work = self.with_saved_set(caller, work).await?;
        self.heavy
            .run(caller.user_id, move || sheet_of(work, &draw, locale))
            .await?
    }

    /// The same version prints the same sheet, so that its key can be printed later.
    pub async fn assignment_sheet(
        &self,
        caller: &Caller,
        id: AssignmentId,
        version: Option<u32>,
        locale: Option<&str>,
    ) -> Result<Sheet> {
        let assignment = self.taught_assignment(caller, id).await?;
        let class = self.taught_class(caller, assignment.class_id).await?;
        let locale = fields::locale(locale, class.locale)?;
        let draw = Draw {
            seed: id.to_string(),
            version: version.unwrap_or(1),
            year: class.year,
        };
        let work = NewAssignment {
            title: Some(assignment.title.clone()).filter(|title| !is_usual(title, &assignment)),
            ..NewAssignment::like(&assignment)?
        };
        self.heavy
            .run(caller.user_id, move || sheet_of(work, &draw, locale))
            .await?
    }
}
