//! What a turn needs of the race that its game is in.

use chrono::TimeDelta;

use super::formats::COURSE;
use crate::games::kit::MarkedAnswer;
use crate::games::race::{Course, Gate, Happening};
use crate::locales::t;
use crate::model::{RaceId, RacerId, SessionId, Time};
use crate::store::Store;
use crate::store::engine::{
    Change, FromValue, Lookup, RaceCount, RaceStep, Result, Value, record, sql,
};

impl From<Course> for Value {
    fn from(course: Course) -> Self {
        COURSE.pack(&course).into()
    }
}

impl FromValue for Course {
    fn from_value(value: Value) -> Option<Self> {
        COURSE.unpack(&String::from_value(value)?).ok()
    }
}

record! {
    /// One game's place in a race.
    pub struct Entry {
        pub race_id: RaceId,
        pub racer_id: RacerId,
        pub is_removed: bool,
        pub millis: i64,
        pub course: Course,
        pub revision: i64,
    }
}

static ENTRIES: Lookup = Lookup {
    query: "\
        SELECT e.session_id, e.race_id, e.id racer_id, e.is_removed, e.millis, r.course, \
          r.revision \
        FROM racers e JOIN races r ON r.id = e.race_id WHERE",
    key: &["e.session_id"],
};

impl Entry {
    pub fn gate(&self, now: Time) -> Gate {
        let gate = self.course.gate(now);
        if !self.is_removed {
            return gate;
        }
        Gate {
            shown: 0,
            why_shut: t!(race_removed_you),
            ..gate
        }
    }

    /// A race ends its games itself, unless it is deleted along with its class or its host.
    pub fn surely_over_at(&self) -> Time {
        self.course.expires_at + TimeDelta::hours(1)
    }
}

impl Store {
    pub(super) async fn entry(&self, session_id: SessionId) -> Result<Option<Entry>> {
        let key = vec![session_id.into()];
        Ok(self.loader.load(&ENTRIES, key).await?.pop())
    }
}

impl Change {
    /// The game's own version keeps it from being counted twice.
    pub fn count_in_race(&mut self, entry: &Entry, answer: &MarkedAnswer, now: Time) {
        let race_id = entry.race_id;
        let millis = match answer.correct {
            true => entry.course.millis_after_right_answer(entry.millis, now),
            false => entry.millis,
        };
        self.race_step = Some(RaceStep {
            race_id,
            revision: entry.revision,
            kind: Happening::Answered,
            at: now,
            count: Some(RaceCount {
                racer_id: entry.racer_id,
                is_correct: answer.correct,
                millis,
                reached: answer.number,
            }),
        });
        if entry.course.rules.auto_advance {
            // It may have been the last answer that the race was waiting for.
            self.run(sql!(
                "UPDATE races SET wake_at = ? WHERE id = ?",
                now,
                race_id
            ));
        }
    }
}
