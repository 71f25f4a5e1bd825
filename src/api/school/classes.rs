//! `/v1/classes`: classes, their teachers, and asking to join.

use actix_web::web::Path;
use serde::Deserialize;
use utoipa::ToSchema;

use super::MemberPath;
use crate::api::http::body::Body;
use crate::api::http::callers::{Manager, Player, Staff};
use crate::api::http::query::Query;
use crate::api::http::reply::{created, no_content, ok};
use crate::api::http::{Api, Reply};
use crate::model::{ClassId, MemberRole};
use crate::service::school::classes::{Class, ClassMember, JoinRequest};
use crate::service::school::pupils::Pupil;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewClass {
    #[schema(min_length = 1, max_length = 100)]
    name: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ClassUpdate {
    #[schema(min_length = 1, max_length = 100)]
    name: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewTeacher {
    /// A teacher of the same school.
    username: String,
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
    request_body = NewClass,
    responses((status = 201, body = Class)),
)]
pub async fn create_class(api: Api, caller: Manager, body: Body<NewClass>) -> Reply {
    created(api.add_class(&caller, &body.read()?.name).await?)
}

/// List your classes
///
/// An admin sees all those of the school.
#[utoipa::path(get, path = "/v1/classes", responses((status = 200, body = [Class])))]
pub async fn list_classes(api: Api, caller: Staff, query: Query) -> Reply {
    ok(api.classes(&caller, &query.paging()?).await?)
}

/// Get a class
#[utoipa::path(get, path = "/v1/classes/{id}", responses((status = 200, body = Class)))]
pub async fn get_class(api: Api, caller: Staff, id: Path<ClassId>) -> Reply {
    ok(api.class(&caller, *id).await?)
}

/// Rename a class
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
    let ClassUpdate { name } = body.read()?;
    ok(api.rename_class(&caller, *id, name.as_deref()).await?)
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
    let paging = query.paging()?;
    let teachers = api
        .class_members::<ClassMember>(&caller, *id, MemberRole::Teacher, &paging)
        .await?;
    ok(teachers)
}

/// Add a co-teacher
#[utoipa::path(
    post,
    path = "/v1/classes/{id}/teachers",
    request_body = NewTeacher,
    responses((status = 201, body = ClassMember)),
)]
pub async fn add_teacher(
    api: Api,
    caller: Manager,
    id: Path<ClassId>,
    body: Body<NewTeacher>,
) -> Reply {
    let NewTeacher { username } = body.read()?;
    created(api.add_teacher(&caller, *id, &username).await?)
}

/// Remove a teacher, unless they are the last
#[utoipa::path(delete, path = "/v1/classes/{id}/teachers/{user_id}", responses((status = 204)))]
pub async fn remove_teacher(api: Api, caller: Manager, path: Path<MemberPath>) -> Reply {
    api.remove_member(&caller, path.id, path.user_id, MemberRole::Teacher)
        .await?;
    no_content()
}

/// Make a join code, replacing any earlier one
#[utoipa::path(
    post,
    path = "/v1/classes/{id}/join-code",
    request_body = NewJoinCode,
    responses((status = 201, body = Class)),
)]
pub async fn create_join_code(
    api: Api,
    caller: Manager,
    id: Path<ClassId>,
    body: Body<NewJoinCode>,
) -> Reply {
    let hours = body.read()?.hours.unwrap_or(7 * 24);
    created(api.set_join_code(&caller, *id, Some(hours)).await?)
}

/// Withdraw the join code
#[utoipa::path(delete, path = "/v1/classes/{id}/join-code", responses((status = 204)))]
pub async fn delete_join_code(api: Api, caller: Manager, id: Path<ClassId>) -> Reply {
    api.set_join_code(&caller, *id, None).await?;
    no_content()
}

/// Ask to join a class
///
/// For a registered player. Once a teacher approves, they see the games that the player starts from
/// then on.
#[utoipa::path(
    post,
    path = "/v1/join-requests",
    request_body = NewJoinRequest,
    responses((status = 201, body = JoinRequest)),
)]
pub async fn join_class(api: Api, caller: Player, body: Body<NewJoinRequest>) -> Reply {
    created(api.ask_to_join(&caller, &body.read()?.join_code).await?)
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
    let paging = query.paging()?;
    let waiting = api
        .class_members::<ClassMember>(&caller, *id, MemberRole::Pending, &paging)
        .await?;
    ok(waiting)
}

/// Let a player join
#[utoipa::path(
    post,
    path = "/v1/classes/{id}/join-requests/{user_id}/approve",
    responses((status = 200, body = Pupil)),
)]
pub async fn approve_join_request(api: Api, caller: Manager, path: Path<MemberPath>) -> Reply {
    ok(api.approve(&caller, path.id, path.user_id).await?)
}

/// Turn a player down
#[utoipa::path(
    delete,
    path = "/v1/classes/{id}/join-requests/{user_id}",
    responses((status = 204)),
)]
pub async fn decline_join_request(api: Api, caller: Manager, path: Path<MemberPath>) -> Reply {
    api.remove_member(&caller, path.id, path.user_id, MemberRole::Pending)
        .await?;
    no_content()
}
