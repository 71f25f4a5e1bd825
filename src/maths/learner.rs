//! What we believe about one child: Elo-style ratings, and the facts that are due another look.
//!
//! Problems have fixed difficulties, so an answer changes nothing but its own child's record. A
//! skill's rating is the child's overall level plus an offset, which lets evidence from one skill
//! give a first guess at the others.

use std::collections::BTreeMap;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::generate::{pick, problem_for};
use super::problem::Problem;
use super::skills::{Skill, difficulty, fact};

/// The share of right answers that practice aims for.
pub const TARGET: f64 = 0.75;
const STARTING_LEVEL: f64 = 3.5;
const LOWEST_LEVEL: f64 = -1.5;
const HIGHEST_LEVEL: f64 = 12.5;
const MAX_OFFSET: f64 = 3.0;
/// A missed fact returns after this many other answers, then once more after the longer gap.
const GAPS: [u32; 2] = [3, 15];
const MAX_MISSED: usize = 30;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Learner {
    answers: u32,
    /// Distance from the starting level.
    level: f64,
    offsets: BTreeMap<String, f64>,
    missed: Vec<Missed>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Missed {
    problem: Problem,
    /// The value of `answers` from which it may return.
    due: u32,
    recalled: bool,
}

/// A first try made without help.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Evidence {
    pub problem: Problem,
    pub correct: bool,
    /// The chance of being right by guessing.
    pub luck: f64,
    /// How long the answer took.
    pub millis: i64,
}

impl Evidence {
    /// For an answer that was typed, and so can't have been guessed.
    pub fn typed(problem: Problem, correct: bool, millis: i64) -> Self {
        Self {
            problem,
            correct,
            luck: 0.0,
            millis,
        }
    }
}

impl Learner {
    pub fn rating(&self, skill: Skill) -> f64 {
        STARTING_LEVEL + self.level + self.offsets.get(skill.code()).unwrap_or(&0.0)
    }

    /// The chance of a right answer to a problem of this skill and difficulty.
    pub fn chance(&self, skill: Skill, difficulty: f64) -> f64 {
        1.0 / (1.0 + (difficulty - self.rating(skill)).exp())
    }

    fn chance_at(&self, problem: &Problem) -> f64 {
        self.chance(Skill::of(problem), difficulty(problem))
    }

    pub fn learn(&mut self, evidence: &Evidence) {
        let Evidence {
            problem,
            correct,
            luck,
            ..
        } = evidence;
        let surprise = f64::from(*correct) - (luck + (1.0 - luck) * self.chance_at(problem));
        // Large steps place a newcomer quickly; the floor keeps up with a child who improves.
        let pace = (2.2 / (1.0 + f64::from(self.answers) / 15.0)).max(0.3);
        let level =
            (STARTING_LEVEL + self.level + pace * surprise).clamp(LOWEST_LEVEL, HIGHEST_LEVEL);
        self.level = rounded(level - STARTING_LEVEL);
        let skill = Skill::of(problem).code();
        let offset = self.offsets.entry(skill.into()).or_default();
        *offset = rounded((*offset + 0.4 * surprise).clamp(-MAX_OFFSET, MAX_OFFSET));
        self.answers = self.answers.saturating_add(1);
        self.schedule(problem, *correct);
    }

    fn schedule(&mut self, problem: &Problem, correct: bool) {
        let earlier = self
            .missed
            .iter()
            .position(|missed| missed.problem == *problem)
            .map(|at| self.missed.remove(at));
        let again = if correct {
            earlier.is_some_and(|missed| !missed.recalled)
        } else {
            fact(problem).is_some()
        };
        if again {
            let due = self.answers.saturating_add(GAPS[usize::from(correct)]);
            self.missed.push(Missed {
                problem: problem.clone(),
                due,
                recalled: correct,
            });
            let excess = self.missed.len().saturating_sub(MAX_MISSED);
            self.missed.drain(..excess);
        }
    }

    /// The missed fact, among these skills, that has been due the longest.
    pub fn due_fact(
        &self,
        skills: &[Skill],
        allowed: impl Fn(&Problem) -> bool,
    ) -> Option<Problem> {
        let due = self
            .missed
            .iter()
            .filter(|missed| missed.due <= self.answers);
        let open = due.filter(|missed| {
            skills.contains(&Skill::of(&missed.problem)) && allowed(&missed.problem)
        });
        open.min_by_key(|missed| missed.due)
            .map(|missed| missed.problem.clone())
    }

    /// A problem that the child should get right about three times in four, or as near as `skills`
    /// allow.
    pub fn choose(
        &self,
        skills: &[Skill],
        allowed: impl Fn(&Problem) -> bool,
        rng: &mut impl RngExt,
    ) -> Problem {
        let off_target = |skill: Skill| {
            (self.rating(skill) - (TARGET / (1.0 - TARGET)).ln() - skill.rung()).abs()
        };
        let nearest = skills
            .iter()
            .map(|&skill| off_target(skill))
            .fold(f64::INFINITY, f64::min);
        let near: Vec<Skill> = skills
            .iter()
            .copied()
            .filter(|&skill| off_target(skill) <= nearest + 0.8)
            .collect();
        let skill = pick(&near, rng);
        let waiting =
            |problem: &Problem| self.missed.iter().any(|missed| missed.problem == *problem);
        let badness = |problem: &Problem| {
            let unwanted = 2 * u8::from(!allowed(problem)) + u8::from(waiting(problem));
            f64::from(unwanted) + (self.chance_at(problem) - TARGET).abs()
        };
        let drawn = (0..12).map(|_| problem_for(skill, rng));
        let scored = drawn.map(|problem| (badness(&problem), problem));
        let (_, best) = scored
            .min_by(|(a, _), (b, _)| a.total_cmp(b))
            .expect("twelve were drawn");
        best
    }
}

/// Keeps the stored form short and the same on every platform.
fn rounded(rating: f64) -> f64 {
    (rating * 1000.0).round() / 1000.0
}
