//! `/v1/classes`: classes, their teachers, and asking to join.

use actix_web::HttpRequest;
use actix_web::http::StatusCode;
use actix_web::web::Path;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::MemberPath;
use crate::api::http::body::{self, Body, Idempotent};
use crate::api::http::callers::{Manager, Player, Staff};
use crate::api::http::query::{Paged, Query};
use crate::api::http::reply::{created, no_content, ok, once};
use crate::api::http::school_choice::InSchool;
use crate::api::http::{Api, Reply};
use crate::model::ClassId;
use crate::service::school::classes::{Class, ClassUpdate, NewClass};
use crate::service::school::joining::JoinRequest;
use crate::service::school::pupils::Pupil;
use crate::service::school::rollover::NewRollover;
use crate::service::school::teachers::{ClassMember, NewTeacher};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct ClassChoice {
    /// `false` for only the classes in use, `true` for only the rest.
    archived: Option<bool>,
    /// Only those with this id in your own system.
    external_id: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewJoinCode {
    /// How long it lasts. A week by default.
    #[schema(minimum = 1, maximum = 720)]
    hours: Option<i64>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewJoinRequest {
    join_code: String,
}

/// Make a class
#[utoipa::path(
    post,
    path = "/v1/classes",
    params(Idempotent, InSchool),
    request_body = NewClass,
    responses((status = 201, body = Class)),
)]
pub async fn create_class(api: Api, caller: Manager, body: Body<NewClass>) -> Reply {
    let (retry, form) = body.keyed()?;
    let decide = async || api.adding_class(&caller, &form).await;
    created(api.once_sealed(&caller, retry, decide).await?)
}

/// List your classes
///
/// An admin sees all those of the school, and so does a key that covers it. A district's key sees
/// all the district's.
#[utoipa::path(
    get,
    path = "/v1/classes",
    params(ClassChoice, InSchool),
    responses((status = 200, body = [Class])),
)]
pub async fn list_classes(api: Api, caller: Staff, query: Query) -> Reply {
    let Paged { choice, paging } = query.paged::<ClassChoice>()?;
    ok(api
        .classes(
            &caller,
            choice.archived,
            choice.external_id.as_deref(),
            &paging,
        )
        .await?)
}

/// Get a class
#[utoipa::path(get, path = "/v1/classes/{id}", responses((status = 200, body = Class)))]
pub async fn get_class(api: Api, caller: Staff, id: Path<ClassId>) -> Reply {
    ok(api.class(&caller, *id).await?)
}

/// Rename a class, set its year, archive it or bring it back
#[utoipa::path(
    patch,
    path = "/v1/classes/{id}",
    request_body = ClassUpdate,
    responses((status = 200, body = Class)),
)]
pub async fn update_class(
    api: Api,
    caller: Manager,
    id: Path<ClassId>,
    body: Body<ClassUpdate>,
) -> Reply {
    ok(api.update_class(&caller, *id, body.read()?).await?)
}

/// Roll a class into next year
///
/// Makes a new class with the same teachers and no grades. It keeps the accounts that the old one
/// did, and their cards go on working.
#[utoipa::path(
    post,
    path = "/v1/classes/{id}/rollover",
    params(Idempotent),
    request_body = NewRollover,
    responses((status = 201, body = Class)),
)]
pub async fn roll_class_over(
    api: Api,
    caller: Manager,
    id: Path<ClassId>,
    body: Body<NewRollover>,
) -> Reply {
    let (retry, form) = body.keyed()?;
    let decide = async || api.rolling_over(&caller, *id, &form).await;
    created(api.once_sealed(&caller, retry, decide).await?)
}

/// Delete a class, with its assignments and grades
///
/// Its pupils keep their accounts and their own history. Its teachers go on keeping the accounts
/// that it kept.
#[utoipa::path(delete, path = "/v1/classes/{id}", responses((status = 204)))]
pub async fn delete_class(api: Api, caller: Manager, id: Path<ClassId>) -> Reply {
    api.delete_class(&caller, *id).await?;
    no_content()
}

/// List a class's teachers
#[utoipa::path(
    get,
    path = "/v1/classes/{id}/teachers",
    responses((status = 200, body = [ClassMember])),
)]
pub async fn list_teachers(api: Api, caller: Staff, id: Path<ClassId>, query: Query) -> Reply {
    ok(api.teachers(&caller, *id, &query.paging()?).await?)
}

/// Add a co-teacher
#[utoipa::path(
    post,
    path = "/v1/classes/{id}/teachers",
    params(Idempotent),
    request_body = NewTeacher,
    responses((status = 201, body = ClassMember)),
)]
pub async fn add_teacher(
    api: Api,
    caller: Manager,
    id: Path<ClassId>,
    body: Body<NewTeacher>,
) -> Reply {
    let (retry, form) = body.keyed()?;
    let decide = async || api.adding_teacher(&caller, *id, &form).await;
    created(api.once_sealed(&caller, retry, decide).await?)
}

/// Remove a teacher, unless they are the last
#[utoipa::path(delete, path = "/v1/classes/{id}/teachers/{user_id}", responses((status = 204)))]
pub async fn remove_teacher(api: Api, caller: Manager, path: Path<MemberPath>) -> Reply {
    api.remove_teacher(&caller, path.id, path.user_id).await?;
    no_content()
}

/// Make a join code, replacing any earlier one
#[utoipa::path(
    post,
    path = "/v1/classes/{id}/join-code",
    params(Idempotent),
    request_body = NewJoinCode,
    responses((status = 201, body = Class)),
)]
pub async fn create_join_code(
    api: Api,
    caller: Manager,
    id: Path<ClassId>,
    body: Body<NewJoinCode>,
) -> Reply {
    let (retry, form) = body.keyed()?;
    let hours = form.hours.unwrap_or(7 * 24);
    let decide = async || api.setting_join_code(&caller, *id, Some(hours)).await;
    created(api.once_sealed(&caller, retry, decide).await?)
}

/// Withdraw the join code
#[utoipa::path(delete, path = "/v1/classes/{id}/join-code", responses((status = 204)))]
pub async fn delete_join_code(api: Api, caller: Manager, id: Path<ClassId>) -> Reply {
    let decide = async || api.setting_join_code(&caller, *id, None).await;
    api.settle(decide).await?;
    no_content()
}

/// Ask to join a class
///
/// For a registered player. Once a teacher approves, they see the games that the player starts from
/// then on.
#[utoipa::path(
    post,
    path = "/v1/join-requests",
    params(Idempotent),
    request_body = NewJoinRequest,
    responses((status = 201, body = JoinRequest)),
)]
pub async fn join_class(api: Api, caller: Player, body: Body<NewJoinRequest>) -> Reply {
    let (retry, form) = body.keyed()?;
    let decide = async || api.asking_to_join(&caller, &form.join_code).await;
    created(api.once_sealed(&caller, retry, decide).await?)
}

/// List the players who have asked to join
#[utoipa::path(
    get,
    path = "/v1/classes/{id}/join-requests",
    responses((status = 200, body = [ClassMember])),
)]
pub async fn list_join_requests(
    api: Api,
    caller: Manager,
    id: Path<ClassId>,
    query: Query,
) -> Reply {
    ok(api.join_requests(&caller, *id, &query.paging()?).await?)
}

/// Let a player join
#[utoipa::path(
    post,
    path = "/v1/classes/{id}/join-requests/{user_id}/approve",
    params(Idempotent),
    responses((status = 200, body = Pupil)),
)]
pub async fn approve_join_request(
    api: Api,
    caller: Manager,
    path: Path<MemberPath>,
    request: HttpRequest,
) -> Reply {
    let retry = body::retry_without_body(&request)?;
    let decide = async || api.approving(&caller, path.id, path.user_id).await;
    once(
        StatusCode::OK,
        api.once_sealed(&caller, retry, decide).await?,
    )
}

/// Turn a player down
#[utoipa::path(
    delete,
    path = "/v1/classes/{id}/join-requests/{user_id}",
    responses((status = 204)),
)]
pub async fn decline_join_request(api: Api, caller: Manager, path: Path<MemberPath>) -> Reply {
    api.decline(&caller, path.id, path.user_id).await?;
    no_content()
}
