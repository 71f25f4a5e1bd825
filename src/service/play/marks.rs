//! The one rule for grades: a game's grade is what its turns before the closing time earned.

use serde::Serialize;
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use crate::games::Play;
use crate::games::kit::Turn;
use crate::model::Time;
use crate::service::core::Result;
use crate::store::LoggedTurn;

/// Grades run from 0 to 100.
#[derive(Clone, Copy)]
pub struct Marked {
    pub grade: f64,
    /// Answers and moves that came too late to count.
    pub late_answers: u32,
    /// What the grade would be if they did.
    pub whole_grade: f64,
}

impl Marked {
    /// A game in which nothing was late.
    pub fn in_time(grade: f64) -> Self {
        Self {
            grade,
            late_answers: 0,
            whole_grade: grade,
        }
    }

    /// A game of pure luck has no grade.
    pub fn of(play: &Play, log: &[LoggedTurn], closes_at: Option<Time>) -> Result<Option<Self>> {
        let mut in_time = Vec::new();
        let mut late = Vec::new();
        for logged in log {
            match logged.turn()? {
                Turn::Hint(_) | Turn::Quit {} | Turn::RubOut { .. } => {}
                turn if is_late(logged.created_at, closes_at) => late.push(turn),
                turn => in_time.push(turn),
            }
        }
        let grade = play.grade_for(in_time.iter());
        let whole_grade = play.grade_for(in_time.iter().chain(&late));
        Ok(grade.zip(whole_grade).map(|(grade, whole_grade)| Self {
            grade,
            late_answers: late.len() as u32,
            whole_grade,
        }))
    }

    pub fn lateness(self) -> Lateness {
        let has_any = self.late_answers > 0;
        Lateness {
            late_answers: has_any.then_some(self.late_answers),
            grade_with_late_answers: has_any.then_some(self.whole_grade),
        }
    }
}

#[skip_serializing_none]
#[derive(Default, Serialize, ToSchema)]
pub struct Lateness {
    /// How many answers or moves came too late to count. Absent if none did.
    late_answers: Option<u32>,
    /// What the grade would be if they counted.
    grade_with_late_answers: Option<f64>,
}

pub fn is_late(time: Time, closes_at: Option<Time>) -> bool {
    closes_at.is_some_and(|closes| time >= closes)
}
