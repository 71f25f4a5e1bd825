//! Each race's numbered events, and reading what is new in many races at once.

use crate::games::race::Happening;
use crate::model::{RaceId, Time};
use crate::store::Store;
use crate::store::engine::{Db, Record, Result, Sql, TableRow, record, sql};

const MARKS_AT_ONCE: usize = 128;

record! {
    pub struct RaceEvent in "race_events" {
        pub race_id: RaceId,
        /// From 1, with no gaps.
        pub number: u32,
        pub kind: Happening,
        pub created_at: Time,
    }
}

/// How far a race has been read.
#[derive(Clone, Copy)]
pub struct Mark {
    pub race_id: RaceId,
    pub event: u32,
}

/// The rows that meet `condition`, whose placeholders take a mark, for any of the marks.
pub(super) async fn beyond<T: Record>(
    db: &Db,
    query: Sql,
    condition: &'static str,
    marks: &[Mark],
) -> Result<Vec<T>> {
    let mut found = Vec::new();
    for some in marks.chunks(MARKS_AT_ONCE) {
        // Repeating some keeps the prepared statements few.
        let padded = some.iter().cycle().take(some.len().next_power_of_two());
        let conditions = padded
            .map(|mark| Sql::new(condition, vec![mark.race_id.into(), mark.event.into()]))
            .reduce(|all, next| all.then(sql!("OR")).then(next));
        let conditions = conditions.expect("no chunk is empty");
        found.extend(db.all(query.clone().then(conditions)).await?);
    }
    Ok(found)
}

impl Store {
    /// In order of number.
    pub async fn race_events_beyond(&self, marks: &[Mark]) -> Result<Vec<RaceEvent>> {
        let query = RaceEvent::select(sql!("WHERE"));
        let condition = "(race_id = ? AND number > ?)";
        let mut events: Vec<RaceEvent> = beyond(&self.db, query, condition, marks).await?;
        events.sort_by_key(|event| event.number);
        Ok(events)
    }
}
