//! A rehearsal of England's multiplication tables check.
//!
//! Each question's clock starts when the server will first show it. The check moves on only when an
//! answer arrives, even a blank or late one, so a lost connection costs one question at most.

mod paper;

use chrono::{DateTime, TimeDelta, Utc};
use paper::{Fact, LENGTH, PRACTICE};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use uuid::Uuid;

use super::kit::{
    Action, Asked, Boards, Context, Figures, Game, Guide, MarkedAnswer, Marks, NamedMistake,
    Picker, Pupil, Refusal, Standing, Statistics, Status, Traits, Turn,
};
use crate::locales::{Text, t};
use crate::maths::expr::{Expr, Op};
use crate::maths::{Evidence, Marking, Problem, Skill, diagnose, mark};

const TIME_TO_ANSWER: TimeDelta = TimeDelta::seconds(6);
/// For the question to reach the child, and their answer to come back.
const NETWORK_ALLOWANCE: TimeDelta = TimeDelta::seconds(2);
const GAP: TimeDelta = TimeDelta::seconds(3);
/// A late answer is kept whatever it says, up to this many characters.
const MOST_TYPED: usize = 100;

#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TablesCheckStart {
    /// True puts a Next button in place of the three-second gap: each question after the first
    /// waits for `POST /v1/sessions/{id}/next`.
    pub next_button: Option<bool>,
}

#[skip_serializing_none]
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct TablesCheckSession {
    /// The questions that count.
    pub length: u32,
    pub questions_completed: u32,
    /// How many practice questions are still to be answered.
    pub practice_left: u32,
    pub next_button: bool,
    /// In the gap between questions: how long it still lasts. `GET /v1/sessions/{id}/question`
    /// waits for it to end.
    pub next_question_in_ms: Option<i64>,
    /// Absent between questions, and once the check is over.
    pub question: Option<TablesCheckQuestion>,
}

#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct TablesCheckQuestion {
    pub id: Uuid,
    /// From 1. The practice questions are numbered by themselves.
    pub number: u32,
    pub practice: bool,
    pub prompt: String,
    pub expression: String,
    /// What is left of the six seconds. When it has run down, send what has been typed, or `""`.
    pub time_left_ms: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct TablesCheck {
    facts: Vec<Fact>,
    /// With the practice questions.
    answered: usize,
    right: u32,
    next_button: bool,
    question_id: Uuid,
    /// Absent while the question waits for the Next button.
    shown_at: Option<DateTime<Utc>>,
}

impl Game for TablesCheck {
    type Start = TablesCheckStart;
    type View = TablesCheckSession;
    type Question = TablesCheckQuestion;
    type Assigned = TablesCheckStart;

    const TRAITS: Traits = Traits {
        called: t!(tables_check_called),
        teaches: true,
        can_quit: true,
        slow_to_start: false,
        boards: Boards::None,
        statistics: Statistics::USUAL,
        picker: Picker {
            level_option: None,
            labels: &[("next_button", t!(tables_check_label_next_button))],
        },
    };

    fn guide() -> Guide {
        Guide::new(
            "tables_check",
            t!(tables_check_title),
            t!(tables_check_welcome),
            t!(tables_check_rules),
        )
        .optional("next_button", t!(tables_check_option_next_button))
    }

    fn assign(options: TablesCheckStart, _: &Pupil) -> Result<TablesCheckStart, Refusal> {
        Ok(options)
    }

    fn start(
        options: TablesCheckStart,
        _: &mut Standing,
        context: &mut Context,
    ) -> Result<Self, Refusal> {
        Ok(Self {
            facts: paper::draw(&mut context.rng),
            answered: 0,
            right: 0,
            next_button: options.next_button == Some(true),
            question_id: context.new_id(),
            shown_at: Some(context.now),
        })
    }

    fn apply(
        &mut self,
        action: &Action,
        standing: &mut Standing,
        context: &mut Context,
    ) -> Result<Turn, Refusal> {
        let marked = match action {
            Action::Next if self.next_button => {
                // A second press must not wind the clock back.
                self.shown_at.get_or_insert(context.now);
                return Ok(Turn::Next {});
            }
            Action::Answer {
                question_id: Some(id),
                ..
            } if *id != self.question_id => return Err(Refusal::StaleQuestion),
            Action::Answer { answer, .. } => self.mark(answer, context)?,
            _ => return Err(Refusal::WrongAction(t!(tables_check_actions).as_str())),
        };
        standing.score += marked.points;
        self.right += marked.points as u32;
        self.answered += 1;
        self.question_id = context.new_id();
        self.shown_at = (!self.next_button).then(|| context.now + GAP);
        if self.answered == self.facts.len() {
            standing.status = Status::Completed;
        }
        Ok(Turn::Answer(marked))
    }

    fn view(&self, standing: &Standing, now: DateTime<Utc>) -> TablesCheckSession {
        let shown_at = self.shown_at.filter(|_| standing.is_active());
        let question = shown_at.filter(|at| *at <= now).map(|at| {
            let problem = problem(self.facts[self.answered]);
            TablesCheckQuestion {
                id: self.question_id,
                number: self.number(),
                practice: self.answered < PRACTICE,
                prompt: problem.question(),
                expression: problem.expression(),
                time_left_ms: (at + TIME_TO_ANSWER - now).num_milliseconds().max(0),
            }
        });
        let gap = shown_at.filter(|at| *at > now).map(|at| at - now);
        TablesCheckSession {
            length: LENGTH as u32,
            questions_completed: self.completed(),
            practice_left: PRACTICE.saturating_sub(self.answered) as u32,
            next_button: self.next_button,
            next_question_in_ms: gap.map(|gap| gap.num_milliseconds()),
            question,
        }
    }

    fn question(view: TablesCheckSession) -> Option<TablesCheckQuestion> {
        view.question
    }

    fn summary(&self) -> Text {
        t!(questions_done, done = self.completed(), all = LENGTH)
    }

    fn figures(&self) -> Figures {
        Figures {
            marks: Some(Marks {
                earned: self.right,
                possible: LENGTH as u32,
            }),
            questions_completed: Some(self.completed()),
            ..Figures::default()
        }
    }

    fn samples(&self, context: &mut Context) -> Vec<String> {
        self.on_paper(context)
            .iter()
            .take(3)
            .map(Asked::prompt)
            .collect()
    }

    fn on_paper(&self, _: &mut Context) -> Vec<Asked> {
        self.facts[PRACTICE..]
            .iter()
            .map(|fact| problem(*fact).into())
            .collect()
    }

    fn next_question_at(&self) -> Option<DateTime<Utc>> {
        self.shown_at
    }

    fn clock(&mut self) -> Option<&mut DateTime<Utc>> {
        self.shown_at.as_mut()
    }
}

fn problem(fact: Fact) -> Problem {
    let [a, b] = fact.map(|n| Expr::whole(n.into()));
    Problem::new(Expr::binary(Op::Mul, a, b), false).expect("a table fact has an answer")
}

impl TablesCheck {
    fn completed(&self) -> u32 {
        self.answered.saturating_sub(PRACTICE) as u32
    }

    fn number(&self) -> u32 {
        self.answered.checked_sub(PRACTICE).unwrap_or(self.answered) as u32 + 1
    }

    fn mark(&self, typed: &str, context: &mut Context) -> Result<MarkedAnswer, Refusal> {
        let shown_at = self.shown_at.filter(|at| *at <= context.now);
        let taken = context.now - shown_at.ok_or(Refusal::BetweenQuestions)?;
        let problem = problem(self.facts[self.answered]);
        let is_late = taken > TIME_TO_ANSWER + NETWORK_ALLOWANCE;
        let answer = problem.answer().to_string();
        let mut marked = MarkedAnswer {
            question_id: self.question_id,
            number: self.number(),
            expression: problem.expression(),
            answer: typed.trim().chars().take(MOST_TYPED).collect(),
            skill: Skill::TimesTables.code().into(),
            unaided: self.answered >= PRACTICE,
            practice: (self.answered < PRACTICE).then_some(true),
            seconds: taken
                .min(TIME_TO_ANSWER + NETWORK_ALLOWANCE)
                .num_milliseconds() as f64
                / 1e3,
            right_answer: Some(answer.clone()),
            ..MarkedAnswer::default()
        };
        match mark(&problem, typed) {
            Marking::Right { .. } if !is_late => {
                marked.correct = true;
                marked.points = marked.unaided.into();
                marked.feedback = t!(feedback_right).into();
            }
            Marking::Wrong { given } if !is_late => {
                marked.mistake = diagnose(&problem, given).map(NamedMistake::from);
                let why = marked.mistake.as_ref().map(|mistake| mistake.text.clone());
                marked.feedback = t!(feedback_wrong, answer).then_all(why);
            }
            Marking::Unreadable(reason) if !marked.answer.is_empty() && taken < TIME_TO_ANSWER => {
                return Err(Refusal::Unreadable(reason.as_str()));
            }
            _ => {
                marked.timed_out = Some(true);
                marked.feedback = match is_late && !marked.answer.is_empty() {
                    true => t!(feedback_too_late, answer),
                    false => t!(feedback_out_of_time, answer),
                };
            }
        }
        // A child who was away, or cut off, has shown nothing about the fact.
        if marked.unaided && !is_late {
            context.observe(Evidence::typed(
                problem,
                marked.correct,
                taken.num_milliseconds(),
            ));
        }
        Ok(marked)
    }
}
