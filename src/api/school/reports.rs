//! A class's reports. They hold only what its pupils did as its members, and no seeded game.

use actix_web::web::Path;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::MemberPath;
use crate::api::http::callers::ResultsReader;
use crate::api::http::query::{Paged, Query};
use crate::api::http::reply::{CSV, long_file, long_json, ok};
use crate::api::http::{Api, Reply};
use crate::model::{AssignmentId, ClassId, UserId};
use crate::service::school::reports::class::{ClassFacts, ClassMistake, ClassStanding};
use crate::service::school::reports::gradebook::Gradebook;
use crate::service::school::reports::help::StuckPupil;
use crate::service::school::reports::pupil::{PupilAnswer, PupilProgress};

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum GradebookFormat {
    Json,
    Csv,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct GradebookChoice {
    /// A generated client gets `csv` from `gradebook.csv`.
    format: Option<GradebookFormat>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct PupilChoice {
    /// One pupil's grid instead of the whole class's.
    pupil_id: Option<UserId>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct GameChoice {
    /// By default, every game but the battle.
    game: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct AssignmentChoice {
    /// Only the answers in attempts at this assignment.
    assignment_id: Option<AssignmentId>,
}

/// Get the gradebook
#[utoipa::path(
    get,
    path = "/v1/classes/{id}/gradebook",
    params(GradebookChoice),
    responses((status = 200, content((Gradebook = "application/json"), (String = "text/csv")))),
)]
pub async fn get_gradebook(
    api: Api,
    caller: ResultsReader,
    id: Path<ClassId>,
    query: Query,
) -> Reply {
    let GradebookChoice { format } = query.read()?;
    match format {
        Some(GradebookFormat::Csv) => get_gradebook_csv(api, caller, id).await,
        _ => long_json(api.gradebook(&caller, *id).await?),
    }
}

/// Get the gradebook as a spreadsheet
#[utoipa::path(
    get,
    path = "/v1/classes/{id}/gradebook.csv",
    responses((status = 200, body = String, content_type = "text/csv")),
)]
pub async fn get_gradebook_csv(api: Api, caller: ResultsReader, id: Path<ClassId>) -> Reply {
    long_file(
        "gradebook.csv",
        CSV,
        api.export_gradebook(&caller, *id).await?,
    )
}

/// Get the class's fact grid
#[utoipa::path(
    get,
    path = "/v1/classes/{id}/facts",
    params(PupilChoice),
    responses((status = 200, body = ClassFacts)),
)]
pub async fn get_class_facts(
    api: Api,
    caller: ResultsReader,
    id: Path<ClassId>,
    query: Query,
) -> Reply {
    let PupilChoice { pupil_id } = query.read()?;
    ok(api.class_facts(&caller, *id, pupil_id).await?)
}

/// List the class's mistakes, commonest first
#[utoipa::path(
    get,
    path = "/v1/classes/{id}/mistakes",
    responses((status = 200, body = [ClassMistake])),
)]
pub async fn list_class_mistakes(
    api: Api,
    caller: ResultsReader,
    id: Path<ClassId>,
    query: Query,
) -> Reply {
    ok(api.class_mistakes(&caller, *id, &query.paging()?).await?)
}

/// List the pupils who need help, most recent first
#[utoipa::path(
    get,
    path = "/v1/classes/{id}/stuck-pupils",
    responses((status = 200, body = [StuckPupil])),
)]
pub async fn list_stuck_pupils(
    api: Api,
    caller: ResultsReader,
    id: Path<ClassId>,
    query: Query,
) -> Reply {
    ok(api.stuck_pupils(&caller, *id, &query.paging()?).await?)
}

/// List one pupil's answers with their times, newest first
#[utoipa::path(
    get,
    path = "/v1/classes/{id}/pupils/{user_id}/answers",
    params(AssignmentChoice),
    responses((status = 200, body = [PupilAnswer])),
)]
pub async fn list_pupil_answers(
    api: Api,
    caller: ResultsReader,
    path: Path<MemberPath>,
    query: Query,
) -> Reply {
    let MemberPath { id, user_id } = *path;
    let Paged { choice, paging } = query.paged::<AssignmentChoice>()?;
    let only = choice.assignment_id;
    ok(api
        .pupil_answers(&caller, id, user_id, only, &paging)
        .await?)
}

/// Get one pupil's grades, skills and progress week by week
#[utoipa::path(
    get,
    path = "/v1/classes/{id}/pupils/{user_id}/progress",
    responses((status = 200, body = PupilProgress)),
)]
pub async fn get_pupil_progress(api: Api, caller: ResultsReader, path: Path<MemberPath>) -> Reply {
    ok(api.pupil_progress(&caller, path.id, path.user_id).await?)
}

/// List the class by total points, under nicknames
#[utoipa::path(
    get,
    path = "/v1/classes/{id}/leaderboard",
    params(GameChoice),
    responses((status = 200, body = [ClassStanding])),
)]
pub async fn list_class_leaderboard(
    api: Api,
    caller: ResultsReader,
    id: Path<ClassId>,
    query: Query,
) -> Reply {
    let Paged { choice, paging } = query.paged::<GameChoice>()?;
    let game = choice.game.as_deref();
    ok(api.class_leaderboard(&caller, *id, game, &paging).await?)
}
