//! `/v1/events` and `/v1/webhooks`: what has happened in a school or a district.

use actix_web::web::Path;

use crate::api::http::body::{Body, Idempotent};
use crate::api::http::callers::Follower;
use crate::api::http::query::{Paged, Query};
use crate::api::http::reply::{created, no_content, ok};
use crate::api::http::school_choice::InSchool;
use crate::api::http::{Api, Reply};
use crate::model::WebhookId;
use crate::service::events::deliveries::{DeliveryChoice, NewReplay, WebhookDelivery};
use crate::service::events::feed::{EventList, FeedChoice};
use crate::service::events::webhooks::{NewWebhook, NewWebhookSecret, Webhook, WebhookUpdate};

/// List events, oldest first
///
/// Following `next_cursor` gives each event once. The feed is the whole school's or, for a
/// district's key, the whole district's. Events are kept for 30 days.
#[utoipa::path(
    get,
    path = "/v1/events",
    params(FeedChoice, InSchool),
    responses((status = 200, body = EventList), (status = 410)),
)]
pub async fn list_events(api: Api, caller: Follower, query: Query) -> Reply {
    ok(api.events(&caller, query.read()?).await?)
}

/// Make a webhook
///
/// Each event from now on is posted to it, signed as Standard Webhooks specifies.
#[utoipa::path(
    post,
    path = "/v1/webhooks",
    params(Idempotent, InSchool),
    request_body = NewWebhook,
    responses((status = 201, body = Webhook)),
)]
pub async fn create_webhook(api: Api, caller: Follower, body: Body<NewWebhook>) -> Reply {
    let (retry, form) = body.keyed()?;
    let decide = async || api.adding_webhook(&caller, &form).await;
    created(api.once_sealed(&caller, retry, decide).await?)
}

/// List your webhooks, oldest first
///
/// An admin sees all those of the school.
#[utoipa::path(
    get,
    path = "/v1/webhooks",
    params(InSchool),
    responses((status = 200, body = [Webhook])),
)]
pub async fn list_webhooks(api: Api, caller: Follower, query: Query) -> Reply {
    ok(api.webhooks(&caller, &query.paging()?).await?)
}

/// Get a webhook
#[utoipa::path(get, path = "/v1/webhooks/{id}", responses((status = 200, body = Webhook)))]
pub async fn get_webhook(api: Api, caller: Follower, id: Path<WebhookId>) -> Reply {
    ok(api.webhook(&caller, *id).await?)
}

/// Correct, disable or enable a webhook
#[utoipa::path(
    patch,
    path = "/v1/webhooks/{id}",
    request_body = WebhookUpdate,
    responses((status = 200, body = Webhook)),
)]
pub async fn update_webhook(
    api: Api,
    caller: Follower,
    id: Path<WebhookId>,
    body: Body<WebhookUpdate>,
) -> Reply {
    ok(api.update_webhook(&caller, *id, body.read()?).await?)
}

/// Delete a webhook, with its log
#[utoipa::path(delete, path = "/v1/webhooks/{id}", responses((status = 204)))]
pub async fn delete_webhook(api: Api, caller: Follower, id: Path<WebhookId>) -> Reply {
    api.delete_webhook(&caller, *id).await?;
    no_content()
}

/// Give a webhook a new secret
#[utoipa::path(
    post,
    path = "/v1/webhooks/{id}/secret",
    params(Idempotent),
    request_body = NewWebhookSecret,
    responses((status = 201, body = Webhook)),
)]
pub async fn rotate_webhook_secret(
    api: Api,
    caller: Follower,
    id: Path<WebhookId>,
    body: Body<NewWebhookSecret>,
) -> Reply {
    let (retry, form) = body.keyed()?;
    let decide = async || api.rotating_secret(&caller, *id, &form).await;
    created(api.once_sealed(&caller, retry, decide).await?)
}

/// Send a webhook a test event
///
/// It is sent once, and the reply says how it went.
#[utoipa::path(
    post,
    path = "/v1/webhooks/{id}/test",
    responses((status = 200, body = WebhookDelivery)),
)]
pub async fn test_webhook(api: Api, caller: Follower, id: Path<WebhookId>) -> Reply {
    ok(api.test_webhook(&caller, *id).await?)
}

/// List a webhook's deliveries, newest event first
#[utoipa::path(
    get,
    path = "/v1/webhooks/{id}/deliveries",
    params(DeliveryChoice),
    responses((status = 200, body = [WebhookDelivery])),
)]
pub async fn list_webhook_deliveries(
    api: Api,
    caller: Follower,
    id: Path<WebhookId>,
    query: Query,
) -> Reply {
    let Paged { choice, paging } = query.paged()?;
    ok(api
        .webhook_deliveries(&caller, *id, choice, &paging)
        .await?)
}

/// Send events to a webhook again
#[utoipa::path(
    post,
    path = "/v1/webhooks/{id}/replay",
    request_body = NewReplay,
    responses((status = 204)),
)]
pub async fn replay_webhook(
    api: Api,
    caller: Follower,
    id: Path<WebhookId>,
    body: Body<NewReplay>,
) -> Reply {
    api.replay_to_webhook(&caller, *id, body.read()?).await?;
    no_content()
}
