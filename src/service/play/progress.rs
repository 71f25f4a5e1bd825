//! A player's own statistics and mastery.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::maths::skills::Skill;
use crate::service::{Result, Service};
use crate::store::{GameTotals, Tally, TallyKind};

#[derive(Serialize, ToSchema)]
pub struct Stats {
    pub quiz: GameStats,
    pub drill: GameStats,
    pub practice: GameStats,
    pub puzzle: GameStats,
    pub battle: GameStats,
}

/// A record over the games that have ended, ranked or not.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct GameStats {
    /// However they ended: losses, time-outs and quits too.
    pub games_played: u32,
    /// Those won or completed.
    pub games_finished: u32,
    pub total_points: i64,
    /// For each game played.
    pub average_points: f64,
    /// Puzzle only.
    pub perfect_lines: Option<u32>,
    /// For each game finished. Absent until there is one.
    pub average_seconds: Option<f64>,
    pub best_score: Option<i64>,
    pub best_seconds: Option<f64>,
}

#[derive(Serialize, ToSchema)]
pub struct Mastery {
    /// Every skill, easiest first.
    pub skills: Vec<SkillMastery>,
    /// The facts that have been tried.
    pub facts: Vec<Fact>,
}

/// One skill. The evidence is first tries made without a hint, in unseeded games.
#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct SkillMastery {
    pub skill: &'static str,
    pub name: &'static str,
    /// `new`, `learning`, `secure` or `mastered`. More may be added.
    pub level: &'static str,
    /// On one scale for all skills, where one more point multiplies the odds of a right answer by 2.7.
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
        let (left, rest) = tally.topic.split_at(tally.topic.find(|c: char| !c.is_ascii_digit())?);
        let (operator, right) = rest.split_at(1);
        let (left, right, Tally { tries, correct, .. }) = (left.parse().ok()?, right.parse().ok()?, &tally);
        let (accuracy, typical_seconds) = (tally.accuracy(), tally.typical_seconds());
        Some(Fact {
            operator: operator.into(),
            left,
            right,
            tries: *tries,
            correct: *correct,
            accuracy,
            typical_seconds,
        })
    };
    let mut facts: Vec<Fact> = tallies.into_iter().filter_map(read).collect();
    facts.sort_by_key(|fact| ("+-*/".find(&fact.operator), fact.left, fact.right));
    facts
}

fn hundredths(value: f64) -> f64 {
    (value * 100.0).round() / 100.0
}

impl Service {
    pub async fn stats(&self, user_id: Uuid) -> Result<Stats> {
        self.wake_sessions(Some(user_id)).await?;
        let (all, none) = (self.store.totals(user_id).await?, GameTotals::default());
        let of = |game: &str| {
            let totals = all.iter().find(|totals| totals.game == game).unwrap_or(&none);
            GameStats {
                games_played: totals.played,
                games_finished: totals.finished,
                total_points: totals.points,
                average_points: hundredths(totals.points as f64 / f64::from(totals.played.max(1))),
                perfect_lines: (game == "puzzle").then_some(totals.perfect_lines),
                average_seconds: (totals.finished > 0)
                    .then(|| hundredths(totals.millis as f64 / 1000.0 / f64::from(totals.finished))),
                best_score: totals.best_score,
                best_seconds: totals.best_millis.map(|millis| hundredths(millis as f64 / 1000.0)),
            }
        };
        Ok(Stats {
            quiz: of("quiz"),
            drill: of("drill"),
            practice: of("practice"),
            puzzle: of("puzzle"),
            battle: of("battle"),
        })
    }

    pub async fn mastery(&self, user_id: Uuid) -> Result<Mastery> {
        let (learner, tallies) =
            (self.store.learner(user_id).await?, self.store.tallies(user_id, TallyKind::Skill).await?);
        let skill = |&skill: &Skill| {
            let tally = tallies.iter().find(|tally| tally.topic == skill.code());
            let (tries, correct) = tally.map_or((0, 0), |tally| (tally.tries, tally.correct));
            let chance = learner.chance(skill, skill.rung());
            SkillMastery {
                skill: skill.code(),
                name: skill.name(),
                level: match tries {
                    0 => "new",
                    10.. if chance >= 0.9 => "mastered",
                    5.. if chance >= 0.75 => "secure",
                    _ => "learning",
                },
                rating: hundredths(learner.rating(skill)),
                chance: hundredths(chance),
                tries,
                correct,
                accuracy: tally.map(Tally::accuracy),
                typical_seconds: tally.map(Tally::typical_seconds),
            }
        };
        Ok(Mastery {
            skills: Skill::ALL.iter().map(skill).collect(),
            facts: fact_grid(self.store.tallies(user_id, TallyKind::Fact).await?),
        })
    }
}
