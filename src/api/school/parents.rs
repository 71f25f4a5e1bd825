//! Read-only tokens for one child's progress.

use actix_web::web::Path;
use serde::Deserialize;

use crate::api::http::body::{Body, Idempotent};
use crate::api::http::callers::{Parent, ResultsReader};
use crate::api::http::query::Query;
use crate::api::http::reply::{created, no_content, ok};
use crate::api::http::{Api, Reply};
use crate::model::{ParentTokenId, UserId};
use crate::service::school::parents::{ChildProgress, NewParentToken, ParentToken};

#[derive(Deserialize)]
pub struct TokenPath {
    id: UserId,
    token_id: ParentTokenId,
}

/// Make a token that shows one child's progress
///
/// For those who keep the child's account.
#[utoipa::path(
    post,
    path = "/v1/users/{id}/parent-tokens",
    params(Idempotent),
    request_body = NewParentToken,
    responses((status = 201, body = ParentToken)),
)]
pub async fn create_parent_token(
    api: Api,
    caller: ResultsReader,
    id: Path<UserId>,
    body: Body<NewParentToken>,
) -> Reply {
    let (retry, form) = body.keyed()?;
    let decide = async || api.adding_parent_token(&caller, *id, &form).await;
    created(api.once_sealed(&caller, retry, decide).await?)
}

/// List a child's parent tokens, oldest first
#[utoipa::path(
    get,
    path = "/v1/users/{id}/parent-tokens",
    responses((status = 200, body = [ParentToken])),
)]
pub async fn list_parent_tokens(
    api: Api,
    caller: ResultsReader,
    id: Path<UserId>,
    query: Query,
) -> Reply {
    ok(api.parent_tokens(&caller, *id, &query.paging()?).await?)
}

/// Revoke a parent token
#[utoipa::path(delete, path = "/v1/users/{id}/parent-tokens/{token_id}", responses((status = 204)))]
pub async fn revoke_parent_token(api: Api, caller: ResultsReader, path: Path<TokenPath>) -> Reply {
    api.revoke_parent_token(&caller, path.id, path.token_id)
        .await?;
    no_content()
}

/// Get your child's grades, skills and progress week by week
///
/// Send a parent token as the bearer token. It can do nothing else.
#[utoipa::path(get, path = "/v1/child/progress", responses((status = 200, body = ChildProgress)))]
pub async fn get_child_progress(api: Api, parent: Parent) -> Reply {
    ok(api.child_progress(parent.child_id).await?)
}
