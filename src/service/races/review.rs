//! A class's answers to one question, grouped by mistake. It names nobody.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::games::kit::{Asked, Turn};
use crate::locales::Text;
use crate::maths::{Problem, Step, explain};

/// How a question went, and how it is done.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
#[schema(as = RaceReview)]
pub struct Review {
    /// From 1.
    pub number: u32,
    pub prompt: String,
    /// The calculation, for people. Absent if the question was set with only its answer.
    expression_text: Option<String>,
    right_answer_text: String,
    /// The working.
    steps: Vec<Step>,
    /// How many racers got it right.
    correct: u32,
    /// The commonest first.
    mistakes: Vec<SharedMistake>,
    /// How many gave a wrong answer that no known mistake explains.
    other_wrong: u32,
    unanswered: u32,
}

#[derive(Serialize, ToSchema)]
#[schema(as = RaceMistake)]
pub struct SharedMistake {
    /// A stable name, such as `lost_carry`. More may be added.
    code: String,
    /// What the racers who made it were told.
    text: String,
    count: u32,
    /// The answer that most of them typed.
    answer: String,
}

#[derive(Clone, Default)]
pub struct Tally {
    pub answered: u32,
    pub correct: u32,
    by_code: BTreeMap<String, Makers>,
}

#[derive(Clone)]
struct Makers {
    text: Text,
    by_answer: BTreeMap<String, u32>,
}

impl Tally {
    pub fn count(&mut self, turn: &Turn) {
        let Turn::Answer(marked) = turn else { return };
        self.answered += 1;
        self.correct += u32::from(marked.correct);
        if let Some(mistake) = &marked.mistake {
            let makers = self.by_code.entry(mistake.code.clone()).or_insert(Makers {
                text: mistake.text.clone(),
                by_answer: BTreeMap::new(),
            });
            *makers.by_answer.entry(marked.answer.clone()).or_default() += 1;
        }
    }

    pub fn review(&self, number: u32, asked: &Asked, racers: usize) -> Review {
        let shared = |(code, makers): (&String, &Makers)| {
            let commonest = makers.by_answer.iter().max_by_key(|(_, count)| **count);
            SharedMistake {
                code: code.clone(),
                text: makers.text.to_string(),
                count: makers.by_answer.values().sum(),
                answer: commonest
                    .map(|(typed, _)| typed.clone())
                    .unwrap_or_default(),
            }
        };
        let mut mistakes = Vec::from_iter(self.by_code.iter().map(shared));
        mistakes.sort_by_key(|mistake| Reverse(mistake.count));
        let named: u32 = mistakes.iter().map(|mistake| mistake.count).sum();
        Review {
            number,
            prompt: asked.prompt(),
            expression_text: asked.calculation().map(Problem::to_string),
            right_answer_text: asked.answer_to_show().to_string(),
            steps: asked.calculation().map(explain).unwrap_or_default(),
            correct: self.correct,
            mistakes,
            other_wrong: self.answered - self.correct - named,
            unanswered: (racers as u32).saturating_sub(self.answered),
        }
    }
}
