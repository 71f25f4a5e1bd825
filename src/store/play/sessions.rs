//! Games in progress and over, their logs of turns, and free rolls.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::games::{Learner, Play, Status};
use crate::store::{Change, Page, Result, Store, StoreError};
use crate::store::engine::change::{Advance, Bulk, Start};
use crate::store::engine::value::{Time, from_json, record, sql, stored_as_word, to_json, values};

/// The format of `sessions.state` and `learners.profile`.
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u32,
    data: T,
}

fn pack(data: &impl Serialize) -> String {
    to_json(&Versioned { format: FORMAT, data })
}

pub(in crate::store) fn unpack<T: serde::de::DeserializeOwned>(json: &str) -> Result<T> {
    match from_json(json)? {
        Versioned { format: FORMAT, data } => Ok(data),
        Versioned { format, .. } => Err(StoreError::Corrupt(format!("format {format} is from a newer release"))),
    }
}

/// A session with all that playing a turn needs.
pub struct SessionRecord {
    pub id: Uuid,
    pub user_id: Uuid,
    pub play: Play,
    /// Loaded only for games that teach.
    pub learner: Learner,
    /// The classes whose teachers may see it.
    pub class_ids: Vec<Uuid>,
    pub attempt: Option<AttemptRef>,
}

#[derive(Clone, Copy)]
pub struct AttemptRef {
    pub assignment_id: Uuid,
    pub due_at: Option<Time>,
    pub settled: bool,
    /// Whether an LMS wants the grade.
    pub linked: bool,
}

record! {
    /// One for each of the session's classes, or one with none.
    #[derive(Clone)]
    pub struct SessionRow {
        pub id: Uuid,
        pub user_id: Uuid,
        pub state: String,
        pub profile: Option<String>,
        pub class_id: Option<Uuid>,
        pub assignment_id: Option<Uuid>,
        pub due_at: Option<Time>,
        pub settled_at: Option<Time>,
        pub linked_id: Option<Uuid>,
    }
}

pub const SESSIONS: &str = "SELECT s.id, s.user_id, s.state, l.profile, c.class_id, a.id, a.due_at, t.settled_at, k.assignment_id FROM sessions s \
    LEFT JOIN learners l ON s.teaches = 1 AND l.user_id = s.user_id \
    LEFT JOIN class_sessions c ON c.session_id = s.id \
    LEFT JOIN assignments a ON a.id = s.assignment_id \
    LEFT JOIN attempts t ON a.id IS NOT NULL AND t.session_id = s.id \
    LEFT JOIN lti_links k ON k.assignment_id = a.id WHERE s.id";

record! {
    /// What every session has, whichever game it is.
    #[skip_serializing_none]
    #[derive(Debug, Serialize, ToSchema)]
    pub struct SessionSummary {
        pub id: Uuid,
        /// More games may be added.
        pub game: String,
        pub status: Status,
        pub score: i64,
        /// Whether it counts for a leaderboard.
        pub ranked: bool,
        /// 0 at the start, and one more after each accepted action.
        pub version: u32,
        /// The assignment that it is an attempt at.
        pub assignment_id: Option<Uuid>,
        pub created_at: DateTime<Utc>,
        pub finished_at: Option<DateTime<Utc>>,
    }
}

const SUMMARIES: &str = "SELECT id, game, status, score, ranked, version, assignment_id, created_at, finished_at FROM sessions WHERE user_id = ?";

#[derive(Default)]
pub struct SessionFilter {
    pub game: Option<String>,
    pub status: Option<Status>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TurnKind {
    Answer,
    Move,
    Roll,
    Hint,
    Quit,
}

stored_as_word!(Status, TurnKind);

record! {
    pub struct Turn {
        pub session_id: Uuid,
        /// The session's version after this turn.
        pub version: u32,
        pub kind: TurnKind,
        pub created_at: Time,
        pub body: String,
    }
}

impl Turn {
    pub fn outcome<T: serde::de::DeserializeOwned>(&self) -> Result<T> {
        from_json(&self.body)
    }
}

static NEW_SESSIONS: Bulk = Bulk {
    table: "sessions",
    columns: &[
        "id",
        "user_id",
        "game",
        "teaches",
        "status",
        "version",
        "score",
        "ranked",
        "assignment_id",
        "created_at",
        "wake_at",
        "state",
    ],
    merge: None,
};
static CLASS_SESSIONS: Bulk =
    Bulk { table: "class_sessions", columns: &["session_id", "class_id", "user_id"], merge: None };
static TURNS: Bulk =
    Bulk { table: "turns", columns: &["session_id", "version", "kind", "created_at", "body"], merge: None };
static ROLLS: Bulk = Bulk { table: "rolls", columns: &["id", "user_id", "body"], merge: None };
static LEARNERS: Bulk =
    Bulk { table: "learners", columns: &["user_id", "profile"], merge: Some("profile = excluded.profile") };

impl SessionRecord {
    pub fn summary(&self) -> SessionSummary {
        let standing = self.play.standing();
        SessionSummary {
            id: self.id,
            game: self.play.game().into(),
            status: standing.status,
            score: standing.score,
            ranked: standing.ranked,
            version: standing.version,
            assignment_id: self.attempt.map(|attempt| attempt.assignment_id),
            created_at: standing.started_at,
            finished_at: standing.finished_at,
        }
    }

    /// When the background work must next look at it: its deadline, or a due time that is still to come.
    pub fn wake_at(&self, now: Time) -> Option<Time> {
        let due = self
            .attempt
            .and_then(|attempt| attempt.due_at)
            .filter(|due| *due > now && self.play.standing().is_active());
        self.play.deadline().into_iter().chain(due).min()
    }
}

impl Store {
    pub async fn session(&self, id: Uuid) -> Result<Option<SessionRecord>> {
        let rows = self.sessions.load(id).await?;
        let Some(row) = rows.first() else { return Ok(None) };
        Ok(Some(SessionRecord {
            id,
            user_id: row.user_id,
            play: unpack(&row.state)?,
            learner: row.profile.as_deref().map(unpack).transpose()?.unwrap_or_default(),
            class_ids: rows.iter().filter_map(|row| row.class_id).collect(),
            attempt: row.assignment_id.map(|assignment_id| AttemptRef {
                assignment_id,
                due_at: row.due_at,
                settled: row.settled_at.is_some(),
                linked: row.linked_id.is_some(),
            }),
        }))
    }

    /// Newest first.
    pub async fn sessions(
        &self,
        user_id: Uuid,
        filter: &SessionFilter,
        page: &Page<Uuid>,
    ) -> Result<Vec<SessionSummary>> {
        let query =
            sql!(SUMMARIES, user_id).and("AND game = ?", filter.game.as_ref()).and("AND status = ?", filter.status);
        self.db.all(query.and("AND id < ?", page.cursor).and("ORDER BY id DESC LIMIT ?", Some(page.limit))).await
    }

    /// Oldest first.
    pub async fn open_sessions(&self, user_id: Uuid) -> Result<Vec<SessionSummary>> {
        self.db.all(sql!(format!("{SUMMARIES} AND status = ? ORDER BY id"), user_id, Status::Active)).await
    }

    /// Sessions, of one user or of all, whose deadline or due time has come.
    pub async fn sessions_to_wake(&self, user_id: Option<Uuid>, now: Time) -> Result<Vec<(Uuid,)>> {
        let query = sql!("SELECT id FROM sessions WHERE wake_at <= ?", now).and("AND user_id = ?", user_id);
        self.db.all(query.and("AND status = ?", user_id.map(|_| Status::Active)).and("LIMIT ?", Some(200_i64))).await
    }

    /// Oldest first.
    pub async fn turns(&self, session_id: Uuid, kind: Option<TurnKind>, page: &Page<u32>) -> Result<Vec<Turn>> {
        let query =
            sql!("SELECT session_id, version, kind, created_at, body FROM turns WHERE session_id = ?", session_id);
        let query = query.and("AND kind = ?", kind).and("AND version > ?", page.cursor);
        self.db.all(query.and("ORDER BY version LIMIT ?", Some(page.limit))).await
    }

    /// One of the user's free rolls, or all of them.
    pub async fn rolls<T: serde::de::DeserializeOwned>(&self, user_id: Uuid, id: Option<Uuid>) -> Result<Vec<T>> {
        let rows: Vec<(String,)> =
            self.db.all(sql!("SELECT body FROM rolls WHERE user_id = ?", user_id).and("AND id = ?", id)).await?;
        rows.iter().map(|(body,)| from_json(body)).collect()
    }

    pub async fn learner(&self, user_id: Uuid) -> Result<Learner> {
        let row: Option<(String,)> =
            self.db.one(sql!("SELECT profile FROM learners WHERE user_id = ?", user_id)).await?;
        row.map_or_else(|| Ok(Learner::default()), |(profile,)| unpack(&profile))
    }
}

impl Change {
    pub fn add_session(&mut self, session: &SessionRecord) {
        let (play, standing) = (&session.play, session.play.standing());
        let row = values![
            session.id,
            session.user_id,
            play.game(),
            play.teaches(),
            standing.status,
            standing.version,
            standing.score,
            standing.ranked,
            session.attempt.map(|attempt| attempt.assignment_id),
            standing.started_at,
            session.wake_at(standing.started_at),
            pack(play),
        ];
        self.put(&NEW_SESSIONS, row);
        for &class_id in &session.class_ids {
            self.put(&CLASS_SESSIONS, values![session.id, class_id, session.user_id]);
        }
    }

    /// Adds a game of the player's own choosing, unless they would have more than `limit` of those open.
    pub fn add_free_session(&mut self, session: &SessionRecord, limit: u32) {
        self.add_session(session);
        self.start = Some(Start { user_id: session.user_id, at: session.play.standing().started_at, limit });
    }

    /// Saves the game, provided that it is still active and at `from_version`.
    pub fn advance(&mut self, session: &SessionRecord, from_version: u32) {
        let standing = session.play.standing();
        let mut values = values![pack(&session.play), standing.score, standing.ranked, standing.version];
        if !standing.is_active() {
            values.extend(values![standing.status, standing.finished_at, None::<Time>]);
        }
        self.advance = Some(Advance { id: session.id, from_version, values });
    }

    pub fn set_wake(&mut self, id: Uuid, wake_at: Option<Time>) {
        self.run(sql!("UPDATE sessions SET wake_at = ? WHERE id = ? AND finished_at IS NULL", wake_at, id));
    }

    pub fn log_turn(&mut self, session: &SessionRecord, kind: TurnKind, now: Time, outcome: &impl Serialize) {
        self.put(&TURNS, values![session.id, session.play.standing().version, kind, now, to_json(outcome)]);
    }

    pub fn add_roll(&mut self, id: Uuid, user_id: Uuid, roll: &impl Serialize) {
        self.put(&ROLLS, values![id, user_id, to_json(roll)]);
    }

    /// The last write wins: a child who answers in two games at the same instant loses one nudge to a rating, no more.
    pub fn save_learner(&mut self, user_id: Uuid, learner: &Learner) {
        self.put(&LEARNERS, values![user_id, pack(learner)]);
    }
}
