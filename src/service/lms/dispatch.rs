//! Works through the outbox. Each deployment has a lane of its own, so that an LMS which hangs or
//! throttles holds up only its own grades.

use std::cell::Cell;

use futures_util::{StreamExt, stream};
use tokio::time::sleep;

use crate::model::{DeploymentId, now};
use crate::service::Service;
use crate::service::core::Result;
use crate::service::core::background::in_lanes;

/// Canvas allows a tool twelve calls in flight, over all its replicas and deployments.
const AT_ONCE: usize = 4;
const BATCH: i64 = 200;

type Lane = Option<DeploymentId>;

impl Service {
    /// Never returns.
    pub(in crate::service) async fn deliver_grades(&self) {
        let owed = async || Ok(self.store.deployments_owed_grades(now()).await?);
        in_lanes("delivering grades", owed, async |lane| {
            self.deliver_batch(lane).await
        })
        .await;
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
