//! Races.

use super::events::{Mark, RaceEvent, beyond};
use crate::games::Play;
use crate::games::race::{Course, Happening};
use crate::model::{ClassId, RaceId, SchoolId, Schools, Time, UserId};
use crate::store::Store;
use crate::store::engine::{Change, Page, Result, Sql, TableRow, record, sql};
use crate::store::play::formats::STATE;

const WAKE_AT_ONCE: i64 = 200;

record! {
    pub struct Race in "races" {
        pub id: RaceId,
        pub school_id: SchoolId,
        /// Absent if anyone with the code may join.
        pub class_id: Option<ClassId>,
        /// Absent once they have been erased.
        pub host_id: Option<UserId>,
        pub code: String,
        pub title: String,
        pub game: String,
        pub is_locked: bool,
        pub course: Course,
        pub revision: i64,
        pub last_event: u32,
        /// When it may have to move on by itself.
        pub wake_at: Option<Time>,
        pub created_at: Time,
    }
}

/// Whose races to list.
pub enum Hosts {
    /// The open ones that they made, and those of the classes that they teach.
    Teacher(UserId),
    Class(ClassId),
    Schools(Schools),
}

/// Leaves out the races of a class that is being deleted.
fn races_where(condition: Sql) -> Sql {
    let lasting = sql!("LEFT JOIN classes c ON c.id = t.class_id WHERE c.deleted_at IS NULL AND");
    Race::select(lasting).then(condition)
}

impl Store {
    pub async fn race(&self, id: RaceId) -> Result<Option<Race>> {
        self.db.one(races_where(sql!("t.id = ?", id))).await
    }

    pub async fn race_with_code(&self, code: &str) -> Result<Option<Race>> {
        self.db.one(races_where(sql!("t.code = ?", code))).await
    }

    /// Newest first.
    pub async fn races(&self, hosts: Hosts, page: &Page<RaceId>) -> Result<Vec<Race>> {
        let whose = match hosts {
            Hosts::Teacher(id) => sql!(
                "t.id IN (SELECT id FROM (\
                   SELECT id FROM races WHERE host_id = ? AND class_id IS NULL \
                   UNION ALL SELECT r.id FROM members m JOIN races r ON r.class_id = m.class_id \
                   WHERE m.user_id = ? AND m.role = 'teacher') theirs)",
                id,
                id
            ),
            Hosts::Class(id) => sql!("t.class_id = ?", id),
            Hosts::Schools(schools) => sql!("t.school_id").then(Sql::among(schools)),
        };
        let query = races_where(whose).page("AND t.id < ?", "ORDER BY t.id DESC", page);
        self.db.all(query).await
    }

    /// Oldest first.
    pub async fn races_made_by(&self, host_id: UserId) -> Result<Vec<Race>> {
        let theirs = sql!("t.host_id = ? ORDER BY t.id", host_id);
        self.db.all(races_where(theirs)).await
    }

    /// The unfinished races that a player is in, or could join as one of their class. Newest first.
    pub async fn races_open_to(&self, user_id: UserId, page: &Page<RaceId>) -> Result<Vec<Race>> {
        let theirs = sql!(
            "t.wake_at IS NOT NULL AND t.id IN (SELECT race_id FROM (\
               SELECT race_id FROM racers WHERE user_id = ? \
               UNION ALL SELECT r.id FROM members m JOIN races r ON r.class_id = m.class_id \
               JOIN classes k ON k.id = m.class_id AND k.archived_at IS NULL \
               WHERE m.user_id = ? AND m.role = 'pupil' AND r.is_locked = 0) theirs) \
             AND t.id NOT IN (SELECT race_id FROM racers WHERE user_id = ? AND is_removed = 1)",
            user_id,
            user_id,
            user_id
        );
        let query = races_where(theirs).page("AND t.id < ?", "ORDER BY t.id DESC", page);
        self.db.all(query).await
    }

    /// The game that each racer gets a copy of.
    pub async fn race_game(&self, id: RaceId) -> Result<Option<Play>> {
        let query = sql!("SELECT state FROM race_games WHERE race_id = ?", id);
        let state: Option<String> = self.db.value(query).await?;
        state.map(|state| STATE.unpack(&state)).transpose()
    }

    /// Those that have had an event since their mark.
    pub async fn races_beyond(&self, marks: &[Mark]) -> Result<Vec<Race>> {
        let query = Race::select(sql!("WHERE"));
        beyond(&self.db, query, "(id = ? AND last_event > ?)", marks).await
    }

    pub async fn races_to_wake(&self, now: Time) -> Result<Vec<RaceId>> {
        let query = sql!(
            "SELECT id FROM races WHERE wake_at <= ? LIMIT ?",
            now,
            WAKE_AT_ONCE
        );
        self.db.column(query).await
    }
}

impl Change {
    pub fn add_race(&mut self, race: &Race, game: &Play) {
        self.run(race.insert());
        self.run(sql!(
            "INSERT INTO race_games (race_id, state) VALUES (?, ?)",
            race.id,
            STATE.pack(game)
        ));
    }

    /// Saves it, and tells of what happened. It is a conflict if anything else has happened since
    /// it was read, even an answer.
    pub fn revise_race(&mut self, race: &mut Race, happened: &[Happening], now: Time) {
        self.revised_race = Some(race.id);
        let read_at = race.last_event;
        for &kind in happened {
            race.last_event += 1;
            self.put(RaceEvent {
                race_id: race.id,
                number: race.last_event,
                kind,
                created_at: now,
            });
        }
        race.revision += i64::from(!happened.is_empty());
        race.wake_at = race.course.due_at();
        self.require(sql!(
            "UPDATE races SET title = ?, is_locked = ?, course = ?, revision = ?, last_event = ?, \
               wake_at = ? \
             WHERE id = ? AND last_event = ?",
            &race.title,
            race.is_locked,
            race.course,
            race.revision,
            race.last_event,
            race.wake_at,
            race.id,
            read_at
        ));
    }

    pub fn delete_race(&mut self, race: &Race) {
        self.is_bulky = true;
        self.require(sql!(
            "DELETE FROM races WHERE id = ? AND last_event = ?",
            race.id,
            race.last_event
        ));
    }
}
