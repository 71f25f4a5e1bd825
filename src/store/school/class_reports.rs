//! Reads for teachers. Each goes through the class's own scope, so nothing done outside it can
//! show.

use crate::games::kit::{Turn, TurnKind};
use crate::model::{AssignmentId, ClassId, SessionId, Time, UserId};
use crate::store::Store;
use crate::store::engine::{Page, Result, Sql, TableRow, record, sql};
use crate::store::play::progress::{Tally, TallyKind};
use crate::store::play::turns::{LoggedTurn, read_turn};

record! {
    pub struct SkillRun {
        pub user_id: UserId,
        pub skill: String,
        pub tries: u32,
        /// The last ten results, one bit each.
        pub recent: u32,
        pub last_at: Time,
    }
}

record! {
    /// How often one pupil made one mistake.
    pub struct MistakeCount {
        pub code: String,
        pub user_id: UserId,
        pub times: u32,
    }
}

record! {
    /// An answer that showed a mistake.
    pub struct MistakenAnswer {
        pub user_id: UserId,
        kind: TurnKind,
        body: String,
    }
}

impl MistakenAnswer {
    pub fn turn(&self) -> Result<Turn> {
        read_turn(self.kind, &self.body)
    }
}

record! {
    pub struct PupilPoints {
        pub nickname: String,
        pub total_points: i64,
        pub games_played: u32,
    }
}

/// One turn's place among all of a pupil's.
#[derive(Clone, Copy)]
pub struct TurnPlace {
    pub at: Time,
    pub session_id: SessionId,
    pub version: u32,
}

fn class_tallies(class_id: ClassId, kind: TallyKind) -> Sql {
    sql!(
        "FROM members m \
         JOIN tallies t ON t.user_id = m.user_id AND t.scope_id = m.class_id \
         WHERE m.class_id = ? AND m.role = 'pupil' AND t.kind = ?",
        class_id,
        kind
    )
}

fn summed_facts(class_id: ClassId) -> Sql {
    let sums = sql!(
        "SELECT t.topic, SUM(t.tries) tries, SUM(t.correct) correct, SUM(t.log_millis) log_millis"
    );
    sums.then(class_tallies(class_id, TallyKind::Fact))
}

impl Store {
    pub async fn class_facts(&self, class_id: ClassId) -> Result<Vec<Tally>> {
        let query = summed_facts(class_id).then(sql!("GROUP BY t.topic"));
        self.db.all(query).await
    }

    pub async fn pupil_facts(&self, class_id: ClassId, user_id: UserId) -> Result<Vec<Tally>> {
        let one_pupil = sql!("AND m.user_id = ? GROUP BY t.topic", user_id);
        self.db.all(summed_facts(class_id).then(one_pupil)).await
    }

    pub async fn class_skill_runs(&self, class_id: ClassId) -> Result<Vec<SkillRun>> {
        let runs = sql!("SELECT t.user_id, t.topic skill, t.tries, t.recent, t.last_at");
        let query = runs.then(class_tallies(class_id, TallyKind::Skill));
        self.db.all(query).await
    }

    pub async fn class_mistakes(&self, class_id: ClassId) -> Result<Vec<MistakeCount>> {
        let query = sql!(
            "SELECT k.code, k.user_id, COUNT(*) times FROM members m \
             JOIN mistakes k ON k.class_id = m.class_id AND k.user_id = m.user_id \
             WHERE m.class_id = ? AND m.role = 'pupil' \
             GROUP BY k.user_id, k.code",
            class_id
        );
        self.db.all(query).await
    }

    /// A few, from the latest games.
    pub async fn mistake_examples(
        &self,
        class_id: ClassId,
        code: &str,
    ) -> Result<Vec<MistakenAnswer>> {
        let query = sql!(
            "SELECT k.user_id, t.kind, t.body \
             FROM ( \
               SELECT user_id, session_id, version FROM mistakes \
               WHERE class_id = ? AND code = ? AND user_id NOT IN ( \
                 SELECT user_id FROM members WHERE class_id = ? AND role <> 'pupil' \
               ) \
               ORDER BY session_id DESC, version DESC LIMIT 3 \
             ) k \
             JOIN turns t ON t.session_id = k.session_id AND t.version = k.version \
             ORDER BY t.created_at DESC, k.session_id DESC, k.version DESC",
            class_id,
            code,
            class_id
        );
        self.db.all(query).await
    }

    /// Newest first, in one assignment or in all that the class may see.
    pub async fn pupil_answers(
        &self,
        class_id: ClassId,
        user_id: UserId,
        assignment_id: Option<AssignmentId>,
        page: &Page<TurnPlace>,
    ) -> Result<Vec<LoggedTurn>> {
        // Only the keys are sorted, and the bodies of one page are then read.
        let mut keys = sql!(
            "JOIN ( \
               SELECT a.session_id, a.version FROM class_sessions c \
               JOIN turns a ON a.session_id = c.session_id \
               WHERE c.class_id = ? AND c.user_id = ? AND a.kind = 'answer'",
            class_id,
            user_id
        );
        if let Some(id) = assignment_id {
            keys = keys.then(sql!(
                "AND c.session_id IN (SELECT session_id FROM attempts WHERE assignment_id = ?)",
                id
            ));
        }
        if let Some(place) = page.cursor {
            keys = keys.then(sql!(
                "AND (a.created_at, a.session_id, a.version) < (?, ?, ?)",
                place.at,
                place.session_id,
                place.version
            ));
        }
        let query = LoggedTurn::select(keys.then(sql!(
            "ORDER BY a.created_at DESC, a.session_id DESC, a.version DESC LIMIT ? \
             ) k ON t.session_id = k.session_id AND t.version = k.version \
             ORDER BY t.created_at DESC, t.session_id DESC, t.version DESC",
            page.limit
        )));
        self.db.all(query).await
    }

    /// The last few games with questions in which the pupil has taken a turn.
    pub async fn latest_games(
        &self,
        class_id: ClassId,
        user_id: UserId,
        most: u32,
    ) -> Result<Vec<SessionId>> {
        let query = sql!(
            "SELECT c.session_id FROM class_sessions c \
             JOIN sessions s ON s.id = c.session_id \
             WHERE c.class_id = ? AND c.user_id = ? AND s.teaches = 1 AND s.version > 0 \
             ORDER BY c.session_id DESC LIMIT ?",
            class_id,
            user_id,
            most
        );
        self.db.column(query).await
    }

    /// The pupil's games that the class may see.
    pub async fn games_seen_by(
        &self,
        class_id: ClassId,
        user_id: UserId,
    ) -> Result<Vec<SessionId>> {
        let query = sql!(
            "SELECT session_id FROM class_sessions WHERE class_id = ? AND user_id = ?",
            class_id,
            user_id
        );
        self.db.column(query).await
    }

    /// Over these games, the most points first.
    pub async fn class_points(
        &self,
        class_id: ClassId,
        games: &[&str],
    ) -> Result<Vec<PupilPoints>> {
        if games.is_empty() {
            return Ok(vec![]);
        }
        let query = sql!(
            "SELECT u.nickname, SUM(t.points) total_points, SUM(t.played) games_played \
             FROM members m \
             JOIN users u ON u.id = m.user_id \
             JOIN totals t ON t.user_id = m.user_id AND t.scope_id = m.class_id \
             WHERE m.class_id = ? AND m.role = 'pupil' AND t.game IN",
            class_id
        );
        let ranked = sql!("GROUP BY u.id, u.nickname ORDER BY total_points DESC, u.id");
        let query = query.then(Sql::list(games.iter().copied())).then(ranked);
        self.db.all(query).await
    }
}
