//! Making, correcting and removing webhooks.

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use serde_json::json;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::feed::kinds_named;
use super::sending::in_words;
use super::signature::new_secret;
use crate::locales::t;
use crate::model::{AuditAction, EventKind, Id, RealmId, Role, SchoolId, WebhookId, now};
use crate::outbound::web_url;
use crate::service::Service;
use crate::service::core::{Caller, Code, Decided, Error, List, OrNotFound, Paging, Result};
use crate::store::{self, About, Change, DisabledBy};
use crate::text;

pub const MAX_WEBHOOKS: usize = 20;
const LONGEST_OVERLAP_HOURS: u32 = 168;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewWebhook {
    /// A public HTTPS address, unless the operator has allowed its network.
    #[schema(max_length = 2048)]
    url: String,
    /// The types of event to send. By default, or if it is empty, all of them.
    types: Option<Vec<String>>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct WebhookUpdate {
    #[schema(max_length = 2048)]
    url: Option<String>,
    /// An empty list means all of them.
    types: Option<Vec<String>>,
    /// True carries on from where it stopped, so that nothing is missed.
    enabled: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewWebhookSecret {
    /// How long deliveries are signed with the old secret too. A day by default.
    #[schema(minimum = 0, maximum = 168)]
    overlap_hours: Option<u32>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Webhook {
    id: WebhookId,
    /// Absent if it is for a whole district.
    school_id: Option<SchoolId>,
    url: String,
    /// Empty if it is sent all of them.
    types: Vec<String>,
    enabled: bool,
    /// `request`, `gone` (the receiver answered 410) or `key_revoked`. More may be added.
    disabled_by: Option<String>,
    /// Give it to a Standard Webhooks library. It is shown only when it is made.
    secret: Option<String>,
    /// Until when deliveries are signed with the secret before too.
    old_secret_expires_at: Option<DateTime<Utc>>,
    created_at: DateTime<Utc>,
}

impl From<store::Webhook> for Webhook {
    fn from(stored: store::Webhook) -> Self {
        Self {
            id: stored.id,
            school_id: stored.school_id,
            url: stored.url,
            types: stored.types.iter().map(text::word).collect(),
            enabled: stored.disabled_by.is_none(),
            disabled_by: stored.disabled_by.map(text::word),
            secret: None,
            old_secret_expires_at: stored.old_secret_expires_at.filter(|at| *at > now()),
            created_at: stored.created_at,
        }
    }
}

impl Webhook {
    fn with_secret(stored: store::Webhook) -> Self {
        Self {
            secret: Some(stored.secret.clone()),
            ..stored.into()
        }
    }
}

fn checked_types(names: &[String]) -> Result<Vec<EventKind>> {
    kinds_named(names.iter().map(String::as_str)).map_err(|reason| Error::field("types", reason))
}

/// An admin has all the school's. A school's key has those that it made.
fn is_theirs(caller: &Caller, webhook: &store::Webhook) -> bool {
    caller.role == Role::Admin || webhook.key_account_id == Some(caller.user_id)
}

/// The log has only the host, as the rest of a URL may hold a secret.
fn audited(caller: &Caller, action: AuditAction, webhook: &store::Webhook) -> Change {
    let url = web_url(&webhook.url).ok();
    let host = url.as_ref().and_then(|url| url.host_str());
    let mut change = caller.change();
    change.audit(
        action,
        About::default().with(json!({ "id": webhook.id, "host": host })),
    );
    change
}

impl Service {
    pub async fn adding_webhook(
        &self,
        caller: &Caller,
        form: &NewWebhook,
    ) -> Result<Decided<Webhook>> {
        let url = self.checked_receiver(&form.url)?;
        let types = checked_types(form.types.as_deref().unwrap_or_default())?;
        if self.store.webhooks(caller.schools()?).await?.len() >= MAX_WEBHOOKS {
            return Err(Code::LimitReached.because(t!(too_many_webhooks, most = MAX_WEBHOOKS)));
        }
        self.catch_up_with_events().await;
        let webhook = store::Webhook {
            id: WebhookId::new(),
            school_id: caller.school_id,
            district_id: caller.district().filter(|_| caller.school_id.is_none()),
            key_account_id: caller.key_account(),
            url,
            types,
            secret: new_secret(),
            old_secret: None,
            old_secret_expires_at: None,
            disabled_by: None,
            place: self.store.last_place().await?,
            revision: 0,
            created_at: now(),
        };
        let mut change = audited(caller, AuditAction::WebhookCreated, &webhook);
        change.add_webhook(&webhook);
        let reply = Webhook::with_secret(webhook);
        Ok(Decided { change, reply })
    }

    fn checked_receiver(&self, url: &str) -> Result<String> {
        let checked = self.webhooks.check(url.trim());
        Ok(checked
            .map_err(|failure| Error::field("url", in_words(failure)))?
            .into())
    }

    pub async fn webhooks(&self, caller: &Caller, paging: &Paging) -> Result<List<Webhook>> {
        let mut webhooks = self.store.webhooks(caller.schools()?).await?;
        webhooks.retain(|webhook| is_theirs(caller, webhook));
        Ok(paging
            .slice(webhooks, |webhook| webhook.id)?
            .map(Webhook::from))
    }

    pub async fn webhook(&self, caller: &Caller, id: WebhookId) -> Result<Webhook> {
        self.own_webhook(caller, id).await.map(Webhook::from)
    }

    pub(super) async fn own_webhook(
        &self,
        caller: &Caller,
        id: WebhookId,
    ) -> Result<store::Webhook> {
        let realm_id = RealmId::from(caller.schools()?);
        let webhook = self.store.webhook(id).await?;
        let is_in_reach = |webhook: &store::Webhook| {
            RealmId::from(webhook.schools()) == realm_id && is_theirs(caller, webhook)
        };
        webhook.filter(is_in_reach).or_not_found()
    }

    pub async fn update_webhook(
        &self,
        caller: &Caller,
        id: WebhookId,
        form: WebhookUpdate,
    ) -> Result<Webhook> {
        self.settle(async || {
            let mut webhook = self.own_webhook(caller, id).await?;
            if let Some(url) = &form.url {
                webhook.url = self.checked_receiver(url)?;
            }
            if let Some(types) = &form.types {
                webhook.types = checked_types(types)?;
            }
            if let Some(enabled) = form.enabled {
                webhook.disabled_by = (!enabled).then_some(DisabledBy::Request);
            }
            let mut change = audited(caller, AuditAction::WebhookUpdated, &webhook);
            change.revise_webhook(&webhook);
            let reply = webhook.into();
            Ok(Decided { change, reply })
        })
        .await
    }

    pub async fn rotating_secret(
        &self,
        caller: &Caller,
        id: WebhookId,
        form: &NewWebhookSecret,
    ) -> Result<Decided<Webhook>> {
        let mut webhook = self.own_webhook(caller, id).await?;
        let hours = form.overlap_hours.unwrap_or(24);
        if hours > LONGEST_OVERLAP_HOURS {
            let reason = t!(out_of_bounds, low = 0, high = LONGEST_OVERLAP_HOURS);
            return Err(Error::field("overlap_hours", reason));
        }
        webhook.old_secret = Some(std::mem::replace(&mut webhook.secret, new_secret()));
        webhook.old_secret_expires_at = Some(now() + TimeDelta::hours(hours.into()));
        let mut change = audited(caller, AuditAction::WebhookUpdated, &webhook);
        change.revise_webhook(&webhook);
        let reply = Webhook::with_secret(webhook);
        Ok(Decided { change, reply })
    }

    pub async fn delete_webhook(&self, caller: &Caller, id: WebhookId) -> Result<()> {
        let webhook = self.own_webhook(caller, id).await?;
        let mut change = audited(caller, AuditAction::WebhookDeleted, &webhook);
        change.delete_webhook(id);
        Ok(self.store.commit(change).await?)
    }
}
