//! Exact arithmetic for teaching: expressions, typed answers, worked steps, common mistakes and
//! skill ratings.
//!
//! Nothing here touches the network, a database or the clock.
//!
//! ```
//! use arithmus::maths::{Problem, Verdict, explain, judge};
//!
//! let problem = Problem::parse("1 + 1 ÷ 2", false)?;
//! assert!(matches!(judge(&problem, "1½"), Verdict::Right { .. }));
//! assert_eq!(explain(&problem).last().unwrap().text, "So 1 + 1 ÷ 2 = 3/2.");
//! # Ok::<(), arithmus::maths::ExpressionError>(())
//! ```

mod answer;
mod digits;
pub(crate) mod expr;
pub(crate) mod homework;
pub(crate) mod learner;
pub(crate) mod local;
pub(crate) mod mastery;
mod missing;
pub(crate) mod mistakes;
mod parse;
mod problem;
pub(crate) mod skills;
mod steps;
mod task;
pub(crate) mod typing;
mod write;

pub(crate) use answer::{Marking, has_remainder, mark, mark_unseen};
pub use answer::{Verdict, judge};
pub use learner::Evidence;
pub use mistakes::{Mistake, diagnose};
pub use parse::ExpressionError;
pub(crate) use parse::{MAX_DEPTH, MAX_LENGTH};
pub use problem::{Answer, Problem};
pub use skills::Skill;
pub(crate) use steps::work_out;
pub use steps::{ColumnMark, Columns, DivisionLine, LongDivision, Step, StepGroup, explain};
