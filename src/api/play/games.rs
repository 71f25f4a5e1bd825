//! What surrounds the games: their rules, locales, worked examples and leaderboards.

use actix_web::web::Path;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::api::http::body::{Body, text_or_number};
use crate::api::http::callers::{Player, Reader};
use crate::api::http::query::Query;
use crate::api::http::reply::ok;
use crate::api::http::{Api, Reply};
use crate::games::kit::Guide;
use crate::service::core::Paging;
use crate::service::play::history;
use crate::service::play::leaderboards::{BoardChoice, Leaderboard};
use crate::service::play::locales::{self, ListedLocale};
use crate::service::play::skills::{self, ListedSkill};
use crate::service::play::tutor::{self, Explanation};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewExplanation {
    /// A calculation such as `1 1/2 × 0.4`, `15% of 40` or `2(3 + 4)²`, an equation such as
    /// `? × 7 = 56`, or a request such as `round 3.14 to 1 dp` or `3/8 as a decimal`.
    #[schema(max_length = 200)]
    expression: String,
    /// An answer to mark.
    answer: Option<Typed>,
    /// Works a division out to a quotient and remainder.
    remainder: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[schema(value_type = String)]
pub struct Typed(#[serde(deserialize_with = "text_or_number")] pub String);

/// List the games
#[utoipa::path(get, path = "/v1/games", security(()), responses((status = 200, body = [Guide])))]
pub async fn list_games(_: Reader, query: Query) -> Reply {
    ok(history::games(&query.paging()?)?)
}

/// Read a game's welcome, rules, levels and options
#[utoipa::path(
    get,
    path = "/v1/games/{game}",
    security(()),
    responses((status = 200, body = Guide)),
)]
pub async fn get_game(_: Reader, game: Path<String>) -> Reply {
    ok(history::game(&game)?)
}

/// List the skills, easiest first
///
/// Without a `limit`, the one page holds them all.
#[utoipa::path(
    get,
    path = "/v1/skills",
    security(()),
    responses((status = 200, body = [ListedSkill])),
)]
pub async fn list_skills(_: Reader, query: Query) -> Reply {
    ok(skills::skills(&query.paging_by(Paging::MAX_LIMIT)?)?)
}

/// List the locales, the default first
///
/// Send one as `Accept-Language`, or set it on your account or a class.
#[utoipa::path(
    get,
    path = "/v1/locales",
    security(()),
    responses((status = 200, body = [ListedLocale])),
)]
pub async fn list_locales(query: Query) -> Reply {
    ok(locales::locales(&query.paging()?)?)
}

/// Work a problem out step by step
///
/// With an `answer`, also marks it and names the likely mistake. No game is affected.
#[utoipa::path(
    post,
    path = "/v1/explanations",
    request_body = NewExplanation,
    responses((status = 200, body = Explanation)),
)]
pub async fn create_explanation(_: Player, body: Body<NewExplanation>) -> Reply {
    let form = body.read()?;
    let with_remainder = form.remainder == Some(true);
    let answer = form.answer.as_ref().map(|Typed(text)| text.as_str());
    ok(tutor::explain(&form.expression, with_remainder, answer)?)
}

/// Get a leaderboard
///
/// For `quiz`, `drill` or `puzzle`. Each player appears once, by nickname, with their best ranked
/// score.
#[utoipa::path(
    get,
    path = "/v1/leaderboards/{game}",
    params(BoardChoice),
    responses((status = 200, body = Leaderboard)),
)]
pub async fn get_leaderboard(api: Api, caller: Player, game: Path<String>, query: Query) -> Reply {
    ok(api.leaderboard(&caller, &game, query.read()?).await?)
}
