//! Running counts, kept in the transaction of each answer and each ending, so that no report scans history.
//!
//! Each count is kept for the user's own eyes (the scope is their id), and again for each class that may see the game.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::games::Status;
use crate::store::{Change, Result, SessionRecord, Store};
use crate::store::engine::change::Bulk;
use crate::store::engine::value::{Time, record, sql, stored_as_word, values};

/// A longer answer means that the child was away, so it counts as this long.
const LONGEST_MILLIS: i64 = 120_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TallyKind {
    Skill,
    Fact,
}

stored_as_word!(TallyKind);

record! {
    #[derive(Clone)]
    pub struct Tally {
        pub topic: String,
        pub tries: u32,
        pub correct: u32,
        /// The sum of 1000 × ln(milliseconds).
        pub log_millis: i64,
    }
}

impl Tally {
    pub fn accuracy(&self) -> f64 {
        (1000.0 * f64::from(self.correct) / f64::from(self.tries)).round() / 1000.0
    }

    /// The geometric mean, which one slow answer barely moves.
    pub fn typical_seconds(&self) -> f64 {
        ((self.log_millis as f64 / 1000.0 / f64::from(self.tries)).exp() / 10.0).round() / 100.0
    }
}

record! {
    #[derive(Default)]
    pub struct GameTotals {
        pub game: String,
        pub played: u32,
        pub finished: u32,
        pub points: i64,
        pub perfect_lines: u32,
        /// The time spent on finished games.
        pub millis: i64,
        pub best_score: Option<i64>,
        pub best_millis: Option<i64>,
    }
}

static TALLIES: Bulk = Bulk {
    table: "tallies",
    columns: &["user_id", "scope_id", "kind", "topic", "tries", "correct", "log_millis", "recent", "last_at"],
    // `recent` holds the last ten results, one bit each.
    merge: Some(
        "tries = tries + 1, correct = correct + excluded.correct, log_millis = log_millis + excluded.log_millis, \
         recent = (recent * 2 + excluded.recent) % 1024, last_at = excluded.last_at",
    ),
};

static TOTALS: Bulk = Bulk {
    table: "totals",
    columns: &[
        "user_id",
        "scope_id",
        "game",
        "played",
        "finished",
        "points",
        "perfect_lines",
        "millis",
        "best_score",
        "best_millis",
    ],
    merge: Some(
        "played = played + 1, finished = finished + excluded.finished, points = points + excluded.points, \
         perfect_lines = perfect_lines + excluded.perfect_lines, millis = millis + excluded.millis, \
         best_score = CASE WHEN excluded.best_score > best_score THEN excluded.best_score ELSE best_score END, \
         best_millis = CASE WHEN best_millis IS NULL OR excluded.best_millis < best_millis THEN excluded.best_millis ELSE best_millis END",
    ),
};

static MISTAKES: Bulk =
    Bulk { table: "mistakes", columns: &["class_id", "code", "session_id", "version", "user_id"], merge: None };

impl Store {
    pub async fn tallies(&self, user_id: Uuid, kind: TallyKind) -> Result<Vec<Tally>> {
        let text =
            "SELECT topic, tries, correct, log_millis FROM tallies WHERE user_id = ? AND scope_id = ? AND kind = ?";
        self.db.all(sql!(text, user_id, user_id, kind)).await
    }

    /// The points from ended and open games alike, read at one instant.
    pub async fn points_so_far(&self, user_id: Uuid, game: &str) -> Result<i64> {
        let text = "SELECT COALESCE((SELECT points FROM totals WHERE user_id = ? AND scope_id = ? AND game = ?), 0) + \
                    (SELECT COALESCE(SUM(score), 0) FROM sessions WHERE user_id = ? AND status = ? AND game = ?)";
        let points = self.db.one(sql!(text, user_id, user_id, game, user_id, Status::Active, game)).await?;
        Ok(points.map_or(0, |(points,)| points))
    }

    pub async fn totals(&self, user_id: Uuid) -> Result<Vec<GameTotals>> {
        let text = "SELECT game, played, finished, points, perfect_lines, millis, best_score, best_millis FROM totals \
                    WHERE user_id = ? AND scope_id = ?";
        self.db.all(sql!(text, user_id, user_id)).await
    }
}

fn scopes(session: &SessionRecord) -> impl Iterator<Item = Uuid> {
    [session.user_id].into_iter().chain(session.class_ids.iter().copied())
}

impl Change {
    pub fn tally(
        &mut self,
        session: &SessionRecord,
        kind: TallyKind,
        topic: &str,
        correct: bool,
        millis: i64,
        now: Time,
    ) {
        let log_millis = (1000.0 * (millis.clamp(1, LONGEST_MILLIS) as f64).ln()).round() as i64;
        for scope in scopes(session) {
            self.put(&TALLIES, values![session.user_id, scope, kind, topic, 1_i64, correct, log_millis, correct, now]);
        }
    }

    pub fn note_mistake(&mut self, session: &SessionRecord, code: &str) {
        for &class_id in &session.class_ids {
            self.put(&MISTAKES, values![class_id, code, session.id, session.play.standing().version, session.user_id]);
        }
    }

    pub fn count_ended_game(&mut self, session: &SessionRecord) {
        let (play, standing) = (&session.play, session.play.standing());
        let finished = matches!(standing.status, Status::Won | Status::Completed);
        let millis =
            standing.finished_at.filter(|_| finished).map(|end| (end - standing.started_at).num_milliseconds().max(0));
        let (score, lines) = (standing.score, play.figures().perfect_lines.unwrap_or(0));
        for scope in scopes(session) {
            self.put(
                &TOTALS,
                values![
                    session.user_id,
                    scope,
                    play.game(),
                    1_i64,
                    finished,
                    score,
                    lines,
                    millis.unwrap_or(0),
                    score,
                    millis
                ],
            );
        }
    }
}
