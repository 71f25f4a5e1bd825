//! A teacher's own questions, in the order in which they were written.

mod doubts;
mod lines;
mod paste;
mod questions;
mod written;

use chrono::{DateTime, Utc};
pub(crate) use lines::as_text;
pub(crate) use questions::{MAX_QUESTIONS, MAX_WORDING, asked, checked};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use uuid::Uuid;
pub use written::WrittenQuestion;

use super::kit::{
    Action, Asked, Boards, Context, Figures, FixedRun, Game, Guide, Hint, Picker, Pupil, Refusal,
    Sequence, Stakes, Standing, Statistics, Traits, Turn,
};
use crate::locales::{Text, t};
use crate::maths::{Problem, Skill};

const POINTS: i64 = 10;

/// Give exactly one of the three.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct WorksheetStart {
    #[schema(min_items = 1, max_items = 100)]
    pub questions: Option<Vec<WrittenQuestion>>,
    /// The questions as typed or pasted, one on each line. Wording goes before a `|` or a tab.
    pub text: Option<String>,
    /// One of your saved question sets, as it is now. Later changes to the set don't reach here.
    pub set_id: Option<Uuid>,
}

impl WorksheetStart {
    pub fn new(questions: impl IntoIterator<Item = WrittenQuestion>) -> Self {
        Self {
            questions: Some(questions.into_iter().collect()),
            ..Self::default()
        }
    }

    /// A saved set is the server's business: it puts the questions in the id's place.
    fn checked(self) -> Result<Vec<WrittenQuestion>, Refusal> {
        match self.set_id {
            Some(_) => Err(Refusal::invalid("set_id", t!(worksheet_one_source))),
            None => checked(self.questions, self.text.as_deref()),
        }
    }
}

#[skip_serializing_none]
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct WorksheetSession {
    pub length: u32,
    pub questions_completed: u32,
    /// Absent once the game is over, and while a race holds it back.
    pub question: Option<WorksheetQuestion>,
    /// The help given so far on that question.
    pub hint: Option<Hint>,
}

#[skip_serializing_none]
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct WorksheetQuestion {
    pub id: Uuid,
    /// From 1.
    pub number: u32,
    /// What a right answer earns: 0 after a hint.
    pub points: i64,
    pub prompt: String,
    /// Absent for a question in words, where choosing the calculation is part of the work.
    pub expression: Option<String>,
    /// Absent for a question in words.
    pub skill: Option<&'static str>,
    /// As in practice.
    pub answer_format: &'static str,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Worksheet {
    /// As they were written, so that a turn reads only the one that it needs.
    questions: Vec<WrittenQuestion>,
    sequence: Sequence,
}

impl Worksheet {
    pub(super) fn written_at(&self, index: usize) -> WrittenQuestion {
        self.questions[index].clone()
    }
}

impl FixedRun for Worksheet {
    fn sequence(&self) -> &Sequence {
        &self.sequence
    }

    fn sequence_mut(&mut self) -> &mut Sequence {
        &mut self.sequence
    }

    fn question_at(&self, index: usize) -> Asked {
        asked(&self.questions[index])
    }
}

impl Game for Worksheet {
    type Start = WorksheetStart;
    type View = WorksheetSession;
    type Question = WorksheetQuestion;
    type Assigned = WorksheetStart;

    const TRAITS: Traits = Traits {
        called: t!(worksheet_called),
        teaches: true,
        can_quit: true,
        slow_to_start: true,
        boards: Boards::None,
        statistics: Statistics::USUAL,
        picker: Picker {
            level_option: None,
            labels: &[
                ("text", t!(worksheet_label_text)),
                ("set_id", t!(worksheet_label_set)),
            ],
        },
    };

    fn guide() -> Guide {
        Guide::new(
            "worksheet",
            t!(worksheet_title),
            t!(worksheet_welcome),
            t!(worksheet_rules),
        )
        .optional("questions", t!(worksheet_option_questions))
        .optional("text", t!(worksheet_option_text))
        .optional("set_id", t!(worksheet_option_set))
    }

    fn tidy(options: WorksheetStart) -> Result<WorksheetStart, Refusal> {
        options.checked().map(WorksheetStart::new)
    }

    fn shown_to_pupils(options: &WorksheetStart) -> Option<serde_json::Value> {
        Some(serde_json::json!({ "length": options.questions.as_ref().map(Vec::len) }))
    }

    fn assign(options: WorksheetStart, _: &Pupil) -> Result<WorksheetStart, Refusal> {
        Ok(options)
    }

    fn start(
        options: WorksheetStart,
        _: &mut Standing,
        context: &mut Context,
    ) -> Result<Self, Refusal> {
        let questions = options.checked()?;
        let sequence = Sequence::new(questions.len() as u32, asked(&questions[0]), context);
        Ok(Self {
            questions,
            sequence,
        })
    }

    fn apply(
        &mut self,
        action: &Action,
        standing: &mut Standing,
        context: &mut Context,
    ) -> Result<Turn, Refusal> {
        let mut sequence = self.sequence.clone();
        if let Action::Answer { answer, .. } = action
            && let Some(problem) = self.questions[sequence.answered() as usize].in_form_of(answer)
        {
            sequence.live.asked.problem = problem;
        }
        let stakes = Stakes {
            right: POINTS,
            wrong: 0,
        };
        let next = |sequence: &Sequence, _: &mut Context| {
            asked(&self.questions[sequence.answered() as usize])
        };
        let turn = sequence.apply(action, stakes, standing, context, next)?;
        self.sequence = sequence;
        Ok(turn)
    }

    fn view(&self, standing: &Standing, _: DateTime<Utc>) -> WorksheetSession {
        let live = &self.sequence.live;
        let answered = self.sequence.answered();
        let shown = live.asked.wording.is_none().then_some(&live.asked.problem);
        let question = standing.is_active().then(|| WorksheetQuestion {
            id: live.id,
            number: answered + 1,
            points: live.worth(POINTS),
            prompt: live.asked.prompt(),
            expression: shown.map(Problem::expression),
            skill: shown.map(|problem| Skill::of(problem).code()),
            answer_format: live.asked.problem.answer_format(),
        });
        WorksheetSession {
            length: self.sequence.length,
            questions_completed: self.sequence.completed(),
            question,
            hint: self.sequence.open_hint(standing),
        }
    }

    fn question(view: WorksheetSession) -> Option<WorksheetQuestion> {
        view.question
    }

    fn summary(&self) -> Text {
        self.sequence.progress()
    }

    fn figures(&self) -> Figures {
        self.sequence.figures()
    }

    /// All of them, with their answers, since the teacher should see that we read them rightly.
    fn samples(&self, context: &mut Context) -> Vec<String> {
        let shown = |asked: Asked| {
            let answer = asked.answer_to_show();
            t!(worksheet_sample, prompt = asked.prompt(), answer).to_string()
        };
        self.on_paper(context).into_iter().map(shown).collect()
    }

    fn on_paper(&self, _: &mut Context) -> Vec<Asked> {
        self.questions.iter().map(asked).collect()
    }
}
