//! `/v1/rolls` and `/v1/odds`: dice outside any game.

use actix_web::web::Path;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::api::http::body::{Body, Idempotent};
use crate::api::http::callers::Player;
use crate::api::http::reply::{created, ok};
use crate::api::http::{Api, Reply};
use crate::dice::Odds;
use crate::model::RollId;
use crate::service::play::dice::DiceRoll;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct DiceNotation {
    /// Such as `4d6kh3`, `2d10>7!` or `{d20+5, d20+5}kh1`.
    #[schema(max_length = 500)]
    notation: String,
}

/// Roll dice
#[utoipa::path(
    post,
    path = "/v1/rolls",
    params(Idempotent),
    request_body = DiceNotation,
    responses((status = 201, body = DiceRoll)),
)]
pub async fn roll_dice(api: Api, caller: Player, body: Body<DiceNotation>) -> Reply {
    let retry = body.retry()?;
    let DiceNotation { notation } = body.read()?;
    let roll = api.roll(&caller, retry, &notation).await?;
    created(roll)
}

/// Get a roll again
///
/// An account keeps its latest 8 MiB of rolls, which is about 14,000 rolls of four dice.
#[utoipa::path(get, path = "/v1/rolls/{id}", responses((status = 200, body = DiceRoll)))]
pub async fn get_dice_roll(api: Api, caller: Player, id: Path<RollId>) -> Reply {
    ok(api.stored_roll(&caller, *id).await?)
}

/// Compute the exact odds of a roll
#[utoipa::path(
    post,
    path = "/v1/odds",
    request_body = DiceNotation,
    responses((status = 200, body = Odds)),
)]
pub async fn get_odds(api: Api, caller: Player, body: Body<DiceNotation>) -> Reply {
    ok(api.odds(&caller, &body.read()?.notation).await?)
}
