//! How well a child knows a skill, from their latest answers in that skill and nothing else.

use serde::{Deserialize, Serialize};

use super::learner::Learner;
use super::skills::Skill;

/// How many of the latest answers count.
pub const WINDOW: u32 = 10;
/// Too few tries to call a start good or bad.
pub const FEW_TRIES: u32 = 2;

/// Whether enough were right for a skill to be secure.
pub fn went_well(right: u32, tries: u32) -> bool {
    right * 10 >= tries * 7
}

pub fn went_badly(right: u32, tries: u32) -> bool {
    right * 2 < tries
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    New,
    Learning,
    Secure,
    Mastered,
}

/// The latest first tries in one skill.
#[derive(Clone, Copy, Default)]
pub struct Run {
    pub asked: u32,
    /// One bit for each, the latest lowest.
    results: u32,
}

impl Run {
    pub fn new(tries: u32, results: u32) -> Self {
        Self {
            asked: tries.min(WINDOW),
            results: results % (1 << WINDOW),
        }
    }

    pub fn then(self, correct: bool) -> Self {
        Self::new(self.asked + 1, self.results * 2 + u32::from(correct))
    }

    pub fn right(self) -> u32 {
        self.results.count_ones()
    }

    pub fn level(self) -> Level {
        match self.asked {
            0 => Level::New,
            WINDOW if self.right() >= 9 => Level::Mastered,
            5.. if went_well(self.right(), self.asked) => Level::Secure,
            _ => Level::Learning,
        }
    }

    fn is_struggling(self) -> bool {
        self.asked > FEW_TRIES && went_badly(self.right(), self.asked)
    }
}

/// Why a skill is the one to try next.
#[derive(Clone, Copy)]
pub enum Advice {
    /// It lies beneath one that is going badly.
    Shore {
        beneath: Skill,
    },
    KeepGoing,
    /// It builds on one that is going well.
    Build {
        on: Skill,
    },
    Suits,
}

/// `lately` holds the skills of the game that has just ended, if any, and `missed` those of them
/// that went badly. None is left to try once all are mastered.
pub fn what_next(
    learner: &Learner,
    run: impl Fn(Skill) -> Run,
    lately: &[Skill],
    missed: &[Skill],
) -> Option<(Skill, Advice)> {
    let is_below = |skill: &Skill, level| run(*skill).level() < level;
    let nearest = |skills: &mut dyn Iterator<Item = Skill>| {
        skills.min_by(|a, b| learner.off_target(*a).total_cmp(&learner.off_target(*b)))
    };
    let unsure = lately
        .iter()
        .copied()
        .filter(|skill| is_below(skill, Level::Secure) || missed.contains(skill));
    let misses = |skill: &Skill| run(*skill).asked - run(*skill).right();
    if let Some(weakest) = unsure.max_by_key(misses) {
        let mut earlier = weakest.prerequisites().iter();
        let shaky = earlier.find(|skill| is_below(skill, Level::Secure));
        return Some(match shaky.filter(|_| run(weakest).is_struggling()) {
            Some(&earlier) => (earlier, Advice::Shore { beneath: weakest }),
            None => (weakest, Advice::KeepGoing),
        });
    }
    let open = |level| {
        Skill::ALL
            .iter()
            .copied()
            .filter(move |skill| is_below(skill, level))
    };
    let base = |skill: Skill| {
        skill
            .prerequisites()
            .iter()
            .find(|it| lately.contains(it))
            .copied()
    };
    if let Some(next) = nearest(&mut open(Level::Secure).filter(|skill| base(*skill).is_some())) {
        return base(next).map(|on| (next, Advice::Build { on }));
    }
    let next = nearest(&mut open(Level::Secure)).or_else(|| nearest(&mut open(Level::Mastered)));
    next.map(|skill| (skill, Advice::Suits))
}
