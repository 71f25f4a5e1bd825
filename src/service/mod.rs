//! Use cases: who may do what, then load, apply and save. Nothing here knows HTTP or SQL.

mod chores;
pub mod core;
pub mod district;
pub mod events;
pub mod identity;
pub mod lms;
pub mod play;
pub mod races;
pub mod school;

use std::hash::Hash;

use self::core::long_reads::LongReads;
use self::core::rates::Rates;
use self::core::sealer::Sealer;
use self::core::turns::Turns;
use self::core::workers::{Priority, Workers};
use self::core::{Budget, Caller, Credential, Result};
use self::identity::passwords::Hashing;
use self::identity::signer::Signer;
use self::races::live::listeners::Listeners;
use self::races::live::rooms::Rooms;
use crate::config::Config;
use crate::lti::Services;
use crate::outbound::Outbound;
use crate::secret;
use crate::store::Store;

pub struct Service {
    pub config: Config,
    store: Store,
    signer: Signer,
    sealer: Sealer,
    rates: Rates,
    turns: Turns,
    rooms: Rooms,
    listeners: Listeners,
    lms: Services,
    webhooks: Outbound,
    /// Keeps this replica's own requests from racing each other to publish events.
    publishing: tokio::sync::Mutex<()>,
    /// Each kind of slow work has threads of its own, so that one can't hold up another.
    hashing: Hashing,
    starts: Workers,
    heavy: Workers,
    odds: Workers,
    reports: LongReads,
    /// Guests can ask for these, so they have places of their own.
    own_exports: LongReads,
}

impl Service {
    pub async fn open(config: Config) -> std::result::Result<Self, Box<dyn std::error::Error>> {
        let is_short = |secret: &String| secret.len() < 32;
        if config.jwt_secret.as_ref().is_some_and(is_short) {
            return Err(
                "the JWT secret must be at least 32 bytes; leave it unset to have one made".into(),
            );
        }
        let store = Store::open(&config.database_url).await?;
        store.ensure_default_school().await?;
        let secret = match &config.jwt_secret {
            Some(secret) => secret.clone(),
            None => store.setting("jwt_secret", &secret::token()).await?,
        };
        Ok(Self {
            signer: Signer::new(&secret)?,
            sealer: Sealer::new(&secret),
            rates: Rates::new(config.rate_limit),
            turns: Turns::default(),
            rooms: Rooms::default(),
            listeners: Listeners::default(),
            hashing: Hashing::start(),
            starts: Workers::start("starts", 1000, Priority::Usual),
            heavy: Workers::start("heavy", 32, Priority::Low),
            odds: Workers::start("odds", 128, Priority::Low),
            reports: LongReads::new(2),
            own_exports: LongReads::new(1),
            lms: Services::new(Outbound::new(&config.lti_private_networks)),
            webhooks: Outbound::new(&config.webhook_private_networks),
            publishing: Default::default(),
            store,
            config,
        })
    }

    pub fn spend(&self, budget: Budget, key: impl Hash) -> Result<()> {
        self.rates.spend(budget, key)
    }

    /// An API key has budgets of its own in each school, so that no school's sync can use up
    /// another's.
    pub fn charge(&self, caller: &Caller, budget: Budget) -> Result<()> {
        match (&caller.credential, budget) {
            (Credential::Login(_), _) => self.spend(budget, caller.user_id),
            (Credential::ApiKey { id, .. }, Budget::General) => {
                self.spend(Budget::Key, (id, caller.school_id))
            }
            (Credential::ApiKey { id, .. }, _) => self.spend(budget, (id, caller.school_id)),
        }
    }

    pub async fn check(&self) -> Result<()> {
        Ok(self.store.check().await?)
    }

    /// A stream never ends by itself, so a server that is stopping would wait for it.
    pub fn end_streams(&self) {
        self.listeners.stop();
    }

    pub async fn close(&self) {
        self.store.close().await;
    }
}
