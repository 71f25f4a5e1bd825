//! Rate limits. They live in memory, so each replica counts for itself.

use std::hash::{BuildHasher, Hash, RandomState};
use std::num::NonZeroU32;

use governor::{DefaultKeyedRateLimiter, Quota};
use governor::clock::Clock;

use crate::service::{Code, Error, Result, Service};

#[derive(Clone, Copy)]
pub enum Budget {
    /// For each account: sessions and rolls.
    Play,
    /// For each account: odds, rosters, cards and exports.
    Heavy,
    /// For each account or API key: everything else.
    General,
    /// For each username: checks of its password.
    Password,
    /// For each address, which may be a whole school: requests made before signing in.
    Address,
}

impl Budget {
    pub const ALL: [Budget; 5] = [Budget::Play, Budget::Heavy, Budget::General, Budget::Password, Budget::Address];

    /// Requests a minute, and how many may come at once.
    pub fn allowance(self) -> (u32, u32) {
        match self {
            Budget::Play => (1200, 600),
            Budget::Heavy => (120, 120),
            Budget::General => (1200, 600),
            Budget::Password => (30, 30),
            Budget::Address => (3000, 3000),
        }
    }
}

pub struct Rates {
    /// Empty when limits are off.
    limiters: Vec<DefaultKeyedRateLimiter<u64>>,
    hasher: RandomState,
}

impl Rates {
    pub fn new(on: bool) -> Self {
        let limiter = |budget: Budget| {
            let [rate, burst] =
                <[u32; 2]>::from(budget.allowance()).map(|n| NonZeroU32::new(n).expect("no allowance is zero"));
            DefaultKeyedRateLimiter::keyed(Quota::per_minute(rate).allow_burst(burst))
        };
        Self { limiters: Budget::ALL.into_iter().filter(|_| on).map(limiter).collect(), hasher: RandomState::new() }
    }

    pub fn forget_idle(&self) {
        for limiter in &self.limiters {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

impl Service {
    pub fn spend(&self, budget: Budget, key: impl Hash) -> Result<()> {
        let Some(limiter) = self.rates.limiters.get(budget as usize) else { return Ok(()) };
        limiter.check_key(&self.rates.hasher.hash_one(key)).map_err(|until| {
            let wait = until.wait_time_from(limiter.clock().now()).as_secs() + 1;
            Error::from(Code::RateLimited).with(|details| details.retry_after = Some(wait))
        })
    }
}
