//! Reads for teachers. Each goes through the class's own scope, so nothing done outside it can show.

use uuid::Uuid;

use crate::store::{Page, Result, Store, Tally, TallyKind, Turn};
use crate::store::engine::value::{Time, record, sql};

record! {
    pub struct SkillRun {
        pub user_id: Uuid,
        pub skill: String,
        pub tries: u32,
        /// The last ten results, one bit each.
        pub recent: u32,
        pub last_at: Time,
    }
}

const TALLIES: &str = "FROM members m JOIN tallies t ON t.user_id = m.user_id AND t.scope_id = m.class_id WHERE m.class_id = ? AND t.kind = ?";
const TURN: &str = "t.session_id, t.version, t.kind, t.created_at, t.body";

impl Store {
    pub async fn class_facts(&self, class_id: Uuid, user_id: Option<Uuid>) -> Result<Vec<Tally>> {
        let query = sql!(
            format!("SELECT t.topic, SUM(t.tries), SUM(t.correct), SUM(t.log_millis) {TALLIES}"),
            class_id,
            TallyKind::Fact
        );
        let mut query = query.and("AND m.user_id = ?", user_id);
        query.text += " GROUP BY t.topic";
        self.db.all(query).await
    }

    pub async fn class_skill_runs(&self, class_id: Uuid) -> Result<Vec<SkillRun>> {
        self.db
            .all(sql!(
                format!("SELECT t.user_id, t.topic, t.tries, t.recent, t.last_at {TALLIES}"),
                class_id,
                TallyKind::Skill
            ))
            .await
    }

    /// Each mistake's code, how often it was made, and by how many pupils.
    pub async fn class_mistakes(&self, class_id: Uuid) -> Result<Vec<(String, u32, u32)>> {
        let text = "SELECT code, SUM(n), COUNT(*) FROM (SELECT code, COUNT(*) n FROM mistakes WHERE class_id = ? GROUP BY user_id, code) by_pupil GROUP BY code";
        self.db.all(sql!(text, class_id)).await
    }

    /// The latest few answers that showed a mistake, each with its pupil.
    pub async fn mistake_examples(&self, class_id: Uuid, code: &str) -> Result<Vec<(Uuid, String)>> {
        let text = "SELECT k.user_id, t.body FROM (SELECT user_id, session_id, version FROM mistakes WHERE class_id = ? AND code = ? \
                    ORDER BY session_id DESC, version DESC LIMIT 3) k JOIN turns t ON t.session_id = k.session_id AND t.version = k.version \
                    ORDER BY k.session_id DESC, k.version DESC";
        self.db.all(sql!(text, class_id, code)).await
    }

    /// Newest game first, and within a game the newest answer. The cursor is a session and a version.
    pub async fn pupil_answers(&self, class_id: Uuid, user_id: Uuid, page: &Page<(Uuid, u32)>) -> Result<Vec<Turn>> {
        let (session_id, version) = page.cursor.unwrap_or((Uuid::max(), 0));
        let text = format!(
            "SELECT {TURN} FROM (SELECT t.session_id, t.version FROM class_sessions c JOIN turns t ON t.session_id = c.session_id \
             WHERE c.class_id = ? AND c.user_id = ? AND c.session_id <= ? AND (c.session_id <> ? OR t.version < ?) AND t.kind = 'answer' \
             ORDER BY c.session_id DESC, t.version DESC LIMIT ?) k JOIN turns t ON t.session_id = k.session_id AND t.version = k.version \
             ORDER BY t.session_id DESC, t.version DESC"
        );
        self.db.all(sql!(text, class_id, user_id, session_id, session_id, version, page.limit)).await
    }

    /// Each pupil's nickname, points and games, the most points first. The battle is luck, so it doesn't count.
    pub async fn class_points(&self, class_id: Uuid, game: Option<&str>) -> Result<Vec<(String, i64, u32)>> {
        let text = "SELECT u.nickname, SUM(t.points), SUM(t.played) FROM members m JOIN users u ON u.id = m.user_id \
                    JOIN totals t ON t.user_id = m.user_id AND t.scope_id = m.class_id WHERE m.class_id = ? AND t.game <> 'battle'";
        let mut query = sql!(text, class_id).and("AND t.game = ?", game);
        query.text += " GROUP BY u.id, u.nickname ORDER BY 2 DESC, u.id";
        self.db.all(query).await
    }
}
