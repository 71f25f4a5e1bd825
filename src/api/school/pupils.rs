//! A class's pupils: rosters, sign-in cards, and their data.

use actix_web::http::StatusCode;
use actix_web::web::{Path, Payload};
use actix_web::{HttpMessage, HttpRequest};
use maud::html;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::MemberPath;
use crate::api::http::body::{self, Body};
use crate::api::http::callers::{Manager, ResultsReader, Staff};
use crate::api::http::query::Query;
use crate::api::http::reply::{created, no_content, ok};
use crate::api::http::{Api, Reply, page};
use crate::locales::t;
use crate::model::{ClassId, MemberRole, UserId};
use crate::roster::MAX_BYTES;
use crate::service::core::Code;
use crate::service::school::privacy::Export;
use crate::service::school::pupils::{Cards, Pupil, PupilUpdate};
use crate::service::school::roster::{NewPupil, RosterImport, RosterPupil};

/// A CSV, TSV or xlsx file.
#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
#[expect(dead_code, reason = "only its schema is used")]
pub struct RosterFile(Vec<u8>);

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct ImportChoice {
    /// Shows what would happen, with status 200, and saves nothing.
    dry_run: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewCards {
    /// By default, every pupil of the class who has a card.
    pupil_ids: Option<Vec<UserId>>,
}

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
    /// `html` gives a page to print and cut up.
    format: Option<CardsFormat>,
}

/// Import a roster
///
/// All of it or none. Uploading it again changes nothing, and pupils who aren't in it stay in the
/// class.
#[utoipa::path(
    post,
    path = "/v1/classes/{id}/roster",
    params(ImportChoice),
    request_body(content = inline(RosterFile), content_type = "application/octet-stream"),
    responses((status = 201, body = RosterImport), (status = 200, body = RosterImport)),
)]
pub async fn import_roster(
    api: Api,
    caller: Manager,
    id: Path<ClassId>,
    query: Query,
    request: HttpRequest,
    file: Payload,
) -> Reply {
    let dry_run = query.read::<ImportChoice>()?.dry_run == Some(true);
    if request.content_type().starts_with("multipart/") {
        return Err(Code::UnsupportedMediaType.because(t!(roster_sent_as_form)));
    }
    let bytes = body::bytes(&request, file, MAX_BYTES).await?;
    let import = api.import_roster(&caller, *id, bytes, dry_run).await?;
    if dry_run { ok(import) } else { created(import) }
}

/// Add one pupil
#[utoipa::path(
    post,
    path = "/v1/classes/{id}/pupils",
    request_body = NewPupil,
    responses((status = 201, body = RosterPupil)),
)]
pub async fn add_pupil(
    api: Api,
    caller: Manager,
    id: Path<ClassId>,
    body: Body<NewPupil>,
) -> Reply {
    created(api.add_pupil(&caller, *id, body.read()?).await?)
}

/// List a class's pupils
#[utoipa::path(get, path = "/v1/classes/{id}/pupils", responses((status = 200, body = [Pupil])))]
pub async fn list_pupils(api: Api, caller: Staff, id: Path<ClassId>, query: Query) -> Reply {
    let paging = query.paging()?;
    let pupils = api
        .class_members::<Pupil>(&caller, *id, MemberRole::Pupil, &paging)
        .await?;
    ok(pupils)
}

/// Rename a pupil, or give them extra puzzle time
#[utoipa::path(
    patch,
    path = "/v1/classes/{id}/pupils/{user_id}",
    request_body = PupilUpdate,
    responses((status = 200, body = Pupil)),
)]
pub async fn update_pupil(
    api: Api,
    caller: Manager,
    path: Path<MemberPath>,
    body: Body<PupilUpdate>,
) -> Reply {
    let MemberPath { id, user_id } = *path;
    ok(api.update_pupil(&caller, id, user_id, body.read()?).await?)
}

/// Take a pupil out of a class
///
/// They leave its reports, and keep their account and their own history.
#[utoipa::path(delete, path = "/v1/classes/{id}/pupils/{user_id}", responses((status = 204)))]
pub async fn remove_pupil(api: Api, caller: Manager, path: Path<MemberPath>) -> Reply {
    api.remove_member(&caller, path.id, path.user_id, MemberRole::Pupil)
        .await?;
    no_content()
}

/// Make new sign-in cards
///
/// Each of these pupils gets new secret words and is signed out. Their old card stops working.
#[utoipa::path(
    post,
    path = "/v1/classes/{id}/cards",
    params(CardsChoice),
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
    let NewCards { pupil_ids } = body.read()?;
    let cards = api.new_cards(&caller, *id, pupil_ids).await?;
    let Some(CardsFormat::Html) = format else {
        return created(cards);
    };
    let sheet = printable(&cards, &api.config.base_url());
    let mut page = page::html("default-src 'none'; style-src 'unsafe-inline'", sheet);
    *page.status_mut() = StatusCode::CREATED;
    Ok(page)
}

fn printable(cards: &Cards, base_url: &str) -> String {
    const STYLE: &str = "body{font:14pt sans-serif;display:grid;grid-template-columns:1fr 1fr}\
        section{border:1px dashed;padding:0 1em;break-inside:avoid;overflow-wrap:anywhere}\
        b{font-family:monospace;font-size:16pt}";
    let body = html! {
        @for card in &cards.cards {
            section {
                h2 { (card.name) }
                p { (base_url) "/play" }
                p {
                    (t!(card_class_code)) " " b { (cards.class_code) } br;
                    (t!(card_username)) " " b { (card.username) } br;
                    (t!(card_secret_words)) " " b { (card.secret_words) }
                }
            }
        }
    };
    let title = t!(cards_title, class = cards.class_name);
    page::document(title, html! { style { (STYLE) } }, body).into_string()
}

/// Export everything about a pupil
///
/// A teacher can if the school made the account and the pupil is in no other teacher's class. An
/// admin can for any account of the school.
#[utoipa::path(get, path = "/v1/users/{id}/export", responses((status = 200, body = Export)))]
pub async fn export_user(api: Api, caller: ResultsReader, id: Path<UserId>) -> Reply {
    ok(api.export_user(&caller, *id).await?)
}

/// Erase a pupil wholly
///
/// A teacher can if the school made the account and the pupil is in no other teacher's class. An
/// admin can for any account of the school.
#[utoipa::path(delete, path = "/v1/users/{id}", responses((status = 204)))]
pub async fn erase_user(api: Api, caller: Manager, id: Path<UserId>) -> Reply {
    api.erase_user(&caller, *id).await?;
    no_content()
}
