//! What a game did for its player's skills, and what they might try next.

use serde::Serialize;
use utoipa::ToSchema;

use crate::games::Learner;
use crate::games::kit::{MarkedAnswer, Turn};
use crate::locales::{Phrase, t};
use crate::maths::Skill;
use crate::maths::mastery::{Advice, FEW_TRIES, Level, WINDOW, went_badly, went_well, what_next};
use crate::service::core::Result;
use crate::store::{LoggedTurn, Runs};

/// A skill in which the game counted some answers: first tries, made without a hint.
#[derive(Serialize, ToSchema)]
pub struct SkillChange {
    skill: &'static str,
    name: &'static str,
    tries: u32,
    correct: u32,
    /// As in `GET /v1/me/mastery`, before the game's first answer in this skill.
    #[schema(value_type = String)]
    level_before: Level,
    /// After its last.
    #[schema(value_type = String)]
    level: Level,
    /// What to say to the child.
    text: String,
    #[serde(skip)]
    of: Skill,
}

/// A skill to practise next.
#[derive(Serialize, ToSchema)]
pub struct NextSkill {
    /// For a practice's `skills`.
    skill: &'static str,
    name: &'static str,
    /// Why, in words for the child.
    text: String,
}

/// A level rests on the last ten tries and the score on the whole game, so the words allow for a
/// score that seems to say otherwise.
fn in_words(before: Level, after: Level, correct: u32, tries: u32) -> Option<Phrase> {
    let is_poor = went_badly(correct, tries);
    Some(match after {
        Level::Secure | Level::Mastered if !went_well(correct, tries) && tries > WINDOW => {
            t!(level_finished_well)
        }
        _ if after < before && is_poor && tries > FEW_TRIES => t!(level_hard_today),
        _ if after < before => t!(level_slipped),
        Level::Mastered if after > before => t!(level_now_mastered),
        Level::Mastered => t!(level_still_mastered),
        Level::Secure if after > before => t!(level_now_secure),
        Level::Secure => t!(level_still_secure),
        _ if tries <= FEW_TRIES => return None,
        _ if is_poor => t!(level_tricky),
        _ if after > before => t!(level_begun),
        _ => t!(level_still_learning),
    })
}

impl SkillChange {
    /// Easiest skill first.
    pub fn all_in(log: &[LoggedTurn]) -> Result<Vec<Self>> {
        let mut answers = Vec::new();
        for logged in log {
            if let Turn::Answer(answer) = logged.turn()? {
                answers.push(answer);
            }
        }
        Ok(Skill::ALL
            .iter()
            .filter_map(|skill| Self::of(*skill, &answers))
            .collect())
    }

    fn of(skill: Skill, answers: &[MarkedAnswer]) -> Option<Self> {
        let counts =
            |answer: &&MarkedAnswer| answer.levels.is_some() && answer.skill == skill.code();
        let counted: Vec<&MarkedAnswer> = answers.iter().filter(counts).collect();
        let ([level_before, _], [_, level]) = (counted.first()?.levels?, counted.last()?.levels?);
        let tries = counted.len() as u32;
        let correct = counted.iter().filter(|answer| answer.correct).count() as u32;
        let score = t!(level_score, skill = skill.name(), correct, tries);
        Some(Self {
            skill: skill.code(),
            name: skill.name(),
            tries,
            correct,
            level_before,
            level,
            text: score
                .then_all(in_words(level_before, level, correct, tries))
                .to_string(),
            of: skill,
        })
    }
}

impl NextSkill {
    pub fn after(game: &[SkillChange], learner: &Learner, runs: &Runs) -> Option<Self> {
        let lately: Vec<Skill> = game.iter().map(|change| change.of).collect();
        let poor = game.iter().filter(|it| went_badly(it.correct, it.tries));
        let missed: Vec<Skill> = poor.map(|change| change.of).collect();
        let (skill, advice) = what_next(learner, |skill| runs.of(skill.code()), &lately, &missed)?;
        let name = skill.name();
        let text = match advice {
            Advice::Shore { beneath } => t!(next_shore_up, name, harder = beneath.name()),
            Advice::KeepGoing => t!(next_keep_going, name),
            Advice::Build { on } => t!(next_build_on, name, easier = on.name()),
            Advice::Suits => t!(next_suits, name),
        };
        Some(Self {
            skill: skill.code(),
            name,
            text: text.to_string(),
        })
    }
}
