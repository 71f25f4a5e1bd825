//! `/v1/assignments`: set work, and attempts at it.

use actix_web::http::StatusCode;
use actix_web::web::Path;

use crate::api::http::body::{Body, Idempotent};
use crate::api::http::callers::{Manager, Member, Player, Staff};
use crate::api::http::query::Query;
use crate::api::http::reply::{created, no_content, ok, once};
use crate::api::http::{Api, Reply};
use crate::api::play::shapes::Session;
use crate::model::{AssignmentId, ClassId};
use crate::service::school::assignments::{Assignment, AssignmentUpdate, NewAssignment};
use crate::service::school::attempts::NewAttempt;

/// Set an assignment
#[utoipa::path(
    post,
    path = "/v1/classes/{id}/assignments",
    request_body = NewAssignment,
    responses((status = 201, body = Assignment)),
)]
pub async fn create_assignment(
    api: Api,
    caller: Manager,
    id: Path<ClassId>,
    body: Body<NewAssignment>,
) -> Reply {
    created(api.add_assignment(&caller, *id, body.read()?).await?)
}

/// List a class's assignments, newest first
#[utoipa::path(
    get,
    path = "/v1/classes/{id}/assignments",
    responses((status = 200, body = [Assignment])),
)]
pub async fn list_assignments(api: Api, caller: Staff, id: Path<ClassId>, query: Query) -> Reply {
    ok(api.assignments(&caller, *id, &query.paging()?).await?)
}

/// List the work that you have been set, newest first
#[utoipa::path(get, path = "/v1/me/assignments", responses((status = 200, body = [Assignment])))]
pub async fn list_my_assignments(api: Api, caller: Player, query: Query) -> Reply {
    ok(api.my_assignments(&caller, &query.paging()?).await?)
}

/// Get an assignment
#[utoipa::path(get, path = "/v1/assignments/{id}", responses((status = 200, body = Assignment)))]
pub async fn get_assignment(api: Api, caller: Member, id: Path<AssignmentId>) -> Reply {
    ok(api.assignment(&caller, *id).await?)
}

/// Change an assignment's title, times or rules for attempts
#[utoipa::path(
    patch,
    path = "/v1/assignments/{id}",
    request_body = AssignmentUpdate,
    responses((status = 200, body = Assignment)),
)]
pub async fn update_assignment(
    api: Api,
    caller: Manager,
    id: Path<AssignmentId>,
    body: Body<AssignmentUpdate>,
) -> Reply {
    ok(api.update_assignment(&caller, *id, body.read()?).await?)
}

/// Delete an assignment and its grades
#[utoipa::path(delete, path = "/v1/assignments/{id}", responses((status = 204)))]
pub async fn delete_assignment(api: Api, caller: Manager, id: Path<AssignmentId>) -> Reply {
    api.delete_assignment(&caller, *id).await?;
    no_content()
}

/// Start an attempt
///
/// It counts from now. Play it like any other session.
#[utoipa::path(
    post,
    path = "/v1/assignments/{id}/attempts",
    params(Idempotent),
    request_body = NewAttempt,
    responses((status = 201, body = Session)),
)]
pub async fn start_attempt(
    api: Api,
    caller: Player,
    id: Path<AssignmentId>,
    body: Body<NewAttempt>,
) -> Reply {
    let retry = body.retry()?;
    let session = api.start_attempt(&caller, retry, *id, body.read()?).await?;
    once(StatusCode::CREATED, session)
}
