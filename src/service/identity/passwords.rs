//! Hashing passwords, and slowing those who guess them.

use std::sync::LazyLock;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use chrono::TimeDelta;
use unicode_normalization::UnicodeNormalization;

use crate::locales::t;
use crate::model::{Id, RealmId, now};
use crate::secret::{self, sha256};
use crate::service::Service;
use crate::service::core::{Budget, Code, Error, Result};
use crate::store::{Change, User};

const LENGTHS: std::ops::RangeInclusive<usize> = 8..=256;
const FREE_FAILURES: u32 = 5;
const LONGEST_WAIT_SECONDS: i64 = 300;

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

/// Names an account for counting its failures, whether or not it exists.
pub fn account_key(realm_id: RealmId, username_key: [u8; 32]) -> [u8; 32] {
    sha256(&[realm_id.uuid().as_bytes().as_slice(), &username_key].concat())
}

pub fn account_key_of(user: &User) -> [u8; 32] {
    account_key(user.realm_id, user.username_key.unwrap_or_default())
}

impl Service {
    pub(in crate::service) async fn hash_new_password(
        &self,
        field: &str,
        password: &str,
    ) -> Result<String> {
        if !LENGTHS.contains(&password.chars().count()) {
            let reason = t!(wrong_length, fewest = LENGTHS.start(), most = LENGTHS.end());
            return Err(Error::field(field, reason));
        }
        let password = password.to_owned();
        self.hashing.run(move || hash_now(&password)).await?
    }

    /// Whether the password is right. After five wrong ones in a row the account must wait, twice
    /// as long each time.
    pub(in crate::service) async fn check_password(
        &self,
        account: [u8; 32],
        password: &str,
        hash: Option<&str>,
    ) -> Result<bool> {
        self.spend(Budget::Password, account)?;
        self.wait_out_failures(account).await?;
        let password = normalised(password);
        let hash = hash.map(str::to_owned);
        let verify = move || verify_now(&password, hash.as_deref());
        let right = self.hashing.run(verify).await?;
        // Asked again, or a burst of guesses would all have passed before the first was counted.
        self.wait_out_failures(account).await?;
        if !right {
            let change = Change::of(|change| change.count_login_failure(account, now()));
            self.store.commit(change).await?;
        }
        Ok(right)
    }

    async fn wait_out_failures(&self, account: [u8; 32]) -> Result<()> {
        let Some(record) = self.store.login_failures(account).await? else {
            return Ok(());
        };
        let Some(doublings) = record.failures.checked_sub(FREE_FAILURES) else {
            return Ok(());
        };
        let wait = TimeDelta::seconds((2 << doublings.min(10)).min(LONGEST_WAIT_SECONDS));
        let millis_left = (record.failed_at + wait - now()).num_milliseconds();
        if millis_left <= 0 {
            return Ok(());
        }
        let seconds = millis_left.unsigned_abs().div_ceil(1000);
        Err(Error::from(Code::TooManyAttempts).with(|details| details.retry_after = Some(seconds)))
    }
}
