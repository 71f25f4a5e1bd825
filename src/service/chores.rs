//! Work that no request asks for. Every replica does it; guards in the store keep them from doing
//! anything twice.

use std::sync::Arc;
use std::time::Duration;

use chrono::TimeDelta;

use super::Service;
use super::core::Result;
use super::core::background::every;
use crate::model::now;

const SECOND: Duration = Duration::from_secs(1);

impl Service {
    pub async fn run_chores(self: Arc<Self>) {
        tokio::join!(
            every(SECOND, "ending timed-out games", async || {
                while self.wake_due_sessions().await? > 100 {}
                Ok(())
            }),
            every(SECOND, "publishing events", async || {
                while self.publish_events().await? {}
                Ok(())
            }),
            every(SECOND, "watching for a failover", async || {
                Ok(self.store.follow_failover().await?)
            }),
            every(SECOND, "moving races on", async || self
                .wake_due_races()
                .await),
            self.watch_races(),
            self.deliver_grades(),
            self.deliver_webhooks(),
            self.run_imports(),
            every(SECOND * 600, "purging", async || self.purge().await),
        );
    }

    async fn purge(&self) -> Result<()> {
        self.rates.forget_idle();
        for id in self.store.half_deleted_classes().await? {
            self.store.clear_class_away(id).await?;
        }
        self.store.purge_expired(now()).await?;
        if self.config.retention_days > 0 {
            let idle_since = now() - TimeDelta::days(self.config.retention_days.into());
            let guests = self.store.purge_guests(idle_since).await?;
            tracing::debug!(guests, "purged");
        }
        Ok(())
    }
}
