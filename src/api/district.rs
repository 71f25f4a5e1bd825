//! `/v1/schools` and `/v1/imports`: what only a district's key does.

use actix_web::HttpRequest;
use actix_web::web::{Path, Payload};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::api::http::body::{Body, Idempotent};
use crate::api::http::callers::District;
use crate::api::http::query::{Paged, Query};
use crate::api::http::reply::{created, no_content, ok};
use crate::api::http::upload::{self, FileForm};
use crate::api::http::{Api, Reply};
use crate::model::{ImportId, SchoolId};
use crate::roster::oneroster::MAX_BYTES;
use crate::service::district::imports::{Import, ImportOptions};
use crate::service::district::schools::{NewSchool, School, SchoolUpdate};
use crate::service::identity::profile::Profile;

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct SchoolChoice {
    /// Only the one with this id in your own system.
    external_id: Option<String>,
}

/// Add a school to the district
#[utoipa::path(
    post,
    path = "/v1/schools",
    params(Idempotent),
    request_body = NewSchool,
    responses((status = 201, body = School)),
)]
pub async fn create_school(api: Api, caller: District, body: Body<NewSchool>) -> Reply {
    let (retry, form) = body.keyed()?;
    let decide = async || api.adding_school(&caller, &form).await;
    created(api.once_sealed(&caller, retry, decide).await?)
}

/// List the district's schools, oldest first
#[utoipa::path(
    get,
    path = "/v1/schools",
    params(SchoolChoice),
    responses((status = 200, body = [School])),
)]
pub async fn list_schools(api: Api, caller: District, query: Query) -> Reply {
    let Paged { choice, paging } = query.paged::<SchoolChoice>()?;
    let external_id = choice.external_id.as_deref();
    ok(api.district_schools(&caller, external_id, &paging).await?)
}

/// Get a school
#[utoipa::path(get, path = "/v1/schools/{id}", responses((status = 200, body = School)))]
pub async fn get_school(api: Api, caller: District, id: Path<SchoolId>) -> Reply {
    ok(api.district_school(&caller, *id).await?)
}

/// Correct a school's name or external id
#[utoipa::path(
    patch,
    path = "/v1/schools/{id}",
    request_body = SchoolUpdate,
    responses((status = 200, body = School)),
)]
pub async fn update_school(
    api: Api,
    caller: District,
    id: Path<SchoolId>,
    body: Body<SchoolUpdate>,
) -> Reply {
    ok(api.update_school(&caller, *id, body.read()?).await?)
}

/// Delete a school that has no classes and no accounts
#[utoipa::path(delete, path = "/v1/schools/{id}", responses((status = 204)))]
pub async fn delete_school(api: Api, caller: District, id: Path<SchoolId>) -> Reply {
    api.delete_school(&caller, *id).await?;
    no_content()
}

/// Import a district from OneRoster
///
/// Send the zip of a bulk export, version 1.1 or 1.2, in a form or as the whole body. It is checked
/// at once, and then runs in the background: follow it by its `id`.
#[utoipa::path(
    post,
    path = "/v1/imports",
    params(ImportOptions, Idempotent),
    request_body(content = FileForm, content_type = "multipart/form-data"),
    responses((status = 201, body = Import)),
)]
pub async fn start_import(
    api: Api,
    caller: District,
    query: Query,
    request: HttpRequest,
    payload: Payload,
) -> Reply {
    let options: ImportOptions = query.read()?;
    let zip = upload::file(&request, payload, MAX_BYTES).await?;
    let retry = upload::retry(&request, &zip)?;
    let decide = async || api.starting_import(&caller, zip.clone(), &options).await;
    created(api.once_sealed(&caller, retry, decide).await?)
}

/// List the last 30 days' imports, newest first
#[utoipa::path(get, path = "/v1/imports", responses((status = 200, body = [Import])))]
pub async fn list_imports(api: Api, caller: District, query: Query) -> Reply {
    ok(api.imports(&caller, &query.paging()?).await?)
}

/// Get an import's progress and changes
#[utoipa::path(get, path = "/v1/imports/{id}", responses((status = 200, body = Import)))]
pub async fn get_import(api: Api, caller: District, id: Path<ImportId>) -> Reply {
    ok(api.district_import(&caller, *id).await?)
}

/// List the pupils and teachers whom an import's file no longer has, oldest account first
#[utoipa::path(get, path = "/v1/imports/{id}/leavers", responses((status = 200, body = [Profile])))]
pub async fn list_import_leavers(
    api: Api,
    caller: District,
    id: Path<ImportId>,
    query: Query,
) -> Reply {
    ok(api.import_leavers(&caller, *id, &query.paging()?).await?)
}

/// Stop an import, and delete its report
///
/// What it has saved stays.
#[utoipa::path(delete, path = "/v1/imports/{id}", responses((status = 204)))]
pub async fn delete_import(api: Api, caller: District, id: Path<ImportId>) -> Reply {
    api.delete_import(&caller, *id).await?;
    no_content()
}
