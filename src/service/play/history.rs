//! Looking back at sessions: lists, turns and reports.

use chrono::{DateTime, Utc};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{games, text};
use crate::games::{Status, View};
use crate::games::drill::DrillQuestion;
use crate::games::practice::PracticeQuestion;
use crate::games::quiz::QuizQuestion;
use crate::service::{Caller, Code, Error, List, Paging, Result, Service};
use crate::service::core::files;
use crate::store::{SessionFilter, SessionSummary, Turn, TurnKind, now};

/// An outcome as the log keeps it.
#[derive(Serialize)]
pub struct Logged<T> {
    #[serde(flatten)]
    pub outcome: T,
    pub version: u32,
    pub created_at: DateTime<Utc>,
}

impl<T: DeserializeOwned> Logged<T> {
    pub(in crate::service) fn read(turn: &Turn) -> Result<Self> {
        Ok(Self { outcome: turn.outcome()?, version: turn.version, created_at: turn.created_at })
    }
}

#[derive(Serialize)]
#[serde(tag = "game", rename_all = "snake_case")]
pub enum Question {
    Quiz(QuizQuestion),
    Drill(DrillQuestion),
    Practice(PracticeQuestion),
}

/// A game's result so far. The fields that don't apply to its game are absent.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Report {
    pub session_id: Uuid,
    pub game: &'static str,
    pub name: Option<String>,
    pub age: Option<u8>,
    pub initials: Option<String>,
    pub level: Option<u32>,
    pub questions_completed: Option<u32>,
    pub perfect_lines: Option<u32>,
    pub score: i64,
    /// In a drill, the player's total over all their drills, open ones too. Otherwise the same as `score`.
    pub total_score: i64,
    pub status: Status,
    pub created_at: DateTime<Utc>,
    pub finished_at: Option<DateTime<Utc>>,
}

impl Report {
    /// Each field's CSV heading, its label in the text file, and its value.
    fn lines(&self) -> Vec<(&'static str, &'static str, String)> {
        let number = |n: Option<u32>| n.map(|n| n.to_string());
        let is_drill = self.initials.is_some();
        let lines = [
            ("game", "Game", Some(self.game.into())),
            ("name", "Name", self.name.clone()),
            ("age", "Age", number(self.age.map(Into::into))),
            ("initials", "Initials", self.initials.clone()),
            ("level", "Level", number(self.level)),
            ("questions_completed", "Questions completed", number(self.questions_completed)),
            ("perfect_lines", "Perfect lines", number(self.perfect_lines)),
            ("score", "Score for this sequence", is_drill.then(|| self.score.to_string())),
            (
                "total_score",
                if is_drill { "Total over all drills" } else { "Total score" },
                Some(self.total_score.to_string()),
            ),
            ("status", "Result", Some(text::word(self.status))),
            ("created_at", "Started", Some(files::time(self.created_at))),
            ("finished_at", "Finished", self.finished_at.map(files::time)),
        ];
        lines.into_iter().filter_map(|(heading, label, value)| Some((heading, label, value?))).collect()
    }

    pub fn as_text(&self) -> String {
        self.lines().into_iter().map(|(_, label, value)| format!("{label}: {value}\n")).collect()
    }

    pub fn as_csv(&self) -> Vec<u8> {
        let (headings, values) =
            self.lines().into_iter().map(|(heading, _, value)| (heading.to_owned(), value)).unzip();
        files::csv([headings, values])
    }
}

pub fn known_game(game: &str) -> std::result::Result<(), String> {
    if games::NAMES.contains(&game) { Ok(()) } else { Err(format!("It must be one of {}.", games::NAMES.join(", "))) }
}

impl Service {
    pub async fn sessions(
        &self,
        caller: &Caller,
        filter: SessionFilter,
        paging: &Paging,
    ) -> Result<List<SessionSummary>> {
        filter.game.iter().try_for_each(|game| known_game(game)).map_err(|reason| Error::parameter("game", reason))?;
        self.wake_sessions(Some(caller.user_id)).await?;
        Ok(paging.list(self.store.sessions(caller.user_id, &filter, &paging.page()?).await?, |session| session.id))
    }

    pub async fn question(&self, caller: &Caller, id: Uuid) -> Result<Question> {
        let question = match self.session(caller, id).await?.view {
            View::Quiz(quiz) => quiz.question.map(Question::Quiz),
            View::Drill(drill) => drill.question.map(Question::Drill),
            View::Practice(practice) => practice.question.map(Question::Practice),
            _ => return Err(Code::WrongAction.because("This game has no questions. Fetch the session instead.")),
        };
        question.ok_or_else(|| Code::GameOver.into())
    }

    pub async fn turns<T: DeserializeOwned>(
        &self,
        caller: &Caller,
        id: Uuid,
        kind: TurnKind,
        paging: &Paging,
    ) -> Result<List<Logged<T>>> {
        self.own_session(caller, id).await?;
        let turns = self.store.turns(id, Some(kind), &paging.page()?).await?;
        Ok(paging.list(turns.iter().map(Logged::read).collect::<Result<_>>()?, |turn| turn.version))
    }

    pub async fn report(&self, caller: &Caller, id: Uuid) -> Result<Report> {
        let record = self.own_session(caller, id).await?;
        let (standing, figures) = (record.play.standing(), record.play.figures());
        let mut report = Report {
            session_id: id,
            game: record.play.game(),
            name: None,
            age: None,
            initials: None,
            level: None,
            questions_completed: figures.questions_completed,
            perfect_lines: figures.perfect_lines,
            score: standing.score,
            total_score: standing.score,
            status: standing.status,
            created_at: standing.started_at,
            finished_at: standing.finished_at,
        };
        match record.play.view(now()) {
            View::Quiz(quiz) => (report.name, report.age) = (Some(quiz.name), Some(quiz.age)),
            View::Drill(drill) => {
                (report.initials, report.level) = (Some(drill.initials), Some(drill.level));
                report.total_score = self.store.points_so_far(caller.user_id, report.game).await?;
            }
            _ => {}
        }
        Ok(report)
    }
}

pub fn games(paging: &Paging) -> Result<List<games::Guide>> {
    paging.in_order(games::guides())
}
