//! Replies kept for retries. They are most of what a move writes, so they are stored as size-prefixed LZ4 blocks.

use uuid::Uuid;

use crate::store::{Change, Result, Store, StoreError};
use crate::store::engine::change::Bulk;
use crate::store::engine::value::{Time, sql, values};

pub struct Reply {
    /// A hash of the request that earned it.
    pub fingerprint: Uuid,
    pub body: String,
}

static REPLIES: Bulk =
    Bulk { table: "replies", columns: &["user_id", "key_hash", "fingerprint", "created_at", "body"], merge: None };

impl Store {
    pub async fn reply(&self, user_id: Uuid, key_hash: Uuid) -> Result<Option<Reply>> {
        let query = sql!("SELECT fingerprint, body FROM replies WHERE user_id = ? AND key_hash = ?", user_id, key_hash);
        let Some((fingerprint, block)) = self.db.one::<(Uuid, Vec<u8>)>(query).await? else { return Ok(None) };
        let body = lz4_flex::decompress_size_prepended(&block).ok().and_then(|bytes| String::from_utf8(bytes).ok());
        Ok(Some(Reply { fingerprint, body: body.ok_or_else(|| StoreError::Corrupt("a kept reply".into()))? }))
    }
}

impl Change {
    pub fn keep_reply(&mut self, user_id: Uuid, key_hash: Uuid, fingerprint: Uuid, body: &str, now: Time) {
        let block = lz4_flex::compress_prepend_size(body.as_bytes());
        self.put(&REPLIES, values![user_id, key_hash, fingerprint, now, block]);
    }
}
