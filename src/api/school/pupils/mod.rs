//! A class's pupils, and their accounts.

mod cards;
mod moves;
mod rosters;

use actix_web::http::StatusCode;
use actix_web::web::Path;
use serde::Deserialize;
use utoipa::IntoParams;

pub use self::cards::*;
pub use self::moves::*;
pub use self::rosters::*;
use super::MemberPath;
use crate::api::http::body::{Body, Idempotent};
use crate::api::http::callers::{Manager, ResultsReader, Staff};
use crate::api::http::query::{Paged, Query};
use crate::api::http::reply::{long_json, no_content, ok, once};
use crate::api::http::school_choice::InSchool;
use crate::api::http::{Api, Reply};
use crate::model::{ClassId, UserId};
use crate::service::school::export::Export;
use crate::service::school::handover::{Handover, NewHandover};
use crate::service::school::keepers::KeptPupil;
use crate::service::school::pupils::{Pupil, PupilUpdate};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct KeptChoice {
    /// Only the accounts that the class with this id keeps.
    kept_by: Option<ClassId>,
    /// `false` for only the pupils who are in no class, `true` for only the rest.
    enrolled: Option<bool>,
    /// Only those with this id in your own system.
    external_id: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct DryRunChoice {
    /// Shows who would go to which class, and saves nothing.
    dry_run: Option<bool>,
}

/// List a class's pupils
#[utoipa::path(get, path = "/v1/classes/{id}/pupils", responses((status = 200, body = [Pupil])))]
pub async fn list_pupils(api: Api, caller: Staff, id: Path<ClassId>, query: Query) -> Reply {
    ok(api.pupils(&caller, *id, &query.paging()?).await?)
}

/// Get a pupil
#[utoipa::path(
    get,
    path = "/v1/classes/{id}/pupils/{user_id}",
    responses((status = 200, body = Pupil)),
)]
pub async fn get_pupil(api: Api, caller: Staff, path: Path<MemberPath>) -> Reply {
    ok(api.pupil(&caller, path.id, path.user_id).await?)
}

/// Rename a pupil, correct their external id, or give them extra puzzle time
///
/// Only those who keep the account can change its name or id.
#[utoipa::path(
    patch,
    path = "/v1/classes/{id}/pupils/{user_id}",
    request_body = PupilUpdate,
    responses((status = 200, body = Pupil)),
)]
pub async fn update_pupil(
    api: Api,
    caller: Manager,
    path: Path<MemberPath>,
    body: Body<PupilUpdate>,
) -> Reply {
    let MemberPath { id, user_id } = *path;
    ok(api.update_pupil(&caller, id, user_id, body.read()?).await?)
}

/// List the pupils whose accounts you keep
///
/// Oldest account first, with the classes that each is in. It includes those who have been taken
/// out of your classes. An admin keeps all the school's.
#[utoipa::path(
    get,
    path = "/v1/pupils",
    params(KeptChoice, InSchool),
    responses((status = 200, body = [KeptPupil])),
)]
pub async fn list_kept_pupils(api: Api, caller: Staff, query: Query) -> Reply {
    let Paged { choice, paging } = query.paged()?;
    let KeptChoice {
        kept_by,
        enrolled,
        external_id,
    } = choice;
    ok(api
        .kept_pupils(&caller, kept_by, enrolled, external_id, &paging)
        .await?)
}

/// Hand pupils' accounts on to a class
///
/// That class enrols them and keeps their accounts from now on. They stay in their other classes,
/// and their cards go on working.
#[utoipa::path(
    post,
    path = "/v1/pupils/hand-on",
    params(DryRunChoice, Idempotent, InSchool),
    request_body = NewHandover,
    responses((status = 200, body = Handover), (status = 404)),
)]
pub async fn hand_on_pupils(
    api: Api,
    caller: Manager,
    query: Query,
    body: Body<NewHandover>,
) -> Reply {
    let dry_run = query.read::<DryRunChoice>()?.dry_run == Some(true);
    let (retry, form) = body.keyed()?;
    let decide = async || api.handing_on(&caller, &form, dry_run).await;
    if dry_run {
        return ok(decide().await?.unsaved());
    }
    once(
        StatusCode::OK,
        api.once_sealed(&caller, retry, decide).await?,
    )
}

/// Export everything about a pupil
///
/// For those who keep the account. An admin can for any account of the school.
#[utoipa::path(get, path = "/v1/users/{id}/export", responses((status = 200, body = Export)))]
pub async fn export_user(api: Api, caller: ResultsReader, id: Path<UserId>) -> Reply {
    long_json(api.export_user(&caller, *id).await?)
}

/// Erase a pupil wholly
///
/// For those who keep the account. The pupil leaves every class, and all their grades go. An admin
/// can for any account of the school, but the last admin must stay.
#[utoipa::path(delete, path = "/v1/users/{id}", responses((status = 204)))]
pub async fn erase_user(api: Api, caller: Manager, id: Path<UserId>) -> Reply {
    api.erase_user(&caller, *id).await?;
    no_content()
}
