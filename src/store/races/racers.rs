//! Who is in each race, and how they are doing.

use std::collections::HashMap;

use super::events::{Mark, beyond};
use super::records::Race;
use crate::games::race::{Happening, Score};
use crate::model::{RaceId, RacerId, SessionId, Time, UserId};
use crate::store::Store;
use crate::store::engine::{Change, LONGEST_LIST, RaceStep, Result, Sql, TableRow, record, sql};
use crate::store::play::turns::LoggedTurn;

record! {
    pub struct Racer in "racers" {
        pub id: RacerId,
        pub race_id: RaceId,
        pub user_id: UserId,
        pub session_id: SessionId,
        pub nickname: String,
        pub answered: u32,
        pub correct: u32,
        pub millis: i64,
        /// The question that they answered last.
        pub reached: u32,
        /// The race's last event once that answer was saved.
        pub answered_in: u32,
        pub is_removed: bool,
        pub joined_at: Time,
    }
}

record! {
    struct Headcount {
        id: RaceId,
        racers: u32,
    }
}

impl Racer {
    pub fn score(&self) -> Score {
        Score {
            correct: self.correct,
            millis: self.millis,
        }
    }
}

impl Store {
    pub async fn racers(&self, race_id: RaceId) -> Result<Vec<Racer>> {
        let query = Racer::select(sql!("WHERE race_id = ?", race_id));
        self.db.all(query).await
    }

    pub async fn racer(&self, race_id: RaceId, user_id: UserId) -> Result<Option<Racer>> {
        let whose = sql!("WHERE user_id = ? AND race_id = ?", user_id, race_id);
        self.db.one(Racer::select(whose)).await
    }

    /// Oldest first.
    pub async fn racers_of_user(&self, user_id: UserId) -> Result<Vec<Racer>> {
        let query = Racer::select(sql!("WHERE user_id = ? ORDER BY id", user_id));
        self.db.all(query).await
    }

    /// The race of each of these sessions that is played in one.
    pub async fn races_of_sessions(&self, ids: &[SessionId]) -> Result<HashMap<SessionId, RaceId>> {
        let query = Racer::select(sql!("WHERE session_id IN"));
        let racers: Vec<Racer> = self.db.all_among(query, ids).await?;
        Ok(racers
            .iter()
            .map(|it| (it.session_id, it.race_id))
            .collect())
    }

    /// Those who have answered since their race's mark.
    pub async fn racers_beyond(&self, marks: &[Mark]) -> Result<Vec<Racer>> {
        let query = Racer::select(sql!("WHERE"));
        beyond(&self.db, query, "(race_id = ? AND answered_in > ?)", marks).await
    }

    /// How many racers each has, counting those who were removed. A deleted race is left out.
    pub async fn headcounts(&self, ids: &[RaceId]) -> Result<HashMap<RaceId, u32>> {
        let query = sql!(
            "SELECT r.id, (SELECT COUNT(*) FROM racers WHERE race_id = r.id) racers \
             FROM races r WHERE r.id IN"
        );
        let counts: Vec<Headcount> = self.db.all_among(query, ids).await?;
        Ok(counts.iter().map(|one| (one.id, one.racers)).collect())
    }

    /// The answers to the latest question of a race at the host's pace. Every turn in a race is an
    /// answer, so a racer's count of them is their game's version.
    pub async fn latest_answers(&self, race_id: RaceId, question: u32) -> Result<Vec<LoggedTurn>> {
        let query = LoggedTurn::select(sql!(
            "JOIN racers e ON t.session_id = e.session_id AND t.version = e.answered \
             WHERE e.race_id = ? AND e.reached = ?",
            race_id,
            question
        ));
        self.db.all(query).await
    }
}

impl Change {
    /// Their session goes in the same change.
    pub fn add_racer(&mut self, race: &Race, racer: &Racer) {
        self.race_step = Some(RaceStep {
            race_id: race.id,
            revision: race.revision,
            kind: Happening::Joined,
            at: racer.joined_at,
            count: None,
        });
        self.put(racer.clone());
    }

    /// The race is revised in the same change.
    pub fn set_removed(&mut self, racer: &Racer) {
        self.require(sql!(
            "UPDATE racers SET is_removed = ? WHERE id = ?",
            racer.is_removed,
            racer.id
        ));
    }

    /// For a race that has ended. Each game finds that out when it is woken.
    pub fn wake_games_of(&mut self, racers: &[Racer], now: Time) {
        for some in racers.chunks(LONGEST_LIST) {
            let open = sql!(
                "UPDATE sessions SET wake_at = ? WHERE finished_at IS NULL AND id IN",
                now
            );
            self.run(open.then(Sql::list(some.iter().map(|racer| racer.session_id))));
        }
    }
}
