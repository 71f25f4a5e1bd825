//! Games in progress and over.

use super::formats::STATE;
use super::learners::read_learner;
use crate::games::{Learner, Play, Status};
use crate::model::{AssignmentId, ClassId, SessionId, Time, UserId};
use crate::store::Store;
use crate::store::engine::{Advance, Change, FreeStart, Page, Result, TableRow, record, sql};

/// A session with all that playing a turn needs.
pub struct SessionRecord {
    pub id: SessionId,
    pub user_id: UserId,
    pub play: Play,
    /// Loaded only for games that teach.
    pub learner: Learner,
    /// The classes whose teachers may see it.
    pub class_ids: Vec<ClassId>,
    pub attempt: Option<AttemptRef>,
}

#[derive(Clone, Copy)]
pub struct AttemptRef {
    pub assignment_id: AssignmentId,
    pub due_at: Option<Time>,
    pub settled: bool,
    /// Whether an LMS wants the grade.
    pub linked: bool,
}

record! {
    /// One for each of the session's classes, or one with none.
    #[derive(Clone)]
    pub struct SessionRow {
        pub id: SessionId,
        pub user_id: UserId,
        pub state: String,
        pub profile: Option<String>,
        pub class_id: Option<ClassId>,
        pub assignment_id: Option<AssignmentId>,
        pub due_at: Option<Time>,
        pub settled_at: Option<Time>,
        pub linked_id: Option<AssignmentId>,
    }
}

pub const SESSIONS: &str = "\
    SELECT s.id, s.user_id, s.state, l.profile, c.class_id, a.id assignment_id, a.due_at, \
      t.settled_at, k.assignment_id linked_id \
    FROM sessions s \
    LEFT JOIN learners l ON s.teaches = 1 AND l.user_id = s.user_id \
    LEFT JOIN class_sessions c ON c.session_id = s.id \
    LEFT JOIN assignments a ON a.id = s.assignment_id \
    LEFT JOIN attempts t ON a.id IS NOT NULL AND t.session_id = s.id \
    LEFT JOIN lti_links k ON k.assignment_id = a.id \
    WHERE s.id IN";

record! {
    /// The columns that repeat part of the state, so that a list needn't read it.
    pub struct SessionHeading in "sessions" {
        pub id: SessionId,
        pub game: String,
        pub status: Status,
        pub score: i64,
        pub ranked: bool,
        pub version: u32,
        pub assignment_id: Option<AssignmentId>,
        pub created_at: Time,
        pub finished_at: Option<Time>,
    }
}

#[derive(Default)]
pub struct SessionFilter {
    pub game: Option<String>,
    pub status: Option<Status>,
}

record! {
    struct NewSession in "sessions" {
        id: SessionId,
        user_id: UserId,
        game: String,
        teaches: bool,
        status: Status,
        version: u32,
        score: i64,
        ranked: bool,
        assignment_id: Option<AssignmentId>,
        created_at: Time,
        wake_at: Option<Time>,
        state: String,
    }
}

record! {
    struct ClassSession in "class_sessions" {
        session_id: SessionId,
        class_id: ClassId,
        user_id: UserId,
    }
}

const WAKE_AT_ONCE: i64 = 200;

impl SessionRecord {
    pub fn heading(&self) -> SessionHeading {
        let standing = self.play.standing();
        SessionHeading {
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

    /// When the background work must next look at it: its deadline, or a due time that is still to
    /// come.
    pub fn wake_at(&self, now: Time) -> Option<Time> {
        let due = self
            .attempt
            .and_then(|attempt| attempt.due_at)
            .filter(|due| *due > now && self.play.standing().is_active());
        self.play.deadline().into_iter().chain(due).min()
    }
}

impl Store {
    pub async fn session(&self, id: SessionId) -> Result<Option<SessionRecord>> {
        let rows = self.sessions.load(id).await?;
        let Some(row) = rows.first() else {
            return Ok(None);
        };
        Ok(Some(SessionRecord {
            id,
            user_id: row.user_id,
            play: STATE.unpack(&row.state)?,
            learner: read_learner(row.profile.as_deref())?,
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
        user_id: UserId,
        filter: &SessionFilter,
        page: &Page<SessionId>,
    ) -> Result<Vec<SessionHeading>> {
        let query = SessionHeading::select(sql!("WHERE user_id = ?", user_id))
            .narrowed("AND game = ?", filter.game.as_deref())
            .narrowed("AND status = ?", filter.status)
            .page("AND id < ?", "ORDER BY id DESC", page);
        self.db.all(query).await
    }

    /// Oldest first.
    pub async fn open_sessions(&self, user_id: UserId) -> Result<Vec<SessionHeading>> {
        let open = sql!(
            "WHERE user_id = ? AND status = ? ORDER BY id",
            user_id,
            Status::Active
        );
        self.db.all(SessionHeading::select(open)).await
    }

    /// Some of anyone's sessions whose deadline or due time has come.
    pub async fn sessions_to_wake(&self, now: Time) -> Result<Vec<SessionId>> {
        let query = sql!(
            "SELECT id FROM sessions WHERE wake_at <= ? LIMIT ?",
            now,
            WAKE_AT_ONCE
        );
        self.db.column(query).await
    }

    pub async fn own_sessions_to_wake(&self, user_id: UserId, now: Time) -> Result<Vec<SessionId>> {
        let query = sql!(
            "SELECT id FROM sessions WHERE wake_at <= ? AND user_id = ? AND status = ? LIMIT ?",
            now,
            user_id,
            Status::Active,
            WAKE_AT_ONCE
        );
        self.db.column(query).await
    }
}

impl Change {
    pub fn add_session(&mut self, session: &SessionRecord) {
        let play = &session.play;
        let standing = session.play.standing();
        self.put(NewSession {
            id: session.id,
            user_id: session.user_id,
            game: play.game().into(),
            teaches: play.traits().teaches,
            status: standing.status,
            version: standing.version,
            score: standing.score,
            ranked: standing.ranked,
            assignment_id: session.attempt.map(|attempt| attempt.assignment_id),
            created_at: standing.started_at,
            wake_at: session.wake_at(standing.started_at),
            state: STATE.pack(play),
        });
        for &class_id in &session.class_ids {
            self.put(ClassSession {
                session_id: session.id,
                class_id,
                user_id: session.user_id,
            });
        }
    }

    /// Adds a game of the player's own choosing, unless they would have more than `limit` of those
    /// open.
    pub fn add_free_session(&mut self, session: &SessionRecord, limit: u32) {
        self.add_session(session);
        self.free_start = Some(FreeStart {
            user_id: session.user_id,
            at: session.play.standing().started_at,
            limit,
        });
    }

    /// Saves the game, provided that it is still active and at `from_version`.
    pub fn advance(&mut self, session: &SessionRecord, from_version: u32) {
        self.advance = Some(Advance {
            id: session.id,
            from_version,
            state: STATE.pack(&session.play),
            standing: session.play.standing().clone(),
        });
    }

    pub fn set_wake(&mut self, id: SessionId, wake_at: Option<Time>) {
        self.run(sql!(
            "UPDATE sessions SET wake_at = ? WHERE id = ? AND finished_at IS NULL",
            wake_at,
            id
        ));
    }
}
