//! What a school's admin does: staff accounts, API keys and the audit log.

use actix_web::web::Path;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::api::http::body::{Body, Idempotent};
use crate::api::http::callers::Admin;
use crate::api::http::query::{Paged, Query};
use crate::api::http::reply::{created, no_content, ok};
use crate::api::http::school_choice::InSchool;
use crate::api::http::{Api, Reply};
use crate::model::{ApiKeyId, Role, UserId};
use crate::service::identity::api_keys::{ApiKey, NewApiKey};
use crate::service::identity::audit::{AuditChoice, AuditEntry};
use crate::service::identity::profile::Profile;
use crate::service::identity::staff::{NewStaff, StaffUpdate};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct UserChoice {
    role: Option<Role>,
    /// Only those with this id in your own system.
    external_id: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PasswordReset {
    #[schema(min_length = 8, max_length = 256)]
    password: String,
}

/// Add a teacher or admin to the school
#[utoipa::path(
    post,
    path = "/v1/users",
    params(Idempotent, InSchool),
    request_body = NewStaff,
    responses((status = 201, body = Profile)),
)]
pub async fn create_user(api: Api, caller: Admin, body: Body<NewStaff>) -> Reply {
    let (retry, form) = body.keyed()?;
    let decide = async || {
        api.adding_staff(caller.actor(), caller.school()?, &form)
            .await
    };
    created(api.once_sealed(&caller, retry, decide).await?)
}

/// List the school's accounts
#[utoipa::path(
    get,
    path = "/v1/users",
    params(UserChoice, InSchool),
    responses((status = 200, body = [Profile])),
)]
pub async fn list_users(api: Api, caller: Admin, query: Query) -> Reply {
    let Paged { choice, paging } = query.paged::<UserChoice>()?;
    ok(api
        .school_users(&caller, choice.role, choice.external_id.as_deref(), &paging)
        .await?)
}

/// Correct a teacher's or admin's name, role or external id
///
/// The last admin must stay one. A pupil's `external_id` can be corrected here too.
#[utoipa::path(
    patch,
    path = "/v1/users/{id}",
    request_body = StaffUpdate,
    responses((status = 200, body = Profile)),
)]
pub async fn update_user(
    api: Api,
    caller: Admin,
    id: Path<UserId>,
    body: Body<StaffUpdate>,
) -> Reply {
    ok(api.update_staff(&caller, *id, body.read()?).await?)
}

/// Set a teacher's or admin's password, and sign them out
#[utoipa::path(
    post,
    path = "/v1/users/{id}/password",
    request_body = PasswordReset,
    responses((status = 204)),
)]
pub async fn reset_password(
    api: Api,
    caller: Admin,
    id: Path<UserId>,
    body: Body<PasswordReset>,
) -> Reply {
    let PasswordReset { password } = body.read()?;
    api.reset_password(&caller, *id, &password).await?;
    no_content()
}

/// Make an API key
#[utoipa::path(
    post,
    path = "/v1/api-keys",
    params(Idempotent, InSchool),
    request_body = NewApiKey,
    responses((status = 201, body = ApiKey)),
)]
pub async fn create_api_key(api: Api, caller: Admin, body: Body<NewApiKey>) -> Reply {
    let (retry, form) = body.keyed()?;
    let decide = async || api.adding_api_key(&caller, &form).await;
    created(api.once_sealed(&caller, retry, decide).await?)
}

/// List the school's API keys
#[utoipa::path(
    get,
    path = "/v1/api-keys",
    params(InSchool),
    responses((status = 200, body = [ApiKey])),
)]
pub async fn list_api_keys(api: Api, caller: Admin, query: Query) -> Reply {
    ok(api.api_keys(&caller, &query.paging()?).await?)
}

/// Revoke an API key, and the tokens that it got
///
/// Its webhooks and its parents' tokens stop too, unless another key has replaced it.
#[utoipa::path(delete, path = "/v1/api-keys/{id}", responses((status = 204)))]
pub async fn revoke_api_key(api: Api, caller: Admin, id: Path<ApiKeyId>) -> Reply {
    api.revoke_api_key(&caller, *id).await?;
    no_content()
}

/// List who did what, newest first
#[utoipa::path(
    get,
    path = "/v1/audit-log",
    params(AuditChoice, InSchool),
    responses((status = 200, body = [AuditEntry])),
)]
pub async fn list_audit_entries(api: Api, caller: Admin, query: Query) -> Reply {
    let Paged { choice, paging } = query.paged()?;
    ok(api.audit_log(&caller, choice, &paging).await?)
}
