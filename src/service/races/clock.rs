//! Moving a race on when its time comes. Any replica may, and a guard lets only one.

use futures_util::future::join_all;

use super::scene::Scene;
use crate::games::race::Happening;
use crate::model::{RaceId, Time, now};
use crate::service::Service;
use crate::service::core::{Result, until_settled};
use crate::store::Change;

/// Adds the race as it now stands to `change`, with all that follows from what happened.
pub fn save(change: &mut Change, scene: &mut Scene, happened: &[Happening], now: Time) {
    change.revise_race(&mut scene.race, happened, now);
    if happened.contains(&Happening::Finished) {
        change.wake_games_of(scene.everyone(), now);
    }
}

impl Service {
    pub(in crate::service) async fn wake_due_races(&self) -> Result<()> {
        let due = self.store.races_to_wake(now()).await?;
        self.wake_races(&due).await
    }

    pub(super) async fn wake_races(&self, ids: &[RaceId]) -> Result<()> {
        let wake = |&id| until_settled(async move || self.wake_race(id).await);
        join_all(ids.iter().map(wake)).await.into_iter().collect()
    }

    async fn wake_race(&self, id: RaceId) -> Result<()> {
        let Some(race) = self.store.race(id).await? else {
            return Ok(());
        };
        let mut scene = self.bare_scene(race).await?;
        let now = now();
        let happened = scene.catch_up(now);
        if happened.is_empty() && scene.race.wake_at == scene.race.course.due_at() {
            return Ok(());
        }
        let change = Change::of(|change| save(change, &mut scene, &happened, now));
        Ok(self.store.commit(change).await?)
    }
}
