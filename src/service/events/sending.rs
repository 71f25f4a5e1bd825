//! Sends events to webhooks. Each has a lane of its own, so that a slow receiver holds up no other.

use std::cell::Cell;
use std::time::Duration;

use chrono::TimeDelta;
use futures_util::{StreamExt, stream};
use reqwest::Method;
use reqwest::header::{CONTENT_TYPE, RETRY_AFTER};

use super::signature;
use crate::locales::{Text, t};
use crate::model::{Time, WebhookId, now};
use crate::outbound::Failure;
use crate::service::Service;
use crate::service::core::background::in_lanes;
use crate::service::core::{Error, Result};
use crate::service::school::announcements::Event;
use crate::store::{Change, Webhook, WebhookDelivery, WebhookStatus};

const AT_ONCE: usize = 4;
const BATCH: usize = 100;
const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
/// The seconds between one try and the next. They add up to a little over three days.
const WAITS: [u64; 10] = [
    5,
    MINUTE,
    5 * MINUTE,
    30 * MINUTE,
    2 * HOUR,
    5 * HOUR,
    10 * HOUR,
    14 * HOUR,
    20 * HOUR,
    24 * HOUR,
];
/// The longest that a receiver's `Retry-After` stops all its deliveries, in seconds.
const LONGEST_REST: u64 = 5 * MINUTE;
const GONE: u16 = 410;

/// How one try went.
pub(super) struct Answer {
    status: std::result::Result<u16, Failure>,
    /// In seconds.
    retry_after: Option<u64>,
    sent_at: Time,
}

pub(super) fn in_words(failure: Failure) -> Text {
    match failure {
        Failure::NotAUrl => t!(webhook_not_a_url).into(),
        Failure::NotAllowed(address) => t!(webhook_address_not_allowed, address),
        Failure::TooSlow => t!(webhook_too_slow).into(),
        Failure::Unreachable(cause) => t!(webhook_unreachable, cause),
    }
}

impl Answer {
    /// The delivery after this try. If it failed, the next is at `next_at`.
    pub(super) fn noted_on(
        &self,
        delivery: &WebhookDelivery,
        next_at: Option<Time>,
    ) -> WebhookDelivery {
        let has_arrived = matches!(self.status, Ok(200..300));
        WebhookDelivery {
            status: match next_at {
                _ if has_arrived => WebhookStatus::Delivered,
                Some(_) => WebhookStatus::Pending,
                None => WebhookStatus::Failed,
            },
            attempts: delivery.attempts + 1,
            next_at: next_at.filter(|_| !has_arrived),
            sent_at: Some(self.sent_at),
            reply_status: self.status.clone().ok().map(u32::from),
            reason: self.status.clone().err().map(in_words),
            ..delivery.clone()
        }
    }

    fn is_gone(&self) -> bool {
        matches!(self.status, Ok(GONE))
    }

    /// Up to a tenth later, so that what failed together isn't tried together.
    fn next_try(&self, attempts_before: u32) -> Option<Time> {
        if self.is_gone() {
            // It goes as soon as the webhook is enabled again.
            return Some(now());
        }
        let usual = *WAITS.get(attempts_before as usize)?;
        let seconds = usual.max(self.retry_after.unwrap_or(0).min(24 * HOUR));
        let millis = seconds * rand::random_range(1000..=1100);
        Some(now() + TimeDelta::milliseconds(millis as i64))
    }
}

impl Service {
    /// Never returns.
    pub(in crate::service) async fn deliver_webhooks(&self) {
        let with_work = async || Ok(self.store.webhooks_with_work(now()).await?);
        let work = async |id| {
            while self.serve_webhook(id).await? {}
            Ok(())
        };
        in_lanes("delivering webhooks", with_work, work).await;
    }

    /// Queues a batch of events and sends a batch. Returns whether there may be more to do now.
    async fn serve_webhook(&self, id: WebhookId) -> Result<bool> {
        let Some(webhook) = self.enabled_webhook(id).await? else {
            return Ok(false);
        };
        let has_more = self.queue_deliveries(&webhook).await?;
        let due = self.store.due_deliveries(id, now(), BATCH as i64).await?;
        let rest = Cell::new(None);
        let deliver = async |delivery| {
            if rest.get().is_none() {
                let asked = self.deliver_event(delivery).await?;
                rest.set(rest.get().max(asked));
            }
            Ok(())
        };
        let deliveries = stream::iter(&due).map(&deliver);
        let results: Vec<Result<()>> = deliveries.buffer_unordered(AT_ONCE).collect().await;
        tokio::time::sleep(Duration::from_secs(
            rest.get().unwrap_or(0).min(LONGEST_REST),
        ))
        .await;
        results.into_iter().collect::<Result<()>>()?;
        Ok(has_more || due.len() == BATCH)
    }

    async fn enabled_webhook(&self, id: WebhookId) -> Result<Option<Webhook>> {
        let webhook = self.store.webhook(id).await?;
        Ok(webhook.filter(|webhook| webhook.disabled_by.is_none()))
    }

    /// Returns whether the feed has more for it.
    async fn queue_deliveries(&self, webhook: &Webhook) -> Result<bool> {
        let stretch = self
            .store
            .events_after(webhook.schools(), webhook.place, &webhook.types, BATCH)
            .await?;
        if stretch.place == webhook.place {
            return Ok(false);
        }
        let mut change = Change::of(|change| change.move_webhook(webhook, stretch.place));
        for event in &stretch.events {
            change.queue_delivery(webhook.id, event, now());
        }
        Ok(self.commit_unless_beaten(change).await? && stretch.has_more)
    }

    /// Returns for how many seconds to leave the receiver alone, if it asked.
    async fn deliver_event(&self, delivery: &WebhookDelivery) -> Result<Option<u64>> {
        // A batch may take minutes, in which the webhook may be stopped, moved or given a secret.
        let Some(webhook) = self.enabled_webhook(delivery.webhook_id).await? else {
            return Ok(None);
        };
        let lease = Change::of(|change| change.lease_delivery(delivery, now()));
        if !self.commit_unless_beaten(lease).await? {
            return Ok(None);
        }
        let Some(event) = self
            .store
            .event(webhook.schools(), delivery.event_id)
            .await?
        else {
            return Ok(None);
        };
        let answer = self.send(&webhook, &Event::of(&event)?).await?;
        let tried = answer.noted_on(delivery, answer.next_try(delivery.attempts));
        let mut change = Change::of(|change| change.release_delivery(delivery, &tried));
        if answer.is_gone() {
            change.disable_gone_webhook(&webhook);
        }
        self.store.commit(change).await?;
        Ok(answer.retry_after)
    }

    pub(super) async fn send(&self, webhook: &Webhook, event: &Event) -> Result<Answer> {
        let body = serde_json::to_string(event).map_err(Error::internal)?;
        let (id, sent_at) = (event.id.to_string(), now());
        let overlaps = webhook.old_secret_expires_at > Some(sent_at);
        let mut secrets = vec![webhook.secret.as_str()];
        secrets.extend(webhook.old_secret.as_deref().filter(|_| overlaps));
        let signature = signature::header(&secrets, &id, sent_at.timestamp(), &body);
        let reply = async {
            let request = self
                .webhooks
                .request(Method::POST, &webhook.url)?
                .header(CONTENT_TYPE, "application/json")
                .header("webhook-id", id)
                .header("webhook-timestamp", sent_at.timestamp())
                .header("webhook-signature", signature);
            Ok(request.body(body).send().await?)
        };
        let reply: std::result::Result<reqwest::Response, Failure> = reply.await;
        let refusal = reply
            .as_ref()
            .ok()
            .filter(|reply| !reply.status().is_success());
        let asked = refusal.and_then(|reply| reply.headers().get(RETRY_AFTER));
        Ok(Answer {
            retry_after: asked.and_then(|seconds| seconds.to_str().ok()?.parse().ok()),
            status: reply.map(|reply| reply.status().as_u16()),
            sent_at,
        })
    }
}
