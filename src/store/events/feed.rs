//! Published events. Each batch moves one shared counter, so batches commit one after another and a
//! reader never sees a place before all those below it.

use std::collections::HashMap;

use crate::model::{
    AssignmentId, DistrictId, EventId, EventKind, RealmId, SchoolId, Schools, Time, UserId,
};
use crate::store::Store;
use crate::store::engine::{Change, Result, Sql, StoreError, TableRow, record, sql};

const EXPIRE_AT_ONCE: i64 = 500;

record! {
    pub struct Event in "events" {
        pub place: i64,
        pub id: EventId,
        pub kind: EventKind,
        pub school_id: SchoolId,
        pub district_id: Option<DistrictId>,
        pub user_id: Option<UserId>,
        /// A JSON object.
        pub data: String,
        pub created_at: Time,
    }
}

const NEW_RESULT: &str = "result = excluded.result";

record! {
    pub struct AnnouncedGrade in "announced_grades" merging NEW_RESULT {
        pub assignment_id: AssignmentId,
        pub user_id: UserId,
        /// The grade and status in short, or nothing if there was no result.
        pub result: String,
    }
}

const LATER_PLACES: &str = "\
    last_place = CASE WHEN last_place < excluded.last_place \
      THEN excluded.last_place ELSE last_place END, \
    expired_place = CASE WHEN expired_place < excluded.expired_place \
      THEN excluded.expired_place ELSE expired_place END";

record! {
    struct Feed in "feeds" merging LATER_PLACES {
        realm_id: RealmId,
        last_place: i64,
        expired_place: i64,
    }
}

/// The last place among these events in each feed that has any.
fn last_places<'a>(in_order: impl Iterator<Item = &'a Event>) -> HashMap<RealmId, i64> {
    let mut places = HashMap::new();
    for event in in_order {
        places.insert(event.school_id.into(), event.place);
        places.extend(event.district_id.map(|id| (id.into(), event.place)));
    }
    places
}

/// Part of one feed.
pub struct Stretch {
    pub events: Vec<Event>,
    /// Where to go on from. It passes over events of the kinds that weren't wanted.
    pub place: i64,
    pub has_more: bool,
}

fn feed_of(schools: Schools) -> Sql {
    match schools {
        Schools::One(id) => sql!("WHERE school_id = ?", id),
        Schools::OfDistrict(id) => sql!("WHERE district_id = ?", id),
    }
}

impl Store {
    /// The last place that has been given out.
    pub async fn last_place(&self) -> Result<i64> {
        let last = self.setting("last_event", "0").await?;
        let unreadable = |_| StoreError::Corrupt("the last event's place".into());
        last.parse().map_err(unreadable)
    }

    /// No `kinds` means all of them.
    pub async fn events_after(
        &self,
        schools: Schools,
        place: i64,
        kinds: &[EventKind],
        limit: usize,
    ) -> Result<Stretch> {
        let mut query = Event::select(feed_of(schools)).then(sql!("AND place > ?", place));
        if !kinds.is_empty() {
            // The feed's last event comes too, whatever its kind, to show how far was looked.
            query = query
                .then(sql!("AND (kind IN"))
                .then(Sql::list(kinds.iter().copied()))
                .then(sql!("OR place = (SELECT MAX(place) FROM events"))
                .then(feed_of(schools))
                .then(sql!("))"));
        }
        let query = query.then(sql!("ORDER BY place LIMIT ?", limit as i64 + 1));
        let mut events: Vec<Event> = self.db.all(query).await?;
        let end = events.last().map_or(place, |last| last.place);
        events.retain(|event| kinds.is_empty() || kinds.contains(&event.kind));
        let has_more = events.len() > limit;
        events.truncate(limit);
        let last_shown = events.last().filter(|_| has_more);
        Ok(Stretch {
            place: last_shown.map_or(end, |last| last.place),
            events,
            has_more,
        })
    }

    pub async fn event(&self, schools: Schools, id: EventId) -> Result<Option<Event>> {
        let query = Event::select(feed_of(schools)).then(sql!("AND id = ?", id));
        self.db.one(query).await
    }

    pub async fn first_place_since(&self, schools: Schools, since: Time) -> Result<Option<i64>> {
        let query = sql!("SELECT place FROM events")
            .then(feed_of(schools))
            .then(sql!("AND created_at >= ? ORDER BY place LIMIT 1", since));
        self.db.value(query).await
    }

    pub async fn events_about(&self, user_id: UserId) -> Result<Vec<Event>> {
        let query = Event::select(sql!("WHERE user_id = ? ORDER BY place", user_id));
        self.db.all(query).await
    }

    /// A reader who is before this place has lost events.
    pub async fn last_expired_place(&self, schools: Schools) -> Result<i64> {
        let query = sql!(
            "SELECT expired_place FROM feeds WHERE realm_id = ?",
            RealmId::from(schools)
        );
        Ok(self.db.value(query).await?.unwrap_or(0))
    }

    pub async fn announced_grades(&self, id: AssignmentId) -> Result<Vec<AnnouncedGrade>> {
        let query = AnnouncedGrade::select(sql!("WHERE assignment_id = ?", id));
        self.db.all(query).await
    }

    pub async fn expire_events(&self, before: Time) -> Result<()> {
        loop {
            let oldest = Event::select(sql!("ORDER BY place LIMIT ?", EXPIRE_AT_ONCE));
            let oldest: Vec<Event> = self.db.all(oldest).await?;
            let places = last_places(oldest.iter().take_while(|event| event.created_at < before));
            let Some(&last) = places.values().max() else {
                return Ok(());
            };
            let mut change = Change::default();
            change.run(sql!("DELETE FROM events WHERE place <= ?", last));
            for (realm_id, place) in places {
                change.put(Feed {
                    realm_id,
                    last_place: place,
                    expired_place: place,
                });
            }
            self.commit(change).await?;
        }
    }
}

impl Change {
    /// It is a conflict if another batch has been published since `from` was the last place.
    pub fn move_last_place(&mut self, from: i64, to: i64) {
        self.require(sql!(
            "UPDATE settings SET value = ? WHERE name = 'last_event' AND value = ?",
            to.to_string(),
            from.to_string()
        ));
    }

    pub fn publish(&mut self, events: Vec<Event>) {
        for (realm_id, last_place) in last_places(events.iter()) {
            self.put(Feed {
                realm_id,
                last_place,
                expired_place: 0,
            });
        }
        events.into_iter().for_each(|event| self.put(event));
    }

    pub fn remember_announced(&mut self, grade: AnnouncedGrade) {
        self.put(grade);
    }
}
