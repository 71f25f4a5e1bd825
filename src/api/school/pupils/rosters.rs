//! Adding pupils to a class, from a list or one at a time.

use actix_web::HttpRequest;
use actix_web::web::{Path, Payload};
use utoipa::ToSchema;

use crate::api::http::body::{Body, Idempotent};
use crate::api::http::callers::Manager;
use crate::api::http::query::Query;
use crate::api::http::reply::{created, ok};
use crate::api::http::upload::{self, FileForm};
use crate::api::http::{Api, Reply};
use crate::locales::t;
use crate::model::ClassId;
use crate::roster::{MAX_BYTES, RosterList};
use crate::service::core::Code;
use crate::service::school::roster::{NewPupil, RosterImport, RosterOptions, RosterPupil};

/// A CSV, TSV, xlsx or JSON file.
#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
#[expect(dead_code, reason = "only its schema is used")]
pub struct RosterFile(Vec<u8>);

/// Import a roster
///
/// All of it or none. Uploading it again changes nothing, and pupils who aren't in it stay in the
/// class. `reading` says how the file was read, in a refusal too. Where there are two ways to read
/// it, the refusal names the parameter that chooses.
#[utoipa::path(
    post,
    path = "/v1/classes/{id}/roster",
    params(RosterOptions, Idempotent),
    request_body(content = inline(RosterFile), content_type = "application/octet-stream"),
    responses((status = 201, body = RosterImport), (status = 200, body = RosterImport)),
)]
pub async fn import_roster(
    api: Api,
    caller: Manager,
    id: Path<ClassId>,
    query: Query,
    request: HttpRequest,
    file: Payload,
) -> Reply {
    let options: RosterOptions = query.read()?;
    if upload::is_form(&request) {
        return Err(Code::UnsupportedMediaType.because(t!(roster_sent_as_form)));
    }
    import(&api, &caller, *id, &options, &request, file).await
}

/// Import a roster from a form
///
/// The same as importing a file, for clients that upload only as `multipart/form-data`.
#[utoipa::path(
    post,
    path = "/v1/classes/{id}/roster/file",
    params(RosterOptions, Idempotent),
    request_body(content = FileForm, content_type = "multipart/form-data"),
    responses((status = 201, body = RosterImport), (status = 200, body = RosterImport)),
)]
pub async fn import_roster_file(
    api: Api,
    caller: Manager,
    id: Path<ClassId>,
    query: Query,
    request: HttpRequest,
    form: Payload,
) -> Reply {
    import(&api, &caller, *id, &query.read()?, &request, form).await
}

/// Import a roster from a JSON list
///
/// The same as importing a file, with a typed body for generated clients. Only `dry_run`,
/// `skip_rows`, `keep_rows` and `matches` are of use here.
#[utoipa::path(
    post,
    path = "/v1/classes/{id}/roster/list",
    params(RosterOptions, Idempotent),
    request_body = RosterList,
    responses((status = 201, body = RosterImport), (status = 200, body = RosterImport)),
)]
pub async fn import_roster_list(
    api: Api,
    caller: Manager,
    id: Path<ClassId>,
    query: Query,
    request: HttpRequest,
    list: Payload,
) -> Reply {
    let options = query.read::<RosterOptions>()?.for_json();
    import(&api, &caller, *id, &options, &request, list).await
}

async fn import(
    api: &Api,
    caller: &Manager,
    id: ClassId,
    options: &RosterOptions,
    request: &HttpRequest,
    payload: Payload,
) -> Reply {
    let file = upload::file(request, payload, MAX_BYTES).await?;
    let decide = async || {
        api.importing_roster(caller, id, file.to_vec(), options)
            .await
    };
    if options.is_dry_run() {
        return ok(decide().await?.unsaved());
    }
    let retry = upload::retry(request, &file)?;
    created(api.once_sealed(caller, retry, decide).await?)
}

/// Add one pupil
#[utoipa::path(
    post,
    path = "/v1/classes/{id}/pupils",
    params(Idempotent),
    request_body = NewPupil,
    responses((status = 201, body = RosterPupil)),
)]
pub async fn add_pupil(
    api: Api,
    caller: Manager,
    id: Path<ClassId>,
    body: Body<NewPupil>,
) -> Reply {
    let (retry, form) = body.keyed()?;
    let decide = async || api.adding_pupil(&caller, *id, &form).await;
    created(api.once_sealed(&caller, retry, decide).await?)
}
