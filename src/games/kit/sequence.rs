//! A run of typed-answer problems with one attempt each: the part that the drill, practice and
//! the worksheet share.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::action::Action;
use super::asked::Asked;
use super::context::Context;
use super::figures::{Figures, Marks};
use super::outcome::Hint;
use super::refusal::Refusal;
use super::standing::{Standing, Status};
use super::turn::{Help, MarkedAnswer, Turn, UNKNOWN_SKILL};
use crate::locales::{Text, t};
use crate::maths::{Evidence, Marking, Problem, Skill, explain, work_out};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sequence {
    pub length: u32,
    /// Those already answered, or passed over.
    pub earlier: Vec<Problem>,
    pub live: Live,
    /// Answers that were right without a hint.
    pub unaided: u32,
    /// Those that a race left behind unanswered.
    #[serde(default, skip_serializing_if = "num_traits::Zero::is_zero")]
    passed: u32,
}

/// A game whose problems are all known from its start.
pub trait FixedRun {
    fn sequence(&self) -> &Sequence;

    fn sequence_mut(&mut self) -> &mut Sequence;

    fn question_at(&self, index: usize) -> Asked;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Live {
    pub id: Uuid,
    #[serde(flatten)]
    pub asked: Asked,
    pub asked_at: DateTime<Utc>,
    hints: usize,
}

/// What an unaided answer earns when right, and loses when wrong.
pub struct Stakes {
    pub right: i64,
    pub wrong: i64,
}

impl Live {
    fn new(asked: Asked, context: &mut Context) -> Self {
        Self {
            id: context.new_id(),
            asked,
            asked_at: context.now,
            hints: 0,
        }
    }

    pub fn worth(&self, points: i64) -> i64 {
        if self.hints == 0 { points } else { 0 }
    }
}

impl Sequence {
    pub fn new(length: u32, first: impl Into<Asked>, context: &mut Context) -> Self {
        Self {
            length,
            earlier: vec![],
            live: Live::new(first.into(), context),
            unaided: 0,
            passed: 0,
        }
    }

    /// How many problems are behind the player.
    pub fn answered(&self) -> u32 {
        self.earlier.len() as u32
    }

    /// How many of those had an answer.
    pub fn completed(&self) -> u32 {
        self.answered() - self.passed
    }

    /// Leaves the live problem unanswered. The next one's id follows from this one's, so that
    /// replicas which each pass it over agree.
    pub fn pass(&mut self, next: Option<Asked>) {
        self.earlier.push(self.live.asked.problem.clone());
        self.passed += 1;
        if let Some(asked) = next {
            let following = self.live.id.as_u128().wrapping_add(1).to_be_bytes();
            self.live.id = uuid::Builder::from_random_bytes(following).into_uuid();
            self.live.asked = asked;
        }
    }

    /// Plays a hint or an answer. After an answer that doesn't end the run, `next` supplies the new
    /// problem.
    pub fn apply<Next: Into<Asked>>(
        &mut self,
        action: &Action,
        stakes: Stakes,
        standing: &mut Standing,
        context: &mut Context,
        next: impl FnOnce(&Self, &mut Context) -> Next,
    ) -> Result<Turn, Refusal> {
        let outcome = match action {
            Action::Hint | Action::HintStep => return Ok(Turn::Hint(self.hint())),
            Action::Answer {
                question_id: Some(id),
                ..
            } if *id != self.live.id => return Err(Refusal::StaleQuestion),
            Action::Answer { answer, .. } => self.mark(answer, stakes, context)?,
            _ => return Err(Refusal::WrongAction(t!(sequence_actions).as_str())),
        };
        standing.score += outcome.points;
        self.unaided += u32::from(outcome.correct && outcome.unaided);
        self.earlier.push(self.live.asked.problem.clone());
        if self.answered() == self.length {
            standing.status = Status::Completed;
        } else {
            self.live = Live::new(next(self, context).into(), context);
        }
        Ok(Turn::Answer(outcome))
    }

    fn mark(
        &self,
        typed: &str,
        stakes: Stakes,
        context: &mut Context,
    ) -> Result<MarkedAnswer, Refusal> {
        let Live {
            id,
            asked,
            asked_at,
            hints,
        } = &self.live;
        let calculation = asked.calculation();
        let marking = asked.mark(typed);
        let correct = matches!(marking, Marking::Right { .. });
        let mut mistake = None;
        let feedback = match marking {
            Marking::Unreadable(reason) => return Err(Refusal::Unreadable(reason.as_str())),
            Marking::Right { note } => Text::from(t!(feedback_right)).then_all(note),
            Marking::Wrong { given } => {
                mistake = asked.mistake_behind(given);
                let why = mistake.as_ref().map(|mistake| mistake.text.clone());
                t!(feedback_wrong, answer = asked.answer_to_show()).then_all(why)
            }
        };
        let millis = context.millis_since(*asked_at);
        if let Some(problem) = calculation.filter(|_| *hints == 0) {
            context.observe(Evidence::typed(problem.clone(), correct, millis));
        }
        let right_answer = asked.key.clone();
        Ok(MarkedAnswer {
            question_id: *id,
            number: self.answered() + 1,
            expression: calculation.map_or_else(|| asked.answer_as_typed(), Problem::expression),
            answer: typed.trim().into(),
            prompt: asked.wording.clone(),
            correct,
            points: self
                .live
                .worth(if correct { stakes.right } else { -stakes.wrong }),
            feedback,
            skill: calculation
                .map_or(UNKNOWN_SKILL, |it| Skill::of(it).code())
                .into(),
            unaided: *hints == 0,
            seconds: millis as f64 / 1000.0,
            right_answer: right_answer.or_else(|| Some(asked.problem.answer.to_string())),
            mistake,
            steps: calculation.filter(|_| !correct).map(explain),
            ..MarkedAnswer::default()
        })
    }

    fn hint(&mut self) -> Help {
        if self.live.asked.wording.is_some() {
            // Any step would show the calculation. This tells nothing, so it costs nothing.
            return Help {
                text: t!(hint_read_again).into(),
                detail: Hint {
                    steps: Some(vec![]),
                    ..Hint::default()
                },
            };
        }
        let steps = work_out(&self.live.asked.problem).steps.len();
        self.live.hints = steps.min(self.live.hints + 1);
        self.steps_shown()
    }

    /// The help given so far on the live problem.
    pub fn open_hint(&self, standing: &Standing) -> Option<Hint> {
        (standing.is_active() && self.live.hints > 0).then(|| self.steps_shown().into())
    }

    fn steps_shown(&self) -> Help {
        let mut work = work_out(&self.live.asked.problem);
        // A game may come from a release whose working was longer.
        let shown = work.steps.len().min(self.live.hints);
        let more = shown < work.steps.len();
        work.steps.truncate(shown);
        Help {
            text: work.wordings.swap_remove(shown - 1),
            detail: Hint {
                more,
                steps: Some(work.steps),
                ..Hint::default()
            },
        }
    }

    pub fn progress(&self) -> Text {
        t!(questions_done, done = self.completed(), all = self.length)
    }

    pub fn figures(&self) -> Figures {
        Figures {
            marks: Some(Marks {
                earned: self.unaided,
                possible: self.length,
            }),
            questions_completed: Some(self.completed()),
            ..Figures::default()
        }
    }
}
