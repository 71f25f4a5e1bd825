//! One-time links that open the client for a user.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::api::http::body::{Body, Idempotent};
use crate::api::http::callers::{BackEnd, Visitor};
use crate::api::http::reply::{created, ok};
use crate::api::http::school_choice::InSchool;
use crate::api::http::{Api, Reply};
use crate::service::school::launches::{LaunchLink, NewLaunchLink, RedeemedLaunchLink};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LaunchLinkCode {
    code: String,
}

/// Make a link that opens `/play` for a user, signed in
///
/// It works once, within five minutes. A pupil needs the `tokens` scope, and staff the `staff`
/// scope. In a frame, the page tells its parent when a game ends.
#[utoipa::path(
    post,
    path = "/v1/launch-links",
    params(Idempotent, InSchool),
    request_body = NewLaunchLink,
    responses((status = 201, body = LaunchLink), (status = 404)),
)]
pub async fn create_launch_link(api: Api, caller: BackEnd, body: Body<NewLaunchLink>) -> Reply {
    let (retry, form) = body.keyed()?;
    let decide = async || api.making_launch_link(&caller, &form).await;
    created(api.once_sealed(&caller, retry, decide).await?)
}

/// Swap a launch link's code for tokens
///
/// `/play` does this itself.
#[utoipa::path(
    post,
    path = "/v1/launch-links/redeem",
    security(()),
    request_body = LaunchLinkCode,
    responses((status = 200, body = RedeemedLaunchLink), (status = 401)),
)]
pub async fn redeem_launch_link(api: Api, visitor: Visitor, body: Body<LaunchLinkCode>) -> Reply {
    let redeemed = api.redeem_launch_link(&body.read()?.code).await;
    ok(visitor.counting_refusal(redeemed)?)
}
