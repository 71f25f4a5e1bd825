//! What we believe about one child: Elo-style ratings, and the facts that are due another look.
//!
//! Problems have fixed difficulties, so an answer changes nothing but its own child's record. A
//! skill's rating is the child's overall level plus an offset, which lets evidence from one skill
//! give a first guess at the others. The more evidence a skill has of its own, the less it follows
//! the overall level.

use std::collections::BTreeMap;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::problem::Problem;
use super::skills::{Skill, difficulty, fact, pick, problem_for, rung_of_year};

/// The share of right answers that practice aims for.
pub const TARGET: f64 = 0.75;
const STARTING_LEVEL: f64 = 3.5;
const LOWEST_LEVEL: f64 = -1.5;
const HIGHEST_LEVEL: f64 = 12.5;
/// After this many answers in a skill, only its own move its rating.
const FIRM_AFTER: u8 = 10;
/// The chance of a right answer above which a problem is easy.
const EASY: f64 = 0.85;
/// How much a well-tried skill still moves the overall level, beside a new one.
const LEAST_NOVELTY: f64 = 0.15;
/// After this many answers, a child's school year adds nothing to what we know.
const PLACED_AFTER: u32 = 40;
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
    /// Answers in each skill, up to [`FIRM_AFTER`].
    #[serde(default)]
    tries: BTreeMap<String, u8>,
    /// Whether the level has been moved towards a school year.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_placed: bool,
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
    /// For an answer that was typed, which can be guessed only if the problem offers a choice.
    pub fn typed(problem: Problem, correct: bool, millis: i64) -> Self {
        Self {
            luck: problem.luck(),
            problem,
            correct,
            millis,
        }
    }
}

impl Learner {
    pub fn rating(&self, skill: Skill) -> f64 {
        STARTING_LEVEL + self.level + self.offset(skill)
    }

    /// A skill that is taught later than its rung suggests begins lower, so that it isn't sprung on
    /// a young child.
    fn offset(&self, skill: Skill) -> f64 {
        let stored = |skill: Skill| self.offsets.get(skill.code()).copied();
        let untaught = || (skill.rung() + 0.7 - rung_of_year(skill.year())).min(0.0);
        stored(skill)
            .or_else(|| stored(skill.part_of()?))
            .unwrap_or_else(untaught)
    }

    pub(crate) fn can_be_placed(&self) -> bool {
        !self.is_placed && self.answers < PLACED_AFTER
    }

    /// Moves a newcomer to where the easier half of this school year's work suits them.
    pub(crate) fn place(&mut self, year: u8) {
        if self.can_be_placed() {
            let doubt = 1.0 - f64::from(self.answers) / f64::from(PLACED_AFTER);
            let level = rung_of_year(year) + 0.7 - STARTING_LEVEL;
            self.move_level(doubt * (level - self.level));
            self.is_placed = true;
        }
    }

    fn move_level(&mut self, by: f64) {
        let level = (STARTING_LEVEL + self.level + by).clamp(LOWEST_LEVEL, HIGHEST_LEVEL);
        let moved = rounded(level - STARTING_LEVEL) - self.level;
        self.level = rounded(self.level + moved);
        for (skill, offset) in &mut self.offsets {
            // Format 1 didn't count answers, so its ratings are taken as firm.
            let tries = self.tries.get(skill).unwrap_or(&FIRM_AFTER);
            *offset = rounded(*offset - moved * f64::from(*tries) / f64::from(FIRM_AFTER));
        }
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
        let chance = self.chance_at(problem);
        let surprise = f64::from(*correct) - (luck + (1.0 - luck) * chance);
        // Large steps place a newcomer quickly; the floor keeps up with a child who improves.
        let pace = (2.2 / (1.0 + f64::from(self.answers) / 15.0)).max(0.3);
        let skill = Skill::of(problem);
        let rating = self.rating(skill) + (pace + 0.4) * surprise;
        let rating = rating.clamp(LOWEST_LEVEL - 1.0, HIGHEST_LEVEL + 1.0);
        // A run of easy problems in one skill says less and less about the others.
        let tries = self.tries.get(skill.code()).copied().unwrap_or_default();
        let novelty = match chance > EASY {
            true => (1.0 - f64::from(tries) / 4.0).max(LEAST_NOVELTY),
            false => 1.0,
        };
        self.move_level(pace * novelty * surprise);
        let offset = rounded(rating - STARTING_LEVEL - self.level);
        let is_old = self.offsets.insert(skill.code().into(), offset).is_some();
        let tries = self.tries.entry(skill.code().into());
        let tries = tries.or_insert(if is_old { FIRM_AFTER } else { 0 });
        *tries = FIRM_AFTER.min(*tries + 1);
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

    /// How far the skill's middling problem is from being right three times in four.
    pub(crate) fn off_target(&self, skill: Skill) -> f64 {
        (self.rating(skill) - (TARGET / (1.0 - TARGET)).ln() - skill.rung()).abs()
    }

    /// One of those that suit the child best.
    pub(crate) fn choose_skill(&self, skills: &[Skill], rng: &mut impl RngExt) -> Skill {
        let distances = Vec::from_iter(skills.iter().map(|&skill| self.off_target(skill)));
        let nearest = distances.iter().copied().fold(f64::INFINITY, f64::min);
        let if_near = |(&skill, distance)| (distance <= nearest + 0.8).then_some(skill);
        let near = skills.iter().zip(distances).filter_map(if_near);
        pick(&Vec::from_iter(near), rng)
    }

    /// A problem that the child should get right about three times in four, or as near as `skills`
    /// allow.
    pub fn choose(
        &self,
        skills: &[Skill],
        allowed: impl Fn(&Problem) -> bool,
        rng: &mut impl RngExt,
    ) -> Problem {
        let skill = self.choose_skill(skills, rng);
        // The best of many, in a skill that is far off, would be its very easiest every time.
        let choices = if self.off_target(skill) > 1.5 { 2 } else { 12 };
        let waiting =
            |problem: &Problem| self.missed.iter().any(|missed| missed.problem == *problem);
        let drawn: Vec<Problem> = (0..12).map(|_| problem_for(skill, rng)).collect();
        let fresh = drawn
            .iter()
            .filter(|problem| allowed(problem) && !waiting(problem));
        let badness = |problem: &Problem| (self.chance_at(problem) - TARGET).abs();
        let scored = fresh
            .take(choices)
            .map(|problem| (badness(problem), problem));
        let best = scored
            .min_by(|(a, _), (b, _)| a.total_cmp(b))
            .map(|(_, problem)| problem);
        let chosen = best.or_else(|| drawn.iter().find(|problem| allowed(problem)));
        chosen.unwrap_or(&drawn[0]).clone()
    }
}

/// Keeps the stored form short and the same on every platform.
fn rounded(rating: f64) -> f64 {
    (rating * 1000.0).round() / 1000.0
}
