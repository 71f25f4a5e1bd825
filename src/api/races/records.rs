//! Making, finding, changing and joining races.

use actix_web::web::Path;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::api::http::body::{Body, Idempotent, text_or_number};
use crate::api::http::callers::{Manager, Member, Player, Staff};
use crate::api::http::query::{Paged, Query};
use crate::api::http::reply::{created, no_content, ok};
use crate::api::http::school_choice::InSchool;
use crate::api::http::{Api, Reply};
use crate::model::{ClassId, RaceId};
use crate::service::races::forms::{NewRace, RaceUpdate};
use crate::service::races::joining::RaceEntry;
use crate::service::races::view::{Race, RaceSummary};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RaceCode {
    /// Case and spaces don't matter.
    #[serde(deserialize_with = "text_or_number")]
    code: String,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct OfClass {
    class_id: Option<ClassId>,
}

/// Open a race
///
/// Its questions are drawn now, and are the same for every racer. It waits in its lobby until it is
/// started.
#[utoipa::path(
    post,
    path = "/v1/races",
    params(Idempotent, InSchool),
    request_body = NewRace,
    responses((status = 201, body = Race)),
)]
pub async fn create_race(api: Api, caller: Manager, body: Body<NewRace>) -> Reply {
    let (retry, form) = body.keyed()?;
    let decide = async || api.adding_race(&caller, &form).await;
    created(api.once_sealed(&caller, retry, decide).await?)
}

/// List the races that you can host, newest first
#[utoipa::path(
    get,
    path = "/v1/races",
    params(OfClass, InSchool),
    responses((status = 200, body = [RaceSummary])),
)]
pub async fn list_races(api: Api, caller: Staff, query: Query) -> Reply {
    let Paged { choice, paging } = query.paged()?;
    let OfClass { class_id } = choice;
    ok(api.races(&caller, class_id, &paging).await?)
}

/// List the races that you are in or that your class has open, newest first
///
/// Finished races are left out.
#[utoipa::path(get, path = "/v1/me/races", responses((status = 200, body = [RaceSummary])))]
pub async fn list_my_races(api: Api, caller: Player, query: Query) -> Reply {
    ok(api.own_races(&caller, &query.paging()?).await?)
}

/// Join a race, or come back to it
///
/// It can be joined until it finishes or is locked. A racer who sends its code again, from any
/// device, gets the same session and nickname.
#[utoipa::path(
    post,
    path = "/v1/races/join",
    params(Idempotent),
    request_body = RaceCode,
    responses((status = 201, body = RaceEntry)),
)]
pub async fn join_race(api: Api, caller: Player, body: Body<RaceCode>) -> Reply {
    let (retry, RaceCode { code }) = body.keyed()?;
    created(api.join_race(&caller, retry, &code).await?)
}

/// Get a race and its standings
///
/// For its hosts and its racers.
#[utoipa::path(get, path = "/v1/races/{id}", responses((status = 200, body = Race)))]
pub async fn get_race(api: Api, caller: Member, id: Path<RaceId>) -> Reply {
    ok(api.race(&caller, *id).await?)
}

/// Lock a race, or change its settings
#[utoipa::path(
    patch,
    path = "/v1/races/{id}",
    request_body = RaceUpdate,
    responses((status = 200, body = Race)),
)]
pub async fn update_race(
    api: Api,
    caller: Manager,
    id: Path<RaceId>,
    body: Body<RaceUpdate>,
) -> Reply {
    ok(api.update_race(&caller, *id, body.read()?).await?)
}

/// Delete a race
///
/// Its racers' sessions end, and stay in their own history and their class's reports.
#[utoipa::path(delete, path = "/v1/races/{id}", responses((status = 204)))]
pub async fn delete_race(api: Api, caller: Manager, id: Path<RaceId>) -> Reply {
    api.delete_race(&caller, *id).await?;
    no_content()
}
