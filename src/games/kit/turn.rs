//! What comes of an action, as a game gives it and the log keeps it: with keys in place of words.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use uuid::Uuid;

use super::attack::RollOutcome;
use super::grid::MoveOutcome;
use super::outcome::{AnswerOutcome, Hint, Outcome};
use crate::locales::{Text, t};
use crate::maths::mastery::Level;
use crate::maths::{Mistake, Problem, Step};

/// The skill of a question that was set with only its answer.
pub(crate) const UNKNOWN_SKILL: &str = "other";

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Turn {
    Answer(MarkedAnswer),
    Move(MoveOutcome),
    Roll(RollOutcome),
    Hint(Help),
    Quit {},
    Next {},
    RubOut { row: u8, col: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TurnKind {
    Answer,
    Move,
    Roll,
    Hint,
    Quit,
    Next,
    RubOut,
}

/// [`AnswerOutcome`] describes each field.
#[skip_serializing_none]
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct MarkedAnswer {
    pub question_id: Uuid,
    pub number: u32,
    pub expression: String,
    pub prompt: Option<String>,
    pub answer: String,
    pub value: Option<i64>,
    pub correct: bool,
    pub points: i64,
    pub feedback: Text,
    pub skill: String,
    pub unaided: bool,
    pub seconds: f64,
    pub right_answer: Option<String>,
    pub mistake: Option<NamedMistake>,
    pub practice: Option<bool>,
    pub timed_out: Option<bool>,
    /// The player's level in the skill before and after, if the answer counted towards it. It draws
    /// on play that a class can't see, so it is for the player's own report alone.
    pub levels: Option<[Level; 2]>,
    /// True if it was unaided, and yet showed nothing about the player's skills.
    pub uncounted: Option<bool>,
    /// The working is long, and can be had again from the expression, so the log leaves it out.
    #[serde(skip)]
    pub steps: Option<Vec<Step>>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct NamedMistake {
    pub code: String,
    pub text: Text,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Help {
    pub text: Text,
    /// The hint's other fields, which the log leaves out.
    #[serde(skip)]
    pub detail: Hint,
}

impl Turn {
    pub fn kind(&self) -> TurnKind {
        match self {
            Self::Answer(_) => TurnKind::Answer,
            Self::Move(_) => TurnKind::Move,
            Self::Roll(_) => TurnKind::Roll,
            Self::Hint(_) => TurnKind::Hint,
            Self::Quit {} => TurnKind::Quit,
            Self::Next {} => TurnKind::Next,
            Self::RubOut { .. } => TurnKind::RubOut,
        }
    }
}

impl MarkedAnswer {
    pub fn expression_text(&self) -> String {
        match self.skill.as_str() {
            UNKNOWN_SKILL => Text::maths(&self.expression),
            _ => Problem::wording_of(&self.expression),
        }
        .to_string()
    }

    /// The first release stored English words, so for others they are made again from the facts.
    fn feedback_text(&self) -> String {
        let why = self.mistake.as_ref().map(|it| Mistake::wording(&it.code));
        match self.right_answer.as_ref().map(Text::maths) {
            _ if !self.feedback.needs_translating() => return self.feedback.to_string(),
            _ if self.correct => t!(feedback_right).into(),
            Some(answer) => t!(feedback_wrong, answer).then_all(why),
            None => Text::from(t!(feedback_quiz_wrong)).then_all(why),
        }
        .to_string()
    }
}

impl From<Mistake> for NamedMistake {
    fn from(Mistake { code, .. }: Mistake) -> Self {
        Self {
            text: Mistake::wording(&code),
            code,
        }
    }
}

impl From<NamedMistake> for Mistake {
    fn from(NamedMistake { code, text }: NamedMistake) -> Self {
        let text = match text.needs_translating() {
            true => Mistake::wording(&code),
            false => text,
        };
        Self {
            code,
            text: text.to_string(),
        }
    }
}

impl From<Help> for Hint {
    fn from(Help { text, detail }: Help) -> Self {
        Self {
            text: text.to_string(),
            ..detail
        }
    }
}

impl From<Turn> for Outcome {
    fn from(turn: Turn) -> Self {
        match turn {
            Turn::Answer(answer) => Self::Answer(answer.into()),
            Turn::Move(outcome) => Self::Move(outcome),
            Turn::Roll(outcome) => Self::Roll(outcome),
            Turn::Hint(help) => Self::Hint(help.into()),
            Turn::Quit {} => Self::Quit {},
            Turn::Next {} => Self::Next {},
            Turn::RubOut { row, col } => Self::RubOut { row, col },
        }
    }
}

impl From<MarkedAnswer> for AnswerOutcome {
    fn from(marked: MarkedAnswer) -> Self {
        Self {
            expression_text: marked.expression_text(),
            right_answer_text: (marked.right_answer.as_ref()).map(|it| Text::maths(it).to_string()),
            feedback: marked.feedback_text(),
            question_id: marked.question_id,
            number: marked.number,
            expression: marked.expression,
            prompt: marked.prompt,
            answer: marked.answer,
            value: marked.value,
            correct: marked.correct,
            points: marked.points,
            skill: marked.skill,
            unaided: marked.unaided,
            seconds: marked.seconds,
            right_answer: marked.right_answer,
            mistake: marked.mistake.map(Mistake::from),
            practice: marked.practice,
            timed_out: marked.timed_out,
            steps: marked.steps,
        }
    }
}
