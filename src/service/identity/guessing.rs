//! Checks a password so that guessing stays slow, yet a guesser can't keep the owner out.
//!
//! Wrong passwords are counted for each source: a device that has signed in to the account before,
//! or else the address. They are also counted for the account as a whole, which slows a guesser who
//! has many addresses, but never holds up a source that has given the right password before.

use std::time::Duration;

use chrono::TimeDelta;

use crate::model::{Address, ClassId, Id, RealmId, UserId, now};
use crate::secret::sha256;
use crate::service::Service;
use crate::service::core::{Budget, Code, Error, Result};
use crate::store::{Change, KnownSource, LoginFailures, User};

const MOST_SOURCES: usize = 20;
/// A wrong password counts for this much hashing, so a guesser's checks come after everyone else's.
const COST_OF_A_MISS: Duration = Duration::from_millis(250);

/// After the free failures there is a wait of 2 seconds, which doubles with each one more.
struct Delay {
    free_failures: u32,
    longest_seconds: i64,
}

const FOR_ONE_SOURCE: Delay = Delay {
    free_failures: 5,
    longest_seconds: 300,
};
/// Its longest wait is the shorter, so one source can't keep it running.
const FOR_STRANGERS: Delay = Delay {
    free_failures: 30,
    longest_seconds: 30,
};

impl Delay {
    fn wait_out(&self, record: Option<LoginFailures>) -> Result<()> {
        let Some(record) = record else { return Ok(()) };
        let Some(doublings) = record.failures.checked_sub(self.free_failures) else {
            return Ok(());
        };
        let wait = TimeDelta::seconds((2 << doublings.min(10)).min(self.longest_seconds));
        let millis_left = (record.failed_at + wait - now()).num_milliseconds();
        if millis_left <= 0 {
            return Ok(());
        }
        let seconds = millis_left.unsigned_abs().div_ceil(1000);
        Err(Error::from(Code::TooManyAttempts).with(|details| details.retry_after = Some(seconds)))
    }
}

/// Names an account for counting its failures, whether or not it exists.
pub fn account_key(realm_id: RealmId, username_key: [u8; 32]) -> [u8; 32] {
    sha256(&[realm_id.uuid().as_bytes().as_slice(), &username_key].concat())
}

pub fn account_key_of(user: &User) -> [u8; 32] {
    account_key(user.realm_id, user.username_key.unwrap_or_default())
}

/// One try at a password.
pub struct Guess<'a> {
    pub account: [u8; 32],
    pub user: Option<&'a User>,
    /// Present if a real class code came with it.
    pub class_id: Option<ClassId>,
    pub password: &'a str,
    pub address: Address,
    pub device: Device<'a>,
}

#[derive(Clone, Copy)]
pub enum Device<'a> {
    Unnamed,
    Named(&'a str),
    /// Any that is signed in to the account now.
    SignedIn,
}

/// Where a guess came from, in hashes that are of no use for any other account.
struct Origin {
    /// What its failures are counted under.
    source: [u8; 32],
    is_known: bool,
    /// Its device, if it named one, and its address.
    all: Vec<[u8; 32]>,
    known_before: Vec<KnownSource>,
}

impl Service {
    /// If the password is right, gives a change to commit with whatever it allows.
    pub(super) async fn check_password(&self, guess: Guess<'_>) -> Result<Option<Change>> {
        let origin = self.origin_of(&guess).await?;
        // One at a time, or a burst would all be hashed before the first was counted.
        let _turn = self.turns.take(origin.source).await;
        self.wait_out_failures(guess.account, &origin).await?;
        self.spend(Budget::Password, origin.source)?;
        let hash = guess.user.and_then(|user| user.password_hash.as_deref());
        let is_right = self.is_right(&guess, hash).await?;
        // Other addresses and replicas may have had their guesses meanwhile.
        self.wait_out_failures(guess.account, &origin).await?;
        let mut change = Change::default();
        let (true, Some(user), Some(hash)) = (is_right, guess.user, hash) else {
            change.count_login_failure(guess.account, origin.source, now());
            self.store.commit(change).await?;
            return Ok(None);
        };
        change.expect_password(user.id, hash);
        change.forget_failures_from(guess.account);
        change.forget_failures_from(origin.source);
        origin.remember(&mut change, user.id);
        Ok(Some(change))
    }

    async fn is_right(&self, guess: &Guess<'_>, hash: Option<&str>) -> Result<bool> {
        // Registering shows which usernames are taken, so a made-up one needs no costly disguise.
        // Who is in a class is secret, so with a real class code every name is hashed.
        if hash.is_none() && guess.class_id.is_none() {
            self.spend(Budget::Refusals, guess.address)?;
            tokio::time::sleep(self.hashing.usual_time()).await;
            return Ok(false);
        }
        let party = (guess.address, guess.class_id);
        self.spend(Budget::Address, party)?;
        let is_right = self.hashing.verify(party, guess.password, hash).await?;
        if !is_right {
            self.hashing.charge(party, COST_OF_A_MISS);
        }
        Ok(is_right)
    }

    async fn origin_of(&self, guess: &Guess<'_>) -> Result<Origin> {
        let hash = |source: String| self.sealer.disguise(&guess.account, source.as_bytes());
        let address = hash(format!("address {}", guess.address));
        let device = match guess.device {
            Device::Unnamed => None,
            Device::Named(id) => Some(hash(format!("device {id}"))),
            Device::SignedIn => {
                return Ok(Origin {
                    source: hash("signed in".into()),
                    is_known: true,
                    all: vec![],
                    known_before: vec![],
                });
            }
        };
        // Read even if there is no such user, which the time taken would otherwise show.
        let user_id = guess.user.map_or_else(UserId::new, |user| user.id);
        let known_before = self.store.known_sources(user_id).await?;
        let is_known = |source: &[u8; 32]| known_before.iter().any(|it| it.source == *source);
        let source = device.filter(is_known).unwrap_or(address);
        Ok(Origin {
            source,
            is_known: is_known(&source),
            all: device.into_iter().chain([address]).collect(),
            known_before,
        })
    }

    async fn wait_out_failures(&self, account: [u8; 32], origin: &Origin) -> Result<()> {
        let (from_source, from_anywhere) = tokio::try_join!(
            self.store.login_failures(origin.source),
            self.store.login_failures(account),
        )?;
        FOR_ONE_SOURCE.wait_out(from_source)?;
        FOR_STRANGERS.wait_out(from_anywhere.filter(|_| !origin.is_known))
    }
}

impl Origin {
    fn remember(&self, change: &mut Change, user_id: UserId) {
        for &source in &self.all {
            change.remember_source(KnownSource {
                user_id,
                source,
                used_at: now(),
            });
        }
        let is_other = |known: &&KnownSource| !self.all.contains(&known.source);
        let others = self.known_before.iter().filter(is_other);
        for oldest in others.skip(MOST_SOURCES - self.all.len()) {
            change.forget_source(oldest);
        }
    }
}
