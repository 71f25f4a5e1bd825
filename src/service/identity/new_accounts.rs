//! Retries by someone who is not signed in yet, for whom the idempotency key is the only proof.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::tokens::Tokens;
use crate::model::now;
use crate::service::Service;
use crate::service::core::sealer::Seal;
use crate::service::core::{Created, Decided, Error, Result, Retry, until_settled};
use crate::store::Ticket;

#[derive(Serialize, Deserialize)]
struct FirstReply {
    sealed: String,
}

impl Ticket for FirstReply {
    const KIND: &str = "first_reply";
    /// Its access token lasts no longer.
    const MINUTES: i64 = 60;
}

impl Service {
    /// Makes the account once for this key and request. A key that others might choose too is
    /// ignored, or they would be given the same account.
    pub(super) async fn make_account_once(
        &self,
        retry: Option<Retry>,
        decide: impl AsyncFn() -> Result<Decided<Tokens>>,
    ) -> Result<Created> {
        let retry = retry.filter(|retry| retry.is_unguessable);
        let seal = retry.map(|retry| self.seal_for(retry));
        let sealing = seal.map(|seal| (STANDARD.encode(seal.fingerprint), seal));
        let attempt = async || -> Result<Created> {
            let Decided { mut change, reply } = decide().await?;
            let body = serde_json::to_string(&reply).map_err(Error::internal)?;
            if let Some((secret, seal)) = &sealing {
                let sealed = seal.close(&body)?;
                change.keep_ticket(secret, &FirstReply { sealed }, Some(reply.user.id), now());
            }
            self.store.commit(change).await?;
            Ok(Created {
                body,
                replayed: false,
            })
        };
        let Some((secret, seal)) = &sealing else {
            return until_settled(attempt).await;
        };
        let _turn = self.turns.take(secret).await;
        until_settled(async || {
            if let Some(first) = self.first_reply(secret, seal).await? {
                return Ok(first);
            }
            match attempt().await {
                // Another replica may have made it since the key was looked up.
                Err(error) if error.code.status() < 500 => {
                    self.first_reply(secret, seal).await?.ok_or(error)
                }
                result => result,
            }
        })
        .await
    }

    async fn first_reply(&self, secret: &str, seal: &Seal) -> Result<Option<Created>> {
        let Some(FirstReply { sealed }) = self.store.ticket(secret, now()).await? else {
            return Ok(None);
        };
        Ok(Some(Created {
            body: seal.open(&sealed)?,
            replayed: true,
        }))
    }
}
