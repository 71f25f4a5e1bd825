//! How background work is run: at intervals, or in lanes.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::hash::Hash;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::time::{MissedTickBehavior, interval, sleep};

use super::error::Result;

/// Logs the first of a run of failures.
struct Failures<'a> {
    chore: &'a str,
    is_failing: Cell<bool>,
}

impl<'a> Failures<'a> {
    fn of(chore: &'a str) -> Self {
        Self {
            chore,
            is_failing: Cell::new(false),
        }
    }

    fn note(&self, result: Result<()>) {
        let was_failing = self.is_failing.replace(result.is_err());
        if let Err(error) = result
            && !was_failing
        {
            let chore = self.chore;
            tracing::warn!(chore, %error, "background work failed, and will be tried again");
        }
    }
}

/// Never returns.
pub async fn every(pause: Duration, name: &str, chore: impl AsyncFn() -> Result<()>) {
    let failures = Failures::of(name);
    loop {
        failures.note(chore().await);
        sleep(pause).await;
    }
}

/// Each second, sets to work on every lane that `find` gives and that isn't being worked on. A lane
/// that hangs holds up no other. Never returns.
pub async fn in_lanes<Lane: Copy + Eq + Hash>(
    name: &str,
    find: impl AsyncFn() -> Result<Vec<Lane>>,
    work: impl AsyncFn(Lane) -> Result<()>,
) {
    let busy = RefCell::new(HashSet::new());
    let failures = Failures::of(name);
    let mut ticks = interval(Duration::from_secs(1));
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let looks = stream::unfold(ticks, async |mut ticks| {
        ticks.tick().await;
        let lanes = find().await.unwrap_or_else(|error| {
            failures.note(Err(error));
            vec![]
        });
        Some((stream::iter(lanes), ticks))
    });
    let work_if_idle = async |lane: Lane| {
        if busy.borrow_mut().insert(lane) {
            failures.note(work(lane).await);
            busy.borrow_mut().remove(&lane);
        }
    };
    looks
        .flatten()
        .for_each_concurrent(None, &work_if_idle)
        .await;
}
