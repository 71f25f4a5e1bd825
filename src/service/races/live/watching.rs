//! Keeping the rooms up to date. While nobody follows a race, it reads nothing.

use std::collections::HashMap;
use std::time::Duration;

use futures_util::future::join_all;

use super::news::News;
use crate::games::race::Happening;
use crate::model::now;
use crate::service::Service;
use crate::service::core::Result;
use crate::service::core::background::every;
use crate::store::{self, Racer};

const LOOK: Duration = Duration::from_millis(40);
const CLOCK: Duration = Duration::from_millis(100);
const ROLL_CALL: Duration = Duration::from_secs(2);

impl Service {
    /// Never returns.
    pub(in crate::service) async fn watch_races(&self) {
        tokio::join!(
            every(LOOK, "following races", async || self.fetch_news().await),
            every(CLOCK, "timing races", async || {
                let mut rooms = self.rooms.in_use();
                rooms.retain(|news| news.scene.is_due(now()));
                let due = Vec::from_iter(rooms.iter().map(|news| news.mark().race_id));
                self.wake_races(&due).await
            }),
            every(ROLL_CALL, "checking races' listeners", async || {
                let ended = self.store.ended_logins(&self.listeners.logins()).await?;
                self.listeners.end_those_of(&ended);
                self.notice_deletions().await
            }),
        );
    }

    /// One query finds the races that have moved, and two more find what is new in them all.
    async fn fetch_news(&self) -> Result<()> {
        let rooms = self.rooms.in_use().into_iter();
        let known: HashMap<_, _> = rooms.map(|news| (news.mark().race_id, news)).collect();
        let marks = Vec::from_iter(known.values().map(|news| news.mark()));
        let moved = self.store.races_beyond(&marks).await?;
        let marks = Vec::from_iter(moved.iter().map(|race| known[&race.id].mark()));
        let (events, answerers) = tokio::try_join!(
            self.store.race_events_beyond(&marks),
            self.store.racers_beyond(&marks),
        )?;
        let pass_on = |race: store::Race| self.pass_on(&known[&race.id], race, &events, &answerers);
        let passed = join_all(moved.into_iter().map(pass_on)).await;
        passed.into_iter().collect()
    }

    /// `events` and `answerers` may hold other races' too.
    async fn pass_on(
        &self,
        known: &News,
        race: store::Race,
        events: &[store::RaceEvent],
        answerers: &[Racer],
    ) -> Result<()> {
        let is_its = |event: &&store::RaceEvent| event.race_id == race.id;
        let events = Vec::from_iter(events.iter().filter(is_its).cloned());
        let scene = match events.iter().all(|event| event.kind == Happening::Answered) {
            true => known.scene.after_answers(race, answerers),
            false => self.scene(race).await?,
        };
        self.rooms.tell(known.followed_by(scene, &events));
        Ok(())
    }

    /// A race that is deleted, or a racer who is erased, leaves no event.
    async fn notice_deletions(&self) -> Result<()> {
        let rooms = self.rooms.in_use();
        let ids = Vec::from_iter(rooms.iter().map(|news| news.mark().race_id));
        let headcounts = self.store.headcounts(&ids).await?;
        for (id, known) in ids.into_iter().zip(rooms) {
            match headcounts.get(&id) {
                None => self.rooms.close(id),
                Some(&racers) if (racers as usize) < known.scene.everyone().len() => {
                    self.rooms.tell(self.read_news(id).await?);
                }
                Some(_) => {}
            }
        }
        Ok(())
    }
}
