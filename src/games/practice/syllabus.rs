//! What a practice may ask, and which problem comes next.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::games::kit::{Context, Difficulty, Refusal};
use crate::locales::{Text, all_of, t};
use crate::maths::skills::{
    TABLE_SKILLS, TABLES, graded_problem, is_in_tables, is_same_fact, problem_for, table_problem,
};
use crate::maths::{Problem, Skill};

/// A small skill can run out of new problems.
const TRIES_FOR_A_NEW_ONE: usize = 60;

#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Syllabus {
    /// Easiest first. None allows them all.
    pub skills: Option<Vec<String>>,
    pub tables: Option<Vec<u8>>,
    pub difficulty: Option<Difficulty>,
}

impl Syllabus {
    pub fn new(
        codes: &[String],
        tables: &[i64],
        difficulty: Option<Difficulty>,
    ) -> Result<Self, Refusal> {
        let skill = |code: &String| {
            let unknown = || Refusal::invalid("skills", t!(practice_unknown_skill, unknown = code));
            Skill::from_code(code).ok_or_else(unknown)
        };
        let mut skills = codes.iter().map(skill).collect::<Result<Vec<_>, _>>()?;
        let [low, high] = [*TABLES.start(), *TABLES.end()].map(i64::from);
        let table = |table: &i64| Refusal::unless_within("tables", *table, low, high);
        let tables = tables
            .iter()
            .map(table)
            .collect::<Result<BTreeSet<u8>, _>>()?;
        if !tables.is_empty() && !skills.iter().any(|skill| TABLE_SKILLS.contains(skill)) {
            skills.push(Skill::TimesTables);
        }
        let in_order = Skill::ALL.iter().filter(|skill| skills.contains(skill));
        Ok(Self {
            skills: (!skills.is_empty()).then(|| in_order.map(|it| it.code().into()).collect()),
            tables: (!tables.is_empty()).then(|| tables.into_iter().collect()),
            difficulty,
        })
    }

    pub fn named_tables(&self) -> Option<Text> {
        let tables = self.tables.as_ref()?;
        Some(t!(
            practice_tables_title,
            tables = all_of(tables),
            count = tables.len()
        ))
    }

    /// What it covers, in a few words.
    pub fn topic(&self) -> Text {
        match (self.named_tables(), self.skills.as_deref()) {
            (Some(tables), _) => t!(practice_topic_tables, tables),
            (None, Some([code])) => Text::verbatim(Skill::from_code(code).map_or("", Skill::name)),
            (None, Some(several)) => t!(practice_topic_several, count = several.len()),
            (None, None) => t!(practice_topic_any).into(),
        }
    }

    fn allowed(&self) -> Vec<Skill> {
        match &self.skills {
            Some(codes) => codes
                .iter()
                .filter_map(|code| Skill::from_code(code))
                .collect(),
            None => Skill::ALL.to_vec(),
        }
    }

    /// At most one problem in three is a review, so that a bad run doesn't fill the game with
    /// misses.
    pub fn choose(&self, earlier: &[Problem], context: &mut Context) -> Problem {
        let skills = self.allowed();
        let recent = &earlier[earlier.len().saturating_sub(3)..];
        let may_return = |problem: &Problem| {
            let tables = self.tables.as_ref();
            !recent.contains(problem) && tables.is_none_or(|tables| is_in_tables(problem, tables))
        };
        if earlier.len() % 3 == 1
            && self.difficulty.is_none()
            && let Some(missed) = context.learner.due_fact(&skills, may_return)
        {
            return missed;
        }
        if self.tables.is_some() || self.difficulty.is_some() {
            return self.in_turn(earlier, context);
        }
        let is_new = |problem: &Problem| !earlier.contains(problem);
        context.learner.choose(&skills, is_new, &mut context.rng)
    }

    /// Problems for a child whose answers we won't see.
    pub fn spread(&self, count: u32, context: &mut Context) -> Vec<Problem> {
        let mut problems = Vec::new();
        for _ in 0..count {
            problems.push(self.in_turn(&problems, context));
        }
        problems
    }

    /// Takes the named skills one after another.
    fn in_turn(&self, earlier: &[Problem], context: &mut Context) -> Problem {
        let (skills, rng) = (self.allowed(), &mut context.rng);
        let skill = match self.skills {
            Some(_) => skills[earlier.len() % skills.len()],
            None => context.learner.choose_skill(&skills, rng),
        };
        let grade = self.difficulty.map(Difficulty::grade);
        let mut draw = || match (&self.tables, grade) {
            (Some(tables), _) if TABLE_SKILLS.contains(&skill) => {
                table_problem(skill, tables, grade, rng)
            }
            (_, Some(grade)) => graded_problem(skill, grade, rng),
            _ => problem_for(skill, rng),
        };
        let mut problem = draw();
        let last_asked = |it: &Problem| earlier.iter().rposition(|asked| is_same_fact(asked, it));
        for _ in 0..TRIES_FOR_A_NEW_ONE {
            if last_asked(&problem).is_none() {
                return problem;
            }
            let other = draw();
            problem = std::cmp::min_by_key(problem, other, last_asked);
        }
        problem
    }
}
