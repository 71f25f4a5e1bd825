//! The races that someone is following through this replica, each with its latest news.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::watch;

use super::news::News;
use crate::model::RaceId;

/// A room with no stream is kept this long for those who poll.
const LINGER: Duration = Duration::from_secs(10);

pub(super) type Feed = watch::Receiver<Arc<News>>;

#[derive(Default)]
pub struct Rooms(Mutex<HashMap<RaceId, Room>>);

struct Room {
    news: watch::Sender<Arc<News>>,
    entered_at: Instant,
}

impl Rooms {
    fn lock(&self) -> MutexGuard<'_, HashMap<RaceId, Room>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn enter(&self, id: RaceId) -> Option<Feed> {
        let mut rooms = self.lock();
        let room = rooms.get_mut(&id)?;
        room.entered_at = Instant::now();
        Some(room.news.subscribe())
    }

    /// Opens the room if need be. Older news than it has already is ignored.
    pub(super) fn tell(&self, news: News) -> Feed {
        let news = Arc::new(news);
        let mut rooms = self.lock();
        let room = rooms.entry(news.mark().race_id).or_insert_with(|| Room {
            news: watch::Sender::new(news.clone()),
            entered_at: Instant::now(),
        });
        room.news.send_if_modified(|known| {
            let is_news = news.mark().event >= known.mark().event;
            if is_news {
                *known = news;
            }
            is_news
        });
        room.news.subscribe()
    }

    /// Its streams end.
    pub(super) fn close(&self, id: RaceId) {
        self.lock().remove(&id);
    }

    /// The latest news of each room that is in use. The others are closed.
    pub(super) fn in_use(&self) -> Vec<Arc<News>> {
        let mut rooms = self.lock();
        rooms
            .retain(|_, room| room.news.receiver_count() > 0 || room.entered_at.elapsed() < LINGER);
        let latest = |room: &Room| room.news.borrow().clone();
        rooms.values().map(latest).collect()
    }
}
