//! A webhook's log, its test event, and sending events again.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::{IntoParams, ToSchema};

use crate::locales::t;
use crate::model::{EventId, EventKind, Id, WebhookId, now};
use crate::service::Service;
use crate::service::core::{Caller, Code, Decided, Error, List, Paging, Result, fields};
use crate::service::school::announcements::{Event, EventData};
use crate::store::{self, Change, WebhookStatus};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct DeliveryChoice {
    /// `pending`, `delivered` or `failed`.
    #[param(value_type = Option<String>)]
    status: Option<WebhookStatus>,
}

/// With neither field, whatever hasn't arrived is tried again now.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewReplay {
    /// Sends this one event again.
    event_id: Option<EventId>,
    /// Sends every event from this time on, even those from before the webhook was made.
    #[serde(default, deserialize_with = "fields::time")]
    since: Option<DateTime<Utc>>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct WebhookDelivery {
    /// The `webhook-id` header.
    event_id: EventId,
    #[schema(value_type = String)]
    r#type: EventKind,
    /// `pending`, `delivered`, or `failed` once its tries are used up. More may be added.
    #[schema(value_type = String)]
    status: WebhookStatus,
    attempts: u32,
    last_attempt_at: Option<DateTime<Utc>>,
    /// What the receiver last answered.
    response_status: Option<u32>,
    /// Why the last try got no answer.
    error: Option<String>,
    next_attempt_at: Option<DateTime<Utc>>,
}

impl From<store::WebhookDelivery> for WebhookDelivery {
    fn from(stored: store::WebhookDelivery) -> Self {
        Self {
            event_id: stored.event_id,
            r#type: stored.kind,
            status: stored.status,
            attempts: stored.attempts,
            last_attempt_at: stored.sent_at,
            response_status: stored.reply_status,
            error: stored.reason.map(|reason| reason.to_string()),
            next_attempt_at: stored.next_at,
        }
    }
}

impl Service {
    pub async fn webhook_deliveries(
        &self,
        caller: &Caller,
        id: WebhookId,
        choice: DeliveryChoice,
        paging: &Paging,
    ) -> Result<List<WebhookDelivery>> {
        self.own_webhook(caller, id).await?;
        let deliveries = self
            .store
            .webhook_deliveries(id, choice.status, &paging.page()?)
            .await?;
        Ok(paging
            .list(deliveries, |one| one.event_id)
            .map(WebhookDelivery::from))
    }

    /// It is sent at once and only once, even to a webhook that is disabled.
    pub async fn test_webhook(&self, caller: &Caller, id: WebhookId) -> Result<WebhookDelivery> {
        let webhook = self.own_webhook(caller, id).await?;
        let (event_id, kind, now) = (EventId::new(), EventKind::WebhookTest, now());
        let data = EventData {
            school_id: webhook.school_id,
            ..EventData::default()
        };
        let answer = self
            .send(&webhook, &Event::new(event_id, kind, now, data))
            .await?;
        let untried = store::WebhookDelivery::new(id, event_id, kind, now);
        let tried = answer.noted_on(&untried, None);
        self.store
            .commit(Change::of(|change| change.log_test(&tried)))
            .await?;
        Ok(tried.into())
    }

    pub async fn replay_to_webhook(
        &self,
        caller: &Caller,
        id: WebhookId,
        form: NewReplay,
    ) -> Result<()> {
        self.settle(async || {
            let webhook = self.own_webhook(caller, id).await?;
            if webhook.disabled_by.is_some() {
                return Err(Code::NotApplicable.because(t!(webhook_is_disabled)));
            }
            let mut change = Change::default();
            match (form.event_id, form.since) {
                (None, None) => change.requeue_undelivered(id, now()),
                (Some(event_id), None) => {
                    let event = self.store.event(webhook.schools(), event_id).await?;
                    let event = event.ok_or_else(|| Error::field("event_id", t!(no_such_event)))?;
                    change.queue_delivery(id, &event, now());
                }
                (None, Some(since)) => {
                    if let Some(first) = self
                        .store
                        .first_place_since(webhook.schools(), since)
                        .await?
                    {
                        change.move_webhook(&webhook, webhook.place.min(first - 1));
                    }
                }
                (Some(_), Some(_)) => {
                    let reason = t!(give_one_of, this = "event_id", that = "since");
                    return Err(Error::field("event_id", reason));
                }
            }
            Ok(Decided { change, reply: () })
        })
        .await
    }
}
