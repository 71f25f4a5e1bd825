//! One assignment, attempt by attempt and question by question.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::answers::{FirstAnswer, first_answers, right_answer, right_answer_text, value_given};
use crate::maths::Mistake;
use crate::model::{AssignmentId, SessionId, Time};
use crate::service::Service;
use crate::service::core::{Caller, List, Paging, Result};
use crate::service::play::marks::{Lateness, is_late};
use crate::service::school::register::ShownPupil;
use crate::service::school::work::grades::Progress;
use crate::store::Whose;

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct Attempt {
    #[serde(flatten)]
    pupil: ShownPupil,
    /// From 1, among this pupil's.
    number: u32,
    session_id: SessionId,
    /// From 0 to 100, for what came before the pupil's due time.
    grade: f64,
    /// `playing`, `finished`, `quit`, `late` or `unfinished`, as in the gradebook. More may be
    /// added.
    #[schema(value_type = String)]
    status: Progress,
    #[serde(flatten)]
    lateness: Lateness,
    /// Whether it is the one that gives the pupil's grade.
    counts: bool,
    started_at: DateTime<Utc>,
    finished_at: Option<DateTime<Utc>>,
}

/// One place in the run of questions. Each pupil may have had a different problem there.
#[derive(Default, Serialize, ToSchema)]
pub struct AssignmentQuestion {
    number: u32,
    /// How many pupils reached it.
    answered: u32,
    /// How many earned its mark: right first time, without a hint, and in time.
    earned: u32,
    hinted: u32,
    /// By family name.
    answers: Vec<QuestionAnswer>,
}

/// A pupil's first answer, in the attempt that gives their grade.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct QuestionAnswer {
    #[serde(flatten)]
    pupil: ShownPupil,
    expression: String,
    /// The same for people, in the reader's locale.
    expression_text: String,
    /// The teacher's wording, if it had any.
    prompt: Option<String>,
    /// The value given.
    answer: String,
    right_answer: String,
    /// The same for people, in the reader's locale.
    right_answer_text: String,
    correct: bool,
    hinted: bool,
    late: bool,
    /// True if the tables check had no answer in time.
    timed_out: Option<bool>,
    seconds: f64,
    mistake: Option<Mistake>,
}

impl AssignmentQuestion {
    fn add(&mut self, pupil: ShownPupil, first: FirstAnswer, closes_at: Option<Time>) {
        let late = is_late(first.at, closes_at);
        let hinted = first.was_hinted();
        self.number = first.marked.number;
        self.answered += 1;
        self.earned += u32::from(first.was_right_unaided() && !late);
        self.hinted += u32::from(hinted);
        let marked = first.marked;
        self.answers.push(QuestionAnswer {
            pupil,
            answer: value_given(&marked),
            right_answer: right_answer(&marked),
            right_answer_text: right_answer_text(&marked),
            expression_text: marked.expression_text(),
            expression: marked.expression,
            prompt: marked.prompt,
            timed_out: marked.timed_out,
            correct: marked.correct,
            hinted,
            late,
            seconds: marked.seconds,
            mistake: marked.mistake.map(Into::into),
        });
    }
}

impl Service {
    pub async fn attempts(
        &self,
        caller: &Caller,
        id: AssignmentId,
        paging: &Paging,
    ) -> Result<List<Attempt>> {
        let assignment = self.taught_assignment(caller, id).await?;
        let register = self.register_of(assignment.class_id).await?;
        let sheet = self.marksheet_of(&assignment, Whose::Everyone).await?;
        let mut attempts = Vec::new();
        for pupil in register.shown() {
            let effort = sheet.effort(&assignment, pupil.pupil_id);
            let counted = effort.counted().map(|one| one.attempt.number);
            attempts.extend(effort.tries.iter().map(|one| Attempt {
                pupil: pupil.clone(),
                number: one.attempt.number,
                session_id: one.attempt.session_id,
                grade: one.marked.grade,
                status: one.progress,
                lateness: one.marked.lateness(),
                counts: counted == Some(one.attempt.number),
                started_at: one.attempt.started_at,
                finished_at: one.attempt.finished_at,
            }));
        }
        attempts.sort_by_key(|attempt| Reverse(attempt.session_id));
        let before = paging.page::<SessionId>()?.cursor;
        attempts.retain(|attempt| before.is_none_or(|before| attempt.session_id < before));
        Ok(paging.list(attempts, |attempt| attempt.session_id))
    }

    pub async fn assignment_questions(
        &self,
        caller: &Caller,
        id: AssignmentId,
        paging: &Paging,
    ) -> Result<List<AssignmentQuestion>> {
        let assignment = self.taught_assignment(caller, id).await?;
        let register = self.register_of(assignment.class_id).await?;
        let sheet = self.marksheet_of(&assignment, Whose::Everyone).await?;
        let effort = |pupil: &ShownPupil| sheet.effort(&assignment, pupil.pupil_id);
        let game_of = |pupil: &ShownPupil| Some(effort(pupil).counted()?.attempt.session_id);
        let games: Vec<SessionId> = register.shown().filter_map(|one| game_of(&one)).collect();
        let logs = self.store.turns_of(&games).await?;

        let mut questions: BTreeMap<u32, AssignmentQuestion> = BTreeMap::new();
        for pupil in register.shown() {
            let closes_at = effort(&pupil).terms.deadline.closes_at();
            let log = game_of(&pupil).and_then(|game| logs.get(&game));
            for first in first_answers(log.into_iter().flatten())? {
                let question = questions.entry(first.marked.number).or_default();
                question.add(pupil.clone(), first, closes_at);
            }
        }
        paging.slice(questions.into_values().collect(), |one| one.number)
    }
}
