//! Who needs help, why, and what to set them next.

use std::cmp::Reverse;

use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::answers::{FirstAnswer, first_answers};
use crate::games::Status;
use crate::locales::{Text, t};
use crate::maths::Skill;
use crate::model::{ClassId, Time, UserId};
use crate::service::Service;
use crate::service::core::{Caller, Error, List, Paging, Result};
use crate::service::school::register::ShownPupil;
use crate::service::school::work::forms::NewAssignment;
use crate::service::school::work::grades::Try;
use crate::service::school::work::marksheet::Marksheet;
use crate::service::school::work::titles::title_to_read;
use crate::store::{Assignment, Page, SkillRun, Whose};

/// Fewer questions than this say too little, and older ones than the most are forgiven.
const FEWEST_QUESTIONS: u32 = 5;
const MOST_QUESTIONS: u32 = 10;
/// How far back to look: for the latest questions, in the class's work, and in each pupil's.
const LATEST_GAMES: u32 = 10;
const LATEST_OF_CLASS: usize = 20;
const LATEST_OF_PUPIL: usize = 3;
const LOW_GRADE: f64 = 50.0;

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Reason {
    OneSkill,
    ManyMisses,
    NeedsHints,
    LowGrade,
}

/// A pupil who needs help with a skill. One pupil may be listed for several.
#[derive(Serialize, ToSchema)]
pub struct StuckPupil {
    #[serde(flatten)]
    pupil: ShownPupil,
    /// Where misses were spread over skills, the one with the most.
    skill: String,
    skill_name: &'static str,
    /// `one_skill`, `many_misses` (over any skills), `needs_hints` or `low_grade`. More may be
    /// added.
    #[schema(value_type = String)]
    reason: Reason,
    /// The evidence, in words.
    why: String,
    /// How many questions the evidence covers.
    recent_tries: u32,
    /// How many of those were right first time, without a hint.
    recent_correct: u32,
    last_tried_at: DateTime<Utc>,
    /// What to do, in words.
    advice: String,
    /// Work for this pupil alone, ready to send to `POST /v1/classes/{id}/assignments`.
    next: NewAssignment,
}

struct Finding {
    skill: Skill,
    reason: Reason,
    why: Text,
    asked: u32,
    right: u32,
    at: Time,
}

fn is_struggling(asked: u32, right: u32) -> bool {
    asked >= FEWEST_QUESTIONS && right * 2 < asked
}

fn in_one_skill(run: &SkillRun) -> Option<Finding> {
    let skill = Skill::from_code(&run.skill)?;
    let asked = run.tries.min(MOST_QUESTIONS);
    let right = run.recent.count_ones();
    is_struggling(asked, right).then(|| Finding {
        skill,
        reason: Reason::OneSkill,
        why: t!(help_one_skill, right, asked, skill = skill.name()),
        asked,
        right,
        at: run.last_at,
    })
}

fn count(answers: &[FirstAnswer], is_counted: impl Fn(&FirstAnswer) -> bool) -> u32 {
    answers.iter().filter(|answer| is_counted(answer)).count() as u32
}

/// Of skills with as many misses, it names the easiest.
fn finding_in(answers: &[FirstAnswer], reason: Reason, why: Text) -> Option<Finding> {
    let misses = |skill: &&Skill| {
        count(answers, |one| {
            !one.was_right_unaided() && one.marked.skill == skill.code()
        })
    };
    let weakest = Skill::ALL.iter().rev().max_by_key(misses);
    Some(Finding {
        skill: *weakest.filter(|skill| misses(skill) > 0)?,
        reason,
        why,
        asked: answers.len() as u32,
        right: count(answers, FirstAnswer::was_right_unaided),
        at: answers.iter().map(|answer| answer.at).max()?,
    })
}

fn in_latest_questions(answers: &[FirstAnswer]) -> Option<Finding> {
    let asked = answers.len() as u32;
    let right = count(answers, FirstAnswer::was_right_unaided);
    let hinted = count(answers, FirstAnswer::was_hinted);
    if !is_struggling(asked, right) {
        return None;
    }
    if hinted * 2 >= asked - right {
        let why = t!(help_needs_hints, right, asked, hinted);
        finding_in(answers, Reason::NeedsHints, why)
    } else {
        finding_in(
            answers,
            Reason::ManyMisses,
            t!(help_many_misses, right, asked),
        )
    }
}

/// The latest game of questions that the pupil played to its end for a low grade, and hasn't
/// bettered. Late answers count here, since they show what a child can do.
fn low_grade<'a>(
    assignments: &'a [Assignment],
    sheet: &'a Marksheet,
    user_id: UserId,
) -> Option<(&'a Assignment, &'a Try)> {
    let best_try = |assignment| {
        let effort = sheet.effort(assignment, user_id);
        effort.counted()?;
        let grade = |one: &Try| one.marked.whole_grade;
        let best = effort
            .tries
            .iter()
            .max_by(|a, b| grade(a).total_cmp(&grade(b)))?;
        Some((assignment, best))
    };
    let mut played: Vec<_> = assignments.iter().filter_map(best_try).collect();
    played.sort_by_key(|(_, best)| Reverse(best.attempt.session_id));
    played.into_iter().take(LATEST_OF_PUPIL).find(|(_, best)| {
        matches!(best.attempt.status, Status::Completed | Status::Lost)
            && best.marked.whole_grade < LOW_GRADE
    })
}

impl StuckPupil {
    fn new(pupil: ShownPupil, finding: Finding) -> Result<Self> {
        let skill = finding.skill;
        let next = json!({
            "game": "practice",
            "options": { "skills": [skill.code()] },
            "max_attempts": 3,
            "pupil_ids": [pupil.pupil_id],
        });
        let advice = match finding.reason {
            Reason::NeedsHints => t!(advice_without_hints, skill = skill.name()),
            Reason::OneSkill => t!(advice_together, skill = skill.name()),
            _ => t!(advice_one_skill_at_a_time, skill = skill.name()),
        };
        Ok(Self {
            pupil,
            skill: skill.code().into(),
            skill_name: skill.name(),
            reason: finding.reason,
            why: finding.why.to_string(),
            recent_tries: finding.asked,
            recent_correct: finding.right,
            last_tried_at: finding.at,
            advice: advice.to_string(),
            next: serde_json::from_value(next).map_err(Error::internal)?,
        })
    }
}

impl Service {
    pub async fn stuck_pupils(
        &self,
        caller: &Caller,
        class_id: ClassId,
        paging: &Paging,
    ) -> Result<List<StuckPupil>> {
        self.taught_class(caller, class_id).await?;
        let _place = self.reports.place(caller.user_id).await;
        let register = self.register_of(class_id).await?;
        let runs = self.store.class_skill_runs(class_id).await?;
        let mut assignments = self.store.assignments(class_id, &Page::ALL).await?;
        assignments.retain(|assignment| assignment.is_started);
        assignments.truncate(LATEST_OF_CLASS);
        let sheet = self.marksheet(&assignments, Whose::Everyone).await?;

        let mut stuck = Vec::new();
        for pupil in register.shown() {
            let id = pupil.pupil_id;
            let own_runs = runs.iter().filter(|run| run.user_id == id);
            let mut findings: Vec<Finding> = own_runs.filter_map(in_one_skill).collect();
            let latest = self.latest_questions(class_id, id).await?;
            let overall = match in_latest_questions(&latest) {
                Some(finding) => Some(finding),
                None => {
                    self.in_set_work(low_grade(&assignments, &sheet, id))
                        .await?
                }
            };
            let is_new = |new: &Finding| findings.iter().all(|known| known.skill != new.skill);
            findings.extend(overall.filter(is_new));
            for finding in findings {
                stuck.push(StuckPupil::new(pupil.clone(), finding)?);
            }
        }
        stuck.sort_by_key(|one| Reverse((one.last_tried_at, one.pupil.pupil_id)));
        paging.in_order(stuck)
    }

    async fn latest_questions(&self, class_id: ClassId, id: UserId) -> Result<Vec<FirstAnswer>> {
        let games = self.store.latest_games(class_id, id, LATEST_GAMES).await?;
        let logs = self.store.turns_of(&games).await?;
        let mut answers =
            first_answers(games.iter().filter_map(|id| logs.get(id)).rev().flatten())?;
        answers.sort_by_key(|answer| answer.at);
        Ok(answers.split_off(answers.len().saturating_sub(MOST_QUESTIONS as usize)))
    }

    async fn in_set_work(&self, low: Option<(&Assignment, &Try)>) -> Result<Option<Finding>> {
        let Some((assignment, best)) = low else {
            return Ok(None);
        };
        let log = self
            .store
            .turns(best.attempt.session_id, None, &Page::ALL)
            .await?;
        let grade = best.marked.whole_grade.round() as u32;
        let why = t!(help_low_grade, grade, title = title_to_read(assignment));
        Ok(finding_in(&first_answers(&log)?, Reason::LowGrade, why))
    }
}
