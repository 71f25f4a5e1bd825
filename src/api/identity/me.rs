//! `/v1/me`: the caller's own account and record.

use actix_web::HttpRequest;

use crate::api::http::address::address;
use crate::api::http::body::Body;
use crate::api::http::callers::Player;
use crate::api::http::reply::{long_json, no_content, ok};
use crate::api::http::{Api, Reply};
use crate::service::identity::accounts::{PasswordChange, UserUpdate};
use crate::service::identity::profile::Profile;
use crate::service::identity::tokens::Tokens;
use crate::service::play::mastery::Mastery;
use crate::service::play::stats::Stats;
use crate::service::school::export::Export;

/// Get your account
#[utoipa::path(get, path = "/v1/me", responses((status = 200, body = Profile)))]
pub async fn get_me(api: Api, caller: Player) -> Reply {
    ok(api.profile(&caller).await?)
}

/// Change your name or your language
///
/// An account that a school made can't change its name.
#[utoipa::path(
    patch,
    path = "/v1/me",
    request_body = UserUpdate,
    responses((status = 200, body = Profile)),
)]
pub async fn update_me(api: Api, caller: Player, body: Body<UserUpdate>) -> Reply {
    ok(api.update_self(&caller, &body.read()?).await?)
}

/// Erase your account and all your games
///
/// An account that a school made can't. Nor can a school's last admin, or a class's only teacher.
#[utoipa::path(delete, path = "/v1/me", responses((status = 204)))]
pub async fn delete_me(api: Api, caller: Player) -> Reply {
    api.erase_self(&caller).await?;
    no_content()
}

/// Change your password
///
/// Every token that you had stops working. The reply holds new ones.
#[utoipa::path(
    post,
    path = "/v1/me/password",
    request_body = PasswordChange,
    responses((status = 200, body = Tokens)),
)]
pub async fn change_password(
    api: Api,
    caller: Player,
    request: HttpRequest,
    body: Body<PasswordChange>,
) -> Reply {
    ok(api
        .change_password(&caller, body.read()?, address(&request))
        .await?)
}

/// Get your statistics for each game
#[utoipa::path(get, path = "/v1/me/stats", responses((status = 200, body = Stats)))]
pub async fn get_stats(api: Api, caller: Player) -> Reply {
    ok(api.stats(caller.user_id).await?)
}

/// Get your level in each skill, and your fact grid
#[utoipa::path(get, path = "/v1/me/mastery", responses((status = 200, body = Mastery)))]
pub async fn get_mastery(api: Api, caller: Player) -> Reply {
    ok(api.mastery(caller.user_id).await?)
}

/// Export everything that is kept about you
#[utoipa::path(get, path = "/v1/me/export", responses((status = 200, body = Export)))]
pub async fn export_me(api: Api, caller: Player) -> Reply {
    long_json(api.export_self(&caller).await?)
}
