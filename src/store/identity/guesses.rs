//! What slows the guessing of passwords: counts of wrong ones, and where right ones have come from.

use crate::model::{Time, UserId};
use crate::store::Store;
use crate::store::engine::{Change, Lookup, Result, TableRow, record, sql};

const COUNT_FAILURE: &str = "failures = failures + 1, failed_at = excluded.failed_at";

record! {
    struct OneFailure in "login_failures" merging COUNT_FAILURE {
        account: [u8; 32],
        of_account: Option<[u8; 32]>,
        failures: u32,
        failed_at: Time,
    }
}

record! {
    /// Wrong passwords in a row, and when the last was.
    pub struct LoginFailures {
        pub failures: u32,
        pub failed_at: Time,
    }
}

static FAILURES: Lookup = Lookup {
    query: "SELECT account, failures, failed_at FROM login_failures WHERE",
    key: &["account"],
};

const USED_AGAIN: &str = "used_at = excluded.used_at";

record! {
    pub struct KnownSource in "known_sources" merging USED_AGAIN {
        pub user_id: UserId,
        pub source: [u8; 32],
        pub used_at: Time,
    }
}

impl Store {
    /// For an account as a whole, or for one source of guesses at it.
    pub async fn login_failures(&self, key: [u8; 32]) -> Result<Option<LoginFailures>> {
        Ok(self.loader.load(&FAILURES, vec![key.into()]).await?.pop())
    }

    /// The most recently used first.
    pub async fn known_sources(&self, user_id: UserId) -> Result<Vec<KnownSource>> {
        let theirs = sql!("WHERE user_id = ? ORDER BY used_at DESC", user_id);
        self.db.all(KnownSource::select(theirs)).await
    }
}

impl Change {
    pub fn count_login_failure(&mut self, account: [u8; 32], source: [u8; 32], now: Time) {
        for (key, of_account) in [(account, None), (source, Some(account))] {
            self.put(OneFailure {
                account: key,
                of_account,
                failures: 1,
                failed_at: now,
            });
        }
    }

    pub fn forget_failures_from(&mut self, source: [u8; 32]) {
        self.run(sql!("DELETE FROM login_failures WHERE account = ?", source));
    }

    /// From every source.
    pub fn forget_login_failures(&mut self, account: [u8; 32]) {
        self.forget_failures_from(account);
        self.run(sql!(
            "DELETE FROM login_failures WHERE of_account = ?",
            account
        ));
    }

    pub fn remember_source(&mut self, source: KnownSource) {
        self.put(source);
    }

    pub fn forget_source(&mut self, source: &KnownSource) {
        self.run(sql!(
            "DELETE FROM known_sources WHERE user_id = ? AND source = ?",
            source.user_id,
            source.source
        ));
    }
}
