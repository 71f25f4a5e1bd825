//! Where a problem stands among the others of its skill.

use std::sync::OnceLock;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::effort::{effort, exchanges};
use super::generate::problem_for;
use super::ladder::Skill;
use crate::maths::problem::Problem;

const SAMPLE: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

/// The efforts that part a fixed sample of a skill's problems into thirds, and into halves.
struct Spread {
    easy: f64,
    middling: f64,
    hard: f64,
}

fn spread(skill: Skill) -> &'static Spread {
    static SPREADS: [OnceLock<Spread>; Skill::ALL.len()] = [const { OnceLock::new() }; _];
    SPREADS[skill as usize].get_or_init(|| {
        let rng = &mut ChaCha8Rng::seed_from_u64(0);
        let mut efforts = [(); SAMPLE].map(|()| effort(&problem_for(skill, rng)));
        efforts.sort_by(f64::total_cmp);
        Spread {
            easy: efforts[SAMPLE / 3],
            middling: efforts[SAMPLE / 2],
            hard: efforts[SAMPLE * 2 / 3],
        }
    })
}

/// A problem's place on the rating scale: its skill's rung, moved a little by its effort.
pub fn difficulty(problem: &Problem) -> f64 {
    let skill = Skill::of(problem);
    skill.rung() + (0.5 * (effort(problem) - spread(skill).middling)).clamp(-1.5, 1.5)
}

/// Teachers grade a column sum by its exchanges. Anything else goes by thirds of its skill.
fn is_graded(problem: &Problem, skill: Skill, grade: Grade) -> bool {
    let most_for_medium = match skill {
        Skill::ColumnAddition | Skill::ColumnSubtraction => Some(1),
        Skill::AddDecimals | Skill::SubtractDecimals => Some(1),
        Skill::LargeAddition | Skill::LargeSubtraction => Some(2),
        _ => None,
    };
    if let Some((most, count)) = most_for_medium.zip(exchanges(problem)) {
        return match grade {
            Grade::Easy => count == 0,
            Grade::Medium => (1..=most).contains(&count),
            Grade::Hard => count > most,
        };
    }
    let Spread { easy, hard, .. } = *spread(skill);
    match grade {
        Grade::Easy => effort(problem) <= easy,
        Grade::Medium => (easy..=hard).contains(&effort(problem)),
        Grade::Hard => effort(problem) >= hard,
    }
}

pub fn graded_problem(skill: Skill, grade: Grade, rng: &mut impl RngExt) -> Problem {
    loop {
        let problem = problem_for(skill, rng);
        if is_graded(&problem, skill, grade) {
            return problem;
        }
    }
}
