//! One viewer's events, by polling or as a stream.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use tokio::time::{Instant, sleep_until};
use utoipa::ToSchema;

use super::listeners::Place;
use super::news::{News, RaceEvent};
use super::rooms::Feed;
use crate::model::{RaceId, now};
use crate::service::Service;
use crate::service::core::{Caller, Credential, Result};
use crate::service::races::access::Viewer;

pub const HEARTBEAT: Duration = Duration::from_secs(10);
/// An API key doesn't expire, so its streams last as long as an access token's.
const LONGEST_STREAM: Duration = Duration::from_secs(3600);

#[derive(Serialize, ToSchema)]
pub struct RaceUpdates {
    /// Oldest first.
    items: Vec<RaceEvent>,
    /// Pass it as `after` next time.
    last_event: u32,
}

pub enum Heard {
    Events(Vec<RaceEvent>),
    Heartbeat,
}

pub struct Listener {
    service: Arc<Service>,
    caller: Caller,
    viewer: Viewer,
    feed: Feed,
    place: Place,
    heard: Option<u32>,
    heartbeat_at: Instant,
    ends_at: Instant,
}

impl Listener {
    fn latest(&mut self) -> Arc<News> {
        self.feed.borrow_and_update().clone()
    }

    /// Whether the race is over, and they have been told so.
    pub fn has_heard_all(&self) -> bool {
        let news = self.feed.borrow();
        news.scene.is_over() && self.heard == Some(news.mark().event)
    }

    /// Gives nothing when the stream should end. Opening another then tells the client why.
    pub async fn next(&mut self) -> Option<Heard> {
        while !self.has_heard_all() {
            let has_news = tokio::select! {
                biased;
                _ = &mut self.place.ended => return None,
                () = sleep_until(self.ends_at) => return None,
                () = sleep_until(self.heartbeat_at) => false,
                changed = self.feed.changed() => changed.is_ok().then_some(true)?,
            };
            let news = self.latest();
            self.viewer.require_place_in(&news.scene).ok()?;
            if !has_news {
                self.heartbeat_at = Instant::now() + HEARTBEAT;
                self.feed.mark_changed();
                // Unboxed, its queries would add 17 KB to every stream for as long as it is open.
                let is_allowed = Box::pin(self.is_still_allowed(&news)).await;
                return is_allowed.then_some(Heard::Heartbeat);
            }
            let events = news.since(self.heard, self.viewer);
            if !events.is_empty() {
                self.heard = Some(news.mark().event);
                return Some(Heard::Events(events));
            }
        }
        None
    }

    /// A host can lose their class, their role or their key. An outage is no reason to stop.
    async fn is_still_allowed(&self, news: &News) -> bool {
        if !self.viewer.is_host {
            return true;
        }
        let store = &self.service.store;
        let check = async {
            let caller = match self.caller.credential {
                Credential::Login(id) => store.login(id).await?.map(Caller::from),
                Credential::ApiKey { id, .. } => {
                    store.api_key(id).await?.map(|_| self.caller.clone())
                }
            };
            match caller {
                Some(caller) => self.service.hosts(&caller, &news.scene.race).await,
                None => Ok(false),
            }
        };
        check.await.unwrap_or(true)
    }
}

impl Service {
    pub async fn race_updates(
        &self,
        caller: &Caller,
        id: RaceId,
        heard: Option<u32>,
    ) -> Result<RaceUpdates> {
        let (feed, viewer) = self.follow(caller, id, heard).await?;
        let news = feed.borrow().clone();
        Ok(RaceUpdates {
            items: news.since(heard, viewer),
            last_event: news.mark().event,
        })
    }

    pub async fn listen(
        self: Arc<Self>,
        caller: &Caller,
        id: RaceId,
        heard: Option<u32>,
    ) -> Result<Listener> {
        let (mut feed, viewer) = self.follow(caller, id, heard).await?;
        let place = self.listeners.admit(caller, id, self.config.rate_limit)?;
        // A client takes silence at the start for a proxy that holds the stream back.
        let has_news = heard != Some(feed.borrow().mark().event);
        feed.mark_changed();
        let token_life = caller.expires_at.map(|at| (at - now()).to_std());
        Ok(Listener {
            service: self,
            caller: caller.clone(),
            viewer,
            feed,
            place,
            heard,
            heartbeat_at: Instant::now() + if has_news { HEARTBEAT } else { Duration::ZERO },
            ends_at: Instant::now()
                + token_life.map_or(LONGEST_STREAM, |it| it.unwrap_or_default()),
        })
    }

    /// The race's room, if the caller may see it. It is read afresh only if it isn't open, or if
    /// the caller may know of something that it doesn't yet: a later event, or their own joining.
    async fn follow(
        &self,
        caller: &Caller,
        id: RaceId,
        heard: Option<u32>,
    ) -> Result<(Feed, Viewer)> {
        // A whole class arrives at once, and one reading serves them all.
        let _turn = self.turns.take(id).await;
        if let Some(feed) = self.rooms.enter(id) {
            let news = feed.borrow().clone();
            let viewer = self.viewer(caller, &news.scene.race).await?;
            if heard <= Some(news.mark().event) && viewer.require_place_in(&news.scene).is_ok() {
                return Ok((feed, viewer));
            }
        }
        let news = self.read_news(id).await?;
        let viewer = self.viewer(caller, &news.scene.race).await?;
        viewer.require_place_in(&news.scene)?;
        Ok((self.rooms.tell(news), viewer))
    }
}
