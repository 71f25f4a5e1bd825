//! Who in a class needs help with what.

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::games::AnswerOutcome;
use crate::maths::Mistake;
use crate::maths::skills::Skill;
use crate::service::{Caller, Error, List, Paging, Result, Service};
use crate::service::play::history::known_game;
use crate::service::play::progress::{Fact, fact_grid};
use crate::store::{MemberRole, Page};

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
    pupil_id: Uuid,
    name: String,
    expression: String,
    /// The value given.
    answer: String,
    right_answer: String,
}

/// A pupil who got fewer than half of their last ten tries at a skill right.
#[derive(Serialize, ToSchema)]
pub struct StuckPupil {
    pupil_id: Uuid,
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
    session_id: Uuid,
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
    pub async fn class_facts(&self, caller: &Caller, class_id: Uuid, pupil_id: Option<Uuid>) -> Result<ClassFacts> {
        self.taught_class(caller, class_id).await?;
        Ok(ClassFacts { facts: fact_grid(self.store.class_facts(class_id, pupil_id).await?) })
    }

    async fn pupil_names(&self, caller: &Caller, class_id: Uuid) -> Result<HashMap<Uuid, String>> {
        self.taught_class(caller, class_id).await?;
        Ok(self
            .store
            .members(class_id, MemberRole::Pupil)
            .await?
            .into_iter()
            .map(|member| (member.user_id, member.name))
            .collect())
    }

    pub async fn class_mistakes(&self, caller: &Caller, class_id: Uuid, paging: &Paging) -> Result<List<ClassMistake>> {
        let names = self.pupil_names(caller, class_id).await?;
        let mut counts = self.store.class_mistakes(class_id).await?;
        counts.sort_by(|a, b| b.1.cmp(&a.1).then_with(|| a.0.cmp(&b.0)));
        let List { items: counts, next_cursor } = paging.in_order(counts)?;
        let mut items = Vec::new();
        for (code, count, pupils) in counts {
            let example = |(pupil_id, body): (Uuid, String)| {
                let outcome: AnswerOutcome = serde_json::from_str(&body).ok()?;
                let right_answer = crate::maths::Problem::parse(&outcome.expression, false).ok()?.answer().to_string();
                Some(MistakeExample {
                    pupil_id,
                    name: names.get(&pupil_id)?.clone(),
                    expression: outcome.expression,
                    answer: outcome.value.map_or(outcome.answer, |value| value.to_string()),
                    right_answer: outcome.right_answer.unwrap_or(right_answer),
                })
            };
            let examples =
                self.store.mistake_examples(class_id, &code).await?.into_iter().filter_map(example).collect();
            items.push(ClassMistake {
                text: Mistake::named(&code).map(|mistake| mistake.text).unwrap_or_default(),
                code,
                count,
                pupils,
                examples,
            });
        }
        Ok(List { items, next_cursor })
    }

    pub async fn stuck_pupils(&self, caller: &Caller, class_id: Uuid, paging: &Paging) -> Result<List<StuckPupil>> {
        let names = self.pupil_names(caller, class_id).await?;
        let runs = self.store.class_skill_runs(class_id).await?.into_iter().filter_map(|run| {
            Some(StuckPupil {
                pupil_id: run.user_id,
                name: names.get(&run.user_id)?.clone(),
                skill_name: Skill::from_code(&run.skill)?.name(),
                skill: run.skill,
                recent_tries: run.tries.min(10),
                recent_correct: run.recent.count_ones(),
                last_tried_at: run.last_at,
            })
        });
        let mut stuck: Vec<_> = runs
            .filter(|run| run.recent_tries >= TRIES_TO_BE_STUCK && run.recent_correct * 2 < run.recent_tries)
            .collect();
        stuck.sort_by_key(|run| std::cmp::Reverse((run.last_tried_at, run.pupil_id)));
        paging.in_order(stuck)
    }

    pub async fn pupil_answers(
        &self,
        caller: &Caller,
        class_id: Uuid,
        pupil_id: Uuid,
        paging: &Paging,
    ) -> Result<List<PupilAnswer>> {
        self.taught_class(caller, class_id).await?;
        self.member(class_id, pupil_id, MemberRole::Pupil).await?;
        let Page { limit, cursor } = paging.page::<Place>()?;
        let turns = self
            .store
            .pupil_answers(class_id, pupil_id, &Page { limit, cursor: cursor.map(|Place(id, version)| (id, version)) })
            .await?;
        let answers = turns.iter().map(|turn| {
            Ok(PupilAnswer {
                session_id: turn.session_id,
                outcome: turn.outcome()?,
                version: turn.version,
                created_at: turn.created_at,
            })
        });
        Ok(paging.list(answers.collect::<Result<_>>()?, |answer| format!("{}.{}", answer.session_id, answer.version)))
    }

    pub async fn class_leaderboard(
        &self,
        caller: &Caller,
        class_id: Uuid,
        game: Option<&str>,
        paging: &Paging,
    ) -> Result<List<ClassStanding>> {
        self.taught_class(caller, class_id).await?;
        game.into_iter().try_for_each(known_game).map_err(|reason| Error::parameter("game", reason))?;
        let points = self.store.class_points(class_id, game).await?;
        let standings = points.iter().cloned().map(|(nickname, total_points, games_played)| ClassStanding {
            rank: 1 + points.partition_point(|(_, other, _)| *other > total_points),
            nickname,
            total_points,
            games_played,
        });
        paging.in_order(standings.collect())
    }
}

/// A session and a version within it.
struct Place(Uuid, u32);

impl std::str::FromStr for Place {
    type Err = ();

    fn from_str(text: &str) -> std::result::Result<Self, ()> {
        let (id, version) = text.split_once('.').ok_or(())?;
        Ok(Self(id.parse().map_err(drop)?, version.parse().map_err(drop)?))
    }
}
