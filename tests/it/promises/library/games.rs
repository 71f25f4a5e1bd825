//! `arithmus::games`, without the module of each game.

use arithmus::games::battle::{AttackType, BattleSession, BattleStart, RollOutcome};
use arithmus::games::drill::{DrillSession, DrillStart};
use arithmus::games::practice::{PracticeSession, PracticeStart};
use arithmus::games::puzzle::{Deduction, MoveOutcome, Position, PuzzleSession, PuzzleStart};
use arithmus::games::quiz::{QuizSession, QuizStart};
use arithmus::games::{
    Action, AnswerOutcome, Context, Hint, Learner, MAX_TURNS, NAMES, Outcome, Play, Refusal,
    Standing, Start, Status, View,
};
use arithmus::maths::{Mistake, Problem, Step};
use chrono::{DateTime, Utc};
use uuid::Uuid;

use super::traits::*;

const _: u32 = MAX_TURNS;
const _: &[&str] = NAMES;
const _: fn(Start, Option<&str>, &mut Context) -> Result<Play, Refusal> = Play::start;
const _: fn(&mut Play, &Action, &mut Context) -> Result<Outcome, Refusal> = Play::apply;
const _: fn(&mut Play, DateTime<Utc>) -> bool = Play::expire;
const _: fn(&Play, DateTime<Utc>) -> View = Play::view;
const _: fn(&Play) -> &'static str = Play::game;
const _: fn(&Play) -> &Standing = Play::standing;
const _: fn(&Play) -> Option<DateTime<Utc>> = Play::deadline;
const _: fn(&Play) -> Option<f64> = Play::grade;
const _: fn(&Standing) -> bool = Standing::is_active;

/// A context borrows its learner but not its generator. It was never `UnwindSafe`.
fn _context<'a>(
    now: DateTime<Utc>,
    rng: &mut impl rand::Rng,
    learner: &'a mut Learner,
) -> Context<'a> {
    fn with_auto_traits<T: Send + Sync + Unpin + RefUnwindSafe>(context: T) -> T {
        context
    }
    with_auto_traits(Context::new(now, rng, learner))
}

/// Callers can't name the type of a skill or of evidence, but the compiler can infer them.
fn _learner(
    learner: &Learner,
    learning: &mut Learner,
    allowed: impl Fn(&Problem) -> bool + Copy,
    rng: &mut impl rand::RngExt,
) {
    let skills: &[_] = &[];
    let _: Option<Problem> = learner.due_fact(skills, allowed);
    let _: Problem = learner.choose(skills, allowed, rng);
    for &skill in skills {
        let _: f64 = learner.rating(skill);
        let _: f64 = learner.chance(skill, 0.0_f64);
    }
    let evidence: &[_] = &[];
    for piece in evidence {
        learning.learn(piece);
    }
}

implements! {
    Action: Clone + Debug;
    Learner: Clone + Debug + Default + Serialize + DeserializeOwned;
    Outcome: Debug + Serialize;
    Play: Clone + Debug + Serialize + DeserializeOwned;
    Refusal: Clone + Debug + PartialEq + Eq + Error + Display;
    Start: Clone + Debug + DeserializeOwned;
    Status: Clone + Copy + Debug + PartialEq + Eq + Serialize + DeserializeOwned + ToSchema;
    View: Debug + Serialize;
}

plain_enums! {
    Status { Active, Won, Lost, Completed, TimedOut, Quit }
}

literals! {
    Action::Answer { answer: String, question_id: Option<Uuid> }
    Action::Move { row: i64, col: i64, digit: i64 }
    Action::Roll { dice: String, attack_type: AttackType }
    Outcome::Quit {}
    Refusal::Invalid { field: &'static str, reason: String }
}

const _: Action = Action::Hint;
const _: Action = Action::Quit;

const _: fn(AnswerOutcome) -> Outcome = Outcome::Answer;
const _: fn(MoveOutcome) -> Outcome = Outcome::Move;
const _: fn(RollOutcome) -> Outcome = Outcome::Roll;
const _: fn(Hint) -> Outcome = Outcome::Hint;

const _: Refusal = Refusal::AgeOutOfRange;
const _: fn(&'static str) -> Refusal = Refusal::Unreadable;
const _: Refusal = Refusal::StaleQuestion;
const _: Refusal = Refusal::CellLocked;
const _: Refusal = Refusal::GameOver;
const _: Refusal = Refusal::CannotQuit;
const _: fn(&'static str) -> Refusal = Refusal::WrongAction;
const _: Refusal = Refusal::TurnLimit;

const _: fn(QuizStart) -> Start = Start::Quiz;
const _: fn(DrillStart) -> Start = Start::Drill;
const _: fn(PracticeStart) -> Start = Start::Practice;
const _: fn(PuzzleStart) -> Start = Start::Puzzle;
const _: fn(BattleStart) -> Start = Start::Battle;

const _: fn(QuizSession) -> View = View::Quiz;
const _: fn(DrillSession) -> View = View::Drill;
const _: fn(PracticeSession) -> View = View::Practice;
const _: fn(PuzzleSession) -> View = View::Puzzle;
const _: fn(BattleSession) -> View = View::Battle;

structs! {
    AnswerOutcome: Clone + Debug + Serialize + DeserializeOwned + ToSchema {
        question_id: Uuid,
        number: u32,
        expression: String,
        answer: String,
        value: Option<i64>,
        correct: bool,
        points: i64,
        feedback: String,
        skill: String,
        unaided: bool,
        seconds: f64,
        right_answer: Option<String>,
        mistake: Option<Mistake>,
        steps: Option<Vec<Step>>,
    }

    Hint: Clone + Debug + Default + Serialize + ToSchema {
        text: String,
        more: bool,
        steps: Option<Vec<Step>>,
        cell: Option<Position>,
        technique: Option<String>,
        deductions: Option<Vec<Deduction>>,
        digit: Option<u8>,
    }

    Standing: Clone + Debug + Serialize + DeserializeOwned {
        status: Status,
        score: i64,
        ranked: bool,
        version: u32,
        started_at: DateTime<Utc>,
        finished_at: Option<DateTime<Utc>>,
    }
}

#[test]
fn the_constants_still_hold_what_they_did() {
    assert_eq!(MAX_TURNS, 5000);
    for game in ["quiz", "drill", "practice", "puzzle", "battle"] {
        assert!(NAMES.contains(&game), "{game}");
    }
}

#[test]
fn no_fact_is_due_among_no_skills() {
    assert_eq!(Learner::default().due_fact(&[], |_| true), None);
}
