//! One pupil's answers, grades and progress, as one class may see them.

use std::collections::BTreeMap;

use chrono::{DateTime, NaiveDate, Utc, Weekday};
use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::answers::{FirstAnswer, first_answers, right_answer};
use crate::games::AnswerOutcome;
use crate::games::kit::Turn;
use crate::maths::Skill;
use crate::model::{AssignmentId, ClassId, MemberRole, SessionId, Time, UserId};
use crate::service::Service;
use crate::service::core::{Caller, List, Paging, Result};
use crate::service::play::marks::is_late;
use crate::service::school::work::grades::{Grade, Progress};
use crate::service::school::work::marksheet::GAMES_AT_ONCE;
use crate::service::school::work::titles::title_to_read;
use crate::store::{Assignment, Page, TurnPlace, Whose};

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct PupilAnswer {
    session_id: SessionId,
    #[serde(flatten)]
    outcome: AnswerOutcome,
    /// Whether it came too late to count. Only in a list of one assignment's answers.
    late: Option<bool>,
    version: u32,
    created_at: DateTime<Utc>,
}

#[derive(Serialize, ToSchema)]
pub struct PupilProgress {
    /// Those in which they answered anything, the latest first.
    weeks: Vec<PupilWeek>,
    /// Those that they have been asked about, easiest first.
    skills: Vec<PupilSkill>,
    /// Newest assignment first, with any that they brought from another class.
    grades: Vec<PupilGrade>,
}

/// Counts of first answers to questions.
#[derive(Default, Serialize, ToSchema)]
pub struct AnswerCounts {
    questions: u32,
    /// Right first time, without a hint.
    correct: u32,
    hinted: u32,
}

#[derive(Serialize, ToSchema)]
pub struct PupilWeek {
    /// A Monday. Weeks begin at midnight UTC.
    starts_on: NaiveDate,
    #[serde(flatten)]
    counts: AnswerCounts,
}

#[derive(Serialize, ToSchema)]
pub struct PupilSkill {
    skill: &'static str,
    name: &'static str,
    #[serde(flatten)]
    counts: AnswerCounts,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct PupilGrade {
    title: String,
    /// The class that set it, if that was another.
    earlier_class: Option<String>,
    /// The pupil's own.
    due_at: Option<DateTime<Utc>>,
    result: Grade,
}

impl AnswerCounts {
    fn add(&mut self, answer: &FirstAnswer) {
        self.questions += 1;
        self.correct += u32::from(answer.was_right_unaided());
        self.hinted += u32::from(answer.was_hinted());
    }
}

/// A pupil's first answers, counted as they are read.
#[derive(Default)]
struct Counts {
    by_week: BTreeMap<NaiveDate, AnswerCounts>,
    by_skill: BTreeMap<String, AnswerCounts>,
}

impl Counts {
    fn add(&mut self, answer: &FirstAnswer) {
        let monday = answer.at.date_naive().week(Weekday::Mon).first_day();
        self.by_week.entry(monday).or_default().add(answer);
        let skill = answer.marked.skill.clone();
        self.by_skill.entry(skill).or_default().add(answer);
    }

    fn into_progress(mut self, grades: Vec<PupilGrade>) -> PupilProgress {
        let week = |(starts_on, counts)| PupilWeek { starts_on, counts };
        let tried = |skill: &Skill| {
            Some(PupilSkill {
                skill: skill.code(),
                name: skill.name(),
                counts: self.by_skill.remove(skill.code())?,
            })
        };
        PupilProgress {
            skills: Skill::ALL.iter().filter_map(tried).collect(),
            weeks: self.by_week.into_iter().rev().map(week).collect(),
            grades,
        }
    }
}

impl Service {
    pub async fn pupil_answers(
        &self,
        caller: &Caller,
        class_id: ClassId,
        pupil_id: UserId,
        assignment_id: Option<AssignmentId>,
        paging: &Paging,
    ) -> Result<List<PupilAnswer>> {
        self.taught_class(caller, class_id).await?;
        self.member(class_id, pupil_id, MemberRole::Pupil).await?;
        let page = paging.page()?;
        let turns = self
            .store
            .pupil_answers(class_id, pupil_id, assignment_id, &page)
            .await?;
        let closes_at = match assignment_id {
            Some(id) => self.closing_time(id, pupil_id).await?,
            None => None,
        };
        let mut answers = Vec::new();
        for logged in turns {
            if let Turn::Answer(mut marked) = logged.turn()? {
                marked.right_answer = Some(right_answer(&marked));
                answers.push(PupilAnswer {
                    session_id: logged.session_id,
                    outcome: marked.into(),
                    late: assignment_id.map(|_| is_late(logged.created_at, closes_at)),
                    version: logged.version,
                    created_at: logged.created_at,
                });
            }
        }
        Ok(paging.list(answers, |answer| {
            let millis = answer.created_at.timestamp_millis();
            format!("{millis}.{}.{}", answer.session_id, answer.version)
        }))
    }

    async fn closing_time(&self, id: AssignmentId, pupil_id: UserId) -> Result<Option<Time>> {
        let found = Vec::from_iter(self.store.assignment(id).await?);
        let sheet = self.blank_marksheet(&found, Whose::Only(pupil_id)).await?;
        let terms = found.first().map(|one| sheet.effort(one, pupil_id).terms);
        Ok(terms.and_then(|terms| terms.deadline.closes_at()))
    }

    pub async fn pupil_progress(
        &self,
        caller: &Caller,
        class_id: ClassId,
        pupil_id: UserId,
    ) -> Result<PupilProgress> {
        self.taught_class(caller, class_id).await?;
        self.member(class_id, pupil_id, MemberRole::Pupil).await?;
        let _place = self.reports.place(caller.user_id).await;
        self.progress_in(class_id, pupil_id).await
    }

    pub(in crate::service) async fn progress_in(
        &self,
        class_id: ClassId,
        pupil_id: UserId,
    ) -> Result<PupilProgress> {
        let games = self.store.games_seen_by(class_id, pupil_id).await?;
        let mut counts = Counts::default();
        for some in games.chunks(GAMES_AT_ONCE) {
            let logs = self.store.turns_of(some).await?;
            for answer in first_answers(logs.values().flatten())? {
                counts.add(&answer);
            }
        }
        Ok(counts.into_progress(self.pupil_grades(class_id, pupil_id).await?))
    }

    async fn pupil_grades(&self, class_id: ClassId, pupil_id: UserId) -> Result<Vec<PupilGrade>> {
        let mut assignments = self.store.assignments(class_id, &Page::ALL).await?;
        assignments.extend(self.store.assignments_brought(class_id, pupil_id).await?);
        assignments.sort_by_key(|assignment| std::cmp::Reverse(assignment.id));
        let sheet = self.marksheet(&assignments, Whose::Only(pupil_id)).await?;
        let grade = |assignment: &Assignment| {
            let effort = sheet.effort(assignment, pupil_id);
            let earlier = sheet.class(assignment).filter(|class| class.id != class_id);
            PupilGrade {
                title: title_to_read(assignment),
                earlier_class: earlier.map(|class| class.name.clone()),
                due_at: effort.terms.deadline.due_at(),
                result: effort.grade(),
            }
        };
        let grades = assignments.iter().map(grade);
        Ok(grades
            .filter(|one| one.result.status != Progress::NotSet)
            .collect())
    }
}

/// Reads a cursor.
impl std::str::FromStr for TurnPlace {
    type Err = ();

    fn from_str(text: &str) -> std::result::Result<Self, ()> {
        let [millis, id, version] = text.split('.').collect::<Vec<_>>()[..] else {
            return Err(());
        };
        Ok(Self {
            at: Time::from_timestamp_millis(millis.parse().map_err(drop)?).ok_or(())?,
            session_id: id.parse().map_err(drop)?,
            version: version.parse().map_err(drop)?,
        })
    }
}
