//! A whole class's facts, mistakes and points.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::answers::{right_answer, right_answer_text, value_given};
use crate::games::GAMES;
use crate::games::kit::Turn;
use crate::maths::Mistake;
use crate::model::{ClassId, UserId};
use crate::service::Service;
use crate::service::core::fields::game_named;
use crate::service::core::{Caller, Error, List, Paging, Result};
use crate::service::play::mastery::{Fact, fact_grid};
use crate::service::school::register::{Register, ShownPupil};
use crate::store::MistakenAnswer;

#[derive(Serialize, ToSchema)]
pub struct ClassFacts {
    facts: Vec<Fact>,
}

#[derive(Serialize, ToSchema)]
pub struct ClassMistake {
    code: String,
    /// What the pupils were told.
    text: String,
    count: u32,
    /// How many different pupils made it.
    pupils: u32,
    /// Those who made it most often come first.
    made_by: Vec<MistakeMaker>,
    /// Three from the latest games.
    examples: Vec<MistakeExample>,
}

#[derive(Serialize, ToSchema)]
pub struct MistakeMaker {
    #[serde(flatten)]
    pupil: ShownPupil,
    count: u32,
}

#[derive(Serialize, ToSchema)]
pub struct MistakeExample {
    #[serde(flatten)]
    pupil: ShownPupil,
    expression: String,
    /// The same for people, in the reader's locale.
    expression_text: String,
    /// The value given.
    answer: String,
    right_answer: String,
    /// The same for people, in the reader's locale.
    right_answer_text: String,
}

impl MistakeExample {
    fn of(mistaken: &MistakenAnswer, register: &Register) -> Option<Self> {
        let Turn::Answer(answer) = mistaken.turn().ok()? else {
            return None;
        };
        Some(Self {
            pupil: register.show(mistaken.user_id)?,
            answer: value_given(&answer),
            right_answer: right_answer(&answer),
            right_answer_text: right_answer_text(&answer),
            expression_text: answer.expression_text(),
            expression: answer.expression,
        })
    }
}

#[derive(Serialize, ToSchema)]
pub struct ClassStanding {
    /// Equal points share a rank.
    rank: usize,
    nickname: String,
    total_points: i64,
    games_played: u32,
}

impl Service {
    pub async fn class_facts(
        &self,
        caller: &Caller,
        class_id: ClassId,
        pupil_id: Option<UserId>,
    ) -> Result<ClassFacts> {
        self.taught_class(caller, class_id).await?;
        let tallies = match pupil_id {
            Some(pupil_id) => self.store.pupil_facts(class_id, pupil_id).await?,
            None => self.store.class_facts(class_id).await?,
        };
        Ok(ClassFacts {
            facts: fact_grid(tallies),
        })
    }

    pub async fn class_mistakes(
        &self,
        caller: &Caller,
        class_id: ClassId,
        paging: &Paging,
    ) -> Result<List<ClassMistake>> {
        self.taught_class(caller, class_id).await?;
        let register = self.register_of(class_id).await?;
        let mut counts = self.store.class_mistakes(class_id).await?;
        counts.sort_by_key(|count| (Reverse(count.times), count.user_id));
        let mut makers: BTreeMap<String, Vec<MistakeMaker>> = BTreeMap::new();
        for made in counts {
            if let Some(pupil) = register.show(made.user_id) {
                let count = made.times;
                makers
                    .entry(made.code)
                    .or_default()
                    .push(MistakeMaker { pupil, count });
            }
        }
        let mistake = |(code, made_by): (String, Vec<MistakeMaker>)| ClassMistake {
            text: Mistake::wording(&code).to_string(),
            code,
            count: made_by.iter().map(|maker| maker.count).sum(),
            pupils: made_by.len() as u32,
            made_by,
            examples: vec![],
        };
        let mut mistakes: Vec<ClassMistake> = makers.into_iter().map(mistake).collect();
        mistakes.sort_by_key(|mistake| Reverse(mistake.count));
        let mut page = paging.in_order(mistakes)?;
        for mistake in &mut page.items {
            let answers = self.store.mistake_examples(class_id, &mistake.code).await?;
            let example = |answer| MistakeExample::of(answer, &register);
            mistake.examples = answers.iter().filter_map(example).collect();
        }
        Ok(page)
    }

    pub async fn class_leaderboard(
        &self,
        caller: &Caller,
        class_id: ClassId,
        game: Option<&str>,
        paging: &Paging,
    ) -> Result<List<ClassStanding>> {
        self.taught_class(caller, class_id).await?;
        if let Some(game) = game {
            game_named(game).map_err(|reason| Error::parameter("game", reason))?;
        }
        let games: Vec<&str> = GAMES
            .iter()
            .filter(|entry| entry.is_graded && game.is_none_or(|chosen| chosen == entry.name))
            .map(|entry| entry.name)
            .collect();
        let pupils = self.store.class_points(class_id, &games).await?;
        let standings = pupils.iter().map(|pupil| ClassStanding {
            rank: 1 + pupils.partition_point(|other| other.total_points > pupil.total_points),
            nickname: pupil.nickname.clone(),
            total_points: pupil.total_points,
            games_played: pupil.games_played,
        });
        paging.in_order(standings.collect())
    }
}
