//! Sign-in cards, as JSON or as a page to print.

use actix_web::http::StatusCode;
use actix_web::web::Path;
use maud::{Markup, html};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::api::http::body::{Body, Idempotent};
use crate::api::http::callers::Manager;
use crate::api::http::query::Query;
use crate::api::http::reply::{created, marked_if_replayed};
use crate::api::http::{Api, Reply, page};
use crate::locales::t;
use crate::model::ClassId;
use crate::service::core::{Created, Error, Result};
use crate::service::school::cards::{Card, Cards, NewCards};

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum CardsFormat {
    Json,
    Html,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct CardsChoice {
    /// `html` gives a page to print and cut up. A generated client gets that from `cards.html`.
    format: Option<CardsFormat>,
}

/// Make new sign-in cards
///
/// Each of these pupils gets new secret words and is signed out. Their old card stops working.
/// Only those who keep an account can replace its card. Hanging up before the cards are ready
/// changes nothing.
#[utoipa::path(
    post,
    path = "/v1/classes/{id}/cards",
    params(CardsChoice, Idempotent),
    request_body = NewCards,
    responses((status = 201, content((Cards = "application/json"), (String = "text/html")))),
)]
pub async fn create_cards(
    api: Api,
    caller: Manager,
    id: Path<ClassId>,
    query: Query,
    body: Body<NewCards>,
) -> Reply {
    let CardsChoice { format } = query.read()?;
    let made = make(&api, &caller, *id, body).await?;
    match format {
        Some(CardsFormat::Html) => as_page(&api, &made),
        _ => created(made),
    }
}

/// Make new sign-in cards, as a page to print
///
/// The same as making them as JSON: the old cards stop working.
#[utoipa::path(
    post,
    path = "/v1/classes/{id}/cards.html",
    params(Idempotent),
    request_body = NewCards,
    responses((status = 201, body = String, content_type = "text/html")),
)]
pub async fn create_cards_page(
    api: Api,
    caller: Manager,
    id: Path<ClassId>,
    body: Body<NewCards>,
) -> Reply {
    as_page(&api, &make(&api, &caller, *id, body).await?)
}

async fn make(api: &Api, caller: &Manager, id: ClassId, body: Body<NewCards>) -> Result<Created> {
    let (retry, form) = body.keyed()?;
    let decide = async || api.making_cards(caller, id, &form).await;
    api.once_sealed(caller, retry, decide).await
}

fn as_page(api: &Api, made: &Created) -> Reply {
    let cards = serde_json::from_str(&made.body).map_err(Error::internal)?;
    let sheet = printable(&cards, &api.config.base_url());
    let mut page = page::html("default-src 'none'; style-src 'unsafe-inline'", sheet);
    *page.status_mut() = StatusCode::CREATED;
    Ok(marked_if_replayed(page, made.replayed))
}

fn printable(cards: &Cards, base_url: &str) -> String {
    const STYLE: &str = "body{font:14pt sans-serif;display:grid;grid-template-columns:1fr 1fr}\
        section{border:1px dashed;padding:0 1em;break-inside:avoid;overflow-wrap:anywhere}\
        b{font-family:monospace;font-size:16pt}";
    let body = html! {
        @for card in &cards.cards {
            (card.locale.scope(|| one_card(card, &cards.class_code, base_url)))
        }
        @for pupil in &cards.left_out {
            p { (t!(card_left_out, name = pupil.name)) }
        }
    };
    let title = t!(cards_title, class = cards.class_name);
    page::document(title, html! { style { (STYLE) } }, body).into_string()
}

fn one_card(card: &Card, class_code: &str, base_url: &str) -> Markup {
    html! {
        section lang=(card.locale.tag()) {
            h2 { (card.name) }
            p { (base_url) "/play" }
            p {
                (t!(card_class_code)) " " b { (class_code) } br;
                (t!(card_username)) " " b { (card.username) } br;
                (t!(card_secret_words)) " " b { (card.secret_words) }
            }
        }
    }
}
