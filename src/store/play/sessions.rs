//! Games in progress and over.

use std::collections::{BTreeSet, HashMap};

use super::formats::STATE;
use super::learners::read_learner;
use super::racing::Entry;
use crate::games::race::Gate;
use crate::games::{Learner, Play, Status};
use crate::model::{
    ActivityId, AssignmentId, ClassId, Deadline, Id, SchoolId, SessionId, Time, UserId,
};
use crate::store::Store;
use crate::store::engine::{
    Advance, Change, FreeStart, Lookup, Page, Result, TableRow, record, sql,
};

/// A session with all that playing a turn needs.
pub struct SessionRecord {
    pub id: SessionId,
    pub user_id: UserId,
    pub play: Play,
    /// Loaded only for games that teach.
    pub learner: Learner,
    /// The classes whose teachers may see it.
    pub class_ids: Vec<ClassId>,
    /// The schools that are told of it: the player's own, and those of the classes that they are
    /// still in. Guests and staff have none.
    pub school_ids: BTreeSet<SchoolId>,
    pub attempt: Option<AttemptRef>,
    /// Present if it is played in a race, unless that has been deleted.
    pub entry: Option<Entry>,
    /// When the background work was to look at it, as it was read.
    pub wake_at: Option<Time>,
}

#[derive(Clone, Copy)]
pub struct AttemptRef {
    pub assignment_id: AssignmentId,
    /// The class that set it.
    pub class_id: ClassId,
    /// Turns from then on earn no marks.
    pub closes_at: Option<Time>,
    /// Present if it may be played only through a launch of this activity.
    pub activity_id: Option<ActivityId>,
    /// Whether an LMS wants the grade.
    pub linked: bool,
}

record! {
    /// One for each of the session's classes, or one with none.
    struct SessionRow {
        user_id: UserId,
        state: String,
        profile: Option<String>,
        class_id: Option<ClassId>,
        own_school_id: Option<SchoolId>,
        class_school_id: Option<SchoolId>,
        assignment_id: Option<AssignmentId>,
        setting_class_id: Option<ClassId>,
        wake_at: Option<Time>,
        class_due_at: Option<Time>,
        has_lms_due_time: bool,
        lms_due_at: Option<Time>,
        own_due_at: Option<Time>,
        is_extension: Option<bool>,
        archived_at: Option<Time>,
        activity_id: Option<ActivityId>,
        linked_id: Option<AssignmentId>,
    }
}

static SESSIONS: Lookup = Lookup {
    query: "\
        SELECT s.id, s.user_id, s.state, l.profile, c.class_id, a.id assignment_id, s.wake_at, \
          a.due_at class_due_at, w.due_at own_due_at, w.is_extension, g.archived_at, \
          d.user_id IS NOT NULL has_lms_due_time, d.due_at lms_due_at, a.activity_id, \
          k.assignment_id linked_id, a.class_id setting_class_id, \
          u.school_id own_school_id, v.school_id class_school_id \
        FROM sessions s \
        LEFT JOIN users u ON u.id = s.user_id AND u.role = 'player' \
        LEFT JOIN learners l ON s.teaches = 1 AND l.user_id = s.user_id \
        LEFT JOIN class_sessions c ON c.session_id = s.id \
        LEFT JOIN members m ON m.class_id = c.class_id AND m.user_id = s.user_id \
          AND m.role = 'pupil' \
        LEFT JOIN classes v ON v.id = m.class_id \
        LEFT JOIN assignments a ON a.id = s.assignment_id \
        LEFT JOIN allowances w ON w.assignment_id = a.id AND w.user_id = s.user_id \
        LEFT JOIN lms_due_times d ON d.assignment_id = a.id AND d.user_id = s.user_id \
        LEFT JOIN classes g ON g.id = a.class_id \
        LEFT JOIN lti_links k ON k.assignment_id = a.id \
        WHERE",
    key: &["s.id"],
};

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

record! {
    struct StoredState {
        id: SessionId,
        state: String,
    }
}

record! {
    struct OpenSession {
        id: SessionId,
        assignment_id: Option<AssignmentId>,
        wake_at: Option<Time>,
    }
}

static OPEN_SESSIONS: Lookup = Lookup {
    query: "SELECT user_id, id, assignment_id, wake_at FROM sessions WHERE status = 'active' AND",
    key: &["user_id"],
};

const WAKE_AT_ONCE: i64 = 200;

impl SessionRecord {
    /// One that no class sees, and that is no attempt.
    pub fn new(user_id: UserId, play: Play) -> Self {
        Self {
            id: SessionId::new(),
            user_id,
            play,
            learner: Learner::default(),
            class_ids: vec![],
            school_ids: BTreeSet::new(),
            attempt: None,
            entry: None,
            wake_at: None,
        }
    }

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

    /// Brings the game into step with its race, if it has one. Says whether that changed it.
    pub fn follow_race(&mut self, now: Time) -> bool {
        let gate = self.entry.as_ref().map(|entry| entry.gate(now));
        self.play.follow_race(gate.unwrap_or(Gate::abandoned(now)))
    }

    /// When the background work must next look at it: its deadline, or a due time or the end of a
    /// race that is still to come.
    pub fn next_wake(&self, now: Time) -> Option<Time> {
        let due = self
            .attempt
            .and_then(|attempt| attempt.closes_at)
            .or(self.entry.as_ref().map(Entry::surely_over_at))
            .filter(|due| *due > now && self.play.standing().is_active());
        self.play.deadline().into_iter().chain(due).min()
    }
}

impl Store {
    pub async fn session(&self, id: SessionId) -> Result<Option<SessionRecord>> {
        let rows: Vec<SessionRow> = self.loader.load(&SESSIONS, vec![id.into()]).await?;
        let Some(row) = rows.first() else {
            return Ok(None);
        };
        let deadline = Deadline {
            class_due_at: row.class_due_at,
            lms_due_at: row.has_lms_due_time.then_some(row.lms_due_at),
            own_due_at: row.own_due_at,
            is_extension: row.is_extension == Some(true),
            archived_at: row.archived_at,
        };
        let class_schools = rows.iter().filter_map(|row| row.class_school_id);
        let play: Play = STATE.unpack(&row.state)?;
        Ok(Some(SessionRecord {
            id,
            user_id: row.user_id,
            entry: match play.is_raced() {
                true => self.entry(id).await?,
                false => None,
            },
            play,
            learner: read_learner(row.profile.as_deref())?,
            class_ids: rows.iter().filter_map(|row| row.class_id).collect(),
            school_ids: class_schools.chain(row.own_school_id).collect(),
            attempt: row.assignment_id.zip(row.setting_class_id).map(
                |(assignment_id, class_id)| AttemptRef {
                    assignment_id,
                    class_id,
                    closes_at: deadline.closes_at(),
                    activity_id: row.activity_id,
                    linked: row.activity_id.is_some() || row.linked_id.is_some(),
                },
            ),
            wake_at: row.wake_at,
        }))
    }

    /// Only the games themselves, for reading.
    pub async fn plays(&self, ids: &[SessionId]) -> Result<HashMap<SessionId, Play>> {
        let query = sql!("SELECT id, state FROM sessions WHERE id IN");
        let rows: Vec<StoredState> = self.db.all_among(query, ids).await?;
        let read = |row: StoredState| Ok((row.id, STATE.unpack(&row.state)?));
        rows.into_iter().map(read).collect()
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

    /// Open games of the player's own choosing.
    pub async fn count_free_sessions(&self, user_id: UserId) -> Result<u32> {
        let key = vec![user_id.into()];
        let open: Vec<OpenSession> = self.loader.load(&OPEN_SESSIONS, key).await?;
        Ok(open
            .iter()
            .filter(|one| one.assignment_id.is_none())
            .count() as u32)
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
        let key = vec![user_id.into()];
        let open: Vec<OpenSession> = self.loader.load(&OPEN_SESSIONS, key).await?;
        let due = open
            .iter()
            .filter(|one| one.wake_at.is_some_and(|at| at <= now));
        Ok(due.map(|one| one.id).take(WAKE_AT_ONCE as usize).collect())
    }
}

impl Change {
    pub fn add_session(&mut self, session: &SessionRecord) {
        let play = &session.play;
        let standing = session.play.standing();
        self.player = Some(session.user_id);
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
            wake_at: session.next_wake(standing.started_at),
            state: STATE.pack(play),
        });
        for &class_id in &session.class_ids {
            self.show_to_class(session.id, class_id, session.user_id);
        }
    }

    pub fn show_to_class(&mut self, session_id: SessionId, class_id: ClassId, user_id: UserId) {
        self.put(ClassSession {
            session_id,
            class_id,
            user_id,
        });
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
        self.player = Some(session.user_id);
        self.advance = Some(Advance {
            id: session.id,
            from_version,
            state: STATE.pack(&session.play),
            standing: session.play.standing().clone(),
        });
    }

    /// Guards against an open game taking a turn, or ending, meanwhile.
    pub fn expect_version(&mut self, id: SessionId, version: u32) {
        self.require(sql!(
            "UPDATE sessions SET guards = guards + 1 \
             WHERE id = ? AND version = ? AND finished_at IS NULL",
            id,
            version
        ));
    }

    /// It is a conflict if someone has asked for another wake since the session was read.
    pub fn set_next_wake(&mut self, session: &SessionRecord, now: Time) {
        self.require(sql!(
            "UPDATE sessions SET wake_at = ? WHERE id = ? AND wake_at = ?",
            session.next_wake(now),
            session.id,
            session.wake_at
        ));
    }

    /// Never puts a wake off.
    pub fn wake_by(&mut self, id: SessionId, at: Time) {
        self.run(sql!(
            "UPDATE sessions SET wake_at = ? WHERE id = ? AND (wake_at IS NULL OR wake_at > ?)",
            at,
            id,
            at
        ));
    }
}
