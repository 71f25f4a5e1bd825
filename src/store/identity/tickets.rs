//! Short-lived secrets: login states, launch codes, invitations, picker forms and their choices,
//! and the keys of retries by someone who is not signed in.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::model::{Time, UserId};
use crate::secret::sha256;
use crate::store::Store;
use crate::store::engine::{Change, Result, from_json, sql, to_json};

/// What a secret stands for.
pub trait Ticket: Serialize + DeserializeOwned {
    const KIND: &str;
    const MINUTES: i64;
}

impl Store {
    pub async fn ticket<T: Ticket>(&self, secret: &str, now: Time) -> Result<Option<T>> {
        let query = sql!(
            "SELECT body FROM tickets WHERE hash = ? AND kind = ? AND expires_at > ?",
            sha256(secret.as_bytes()),
            T::KIND,
            now
        );
        let body: Option<String> = self.db.value(query).await?;
        body.as_deref().map(from_json).transpose()
    }
}

impl Change {
    /// Returns the secret.
    pub fn issue_ticket<T: Ticket>(
        &mut self,
        ticket: &T,
        user_id: Option<UserId>,
        now: Time,
    ) -> String {
        let secret = crate::secret::token();
        self.keep_ticket(&secret, ticket, user_id, now);
        secret
    }

    /// It is a conflict if the secret has a ticket that is still good.
    pub fn keep_ticket<T: Ticket>(
        &mut self,
        secret: &str,
        ticket: &T,
        user_id: Option<UserId>,
        now: Time,
    ) {
        let hash = sha256(secret.as_bytes());
        self.run(sql!(
            "DELETE FROM tickets WHERE hash = ? AND expires_at <= ?",
            hash,
            now
        ));
        let expires_at = now + chrono::TimeDelta::minutes(T::MINUTES);
        self.run(sql!(
            "INSERT INTO tickets (hash, kind, user_id, expires_at, body) VALUES (?, ?, ?, ?, ?)",
            hash,
            T::KIND,
            user_id,
            expires_at,
            to_json(ticket)
        ));
    }

    /// Takes the place of any ticket that the secret has.
    pub fn replace_ticket<T: Ticket>(&mut self, secret: &str, ticket: &T, now: Time) {
        let hash = sha256(secret.as_bytes());
        self.run(sql!("DELETE FROM tickets WHERE hash = ?", hash));
        self.keep_ticket(secret, ticket, None, now);
    }

    /// Fails if another request, on any replica, used it first.
    pub fn use_ticket(&mut self, secret: &str) {
        self.require(sql!(
            "DELETE FROM tickets WHERE hash = ?",
            sha256(secret.as_bytes())
        ));
    }
}
