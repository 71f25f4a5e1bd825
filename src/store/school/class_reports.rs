//! Reads for teachers. Each goes through the class's own scope, so nothing done outside it can
//! show.

use uuid::Uuid;

use crate::games::kit::{Turn, TurnKind};
use crate::model::{ClassId, Id, SessionId, Time, UserId};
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
    pub struct MistakeCount {
        pub code: String,
        pub times: u32,
        /// How many different pupils made it.
        pub pupils: u32,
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
    pub session_id: SessionId,
    pub version: u32,
}

fn class_tallies(class_id: ClassId, kind: TallyKind) -> Sql {
    sql!(
        "FROM members m \
         JOIN tallies t ON t.user_id = m.user_id AND t.scope_id = m.class_id \
         WHERE m.class_id = ? AND t.kind = ?",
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
            "SELECT code, SUM(n) times, COUNT(*) pupils \
             FROM ( \
               SELECT code, COUNT(*) n FROM mistakes WHERE class_id = ? GROUP BY user_id, code \
             ) by_pupil \
             GROUP BY code",
            class_id
        );
        self.db.all(query).await
    }

    /// The latest few.
    pub async fn mistake_examples(
        &self,
        class_id: ClassId,
        code: &str,
    ) -> Result<Vec<MistakenAnswer>> {
        let query = sql!(
            "SELECT k.user_id, t.kind, t.body \
             FROM ( \
               SELECT user_id, session_id, version FROM mistakes \
               WHERE class_id = ? AND code = ? \
               ORDER BY session_id DESC, version DESC LIMIT 3 \
             ) k \
             JOIN turns t ON t.session_id = k.session_id AND t.version = k.version \
             ORDER BY k.session_id DESC, k.version DESC",
            class_id,
            code
        );
        self.db.all(query).await
    }

    /// Newest game first, and within a game the newest answer.
    pub async fn pupil_answers(
        &self,
        class_id: ClassId,
        user_id: UserId,
        page: &Page<TurnPlace>,
    ) -> Result<Vec<LoggedTurn>> {
        let after_all = TurnPlace {
            session_id: SessionId::from_uuid(Uuid::max()),
            version: 0,
        };
        let cursor = page.cursor.unwrap_or(after_all);
        let query = LoggedTurn::select(sql!(
            "JOIN ( \
               SELECT a.session_id, a.version FROM class_sessions c \
               JOIN turns a ON a.session_id = c.session_id \
               WHERE c.class_id = ? AND c.user_id = ? AND c.session_id <= ? \
                 AND (c.session_id <> ? OR a.version < ?) AND a.kind = 'answer' \
               ORDER BY c.session_id DESC, a.version DESC LIMIT ? \
             ) k ON t.session_id = k.session_id \
               AND t.version = k.version \
             ORDER BY k.session_id DESC, k.version DESC",
            class_id,
            user_id,
            cursor.session_id,
            cursor.session_id,
            cursor.version,
            page.limit
        ));
        self.db.all(query).await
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
             WHERE m.class_id = ? AND t.game IN",
            class_id
        );
        let ranked = sql!("GROUP BY u.id, u.nickname ORDER BY total_points DESC, u.id");
        let query = query.then(Sql::list(games.iter().copied())).then(ranked);
        self.db.all(query).await
    }
}
