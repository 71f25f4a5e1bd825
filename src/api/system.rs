//! The front door and the health checks.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::http::reply::ok;
use super::http::{Api, Reply};

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Index {
    name: &'static str,
    version: &'static str,
    docs: String,
    openapi: String,
    games: String,
    health: String,
    readiness: String,
    /// The reference client, unless it is turned off.
    play: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct Health {
    /// Always `ok`.
    status: &'static str,
}

/// Find the docs, the games and the health checks
#[utoipa::path(get, path = "/", security(()), responses((status = 200, body = Index)))]
pub async fn get_index(api: Api) -> Reply {
    let link = |path| format!("{}/{path}", api.config.base_url());
    ok(Index {
        name: "Arithmus",
        version: env!("CARGO_PKG_VERSION"),
        docs: link("docs"),
        openapi: link("openapi.json"),
        games: link("v1/games"),
        health: link("healthz"),
        readiness: link("readyz"),
        play: api.config.play.then(|| link("play")),
    })
}

/// Check that the process is alive
#[utoipa::path(get, path = "/healthz", security(()), responses((status = 200, body = Health)))]
pub async fn get_health() -> Reply {
    ok(Health { status: "ok" })
}

/// Check that the database can be read and written
#[utoipa::path(get, path = "/readyz", security(()), responses((status = 200, body = Health)))]
pub async fn get_readiness(api: Api) -> Reply {
    api.check().await?;
    ok(Health { status: "ok" })
}
