//! Replies kept for retries. They are most of what a move writes, so they are stored as
//! size-prefixed LZ4 blocks.

use uuid::Uuid;

use crate::locales::Locale;
use crate::model::{Time, UserId};
use crate::store::Store;
use crate::store::engine::{Change, Lookup, Result, StoreError, record};

pub struct Reply {
    /// A hash of the request that earned it.
    pub fingerprint: Uuid,
    pub body: String,
    pub locale: Locale,
}

record! {
    struct KeptReply in "replies" {
        user_id: UserId,
        key_hash: Uuid,
        fingerprint: Uuid,
        created_at: Time,
        body: Vec<u8>,
        locale: Option<Locale>,
    }
}

record! {
    struct Found {
        fingerprint: Uuid,
        body: Vec<u8>,
        locale: Option<Locale>,
    }
}

static REPLIES: Lookup = Lookup {
    query: "SELECT user_id, key_hash, fingerprint, body, locale FROM replies WHERE",
    key: &["user_id", "key_hash"],
};

impl Store {
    pub async fn reply(&self, user_id: UserId, key_hash: Uuid) -> Result<Option<Reply>> {
        let key = vec![user_id.into(), key_hash.into()];
        let Some(kept) = self.loader.load::<Found>(&REPLIES, key).await?.pop() else {
            return Ok(None);
        };
        let corrupt = || StoreError::Corrupt("a kept reply".into());
        let bytes = lz4_flex::decompress_size_prepended(&kept.body).map_err(|_| corrupt())?;
        Ok(Some(Reply {
            fingerprint: kept.fingerprint,
            locale: kept.locale.unwrap_or_default(),
            body: String::from_utf8(bytes).map_err(|_| corrupt())?,
        }))
    }
}

impl Change {
    /// `body` is in the reader's locale.
    pub fn keep_reply(
        &mut self,
        user_id: UserId,
        key_hash: Uuid,
        fingerprint: Uuid,
        body: &str,
        now: Time,
    ) {
        let block = lz4_flex::compress_prepend_size(body.as_bytes());
        self.put(KeptReply {
            user_id,
            key_hash,
            fingerprint,
            created_at: now,
            body: block,
            locale: Some(Locale::current()).filter(|locale| *locale != Locale::DEFAULT),
        });
    }
}
