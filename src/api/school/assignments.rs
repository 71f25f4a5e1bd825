//! `/v1/assignments`: set work, and attempts at it.

use actix_web::web::Path;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::api::http::body::{Body, Idempotent};
use crate::api::http::callers::{Manager, Member, Player, ResultsReader, Staff};
use crate::api::http::query::{Paged, Query};
use crate::api::http::reply::{created, no_content, ok};
use crate::api::http::school_choice::InSchool;
use crate::api::http::{Api, Reply};
use crate::api::play::shapes::Session;
use crate::model::{AssignmentId, ClassId, UserId};
use crate::service::school::reports::assignment::{AssignmentQuestion, Attempt};
use crate::service::school::work::allowances::{AllowanceUpdate, AssignedPupil, NewAllowance};
use crate::service::school::work::assignments::Assignment;
use crate::service::school::work::attempts::NewAttempt;
use crate::service::school::work::forms::{AssignmentCopy, AssignmentUpdate, NewAssignment};

/// The path of one pupil in an assignment.
#[derive(Deserialize)]
pub struct AssignedPath {
    id: AssignmentId,
    user_id: UserId,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct KnownAs {
    /// The id in your own system. Several classes may each have an assignment with it.
    external_id: String,
}

/// Find assignments by their external id, newest first
#[utoipa::path(
    get,
    path = "/v1/assignments",
    params(KnownAs, InSchool),
    responses((status = 200, body = [Assignment])),
)]
pub async fn find_assignments(api: Api, caller: Staff, query: Query) -> Reply {
    let Paged { choice, paging } = query.paged::<KnownAs>()?;
    ok(api
        .assignments_known_as(&caller, &choice.external_id, &paging)
        .await?)
}

/// Set an assignment
#[utoipa::path(
    post,
    path = "/v1/classes/{id}/assignments",
    params(Idempotent),
    request_body = NewAssignment,
    responses((status = 201, body = Assignment)),
)]
pub async fn create_assignment(
    api: Api,
    caller: Manager,
    id: Path<ClassId>,
    body: Body<NewAssignment>,
) -> Reply {
    let (retry, form) = body.keyed()?;
    let decide = async || api.adding_assignment(&caller, *id, form.clone()).await;
    created(api.once_sealed(&caller, retry, decide).await?)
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
///
/// It leaves out what hasn't opened, the work of archived classes, and an LMS's activities that
/// you have neither attempted nor just launched.
#[utoipa::path(get, path = "/v1/me/assignments", responses((status = 200, body = [Assignment])))]
pub async fn list_my_assignments(api: Api, caller: Player, query: Query) -> Reply {
    ok(api.my_assignments(&caller, &query.paging()?).await?)
}

/// Get an assignment
#[utoipa::path(get, path = "/v1/assignments/{id}", responses((status = 200, body = Assignment)))]
pub async fn get_assignment(api: Api, caller: Member, id: Path<AssignmentId>) -> Reply {
    ok(api.assignment(&caller, *id).await?)
}

/// Correct an assignment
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

/// Copy an assignment to a class
#[utoipa::path(
    post,
    path = "/v1/assignments/{id}/copy",
    params(Idempotent),
    request_body = AssignmentCopy,
    responses((status = 201, body = Assignment)),
)]
pub async fn copy_assignment(
    api: Api,
    caller: Manager,
    id: Path<AssignmentId>,
    body: Body<AssignmentCopy>,
) -> Reply {
    let (retry, form) = body.keyed()?;
    let decide = async || api.copying_assignment(&caller, *id, &form).await;
    created(api.once_sealed(&caller, retry, decide).await?)
}

/// Delete an assignment and its grades
#[utoipa::path(delete, path = "/v1/assignments/{id}", responses((status = 204)))]
pub async fn delete_assignment(api: Api, caller: Manager, id: Path<AssignmentId>) -> Reply {
    api.delete_assignment(&caller, *id).await?;
    no_content()
}

/// Start an attempt
///
/// It counts from now. Play it like any other session. An LMS's activity needs the tokens of its
/// own launch, and a visitor's attempt at one is a preview.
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
    created(session)
}

/// Play an assignment without being graded
///
/// For its teachers, and for visitors from an LMS. The session is no attempt, and is in no report.
#[utoipa::path(
    post,
    path = "/v1/assignments/{id}/preview",
    params(Idempotent),
    request_body = NewAttempt,
    responses((status = 201, body = Session)),
)]
pub async fn start_preview(
    api: Api,
    caller: Player,
    id: Path<AssignmentId>,
    body: Body<NewAttempt>,
) -> Reply {
    let retry = body.retry()?;
    let session = api.start_preview(&caller, retry, *id, body.read()?).await?;
    created(session)
}

/// List everyone's attempts, newest first
#[utoipa::path(
    get,
    path = "/v1/assignments/{id}/attempts",
    responses((status = 200, body = [Attempt])),
)]
pub async fn list_attempts(
    api: Api,
    caller: ResultsReader,
    id: Path<AssignmentId>,
    query: Query,
) -> Reply {
    ok(api.attempts(&caller, *id, &query.paging()?).await?)
}

/// List an assignment's questions in order, with each pupil's answer
///
/// A puzzle has none.
#[utoipa::path(
    get,
    path = "/v1/assignments/{id}/questions",
    responses((status = 200, body = [AssignmentQuestion])),
)]
pub async fn list_assignment_questions(
    api: Api,
    caller: ResultsReader,
    id: Path<AssignmentId>,
    query: Query,
) -> Reply {
    let paging = query.paging()?;
    ok(api.assignment_questions(&caller, *id, &paging).await?)
}

/// List the pupils who are set an assignment, by family name
#[utoipa::path(
    get,
    path = "/v1/assignments/{id}/pupils",
    responses((status = 200, body = [AssignedPupil])),
)]
pub async fn list_assigned_pupils(
    api: Api,
    caller: Staff,
    id: Path<AssignmentId>,
    query: Query,
) -> Reply {
    ok(api.assigned_pupils(&caller, *id, &query.paging()?).await?)
}

/// Give one pupil more attempts, an extension or an excusal
#[utoipa::path(
    put,
    path = "/v1/assignments/{id}/pupils/{user_id}",
    request_body = NewAllowance,
    responses((status = 200, body = AssignedPupil)),
)]
pub async fn set_allowance(
    api: Api,
    caller: Manager,
    path: Path<AssignedPath>,
    body: Body<NewAllowance>,
) -> Reply {
    let AssignedPath { id, user_id } = *path;
    let form = body.read()?;
    ok(api.set_allowance(&caller, id, user_id, form).await?)
}

/// Change part of what one pupil is allowed
#[utoipa::path(
    patch,
    path = "/v1/assignments/{id}/pupils/{user_id}",
    request_body = AllowanceUpdate,
    responses((status = 200, body = AssignedPupil)),
)]
pub async fn update_allowance(
    api: Api,
    caller: Manager,
    path: Path<AssignedPath>,
    body: Body<AllowanceUpdate>,
) -> Reply {
    let AssignedPath { id, user_id } = *path;
    let form = body.read()?;
    ok(api.update_allowance(&caller, id, user_id, form).await?)
}

/// Put one pupil back on the same terms as the class
#[utoipa::path(delete, path = "/v1/assignments/{id}/pupils/{user_id}", responses((status = 204)))]
pub async fn delete_allowance(api: Api, caller: Manager, path: Path<AssignedPath>) -> Reply {
    let nothing = NewAllowance::default();
    api.set_allowance(&caller, path.id, path.user_id, nothing)
        .await?;
    no_content()
}
