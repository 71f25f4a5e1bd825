//! Running counts, kept in the transaction of each answer and each ending, so that no report scans
//! history.
//!
//! Each count is kept for the user's own eyes (the scope is their id), and again for each class
//! that may see the game.

use serde::{Deserialize, Serialize};

use super::sessions::SessionRecord;
use crate::games::kit::MarkedAnswer;
use crate::games::{Play, Status};
use crate::maths::mastery::Run;
use crate::model::{ClassId, ScopeId, SessionId, Time, UserId};
use crate::store::Store;
use crate::store::engine::{Change, Lookup, Result, record, sql, stored_as_word};

/// A longer answer means that the child was away, so it counts as this long.
const LONGEST_MILLIS: f64 = 120_000.0;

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
    struct RunRow {
        topic: String,
        tries: u32,
        recent: u32,
    }
}

static RUNS: Lookup = Lookup {
    query: "SELECT user_id, scope_id, kind, topic, tries, recent FROM tallies WHERE",
    key: &["user_id", "scope_id", "kind", "topic"],
};

pub struct Runs(Vec<RunRow>);

impl Runs {
    pub fn of(&self, skill: &str) -> Run {
        let row = self.0.iter().find(|row| row.topic == skill);
        row.map(|row| Run::new(row.tries, row.recent))
            .unwrap_or_default()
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

const ADD_TRY: &str = "\
    tries = tries + 1, \
    correct = correct + excluded.correct, \
    log_millis = log_millis + excluded.log_millis, \
    recent = (recent * 2 + excluded.recent) % 1024, \
    last_at = excluded.last_at";

record! {
    struct OneTry in "tallies" merging ADD_TRY {
        user_id: UserId,
        scope_id: ScopeId,
        kind: TallyKind,
        topic: String,
        tries: u32,
        correct: bool,
        log_millis: i64,
        /// Merged, it holds the last ten results, one bit each.
        recent: bool,
        last_at: Time,
    }
}

const ADD_GAME: &str = "\
    played = played + 1, \
    finished = finished + excluded.finished, \
    points = points + excluded.points, \
    perfect_lines = perfect_lines + excluded.perfect_lines, \
    millis = millis + excluded.millis, \
    best_score = CASE WHEN excluded.best_score > best_score \
      THEN excluded.best_score ELSE best_score END, \
    best_millis = CASE WHEN best_millis IS NULL OR excluded.best_millis < best_millis \
      THEN excluded.best_millis ELSE best_millis END";

record! {
    struct OneGame in "totals" merging ADD_GAME {
        user_id: UserId,
        scope_id: ScopeId,
        game: String,
        played: u32,
        finished: bool,
        points: i64,
        perfect_lines: u32,
        millis: i64,
        best_score: i64,
        best_millis: Option<i64>,
    }
}

record! {
    struct NewMistake in "mistakes" {
        class_id: ClassId,
        code: String,
        session_id: SessionId,
        version: u32,
        user_id: UserId,
    }
}

impl Store {
    pub async fn tallies(&self, user_id: UserId, kind: TallyKind) -> Result<Vec<Tally>> {
        let query = sql!(
            "SELECT topic, tries, correct, log_millis FROM tallies \
             WHERE user_id = ? AND scope_id = ? AND kind = ?",
            user_id,
            user_id,
            kind
        );
        self.db.all(query).await
    }

    /// The player's latest results in each skill that they have tried.
    pub async fn runs(&self, user_id: UserId) -> Result<Runs> {
        let query = sql!(
            "SELECT topic, tries, recent FROM tallies \
             WHERE user_id = ? AND scope_id = ? AND kind = ?",
            user_id,
            user_id,
            TallyKind::Skill
        );
        Ok(Runs(self.db.all(query).await?))
    }

    pub async fn run_in(&self, user_id: UserId, skill: &str) -> Result<Run> {
        let kind = TallyKind::Skill.into();
        let key = vec![user_id.into(), user_id.into(), kind, skill.into()];
        Ok(Runs(self.loader.load(&RUNS, key).await?).of(skill))
    }

    /// The points from ended and open games alike, read at one instant.
    pub async fn points_so_far(&self, user_id: UserId, game: &str) -> Result<i64> {
        let ended = sql!(
            "(SELECT COALESCE(SUM(points), 0) FROM totals \
             WHERE user_id = ? AND scope_id = ? AND game = ?)",
            user_id,
            user_id,
            game
        );
        let open = sql!(
            "(SELECT COALESCE(SUM(score), 0) FROM sessions \
             WHERE user_id = ? AND status = ? AND game = ?)",
            user_id,
            Status::Active,
            game
        );
        let both = sql!("SELECT").then(ended).then(sql!("+")).then(open);
        Ok(self.db.value(both).await?.unwrap_or(0))
    }

    pub async fn totals(&self, user_id: UserId) -> Result<Vec<GameTotals>> {
        let query = sql!(
            "SELECT game, played, finished, points, perfect_lines, millis, best_score, \
               best_millis \
             FROM totals \
             WHERE user_id = ? AND scope_id = ?",
            user_id,
            user_id
        );
        self.db.all(query).await
    }
}

/// Whose counts something in one game goes into.
#[derive(Clone, Copy)]
pub struct Audience<'a> {
    pub user_id: UserId,
    pub session_id: SessionId,
    /// False when a class is given history that the player's own counts have already.
    pub includes_player: bool,
    pub class_ids: &'a [ClassId],
}

impl<'a> From<&'a SessionRecord> for Audience<'a> {
    fn from(session: &'a SessionRecord) -> Self {
        Self {
            user_id: session.user_id,
            session_id: session.id,
            includes_player: true,
            class_ids: &session.class_ids,
        }
    }
}

impl Audience<'_> {
    fn scopes(self) -> impl Iterator<Item = ScopeId> {
        let own = self.includes_player.then(|| self.user_id.into());
        let classes = self.class_ids.iter().map(|&class_id| class_id.into());
        own.into_iter().chain(classes)
    }
}

impl Change {
    /// Counts an unaided answer under its skill, its fact if it is one, and its mistake.
    pub fn count_answer(
        &mut self,
        audience: Audience,
        answer: &MarkedAnswer,
        fact: Option<String>,
        version: u32,
        at: Time,
    ) {
        let millis = (answer.seconds * 1000.0).round().clamp(1.0, LONGEST_MILLIS);
        let skill = (TallyKind::Skill, answer.skill.clone());
        let fact = fact.map(|fact| (TallyKind::Fact, fact));
        for (kind, topic) in [skill].into_iter().chain(fact) {
            for scope_id in audience.scopes() {
                self.put(OneTry {
                    user_id: audience.user_id,
                    scope_id,
                    kind,
                    topic: topic.clone(),
                    tries: 1,
                    correct: answer.correct,
                    log_millis: (1000.0 * millis.ln()).round() as i64,
                    recent: answer.correct,
                    last_at: at,
                });
            }
        }
        let Some(mistake) = &answer.mistake else {
            return;
        };
        for &class_id in audience.class_ids {
            self.put(NewMistake {
                class_id,
                code: mistake.code.clone(),
                session_id: audience.session_id,
                version,
                user_id: audience.user_id,
            });
        }
    }

    pub fn count_ended_game(&mut self, audience: Audience, play: &Play) {
        let standing = play.standing();
        let finished = matches!(standing.status, Status::Won | Status::Completed);
        let millis = finished.then(|| play.millis_played());
        let perfect_lines = play.figures().perfect_lines.unwrap_or(0);
        for scope_id in audience.scopes() {
            self.put(OneGame {
                user_id: audience.user_id,
                scope_id,
                game: play.game().into(),
                played: 1,
                finished,
                points: standing.score,
                perfect_lines,
                millis: millis.unwrap_or(0),
                best_score: standing.score,
                best_millis: millis,
            });
        }
    }
}
