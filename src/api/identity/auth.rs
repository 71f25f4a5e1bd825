//! `/v1/auth`: getting and giving up tokens.

use actix_web::HttpRequest;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::api::http::body::{Body, Idempotent};
use crate::api::http::callers::{BackEnd, Player, Visitor, identify};
use crate::api::http::reply::{created, no_content, ok};
use crate::api::http::school_choice::InSchool;
use crate::api::http::{Api, Reply};
use crate::service::core::Budget;
use crate::service::identity::accounts::{Credentials, Registration};
use crate::service::identity::sign_on::ExternalUser;
use crate::service::identity::tokens::Tokens;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewGuest {
    #[schema(min_length = 1, max_length = 100)]
    name: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Refresh {
    refresh_token: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Logout {
    /// Ends every sign-in of this user, not just this one.
    everywhere: Option<bool>,
}

/// Play as a guest
///
/// An `Idempotency-Key` counts here only if it has 16 characters or more. Make it random, since
/// whoever sends it within the hour gets this account.
#[utoipa::path(
    post,
    path = "/v1/auth/guest",
    params(Idempotent),
    security(()),
    request_body = NewGuest,
    responses((status = 201, body = Tokens)),
)]
pub async fn create_guest(api: Api, _: Visitor, body: Body<NewGuest>) -> Reply {
    let (retry, form) = body.keyed()?;
    created(api.guest(retry, form.name.as_deref()).await?)
}

/// Make an account
///
/// To keep a guest's games, send the guest's token and `keep_history`. An `Idempotency-Key` counts
/// here only if it has 16 characters or more.
#[utoipa::path(
    post,
    path = "/v1/auth/register",
    params(Idempotent),
    security((), ("bearer" = [])),
    request_body = Registration,
    responses((status = 201, body = Tokens), (status = 401), (status = 409)),
)]
pub async fn register(
    api: Api,
    visitor: Visitor,
    request: HttpRequest,
    body: Body<Registration>,
) -> Reply {
    let (retry, form) = body.keyed()?;
    let guest = async || identify(&request, Budget::General).await;
    created(api.register(retry, form, visitor.address, guest).await?)
}

/// Sign in
///
/// A pupil adds the class code from their card, and gives its secret words as the password.
#[utoipa::path(
    post,
    path = "/v1/auth/login",
    security(()),
    request_body = Credentials,
    responses((status = 200, body = Tokens), (status = 401)),
)]
pub async fn log_in(api: Api, visitor: Visitor, body: Body<Credentials>) -> Reply {
    ok(api.log_in(body.read()?, visitor.address).await?)
}

/// Swap a refresh token for new tokens
///
/// The old refresh token works for 60 seconds more, in case this reply is lost.
#[utoipa::path(
    post,
    path = "/v1/auth/refresh",
    security(()),
    request_body = Refresh,
    responses((status = 200, body = Tokens), (status = 401)),
)]
pub async fn refresh_tokens(api: Api, visitor: Visitor, body: Body<Refresh>) -> Reply {
    let refreshed = api.refresh(&body.read()?.refresh_token).await;
    ok(visitor.counting_refusal(refreshed)?)
}

/// Sign out
#[utoipa::path(post, path = "/v1/auth/logout", request_body = Logout, responses((status = 204)))]
pub async fn log_out(api: Api, caller: Player, body: Body<Logout>) -> Reply {
    let everywhere = body.read()?.everywhere == Some(true);
    api.log_out(&caller, everywhere).await?;
    no_content()
}

/// Get tokens for one of the school's own users
///
/// For a trusted back end with an API key. The user is made on first use, unless `create` is false.
/// A district's key makes one only if it names the school.
#[utoipa::path(
    post,
    path = "/v1/auth/external",
    params(InSchool),
    request_body = ExternalUser,
    responses((status = 200, body = Tokens), (status = 404)),
)]
pub async fn create_external_tokens(api: Api, caller: BackEnd, body: Body<ExternalUser>) -> Reply {
    ok(api.sign_in_external(&caller, body.read()?).await?)
}
