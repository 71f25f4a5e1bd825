//! Tokens that show one child's progress, and do nothing else.

use crate::model::{ParentTokenId, Time, UserId};
use crate::store::Store;
use crate::store::engine::{Change, Result, TableRow, record, sql};

record! {
    pub struct ParentToken in "parent_tokens" {
        pub id: ParentTokenId,
        /// The child.
        pub user_id: UserId,
        /// The account of the API key that made it, if one did.
        pub key_account_id: Option<UserId>,
        pub label: Option<String>,
        pub hash: [u8; 32],
        pub created_at: Time,
        pub expires_at: Time,
    }
}

impl Store {
    pub async fn parent_token(&self, hash: [u8; 32], now: Time) -> Result<Option<ParentToken>> {
        let query = ParentToken::select(sql!("WHERE hash = ? AND expires_at > ?", hash, now));
        self.db.one(query).await
    }

    /// Oldest first.
    pub async fn parent_tokens(&self, user_id: UserId, now: Time) -> Result<Vec<ParentToken>> {
        let query = ParentToken::select(sql!(
            "WHERE user_id = ? AND expires_at > ? ORDER BY id",
            user_id,
            now
        ));
        self.db.all(query).await
    }
}

impl Change {
    pub fn add_parent_token(&mut self, token: &ParentToken) {
        self.run(token.insert());
    }

    pub fn revoke_parent_token(&mut self, id: ParentTokenId) {
        self.run(sql!("DELETE FROM parent_tokens WHERE id = ?", id));
    }

    pub fn revoke_parent_tokens_made_by(&mut self, key_account_id: UserId) {
        self.run(sql!(
            "DELETE FROM parent_tokens WHERE key_account_id = ?",
            key_account_id
        ));
    }
}
