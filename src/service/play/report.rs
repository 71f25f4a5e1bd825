//! One game's result, as JSON, text or CSV.

use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::advice::{NextSkill, SkillChange};
use super::marks::{Lateness, Marked};
use crate::games::Status;
use crate::games::kit::{Particulars, RunningTotal};
use crate::locales::{Phrase, Text, t};
use crate::model::{AssignmentId, SessionId};
use crate::service::Service;
use crate::service::core::{Caller, Result, files};
use crate::store::{Page, SessionRecord};
use crate::text;

/// A game's result so far. The fields that don't apply to its game are absent.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Report {
    pub session_id: SessionId,
    pub game: &'static str,
    pub name: Option<String>,
    pub age: Option<u8>,
    pub initials: Option<String>,
    pub level: Option<u32>,
    pub questions_completed: Option<u32>,
    /// How many questions the game has, whether or not they were reached.
    pub questions: Option<u32>,
    /// How many were right at the first try, with no hint.
    pub right_unaided: Option<u32>,
    pub perfect_lines: Option<u32>,
    pub score: i64,
    /// In a drill, the player's total over all their drills, open ones too. Otherwise the same as
    /// `score`.
    pub total_score: i64,
    /// From 0 to 100. In an assignment, only what came before the due time counts.
    pub grade: Option<f64>,
    #[serde(flatten)]
    pub lateness: Lateness,
    /// The assignment that it is an attempt at.
    pub assignment_id: Option<AssignmentId>,
    pub status: Status,
    pub created_at: DateTime<Utc>,
    pub finished_at: Option<DateTime<Utc>>,
    /// Once it is over: what it did for each skill. Absent if it counted towards none, as a seeded
    /// game doesn't.
    pub skills: Option<Vec<SkillChange>>,
    /// Once an unseeded game of questions is over: what to try next, as things stand now.
    pub next: Option<NextSkill>,
    #[serde(skip)]
    running_total: Option<RunningTotal>,
}

struct Line {
    csv_heading: &'static str,
    label: Phrase,
    value: String,
}

fn line(csv_heading: &'static str, label: Phrase, value: Option<impl ToString>) -> Option<Line> {
    Some(Line {
        csv_heading,
        label,
        value: value?.to_string(),
    })
}

impl Report {
    fn lines(&self) -> Vec<Line> {
        let labels = self.running_total;
        let own_score = labels.and_then(|labels| line("score", labels.this_game, Some(self.score)));
        let total = labels.map_or(t!(report_total_score), |labels| labels.all_games);
        let started = files::time(self.created_at);
        let finished = self.finished_at.map(files::time);
        let lines = [
            line("game", t!(report_game), Some(self.game)),
            line("name", t!(report_name), self.name.as_ref()),
            line("age", t!(report_age), self.age),
            line("initials", t!(report_initials), self.initials.as_ref()),
            line("level", t!(report_level), self.level),
            line(
                "questions_completed",
                t!(report_questions_completed),
                self.questions_completed,
            ),
            line(
                "perfect_lines",
                t!(report_perfect_lines),
                self.perfect_lines,
            ),
            own_score,
            line("total_score", total, Some(self.total_score)),
            line("status", t!(report_result), Some(text::word(self.status))),
            line("created_at", t!(report_started), Some(started)),
            line("finished_at", t!(report_finished), finished),
        ];
        lines.into_iter().flatten().collect()
    }

    pub fn as_text(&self) -> String {
        let write = |line: Line| {
            let value = match line.csv_heading {
                "game" => t!(report_game_name, game = line.value),
                "status" => t!(report_status, status = line.value),
                _ => Text::verbatim(line.value),
            };
            format!("{}\n", t!(report_line, label = line.label, value))
        };
        self.lines().into_iter().map(write).collect()
    }

    pub fn as_csv(&self) -> Vec<u8> {
        let lines = self.lines();
        let headings = lines.iter().map(|line| line.csv_heading.into()).collect();
        let values = lines.into_iter().map(|line| line.value).collect();
        files::csv([headings, values])
    }
}

impl Service {
    pub async fn report(&self, caller: &Caller, id: SessionId) -> Result<Report> {
        let record = self.own_session(caller, id).await?;
        let marked = self.marked(&record).await?;
        let play = &record.play;
        let standing = play.standing();
        let figures = play.figures();
        let Particulars {
            name,
            age,
            initials,
            level,
        } = play.particulars();
        let running_total = play.traits().statistics.running_total;
        let game = play.game();
        let total_score = match running_total {
            Some(_) => self.store.points_so_far(caller.user_id, game).await?,
            None => standing.score,
        };
        let skills = self.skill_changes(&record).await?;
        let next = if play.traits().teaches && !standing.is_active() && !play.is_seeded() {
            let learner = self.placed(caller.user_id, record.learner).await?;
            let runs = self.store.runs(caller.user_id).await?;
            NextSkill::after(skills.as_deref().unwrap_or_default(), &learner, &runs)
        } else {
            None
        };
        let marks = figures.questions_completed.and(figures.marks);
        Ok(Report {
            session_id: id,
            game,
            name,
            age,
            initials,
            level,
            questions_completed: figures.questions_completed,
            questions: marks.map(|marks| marks.possible),
            right_unaided: marks.map(|marks| marks.earned),
            perfect_lines: figures.perfect_lines,
            score: standing.score,
            total_score,
            grade: marked.map(|marked| marked.grade),
            lateness: marked.map(Marked::lateness).unwrap_or_default(),
            assignment_id: record.attempt.map(|attempt| attempt.assignment_id),
            status: standing.status,
            created_at: standing.started_at,
            finished_at: standing.finished_at,
            skills,
            next,
            running_total,
        })
    }

    async fn skill_changes(&self, record: &SessionRecord) -> Result<Option<Vec<SkillChange>>> {
        if record.play.standing().is_active() || !record.play.traits().teaches {
            return Ok(None);
        }
        let log = self.store.turns(record.id, None, &Page::ALL).await?;
        Ok(Some(SkillChange::all_in(&log)?).filter(|skills| !skills.is_empty()))
    }

    async fn marked(&self, record: &SessionRecord) -> Result<Option<Marked>> {
        let Some(closes_at) = record.attempt.and_then(|attempt| attempt.closes_at) else {
            return Ok(record.play.grade().map(Marked::in_time));
        };
        let log = self.store.turns(record.id, None, &Page::ALL).await?;
        Marked::of(&record.play, &log, Some(closes_at))
    }
}
