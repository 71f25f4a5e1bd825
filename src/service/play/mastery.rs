//! A player's level in each skill, and their fact grid.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::advice::NextSkill;
use super::stats::hundredths;
use crate::games::Learner;
use crate::maths::Skill;
use crate::maths::mastery::Level;
use crate::model::UserId;
use crate::service::Service;
use crate::service::core::Result;
use crate::store::{Tally, TallyKind};

#[derive(Serialize, ToSchema)]
pub struct Mastery {
    /// Every skill, easiest first.
    pub skills: Vec<SkillMastery>,
    /// The facts that have been tried.
    pub facts: Vec<Fact>,
    /// Absent once every skill is mastered.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<NextSkill>,
}

/// One skill. The evidence is first tries made without a hint, in unseeded games.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct SkillMastery {
    pub skill: &'static str,
    pub name: &'static str,
    /// The family of skills that it belongs to, such as `fractions`. More may be added.
    pub strand: &'static str,
    pub strand_name: &'static str,
    /// The school year in which England usually teaches it.
    pub year: u8,
    /// `new`, `learning`, `secure` or `mastered`, from the recent tries alone. More may be added.
    #[schema(value_type = String)]
    pub level: Level,
    /// The latest tries in this skill, ten at most.
    pub recent_tries: u32,
    pub recent_correct: u32,
    /// On one scale for all skills, where one more point multiplies the odds of a right answer by
    /// 2.7.
    pub rating: f64,
    /// The estimated chance of getting a middling problem right.
    pub chance: f64,
    pub tries: u32,
    pub correct: u32,
    pub accuracy: Option<f64>,
    pub typical_seconds: Option<f64>,
}

/// One cell of the fact grid.
#[derive(Serialize, ToSchema)]
pub struct Fact {
    /// `+`, `-`, `*` or `/`.
    pub operator: String,
    pub left: u32,
    pub right: u32,
    pub tries: u32,
    pub correct: u32,
    pub accuracy: f64,
    /// The geometric mean, with each answer counted as two minutes at most.
    pub typical_seconds: f64,
}

pub(in crate::service) fn fact_grid(tallies: Vec<Tally>) -> Vec<Fact> {
    let read = |tally: Tally| {
        let operator_at = tally.topic.find(|c: char| !c.is_ascii_digit())?;
        let (left, rest) = tally.topic.split_at(operator_at);
        let (operator, right) = rest.split_at(1);
        Some(Fact {
            operator: operator.into(),
            left: left.parse().ok()?,
            right: right.parse().ok()?,
            tries: tally.tries,
            correct: tally.correct,
            accuracy: tally.accuracy(),
            typical_seconds: tally.typical_seconds(),
        })
    };
    let mut facts: Vec<Fact> = tallies.into_iter().filter_map(read).collect();
    facts.sort_by_key(|fact| ("+-*/".find(&fact.operator), fact.left, fact.right));
    facts
}

impl Service {
    /// The year of the player's class, while their ratings are new enough to be moved towards it.
    pub(super) async fn year_to_place(
        &self,
        user_id: UserId,
        learner: &Learner,
    ) -> Result<Option<u8>> {
        if !learner.can_be_placed() {
            return Ok(None);
        }
        let year = self.store.school_year_of(user_id).await?;
        Ok(year.map(|year| year as u8))
    }

    /// The player's ratings as their next practice would find them: a newcomer's are near their
    /// class's year.
    pub(super) async fn placed(&self, user_id: UserId, mut learner: Learner) -> Result<Learner> {
        if let Some(year) = self.year_to_place(user_id, &learner).await? {
            learner.place(year);
        }
        Ok(learner)
    }

    pub async fn mastery(&self, user_id: UserId) -> Result<Mastery> {
        let stored = self.store.learner(user_id).await?;
        let learner = self.placed(user_id, stored).await?;
        let tallies = self.store.tallies(user_id, TallyKind::Skill).await?;
        let runs = self.store.runs(user_id).await?;
        let skill = |&skill: &Skill| {
            let run = runs.of(skill.code());
            let tally = tallies.iter().find(|tally| tally.topic == skill.code());
            let tries = tally.map_or(0, |tally| tally.tries);
            let correct = tally.map_or(0, |tally| tally.correct);
            let chance = learner.chance(skill, skill.rung());
            SkillMastery {
                skill: skill.code(),
                name: skill.name(),
                strand: skill.strand().code(),
                strand_name: skill.strand().name().as_str(),
                year: skill.year(),
                level: run.level(),
                recent_tries: run.asked,
                recent_correct: run.right(),
                rating: hundredths(learner.rating(skill)),
                chance: hundredths(chance),
                tries,
                correct,
                accuracy: tally.map(Tally::accuracy),
                typical_seconds: tally.map(Tally::typical_seconds),
            }
        };
        let facts = self.store.tallies(user_id, TallyKind::Fact).await?;
        Ok(Mastery {
            skills: Skill::ALL.iter().map(skill).collect(),
            facts: fact_grid(facts),
            next: NextSkill::after(&[], &learner, &runs),
        })
    }
}
