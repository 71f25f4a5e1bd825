//! Webhooks. Each follows the feed like any other reader, from a place of its own.

use serde::{Deserialize, Serialize};

use crate::model::{DistrictId, EventKind, SchoolId, Schools, Time, UserId, WebhookId};
use crate::store::Store;
use crate::store::engine::{
    Change, FromValue, Result, TableRow, Value, record, sql, stored_as_word, to_json,
};

record! {
    pub struct Webhook in "webhooks" {
        pub id: WebhookId,
        pub school_id: Option<SchoolId>,
        pub district_id: Option<DistrictId>,
        /// The account of the API key that made it, if one did.
        pub key_account_id: Option<UserId>,
        pub url: String,
        /// None means all.
        pub types: Vec<EventKind>,
        pub secret: String,
        pub old_secret: Option<String>,
        pub old_secret_expires_at: Option<Time>,
        pub disabled_by: Option<DisabledBy>,
        /// Deliveries have been made for the events up to here.
        pub place: i64,
        pub revision: i64,
        pub created_at: Time,
    }
}

impl Webhook {
    pub fn schools(&self) -> Schools {
        match self.district_id {
            Some(id) => Schools::OfDistrict(id),
            None => Schools::One(self.school_id.unwrap_or(SchoolId::NONE)),
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DisabledBy {
    Request,
    /// The receiver answered 410.
    Gone,
    KeyRevoked,
}

stored_as_word!(DisabledBy);

impl From<Vec<EventKind>> for Value {
    fn from(kinds: Vec<EventKind>) -> Self {
        to_json(&kinds).into()
    }
}

impl FromValue for Vec<EventKind> {
    fn from_value(value: Value) -> Option<Self> {
        serde_json::from_str(&String::from_value(value)?).ok()
    }
}

impl Store {
    pub async fn webhook(&self, id: WebhookId) -> Result<Option<Webhook>> {
        self.db.one(Webhook::select(sql!("WHERE id = ?", id))).await
    }

    /// A district's are its own, without those of its schools.
    pub async fn webhooks(&self, schools: Schools) -> Result<Vec<Webhook>> {
        let whose = match schools {
            Schools::One(id) => sql!("WHERE school_id = ?", id),
            Schools::OfDistrict(id) => sql!("WHERE district_id = ?", id),
        };
        self.db.all(Webhook::select(whose)).await
    }

    /// Those with a delivery that is due, or an event that has none yet.
    pub async fn webhooks_with_work(&self, now: Time) -> Result<Vec<WebhookId>> {
        let query = sql!(
            "SELECT w.id FROM webhooks w \
             JOIN feeds f ON f.realm_id = COALESCE(w.district_id, w.school_id) \
             WHERE w.disabled_by IS NULL AND (w.place < f.last_place OR EXISTS ( \
               SELECT 1 FROM webhook_deliveries d \
               WHERE d.webhook_id = w.id AND d.next_at <= ? AND d.leased_until <= ? \
             ))",
            now,
            now
        );
        self.db.column(query).await
    }
}

impl Change {
    pub fn add_webhook(&mut self, webhook: &Webhook) {
        self.run(webhook.insert());
    }

    /// Saves all but its place. It is a conflict if it has been revised since it was read.
    pub fn revise_webhook(&mut self, webhook: &Webhook) {
        self.require(sql!(
            "UPDATE webhooks SET url = ?, types = ?, secret = ?, old_secret = ?, \
               old_secret_expires_at = ?, disabled_by = ?, revision = revision + 1 \
             WHERE id = ? AND revision = ?",
            &webhook.url,
            webhook.types.clone(),
            &webhook.secret,
            webhook.old_secret.as_ref(),
            webhook.old_secret_expires_at,
            webhook.disabled_by,
            webhook.id,
            webhook.revision
        ));
    }

    /// It is a conflict if it has been moved or revised since it was read.
    pub fn move_webhook(&mut self, webhook: &Webhook, place: i64) {
        self.require(sql!(
            "UPDATE webhooks SET place = ? WHERE id = ? AND place = ? AND revision = ?",
            place,
            webhook.id,
            webhook.place,
            webhook.revision
        ));
    }

    /// Unless it has been given another URL meanwhile.
    pub fn disable_gone_webhook(&mut self, webhook: &Webhook) {
        self.run(sql!(
            "UPDATE webhooks SET disabled_by = ?, revision = revision + 1 WHERE id = ? AND url = ?",
            DisabledBy::Gone,
            webhook.id,
            &webhook.url
        ));
    }

    pub fn disable_webhooks_of(&mut self, key_account_id: UserId) {
        self.run(sql!(
            "UPDATE webhooks SET disabled_by = ?, revision = revision + 1 WHERE key_account_id = ?",
            DisabledBy::KeyRevoked,
            key_account_id
        ));
    }

    pub fn delete_webhook(&mut self, id: WebhookId) {
        self.run(sql!("DELETE FROM webhooks WHERE id = ?", id));
    }
}
