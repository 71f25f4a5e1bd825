//! Attempts at assignments. A grade is worked out when it is read, so none is kept but that of a
//! whole game.

use super::assignments::Whose;
use crate::games::Status;
use crate::model::{AssignmentId, SessionId, Time, UserId};
use crate::store::Store;
use crate::store::engine::{Change, Result, record, sql};
use crate::store::play::sessions::SessionRecord;

record! {
    pub struct Attempt {
        pub assignment_id: AssignmentId,
        pub user_id: UserId,
        pub number: u32,
        pub session_id: SessionId,
        pub started_at: Time,
        pub status: Status,
        pub finished_at: Option<Time>,
        /// What the whole game earned, once it has ended.
        hundredths: Option<u32>,
    }
}

impl Attempt {
    pub fn whole_grade(&self) -> Option<f64> {
        Some(f64::from(self.hundredths?) / 100.0)
    }
}

record! {
    struct NewAttempt in "attempts" {
        assignment_id: AssignmentId,
        user_id: UserId,
        number: u32,
        session_id: SessionId,
        grade: u32,
        started_at: Time,
    }
}

/// Release 1 also settled an attempt at its due time, with the grade of only part of the game.
const ATTEMPTS: &str = "\
    SELECT t.assignment_id, t.user_id, t.number, t.session_id, t.started_at, s.status, \
      s.finished_at, CASE WHEN t.settled_at = s.finished_at THEN t.grade END hundredths \
    FROM attempts t \
    JOIN sessions s ON s.id = t.session_id";

impl Store {
    pub async fn attempts(&self, ids: &[AssignmentId], whose: Whose) -> Result<Vec<Attempt>> {
        let query = sql!(ATTEMPTS)
            .then(whose.where_clause())
            .then(sql!("t.assignment_id IN"));
        self.db.all_among(query, ids).await
    }
}

impl Change {
    /// Two starts at once ask for the same number, and only one gets it.
    pub fn add_attempt(&mut self, assignment_id: AssignmentId, number: u32, game: &SessionRecord) {
        self.put(NewAttempt {
            assignment_id,
            user_id: game.user_id,
            number,
            session_id: game.id,
            grade: 0,
            started_at: game.play.standing().started_at,
        });
    }

    /// Keeps an ended game's grade, which spares reading its turns unless some were late.
    pub fn end_attempt(&mut self, session: &SessionRecord) {
        let hundredths = (session.play.grade().unwrap_or(0.0) * 100.0).round() as i64;
        self.run(sql!(
            "UPDATE attempts SET grade = ?, settled_at = ? WHERE session_id = ?",
            hundredths,
            session.play.standing().finished_at,
            session.id
        ));
    }
}
