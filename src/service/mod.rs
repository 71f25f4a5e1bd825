//! Use cases: who may do what, then load, apply and save. Nothing here knows HTTP or SQL.

mod chores;
pub mod core;
pub mod identity;
pub mod lms;
pub mod play;
pub mod school;

pub use core::caller::{Caller, Scope};
pub use core::error::{Code, Error, FieldError, Result};
pub use core::list::{List, Paging};
pub use core::rates::Budget;
pub use core::retry::{Created, Retry};

use core::workers::Workers;

use crate::config::Config;
use crate::lti::{Outbound, Services};
use crate::secret;
use crate::store::{Store, StoreError};

/// How often a use case reads and decides again when others keep changing its data.
const ATTEMPTS: usize = 200;

pub struct Service {
    pub config: Config,
    store: Store,
    signer: identity::tokens::Signer,
    rates: core::rates::Rates,
    lms: Services,
    making_line_item: tokio::sync::Mutex<()>,
    /// Each kind of slow work has threads of its own, so that one can't hold up another.
    hashing: Workers,
    boards: Workers,
    heavy: Workers,
}

impl Service {
    pub async fn open(config: Config) -> std::result::Result<Self, Box<dyn std::error::Error>> {
        if config.jwt_secret.as_ref().is_some_and(|secret| secret.len() < 32) {
            return Err("the JWT secret must be at least 32 bytes; leave it unset to have one made".into());
        }
        let store = Store::open(&config.database_url).await?;
        store.ensure_default_school().await?;
        let secret = match &config.jwt_secret {
            Some(secret) => secret.clone(),
            None => store.setting("jwt_secret", &secret::token()).await?,
        };
        Ok(Self {
            signer: identity::tokens::Signer::new(&secret)?,
            rates: core::rates::Rates::new(config.rate_limit),
            hashing: Workers::start("hashing", 600),
            boards: Workers::start("boards", 1000),
            heavy: Workers::start("heavy", 32),
            lms: Services::new(Outbound::new(&config.lti_private_networks)),
            making_line_item: tokio::sync::Mutex::default(),
            store,
            config,
        })
    }

    pub async fn check(&self) -> Result<()> {
        Ok(self.store.check().await?)
    }

    pub async fn close(&self) {
        self.store.close().await;
    }
}

/// Runs a use case again whenever its change met a conflict.
async fn until_settled<T>(mut attempt: impl AsyncFnMut() -> Result<T>) -> Result<T> {
    for _ in 0..ATTEMPTS {
        match attempt().await {
            Err(error) if error.code == Code::Busy => {}
            settled => return settled,
        }
    }
    Err(StoreError::Conflict.into())
}
