//! Gives the events that changes have written their places in the feed, and their outside ids.

mod event;
mod grades;

use std::collections::HashMap;

pub use self::event::{Event, EventData};
use crate::model::{EventId, EventKind, Id, SchoolId, now};
use crate::service::Service;
use crate::service::core::{Error, Result, until_settled};
use crate::store::{self, Change, NewEvent, School};

const AT_ONCE: usize = 256;
/// Enough for the largest class list. A district's import is left to the background work.
const BATCHES_FOR_A_READER: usize = 4;

impl Service {
    /// So that a reader sees what was done just before they asked. If it fails, the background work
    /// publishes those events later.
    pub(in crate::service) async fn catch_up_with_events(&self) {
        for _ in 0..BATCHES_FOR_A_READER {
            if !matches!(self.publish_events().await, Ok(true)) {
                return;
            }
        }
    }

    /// Publishes one batch, and returns whether more may be waiting.
    pub(in crate::service) async fn publish_events(&self) -> Result<bool> {
        let _turn = self.publishing.lock().await;
        until_settled(async || {
            let written = self.store.new_events(AT_ONCE as i64).await?;
            if !written.is_empty() {
                self.store.commit(self.publishing(&written).await?).await?;
            }
            Ok(written.len() == AT_ONCE)
        })
        .await
    }

    async fn publishing(&self, written: &[NewEvent]) -> Result<Change> {
        // Read before the grades, so that an older view of one can't be published after a newer.
        let last_place = self.store.last_place().await?;
        let mut change = Change::default();
        let mut grades = self.changed_grades(&mut change, written).await?;
        let mut schools = HashMap::new();
        let mut events = Vec::new();
        // Places follow the clock, so a database that is restored gives out none a second time.
        let mut place = (last_place + 1).max(now().timestamp_millis() * 1000);
        for event in written {
            let told = match event.kind {
                EventKind::GradeChanged => grades.remove(&event.id).unwrap_or_default(),
                _ => vec![EventData::of(event)?],
            };
            for mut data in told {
                let Some(school) = self.school_among(&mut schools, data.school_id).await? else {
                    continue;
                };
                data.school_external_id = school.external_id;
                place += 1;
                events.push(store::Event {
                    place,
                    id: EventId::new(),
                    kind: event.kind,
                    school_id: school.id,
                    district_id: school.district_id,
                    user_id: data.user_id,
                    data: serde_json::to_string(&data).map_err(Error::internal)?,
                    created_at: event.created_at,
                });
            }
        }
        change.publish(events);
        change.move_last_place(last_place, place);
        change.take_new_events(written);
        Ok(change)
    }

    /// Reads each school once.
    async fn school_among(
        &self,
        read: &mut HashMap<SchoolId, Option<School>>,
        id: Option<SchoolId>,
    ) -> Result<Option<School>> {
        let Some(id) = id else { return Ok(None) };
        if let Some(school) = read.get(&id) {
            return Ok(school.clone());
        }
        let school = self.store.school(id).await?;
        read.insert(id, school.clone());
        Ok(school)
    }
}
