//! The skills: what each one is, which one a problem practises, how hard it is, and how to make
//! more.

mod classify;
mod difficulty;
mod draw;
mod effort;
mod generate;
mod ladder;
mod tables;

pub use classify::fact;
pub use difficulty::{Grade, difficulty, graded_problem};
pub use draw::pick;
pub use effort::effort;
pub use generate::{never_below_zero, problem_for};
pub use ladder::{Skill, rung_of_year};
pub use tables::{TABLE_SKILLS, TABLES, is_in_tables, is_same_fact, table_problem};
