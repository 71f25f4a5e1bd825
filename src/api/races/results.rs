//! What a host does afterwards.

use actix_web::web::Path;

use crate::api::http::body::{Body, Idempotent};
use crate::api::http::callers::{Manager, ResultsReader};
use crate::api::http::reply::{CSV, created, file, ok};
use crate::api::http::{Api, Reply};
use crate::model::RaceId;
use crate::service::races::homework::NewRaceHomework;
use crate::service::races::results::RaceResults;
use crate::service::school::work::assignments::Assignment;

/// Get a race's results
///
/// Each racer's marks, with their name in a class's race, and each question's answers grouped by
/// mistake.
#[utoipa::path(
    get,
    path = "/v1/races/{id}/results",
    responses((status = 200, body = RaceResults)),
)]
pub async fn get_race_results(api: Api, caller: ResultsReader, id: Path<RaceId>) -> Reply {
    ok(api.race_results(&caller, *id).await?)
}

/// Get a race's results as a spreadsheet
///
/// A question's cell is 1 for a right answer, 0 for a wrong one, and empty for none.
#[utoipa::path(
    get,
    path = "/v1/races/{id}/results.csv",
    responses((status = 200, body = String, content_type = "text/csv")),
)]
pub async fn get_race_results_csv(api: Api, caller: ResultsReader, id: Path<RaceId>) -> Reply {
    let sheet = api.race_results_csv(&caller, *id).await?;
    file(&format!("arithmus-race-{id}.csv"), CSV, sheet)
}

/// Set what was missed in a finished race as homework
///
/// It makes an ordinary worksheet assignment, which can be corrected like any other.
#[utoipa::path(
    post,
    path = "/v1/races/{id}/homework",
    params(Idempotent),
    request_body = NewRaceHomework,
    responses((status = 201, body = Assignment)),
)]
pub async fn set_race_homework(
    api: Api,
    caller: Manager,
    id: Path<RaceId>,
    body: Body<NewRaceHomework>,
) -> Reply {
    let (retry, form) = body.keyed()?;
    let decide = async || api.setting_race_homework(&caller, *id, form.clone()).await;
    created(api.once_sealed(&caller, retry, decide).await?)
}
