//! Ten problems at one of five levels, getting harder with each right answer.

use chrono::{DateTime, Utc};
use rand::RngExt;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use unicode_segmentation::UnicodeSegmentation;
use utoipa::ToSchema;
use uuid::Uuid;

use super::kit::{
    Action, Boards, Context, Division, Figures, Game, Guide, Hint, Particulars, Picker, Pupil,
    Refusal, Rng, RunningTotal, Sequence, Stakes, Standing, Statistics, Traits, Turn,
};
use crate::locales::{Text, t};
use crate::maths::Problem;
use crate::maths::expr::{Expr, Op};
use crate::maths::skills::{effort, never_below_zero, pick};
use crate::text;

const PROBLEMS: u32 = 10;
const HIGHEST_LEVEL: u8 = 5;

#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct DrillStart {
    /// Three letters of any script.
    pub initials: String,
    #[schema(minimum = 1, maximum = 5)]
    pub level: i64,
}

impl DrillStart {
    pub fn new(initials: impl Into<String>, level: i64) -> Self {
        Self {
            initials: initials.into(),
            level,
        }
    }
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct DrillAssigned {
    level: i64,
}

#[skip_serializing_none]
#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct DrillSession {
    pub initials: String,
    pub level: u32,
    pub questions_completed: u32,
    /// Absent once the game is over.
    pub question: Option<DrillQuestion>,
    /// The help given so far on that question.
    pub hint: Option<Hint>,
}

#[derive(Debug, Serialize, ToSchema)]
#[non_exhaustive]
pub struct DrillQuestion {
    pub id: Uuid,
    /// From 1 to 10.
    pub number: u32,
    /// The difficulty within the level, from 1 to 10.
    pub step: u32,
    /// What a right answer earns: 0 after a hint.
    pub points: i64,
    pub prompt: String,
    pub expression: String,
    /// `integer`, `remainder` (as in `1 R 2`) or `fraction` (which may come out whole). More may be
    /// added.
    pub answer_format: &'static str,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Drill {
    initials: String,
    level: u32,
    sequence: Sequence,
}

impl Drill {
    fn points(&self) -> i64 {
        (10 * self.level + step(&self.sequence) - 1).into()
    }
}

fn step(sequence: &Sequence) -> u32 {
    sequence.unaided + 1
}

impl Game for Drill {
    type Start = DrillStart;
    type View = DrillSession;
    type Question = DrillQuestion;
    type Assigned = DrillAssigned;

    const TRAITS: Traits = Traits {
        called: t!(drill_called),
        teaches: true,
        can_quit: true,
        slow_to_start: false,
        boards: Boards::ByLevel {
            highest: HIGHEST_LEVEL,
        },
        statistics: Statistics {
            perfect_lines: false,
            running_total: Some(RunningTotal {
                this_game: t!(drill_score),
                all_games: t!(drill_total),
            }),
        },
        picker: Picker {
            level_option: Some("level"),
            labels: &[("level", t!(drill_label_level))],
        },
    };

    fn guide() -> Guide {
        Guide::new("drill", t!(drill_title), t!(drill_welcome), t!(drill_rules))
            .level(1, t!(drill_level_1), t!(drill_level_1_description))
            .level(2, t!(drill_level_2), t!(drill_level_2_description))
            .level(3, t!(drill_level_3), t!(drill_level_3_description))
            .level(4, t!(drill_level_4), t!(drill_level_4_description))
            .level(5, t!(drill_level_5), t!(drill_level_5_description))
            .required("initials", t!(drill_option_initials))
            .required("level", t!(drill_option_level))
    }

    fn assign(options: DrillAssigned, pupil: &Pupil) -> Result<DrillStart, Refusal> {
        let initials = pupil
            .initials
            .map_or_else(|| first_letters(pupil.name), Into::into);
        Ok(DrillStart::new(initials, options.level))
    }

    fn start(
        options: DrillStart,
        _: &mut Standing,
        context: &mut Context,
    ) -> Result<Self, Refusal> {
        let initials = text::initials(&options.initials)
            .map_err(|reason| Refusal::invalid("initials", reason))?;
        let level = Refusal::unless_within("level", options.level, 1, HIGHEST_LEVEL.into())?;
        let first = generate(level, 1, &[], &mut context.rng);
        Ok(Self {
            initials,
            level,
            sequence: Sequence::new(PROBLEMS, first, context),
        })
    }

    fn apply(
        &mut self,
        action: &Action,
        standing: &mut Standing,
        context: &mut Context,
    ) -> Result<Turn, Refusal> {
        let level = self.level;
        let stakes = Stakes {
            right: self.points(),
            wrong: self.points() / 2,
        };
        self.sequence
            .apply(action, stakes, standing, context, |sequence, context| {
                generate(level, step(sequence), &sequence.earlier, &mut context.rng)
            })
    }

    fn view(&self, standing: &Standing, _: DateTime<Utc>) -> DrillSession {
        let live = &self.sequence.live;
        let answered = self.sequence.answered();
        let question = standing.is_active().then(|| DrillQuestion {
            id: live.id,
            number: answered + 1,
            step: step(&self.sequence),
            points: live.worth(self.points()),
            prompt: live.asked.prompt(),
            expression: live.asked.problem.expression(),
            answer_format: match self.level {
                1 | 2 => "integer",
                3 => "remainder",
                _ => "fraction",
            },
        });
        DrillSession {
            initials: self.initials.clone(),
            level: self.level,
            questions_completed: answered,
            question,
            hint: self.sequence.open_hint(standing),
        }
    }

    fn question(view: DrillSession) -> Option<DrillQuestion> {
        view.question
    }

    fn summary(&self) -> Text {
        t!(
            drill_summary,
            level = self.level,
            progress = self.sequence.progress()
        )
    }

    fn figures(&self) -> Figures {
        Figures {
            division: Division::Level(self.level as u8),
            ..self.sequence.figures()
        }
    }

    /// From the easiest step to the hardest.
    fn samples(&self, context: &mut Context) -> Vec<String> {
        let mut shown = Vec::new();
        for step in [1, PROBLEMS / 2, PROBLEMS] {
            shown.push(generate(self.level, step, &shown, &mut context.rng));
        }
        shown.iter().map(Problem::question).collect()
    }

    fn particulars(&self) -> Particulars {
        Particulars {
            initials: Some(self.initials.clone()),
            level: Some(self.level),
            ..Particulars::default()
        }
    }
}

fn first_letters(name: &str) -> String {
    let letters = name
        .graphemes(true)
        .filter(|letter| text::initials(&letter.repeat(3)).is_ok());
    let initials: String = letters.chain(["X"; 3]).take(3).collect();
    text::initials(&initials).unwrap_or_else(|_| "XXX".into())
}

/// Draws ten allowed problems and takes the one whose rank in effort is the step, so the average
/// must rise with it.
fn generate(level: u32, step: u32, earlier: &[Problem], rng: &mut Rng) -> Problem {
    let is_zero_quotient =
        |problem: &Problem| problem.wants_remainder() && *problem.answer.value.numer() == 0;
    let zeros_allowed = earlier
        .iter()
        .filter(|problem| is_zero_quotient(problem))
        .count()
        < 2;
    let mut drawn: Vec<(f64, Problem)> = std::iter::repeat_with(|| draft(level, rng))
        .flatten()
        .filter(|problem| {
            !earlier.contains(problem) && (zeros_allowed || !is_zero_quotient(problem))
        })
        .map(|problem| (hardness(&problem), problem))
        .take(PROBLEMS as usize)
        .collect();
    drawn.sort_by(|(a, _), (b, _)| a.total_cmp(b));
    let (_, chosen) = drawn.swap_remove(step as usize - 1);
    chosen
}

/// A remainder problem is harder for a larger dividend; a large divisor alone only makes the
/// quotient zero.
fn hardness(problem: &Problem) -> f64 {
    match (problem.as_whole_pair(), problem.answer.remainder) {
        (Some((_, a, b)), Some(remainder)) if b > 1 && a > b => {
            (a + 4 + 4 * i128::from(remainder > 0)) as f64
        }
        (Some((_, a, _)), Some(_)) => a as f64,
        _ => effort(problem),
    }
}

fn draft(level: u32, rng: &mut Rng) -> Option<Problem> {
    let ops: &[Op] = match level {
        1 => &[Op::Add, Op::Sub],
        2 => &[Op::Mul],
        3 => &[Op::Div],
        _ => &Op::ALL,
    };
    let most_terms = match level {
        2 | 3 => 2,
        1 | 4 => 3,
        _ => 4,
    };
    let largest = if level < 5 {
        9
    } else {
        pick(&[30, 99, 300, 999], rng)
    };
    let operand = |rng: &mut Rng| {
        let size = rng.random_range(if level < 5 { 1 } else { 10 }..=largest);
        Expr::whole(if level >= 4 && rng.random_bool(0.4) {
            -size
        } else {
            size
        })
    };
    let rest: Vec<_> = (1..rng.random_range(2..=most_terms))
        .map(|_| (pick(ops, rng), operand(rng)))
        .collect();
    let expr =
        Some(Expr::chain(operand(rng), rest)).filter(|expr| level > 1 || never_below_zero(expr))?;
    Problem::new(expr, level == 3).ok()
}
