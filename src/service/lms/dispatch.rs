//! Works through the outbox. Each deployment has a lane of its own, so that an LMS which hangs or
//! throttles holds up only its own grades.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use tokio::time::{MissedTickBehavior, interval, sleep};

use crate::model::{DeploymentId, now};
use crate::service::Service;
use crate::service::core::Result;

/// Canvas allows a tool twelve calls in flight, over all its replicas and deployments.
const AT_ONCE: usize = 4;
const BATCH: i64 = 200;

type Lane = Option<DeploymentId>;

impl Service {
    /// Never returns.
    pub(in crate::service) async fn deliver_grades(&self) {
        let busy = RefCell::new(HashSet::new());
        let is_failing = Cell::new(false);
        let note = |result: Result<()>| {
            if let Err(error) = &result
                && !is_failing.get()
            {
                tracing::warn!(%error, "grades can't be delivered, and will be tried again");
            }
            is_failing.set(result.is_err());
        };
        let mut ticks = interval(Duration::from_secs(1));
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let looks = stream::unfold(ticks, async |mut ticks| {
            ticks.tick().await;
            let owed = self.store.deployments_owed_grades(now()).await;
            let lanes = owed.unwrap_or_else(|error| {
                note(Err(error.into()));
                vec![]
            });
            Some((stream::iter(lanes), ticks))
        });
        let work = async |lane: Lane| {
            if busy.borrow_mut().insert(lane) {
                note(self.deliver_batch(lane).await);
                busy.borrow_mut().remove(&lane);
            }
        };
        looks.flatten().for_each_concurrent(None, &work).await;
    }

    /// Stops early, and rests, if the LMS throttles us.
    async fn deliver_batch(&self, lane: Lane) -> Result<()> {
        let due = self.store.due_grades(lane, now(), BATCH).await?;
        let pause = Cell::new(None);
        let deliver = async |grade| {
            if pause.get().is_none() {
                let asked = self.deliver(grade).await?;
                pause.set(pause.get().max(asked));
            }
            Ok(())
        };
        let deliveries = stream::iter(&due).map(&deliver);
        let results: Vec<Result<()>> = deliveries.buffer_unordered(AT_ONCE).collect().await;
        sleep(pause.get().unwrap_or_default()).await;
        results.into_iter().collect()
    }
}
