//! Encrypts replies that are kept for retries, since they hold secret words, keys and names.
//!
//! The cipher's key comes from the server's secret, the idempotency key and the request. The
//! database holds only hashes of the last two, so nothing but a true retry can open a reply.

use aws_lc_rs::aead::{AES_256_GCM, Aad, NONCE_LEN, Nonce, RandomizedNonceKey};
use aws_lc_rs::hmac;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::error::{Error, Result};

pub struct Sealer(hmac::Key);

/// For one request under one idempotency key.
pub struct Seal {
    /// Recognises the request. A plain hash would let a password in it be guessed.
    pub fingerprint: [u8; 32],
    cipher_key: [u8; 32],
}

impl Sealer {
    pub fn new(secret: &str) -> Self {
        Self(hmac::Key::new(hmac::HMAC_SHA256, secret.as_bytes()))
    }

    /// A hash of something so easy to guess, such as an address, that a plain one would hide
    /// nothing.
    pub fn disguise(&self, context: &[u8; 32], secret: &[u8]) -> [u8; 32] {
        self.keyed_hash(&[b"disguise", context, secret])
    }

    fn keyed_hash(&self, parts: &[&[u8]]) -> [u8; 32] {
        let tag = hmac::sign(&self.0, &parts.concat());
        tag.as_ref().try_into().expect("SHA-256 is 32 bytes")
    }

    pub fn seal_for(&self, key_hash: &[u8; 32], request_hash: &[u8; 32]) -> Seal {
        let derive = |purpose: &[u8]| self.keyed_hash(&[purpose, key_hash, request_hash]);
        Seal {
            fingerprint: derive(b"fingerprint"),
            cipher_key: derive(b"cipher"),
        }
    }
}

impl Seal {
    pub fn close(&self, reply: &str) -> Result<String> {
        let mut bytes = reply.as_bytes().to_vec();
        let nonce = self
            .cipher()?
            .seal_in_place_append_tag(Aad::empty(), &mut bytes)
            .map_err(Error::internal)?;
        bytes.extend(nonce.as_ref());
        Ok(STANDARD.encode(bytes))
    }

    pub fn open(&self, sealed: &str) -> Result<String> {
        let mut bytes = STANDARD.decode(sealed).map_err(Error::internal)?;
        let nonce = bytes.split_off(bytes.len().saturating_sub(NONCE_LEN));
        let nonce = Nonce::try_assume_unique_for_key(&nonce).map_err(Error::internal)?;
        let reply = self
            .cipher()?
            .open_in_place(nonce, Aad::empty(), &mut bytes)
            .map_err(Error::internal)?;
        String::from_utf8(reply.to_vec()).map_err(Error::internal)
    }

    fn cipher(&self) -> Result<RandomizedNonceKey> {
        RandomizedNonceKey::new(&AES_256_GCM, &self.cipher_key).map_err(Error::internal)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reply_opens_only_with_the_same_secret_key_and_request() {
        let seal = |secret, key, request| Sealer::new(secret).seal_for(&[key; 32], &[request; 32]);
        let sealed = seal("secret", 1, 2).close("hop-bug-web").unwrap();
        assert_eq!(seal("secret", 1, 2).open(&sealed).unwrap(), "hop-bug-web");
        for other in [
            seal("other", 1, 2),
            seal("secret", 3, 2),
            seal("secret", 1, 3),
        ] {
            assert!(other.open(&sealed).is_err());
            assert_ne!(other.fingerprint, seal("secret", 1, 2).fingerprint);
        }
    }
}
