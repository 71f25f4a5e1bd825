//! Taking pupils out of a class, putting them back, and moving them.

use actix_web::HttpRequest;
use actix_web::http::StatusCode;
use actix_web::web::Path;

use super::DryRunChoice;
use crate::api::http::body::{self, Body, Idempotent};
use crate::api::http::callers::Manager;
use crate::api::http::query::Query;
use crate::api::http::reply::{no_content, ok, once};
use crate::api::http::{Api, Reply};
use crate::api::school::MemberPath;
use crate::model::ClassId;
use crate::service::school::moves::{NewTransfer, Transfer};
use crate::service::school::pupils::Pupil;
use crate::service::school::teachers::ClassMember;

/// Take a pupil out of a class
///
/// They leave its reports until they are put back, and keep their account and their own history. If
/// the class keeps the account, it still does.
#[utoipa::path(delete, path = "/v1/classes/{id}/pupils/{user_id}", responses((status = 204)))]
pub async fn remove_pupil(api: Api, caller: Manager, path: Path<MemberPath>) -> Reply {
    api.remove_pupil(&caller, path.id, path.user_id).await?;
    no_content()
}

/// List the pupils who were taken out of a class, or moved
#[utoipa::path(
    get,
    path = "/v1/classes/{id}/removed-pupils",
    responses((status = 200, body = [ClassMember])),
)]
pub async fn list_removed_pupils(
    api: Api,
    caller: Manager,
    id: Path<ClassId>,
    query: Query,
) -> Reply {
    ok(api.removed_pupils(&caller, *id, &query.paging()?).await?)
}

/// Put a pupil back, with their grades and answers
///
/// One who was moved stays in their new class too, and it goes on keeping their account.
#[utoipa::path(
    post,
    path = "/v1/classes/{id}/removed-pupils/{user_id}/restore",
    params(Idempotent),
    responses((status = 200, body = Pupil)),
)]
pub async fn restore_pupil(
    api: Api,
    caller: Manager,
    path: Path<MemberPath>,
    request: HttpRequest,
) -> Reply {
    let retry = body::retry_without_body(&request)?;
    let decide = async || api.putting_back(&caller, path.id, path.user_id).await;
    once(
        StatusCode::OK,
        api.once_sealed(&caller, retry, decide).await?,
    )
}

/// Forget a pupil who was taken out
///
/// The class loses their facts, mistakes and list of answers for good. Their account stays. So do
/// their attempts, which show again only if they are enrolled again.
#[utoipa::path(
    delete,
    path = "/v1/classes/{id}/removed-pupils/{user_id}",
    responses((status = 204)),
)]
pub async fn forget_removed_pupil(api: Api, caller: Manager, path: Path<MemberPath>) -> Reply {
    api.forget_pupil(&caller, path.id, path.user_id).await?;
    no_content()
}

/// Move a pupil to another class
///
/// Their card goes on working. If this class keeps the account, the new one does from now on. To
/// undo it, move them back.
#[utoipa::path(
    post,
    path = "/v1/classes/{id}/pupils/{user_id}/transfer",
    params(DryRunChoice, Idempotent),
    request_body = NewTransfer,
    responses((status = 200, body = Transfer)),
)]
pub async fn transfer_pupil(
    api: Api,
    caller: Manager,
    path: Path<MemberPath>,
    query: Query,
    body: Body<NewTransfer>,
) -> Reply {
    let MemberPath { id, user_id } = *path;
    let dry_run = query.read::<DryRunChoice>()?.dry_run == Some(true);
    let (retry, form) = body.keyed()?;
    let decide = async || api.transferring(&caller, id, user_id, &form, dry_run).await;
    if dry_run {
        return ok(decide().await?.unsaved());
    }
    once(
        StatusCode::OK,
        api.once_sealed(&caller, retry, decide).await?,
    )
}
