//! A race's latest events, and the scene that they lead up to.

use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::model::{RaceId, now};
use crate::service::Service;
use crate::service::core::{OrNotFound, Result};
use crate::service::races::access::Viewer;
use crate::service::races::scene::Scene;
use crate::service::races::view::Race;
use crate::store::{self, Mark};
use crate::text;

/// A listener who is further behind than this gets the race afresh.
pub const REPLAYED: usize = 500;

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct RaceEvent {
    /// Each race counts its events from 1, with no gaps. In a stream it is also the `id`.
    pub number: u32,
    /// `race.started`, `race.paused`, `race.resumed`, `race.updated`, `race.finished`,
    /// `question.opened`, `question.closed`, `racer.joined`, `racer.answered`, `racer.removed` or
    /// `racer.restored`. A `sync` stands for every event up to its number. More may be added.
    #[serde(rename = "type")]
    pub kind: String,
    created_at: DateTime<Utc>,
    /// The race as it now stands. Of events that are sent together, only the last has it.
    race: Option<Race>,
}

pub(in crate::service::races) struct News {
    pub scene: Scene,
    /// Oldest first.
    events: Vec<store::RaceEvent>,
}

impl News {
    /// `events` may run on past the scene, since they were read after it.
    pub fn new(scene: Scene, mut events: Vec<store::RaceEvent>) -> Self {
        events.retain(|event| event.number <= scene.race.last_event);
        events.drain(..events.len().saturating_sub(REPLAYED));
        Self { scene, events }
    }

    pub fn followed_by(&self, scene: Scene, events: &[store::RaceEvent]) -> Self {
        Self::new(scene, [&self.events, events].concat())
    }

    pub fn mark(&self) -> Mark {
        Mark {
            race_id: self.scene.race.id,
            event: self.scene.race.last_event,
        }
    }

    /// Every event after this one, unless some are no longer kept or it is none of ours.
    fn after(&self, heard: u32) -> Option<&[store::RaceEvent]> {
        let missed = self.mark().event.checked_sub(heard)? as usize;
        let events = &self.events[self.events.len().checked_sub(missed)?..];
        let is_whole = events.first().is_none_or(|first| first.number == heard + 1);
        is_whole.then_some(events)
    }

    /// What to tell a viewer who has heard up to this event, if any.
    pub fn since(&self, heard: Option<u32>, viewer: Viewer) -> Vec<RaceEvent> {
        let now = now();
        let told = |event: &store::RaceEvent| RaceEvent {
            number: event.number,
            kind: text::word(event.kind),
            created_at: event.created_at,
            race: None,
        };
        let mut events = match heard.and_then(|heard| self.after(heard)) {
            Some(missed) => missed.iter().map(told).collect(),
            None => vec![RaceEvent {
                number: self.mark().event,
                kind: "sync".into(),
                created_at: now,
                race: None,
            }],
        };
        if let Some(last) = events.last_mut() {
            last.race = Some(Race::of(&self.scene, viewer, now));
        }
        events
    }
}

impl Service {
    pub(super) async fn read_news(&self, race_id: RaceId) -> Result<News> {
        let race = self.store.race(race_id).await?.or_not_found()?;
        let event = race.last_event.saturating_sub(REPLAYED as u32);
        let events = self
            .store
            .race_events_beyond(&[Mark { race_id, event }])
            .await?;
        Ok(News::new(self.scene(race).await?, events))
    }
}
