//! Rate limits. They live in memory, so each replica counts for itself.

use std::hash::{BuildHasher, Hash, RandomState};
use std::num::NonZeroU32;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota};

use super::codes::Code;
use super::error::{Error, Result};

#[derive(Clone, Copy)]
pub enum Budget {
    /// For each account: sessions and rolls.
    Play,
    /// For each account: odds, rosters, cards and exports.
    Heavy,
    /// For each account: everything else.
    General,
    /// For each username at each address or device: checks of its password.
    Password,
    /// For each address, which may be a whole school: each kind of request made before signing in.
    Address,
    /// For each address: those that are refused, where only they count. Junk then can't use up what
    /// the real ones need.
    Refusals,
    /// For each API key in each school: what `General` is for an account.
    Key,
    /// For each API key in each school: signing users on, which no sync must hold up.
    SignOn,
    /// For each address: keys and parents' tokens that aren't real.
    BadKeys,
}

pub struct Allowance {
    pub a_minute: u32,
    pub at_once: u32,
}

impl Budget {
    pub const ALL: [Budget; 9] = [
        Budget::Play,
        Budget::Heavy,
        Budget::General,
        Budget::Password,
        Budget::Address,
        Budget::Refusals,
        Budget::Key,
        Budget::SignOn,
        Budget::BadKeys,
    ];

    pub fn allowance(self) -> Allowance {
        match self {
            Budget::Play => Allowance {
                a_minute: 1200,
                at_once: 600,
            },
            Budget::Heavy => Allowance {
                a_minute: 120,
                at_once: 120,
            },
            Budget::General => Allowance {
                a_minute: 1200,
                at_once: 600,
            },
            Budget::Password => Allowance {
                a_minute: 30,
                at_once: 30,
            },
            Budget::Address | Budget::Refusals => Allowance {
                a_minute: 3000,
                at_once: 3000,
            },
            Budget::Key => Allowance {
                a_minute: 3000,
                at_once: 1500,
            },
            Budget::SignOn => Allowance {
                a_minute: 12000,
                at_once: 6000,
            },
            Budget::BadKeys => Allowance {
                a_minute: 120,
                at_once: 120,
            },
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
            let Allowance { a_minute, at_once } = budget.allowance();
            let [rate, burst] =
                [a_minute, at_once].map(|n| NonZeroU32::new(n).expect("no allowance is zero"));
            DefaultKeyedRateLimiter::keyed(Quota::per_minute(rate).allow_burst(burst))
        };
        let budgets: &[Budget] = if on { &Budget::ALL } else { &[] };
        Self {
            limiters: budgets.iter().copied().map(limiter).collect(),
            hasher: RandomState::new(),
        }
    }

    pub fn forget_idle(&self) {
        for limiter in &self.limiters {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }

    pub fn spend(&self, budget: Budget, key: impl Hash) -> Result<()> {
        let Some(limiter) = self.limiters.get(budget as usize) else {
            return Ok(());
        };
        let Err(refusal) = limiter.check_key(&self.hasher.hash_one(key)) else {
            return Ok(());
        };
        let wait = refusal.wait_time_from(limiter.clock().now()).as_secs() + 1;
        Err(Error::from(Code::RateLimited).with(|details| details.retry_after = Some(wait)))
    }
}
