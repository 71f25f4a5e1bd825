//! What a host does while a race runs.

use actix_web::HttpRequest;
use actix_web::http::StatusCode;
use actix_web::web::Path;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::api::http::body::{Body, Idempotent, retry_without_body};
use crate::api::http::callers::Manager;
use crate::api::http::reply::{no_content, ok, once};
use crate::api::http::{Api, Reply};
use crate::games::race::Command;
use crate::model::{RaceId, RacerId};
use crate::service::core::Retry;
use crate::service::races::view::Race;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CurrentRaceQuestion {
    /// If the race has moved on from this question, nothing happens. A double click, or a second
    /// host, then can't skip one.
    question_number: Option<u32>,
}

#[derive(Deserialize)]
pub struct RacerPath {
    id: RaceId,
    racer_id: RacerId,
}

async fn obey(
    api: Api,
    caller: Manager,
    retry: Option<Retry>,
    id: RaceId,
    command: Command,
) -> Reply {
    let decide = async || api.commanding(&caller, id, command).await;
    once(
        StatusCode::OK,
        api.once_sealed(&caller, retry, decide).await?,
    )
}

/// Start a race
///
/// Starting it again changes nothing.
#[utoipa::path(
    post,
    path = "/v1/races/{id}/start",
    params(Idempotent),
    responses((status = 200, body = Race)),
)]
pub async fn start_race(
    api: Api,
    caller: Manager,
    id: Path<RaceId>,
    request: HttpRequest,
) -> Reply {
    obey(
        api,
        caller,
        retry_without_body(&request)?,
        *id,
        Command::Start,
    )
    .await
}

/// Pause a race
///
/// Its clock stops, its questions are hidden, and it takes no answers.
#[utoipa::path(
    post,
    path = "/v1/races/{id}/pause",
    params(Idempotent),
    responses((status = 200, body = Race)),
)]
pub async fn pause_race(
    api: Api,
    caller: Manager,
    id: Path<RaceId>,
    request: HttpRequest,
) -> Reply {
    obey(
        api,
        caller,
        retry_without_body(&request)?,
        *id,
        Command::Pause,
    )
    .await
}

/// Resume a paused race
#[utoipa::path(
    post,
    path = "/v1/races/{id}/resume",
    params(Idempotent),
    responses((status = 200, body = Race)),
)]
pub async fn resume_race(
    api: Api,
    caller: Manager,
    id: Path<RaceId>,
    request: HttpRequest,
) -> Reply {
    obey(
        api,
        caller,
        retry_without_body(&request)?,
        *id,
        Command::Resume,
    )
    .await
}

/// Close the current question
///
/// At the host's pace. The race's `review` then groups the answers by mistake. It ends a pause.
#[utoipa::path(
    post,
    path = "/v1/races/{id}/close",
    params(Idempotent),
    request_body = CurrentRaceQuestion,
    responses((status = 200, body = Race)),
)]
pub async fn close_race_question(
    api: Api,
    caller: Manager,
    id: Path<RaceId>,
    body: Body<CurrentRaceQuestion>,
) -> Reply {
    let (retry, form) = body.keyed()?;
    obey(
        api,
        caller,
        retry,
        *id,
        Command::Close(form.question_number),
    )
    .await
}

/// Open the next question
///
/// At the host's pace. It closes the current one if need be. After the last, the race finishes.
/// It ends a pause.
#[utoipa::path(
    post,
    path = "/v1/races/{id}/next",
    params(Idempotent),
    request_body = CurrentRaceQuestion,
    responses((status = 200, body = Race)),
)]
pub async fn open_next_race_question(
    api: Api,
    caller: Manager,
    id: Path<RaceId>,
    body: Body<CurrentRaceQuestion>,
) -> Reply {
    let (retry, form) = body.keyed()?;
    obey(api, caller, retry, *id, Command::Next(form.question_number)).await
}

/// Finish a race now
///
/// Its racers' sessions end, and it can't be started again.
#[utoipa::path(
    post,
    path = "/v1/races/{id}/finish",
    params(Idempotent),
    responses((status = 200, body = Race)),
)]
pub async fn finish_race(
    api: Api,
    caller: Manager,
    id: Path<RaceId>,
    request: HttpRequest,
) -> Reply {
    obey(
        api,
        caller,
        retry_without_body(&request)?,
        *id,
        Command::Finish,
    )
    .await
}

/// Remove a racer
///
/// They leave the standings and the results, and can't answer, watch or join again.
#[utoipa::path(delete, path = "/v1/races/{id}/racers/{racer_id}", responses((status = 204)))]
pub async fn remove_racer(api: Api, caller: Manager, path: Path<RacerPath>) -> Reply {
    let RacerPath { id, racer_id } = *path;
    let decide = async || api.setting_removed(&caller, id, racer_id, true).await;
    api.settle(decide).await?;
    no_content()
}

/// Put a removed racer back, with their answers
#[utoipa::path(
    post,
    path = "/v1/races/{id}/racers/{racer_id}/restore",
    responses((status = 200, body = Race)),
)]
pub async fn restore_racer(api: Api, caller: Manager, path: Path<RacerPath>) -> Reply {
    let RacerPath { id, racer_id } = *path;
    let decide = async || api.setting_removed(&caller, id, racer_id, false).await;
    ok(api.settle(decide).await?)
}
