//! Who in a class needs help with what.

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::games::{AnswerOutcome, GAMES};
use crate::maths::{Mistake, Problem, Skill};
use crate::model::{ClassId, MemberRole, SessionId, UserId};
use crate::service::Service;
use crate::service::core::fields::game_named;
use crate::service::core::{Caller, Error, List, Paging, Result};
use crate::service::play::mastery::{Fact, fact_grid};
use crate::store::{MistakenAnswer, TurnPlace};

/// Fewer tries than this say too little.
const TRIES_TO_BE_STUCK: u32 = 5;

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
    /// The latest three.
    examples: Vec<MistakeExample>,
}

#[derive(Serialize, ToSchema)]
pub struct MistakeExample {
    pupil_id: UserId,
    name: String,
    expression: String,
    /// The value given.
    answer: String,
    right_answer: String,
}

impl MistakeExample {
    fn of(answer: &MistakenAnswer, names: &HashMap<UserId, String>) -> Option<Self> {
        let outcome = answer.turn().ok()?.into_answer()?;
        let problem = Problem::parse(&outcome.expression, false).ok()?;
        let worked_out = problem.answer().to_string();
        let value = outcome.value.map(|value| value.to_string());
        Some(Self {
            pupil_id: answer.user_id,
            name: names.get(&answer.user_id)?.clone(),
            expression: outcome.expression,
            answer: value.unwrap_or(outcome.answer),
            right_answer: outcome.right_answer.unwrap_or(worked_out),
        })
    }
}

/// A pupil who got fewer than half of their last ten tries at a skill right.
#[derive(Serialize, ToSchema)]
pub struct StuckPupil {
    pupil_id: UserId,
    name: String,
    skill: String,
    skill_name: &'static str,
    /// From 5 to 10.
    recent_tries: u32,
    recent_correct: u32,
    last_tried_at: DateTime<Utc>,
}

#[derive(Serialize, ToSchema)]
pub struct PupilAnswer {
    session_id: SessionId,
    #[serde(flatten)]
    outcome: AnswerOutcome,
    version: u32,
    created_at: DateTime<Utc>,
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

    async fn pupil_names(
        &self,
        caller: &Caller,
        class_id: ClassId,
    ) -> Result<HashMap<UserId, String>> {
        self.taught_class(caller, class_id).await?;
        let pupils = self.store.members(class_id, MemberRole::Pupil).await?;
        let names = pupils.into_iter().map(|pupil| (pupil.user_id, pupil.name));
        Ok(names.collect())
    }

    pub async fn class_mistakes(
        &self,
        caller: &Caller,
        class_id: ClassId,
        paging: &Paging,
    ) -> Result<List<ClassMistake>> {
        let names = self.pupil_names(caller, class_id).await?;
        let mut counts = self.store.class_mistakes(class_id).await?;
        counts.sort_by(|a, b| b.times.cmp(&a.times).then_with(|| a.code.cmp(&b.code)));
        let page = paging.in_order(counts)?;
        let mut items = Vec::new();
        for count in page.items {
            let answers = self.store.mistake_examples(class_id, &count.code).await?;
            let example = |answer| MistakeExample::of(answer, &names);
            items.push(ClassMistake {
                text: Mistake::wording(&count.code).to_string(),
                code: count.code,
                count: count.times,
                pupils: count.pupils,
                examples: answers.iter().filter_map(example).collect(),
            });
        }
        Ok(List {
            items,
            next_cursor: page.next_cursor,
        })
    }

    pub async fn stuck_pupils(
        &self,
        caller: &Caller,
        class_id: ClassId,
        paging: &Paging,
    ) -> Result<List<StuckPupil>> {
        let names = self.pupil_names(caller, class_id).await?;
        let mut stuck = Vec::new();
        for run in self.store.class_skill_runs(class_id).await? {
            let recent_tries = run.tries.min(10);
            let recent_correct = run.recent.count_ones();
            let is_stuck = recent_tries >= TRIES_TO_BE_STUCK && recent_correct * 2 < recent_tries;
            if is_stuck
                && let Some(name) = names.get(&run.user_id)
                && let Some(skill) = Skill::from_code(&run.skill)
            {
                stuck.push(StuckPupil {
                    pupil_id: run.user_id,
                    name: name.clone(),
                    skill: run.skill,
                    skill_name: skill.name(),
                    recent_tries,
                    recent_correct,
                    last_tried_at: run.last_at,
                });
            }
        }
        stuck.sort_by_key(|pupil| std::cmp::Reverse((pupil.last_tried_at, pupil.pupil_id)));
        paging.in_order(stuck)
    }

    pub async fn pupil_answers(
        &self,
        caller: &Caller,
        class_id: ClassId,
        pupil_id: UserId,
        paging: &Paging,
    ) -> Result<List<PupilAnswer>> {
        self.taught_class(caller, class_id).await?;
        self.member(class_id, pupil_id, MemberRole::Pupil).await?;
        let page = paging.page()?;
        let turns = self.store.pupil_answers(class_id, pupil_id, &page).await?;
        let mut answers = Vec::new();
        for logged in turns {
            if let Some(outcome) = logged.turn()?.into_answer() {
                answers.push(PupilAnswer {
                    session_id: logged.session_id,
                    outcome,
                    version: logged.version,
                    created_at: logged.created_at,
                });
            }
        }
        let cursor = |answer: &PupilAnswer| format!("{}.{}", answer.session_id, answer.version);
        Ok(paging.list(answers, cursor))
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

/// Reads a cursor.
impl std::str::FromStr for TurnPlace {
    type Err = ();

    fn from_str(text: &str) -> std::result::Result<Self, ()> {
        let (id, version) = text.split_once('.').ok_or(())?;
        Ok(Self {
            session_id: id.parse().map_err(drop)?,
            version: version.parse().map_err(drop)?,
        })
    }
}
