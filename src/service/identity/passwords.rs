//! Hashing passwords, on threads of their own.

use std::hash::Hash;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use unicode_normalization::UnicodeNormalization;

use crate::locales::t;
use crate::secret;
use crate::service::core::workers::{Priority, Workers};
use crate::service::core::{Error, Result};

const LENGTHS: std::ops::RangeInclusive<usize> = 8..=256;

/// Checked when there is no such account, so that the reply takes as long as for a wrong password.
static DECOY: LazyLock<String> = LazyLock::new(|| hash_now(&secret::token()).unwrap_or_default());

/// Keyboards disagree on how to encode an accent.
fn normalised(password: &str) -> String {
    password.nfkc().collect()
}

fn hash_now(password: &str) -> Result<String> {
    Argon2::default()
        .hash_password(normalised(password).as_bytes())
        .map(|hash| hash.to_string())
        .map_err(Error::internal)
}

/// With no hash, it does the same work and the answer is no.
fn verify_now(password: &str, hash: Option<&str>) -> bool {
    let Ok(hash) = PasswordHash::new(hash.unwrap_or_else(|| &DECOY)) else {
        return false;
    };
    let verdict = Argon2::default().verify_password(password.as_bytes(), &hash);
    verdict.is_ok()
}

pub struct Hashing {
    workers: Workers,
    /// How long the last check took.
    micros: AtomicU64,
}

impl Hashing {
    pub fn start() -> Self {
        Self {
            workers: Workers::start("hashing", 600, Priority::Usual),
            micros: AtomicU64::new(30_000),
        }
    }

    /// `field` is the part of the request that is at fault if the password won't do.
    pub async fn hash(&self, party: impl Hash, field: &str, password: &str) -> Result<String> {
        if !LENGTHS.contains(&password.chars().count()) {
            let reason = t!(wrong_length, fewest = LENGTHS.start(), most = LENGTHS.end());
            return Err(Error::field(field, reason));
        }
        let password = password.to_owned();
        self.workers.run(party, move || hash_now(&password)).await?
    }

    pub async fn verify(
        &self,
        party: impl Hash,
        password: &str,
        hash: Option<&str>,
    ) -> Result<bool> {
        let password = normalised(password);
        let hash = hash.map(str::to_owned);
        let timed = move || {
            let started = Instant::now();
            (verify_now(&password, hash.as_deref()), started.elapsed())
        };
        let (is_right, time) = self.workers.run(party, timed).await?;
        self.micros
            .store(time.as_micros() as u64, Ordering::Relaxed);
        Ok(is_right)
    }

    pub fn usual_time(&self) -> Duration {
        Duration::from_micros(self.micros.load(Ordering::Relaxed))
    }

    pub fn charge(&self, party: impl Hash, time: Duration) {
        self.workers.charge(party, time);
    }
}
