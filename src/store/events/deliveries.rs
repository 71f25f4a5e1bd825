//! Events on their way to a webhook, and the log of how each went. One replica at a time holds
//! each, under a lease.

use serde::{Deserialize, Serialize};

use super::feed::Event;
use crate::locales::Text;
use crate::model::{EventId, EventKind, Time, WebhookId};
use crate::store::Store;
use crate::store::engine::{Change, Filter, Page, Result, TableRow, record, sql, stored_as_word};

const SEND_AGAIN: &str = "status = excluded.status, attempts = 0, next_at = excluded.next_at";

record! {
    pub struct WebhookDelivery in "webhook_deliveries" merging SEND_AGAIN {
        pub webhook_id: WebhookId,
        pub event_id: EventId,
        /// Absent for a test.
        pub place: Option<i64>,
        pub kind: EventKind,
        pub status: WebhookStatus,
        pub attempts: u32,
        pub next_at: Option<Time>,
        pub leased_until: Time,
        pub sent_at: Option<Time>,
        pub reply_status: Option<u32>,
        /// Why the last try got no reply.
        pub reason: Option<Text>,
        pub created_at: Time,
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WebhookStatus {
    Pending,
    Delivered,
    Failed,
}

stored_as_word!(WebhookStatus);

impl Filter for WebhookStatus {}

impl WebhookDelivery {
    pub fn new(webhook_id: WebhookId, event_id: EventId, kind: EventKind, now: Time) -> Self {
        Self {
            webhook_id,
            event_id,
            place: None,
            kind,
            status: WebhookStatus::Pending,
            attempts: 0,
            next_at: Some(now),
            leased_until: Time::UNIX_EPOCH,
            sent_at: None,
            reply_status: None,
            reason: None,
            created_at: now,
        }
    }
}

impl Store {
    /// Longest waiting first.
    pub async fn due_deliveries(
        &self,
        id: WebhookId,
        now: Time,
        limit: i64,
    ) -> Result<Vec<WebhookDelivery>> {
        let query = WebhookDelivery::select(sql!(
            "WHERE webhook_id = ? AND next_at <= ? AND leased_until <= ? \
             ORDER BY next_at, event_id LIMIT ?",
            id,
            now,
            now,
            limit
        ));
        self.db.all(query).await
    }

    /// Newest event first.
    pub async fn webhook_deliveries(
        &self,
        id: WebhookId,
        status: Option<WebhookStatus>,
        page: &Page<EventId>,
    ) -> Result<Vec<WebhookDelivery>> {
        let query = WebhookDelivery::select(sql!("WHERE webhook_id = ?", id))
            .narrowed("AND status = ?", status)
            .page("AND event_id < ?", "ORDER BY event_id DESC", page);
        self.db.all(query).await
    }
}

impl Change {
    /// One that has been queued before starts its tries afresh.
    pub fn queue_delivery(&mut self, webhook_id: WebhookId, event: &Event, now: Time) {
        self.put(WebhookDelivery {
            place: Some(event.place),
            ..WebhookDelivery::new(webhook_id, event.id, event.kind, now)
        });
    }

    /// All that haven't arrived, whether or not they have tries left.
    pub fn requeue_undelivered(&mut self, webhook_id: WebhookId, now: Time) {
        self.run(sql!(
            "UPDATE webhook_deliveries SET status = 'pending', attempts = 0, next_at = ? \
             WHERE webhook_id = ? AND status <> 'delivered' AND place IS NOT NULL",
            now,
            webhook_id
        ));
    }

    pub fn log_test(&mut self, delivery: &WebhookDelivery) {
        self.run(delivery.insert());
    }

    pub fn lease_delivery(&mut self, delivery: &WebhookDelivery, now: Time) {
        let row = sql!(
            "webhook_id = ? AND event_id = ? AND next_at = ?",
            delivery.webhook_id,
            delivery.event_id,
            delivery.next_at
        );
        self.lease(
            sql!("UPDATE webhook_deliveries SET sent_at = ?", now),
            row,
            now,
        );
    }

    /// One that was queued again while it was leased stays pending.
    pub fn release_delivery(&mut self, leased: &WebhookDelivery, tried: &WebhookDelivery) {
        let row = sql!(
            "WHERE webhook_id = ? AND event_id = ?",
            leased.webhook_id,
            leased.event_id
        );
        let outcome = sql!(
            "UPDATE webhook_deliveries SET status = ?, attempts = ?, next_at = ?",
            tried.status,
            tried.attempts,
            tried.next_at
        );
        let is_as_leased = sql!("AND next_at = ?", leased.next_at);
        self.run(outcome.then(row.clone()).then(is_as_leased));
        let release = sql!(
            "UPDATE webhook_deliveries SET leased_until = 0, reply_status = ?, reason = ?",
            tried.reply_status,
            tried.reason.clone()
        );
        self.run(release.then(row));
    }
}
