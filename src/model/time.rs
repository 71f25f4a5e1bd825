//! The clock.

use chrono::{DateTime, SubsecRound, Utc};

pub type Time = DateTime<Utc>;

/// The time, as precisely as it is stored.
pub fn now() -> Time {
    Utc::now().trunc_subsecs(3)
}
