//! The library as a Rust program uses it, with only the names that it exports.

use arithmus::chrono::Utc;
use arithmus::games::battle::BattleStart;
use arithmus::games::drill::DrillStart;
use arithmus::games::practice::PracticeStart;
use arithmus::games::puzzle::{Difficulty, PuzzleStart};
use arithmus::games::quiz::QuizStart;
use arithmus::games::{Context, Learner, Play, Start};
use arithmus::maths::{Evidence, Problem, Skill};

use crate::support::{Fields, json};

#[test]
fn every_game_starts_from_options_built_without_json() {
    let view = |start: Start| {
        let mut learner = Learner::default();
        let mut context = Context::new(Utc::now(), &mut arithmus::rand::rng(), &mut learner);
        json!(
            Play::start(start, None, &mut context)
                .unwrap()
                .view(Utc::now())
        )
    };
    assert_eq!(view(QuizStart::new("Pupil", 9).into())["age"], 9);
    assert_eq!(view(DrillStart::new("abc", 3).into())["initials"], "ABC");
    let practice = PracticeStart::default()
        .with_skills([Skill::TimesTables])
        .with_length(4);
    let practice = view(practice.into());
    assert_eq!(practice["question"]["skill"], "times_tables");
    assert_eq!(practice["length"], 4);
    let puzzle = PuzzleStart::default()
        .with_difficulty(Difficulty::Easy)
        .with_time_limit_seconds(60);
    let puzzle = view(puzzle.into());
    assert_eq!(puzzle["difficulty"], "easy");
    assert!(puzzle.int("seconds_left") <= 60);
    let battle = BattleStart::default().with_add_base_attack(true);
    assert_eq!(view(battle.into())["add_base_attack"], true);
}

#[test]
fn a_caller_can_teach_a_learner_and_read_its_rating() {
    let mut learner = Learner::default();
    let before = learner.rating(Skill::TimesTables);
    learner.learn(&Evidence::typed(
        Problem::parse("7 × 8", false).unwrap(),
        true,
        2000,
    ));
    assert!(learner.rating(Skill::TimesTables) > before);
}
