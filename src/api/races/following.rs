//! A race's events, as a stream or by polling.

use std::fmt::Write;

use actix_web::http::header;
use actix_web::web::{Bytes, Path};
use actix_web::{HttpRequest, HttpResponse};
use futures_util::stream;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::api::http::callers::Member;
use crate::api::http::query::Query;
use crate::api::http::reply::{no_content, ok};
use crate::api::http::{Api, Reply};
use crate::locales::Locale;
use crate::model::RaceId;
use crate::service::races::live::following::{Heard, Listener, RaceUpdates};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct After {
    /// The number of the last event that you had. Without it, you get a `sync`.
    after: Option<u32>,
}

/// Documents the header that `stream_race_events` reads.
#[derive(IntoParams)]
#[into_params(parameter_in = Header)]
#[expect(dead_code, reason = "only its schema is used")]
struct Resumable {
    /// The `id` of the last event that you had. Without it, the stream begins with a `sync`.
    #[param(rename = "Last-Event-ID")]
    id: Option<String>,
}

fn framed(heard: Heard) -> Result<Bytes, Box<dyn std::error::Error>> {
    let Heard::Events(events) = heard else {
        return Ok(Bytes::from_static(b": heartbeat\n\n"));
    };
    let mut text = String::new();
    for event in events {
        let data = serde_json::to_string(&event)?;
        let (id, name) = (event.number, event.kind);
        write!(text, "id: {id}\nevent: {name}\ndata: {data}\n\n")?;
    }
    Ok(text.into())
}

/// Follow a race as a stream
///
/// Server-sent events. Each one's `data` is a `RaceEvent`, and a comment comes every ten seconds.
/// The stream ends with the race, the sign-in, the access token or the replica: open it again with
/// `Last-Event-ID`. The reply is 204 once a finished race has nothing more to tell.
#[utoipa::path(
    get,
    path = "/v1/races/{id}/events",
    params(Resumable),
    responses((status = 200, body = String, content_type = "text/event-stream"), (status = 204)),
)]
pub async fn stream_race_events(
    api: Api,
    caller: Member,
    id: Path<RaceId>,
    request: HttpRequest,
) -> Reply {
    let sent = request.headers().get("last-event-id");
    let heard = sent.and_then(|id| id.to_str().ok()?.trim().parse().ok());
    let listener = api.into_inner().listen(&caller, *id, heard).await?;
    if listener.has_heard_all() {
        return no_content();
    }
    let locale = Locale::current();
    let frames = stream::unfold(listener, move |mut listener: Listener| {
        locale.throughout(async move { Some((framed(listener.next().await?), listener)) })
    });
    Ok(HttpResponse::Ok()
        .content_type("text/event-stream")
        // These two ask proxies to pass each event on as it comes.
        .insert_header((header::CACHE_CONTROL, "no-store, no-transform"))
        .insert_header(("x-accel-buffering", "no"))
        .force_close()
        .streaming(frames))
}

/// Follow a race by polling
///
/// It gives the same events as the stream, at once. Once a second is enough.
#[utoipa::path(
    get,
    path = "/v1/races/{id}/updates",
    params(After),
    responses((status = 200, body = RaceUpdates)),
)]
pub async fn list_race_updates(api: Api, caller: Member, id: Path<RaceId>, query: Query) -> Reply {
    let After { after } = query.read()?;
    ok(api.race_updates(&caller, *id, after).await?)
}
