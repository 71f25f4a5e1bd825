//! The curriculum, as a list of skills.

use std::sync::LazyLock;

use rand::SeedableRng;
use serde::Serialize;
use utoipa::ToSchema;

use crate::games::kit::Rng;
use crate::locales::PerLocale;
use crate::maths::Skill;
use crate::maths::skills::{Grade, graded_problem};
use crate::service::core::{List, Paging, Result};

#[derive(Serialize, ToSchema)]
#[schema(as = Skill)]
pub struct ListedSkill {
    /// For a practice's `skills`.
    skill: &'static str,
    name: &'static str,
    /// The family of skills that it belongs to, such as `fractions`. More may be added.
    strand: &'static str,
    strand_name: &'static str,
    /// The school year in which England usually teaches it. Year 4 is ages 8 to 9.
    year: u8,
    /// The Common Core standards that it practises. Each code begins with its US grade.
    standards: Vec<&'static str>,
    /// The skills that it builds on directly.
    prerequisites: Vec<&'static str>,
    /// An easy problem, a medium one and a hard one.
    samples: Vec<SampleProblem>,
}

#[derive(Serialize, ToSchema)]
pub struct SampleProblem {
    prompt: String,
    expression: String,
    /// Whether it asks for a quotient and remainder.
    remainder: bool,
    answer: String,
}

fn listed(skill: &Skill) -> ListedSkill {
    let rng = &mut Rng::seed_from_u64(*skill as u64);
    let sample = |grade| {
        let problem = graded_problem(*skill, grade, rng);
        SampleProblem {
            prompt: problem.question(),
            expression: problem.expression(),
            remainder: problem.wants_remainder(),
            answer: problem.answer().to_string(),
        }
    };
    ListedSkill {
        skill: skill.code(),
        name: skill.name(),
        strand: skill.strand().code(),
        strand_name: skill.strand().name().as_str(),
        year: skill.year(),
        standards: skill.standards().collect(),
        prerequisites: skill.prerequisites().iter().map(|it| it.code()).collect(),
        samples: [Grade::Easy, Grade::Medium, Grade::Hard].map(sample).into(),
    }
}

pub fn skills(paging: &Paging) -> Result<List<&'static ListedSkill>> {
    static ALL: LazyLock<PerLocale<Vec<ListedSkill>>> =
        LazyLock::new(|| PerLocale::new(|_| Skill::ALL.iter().map(listed).collect()));
    paging.in_order(ALL.current().iter().collect())
}
