//! What the compiler can't check of a game: that what it declares agrees with what it does.

use std::collections::{BTreeSet, HashMap};

use chrono::{DateTime, Utc};
use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::{Value, json};

use super::kit::{Boards, Division};
use super::registry::Entry;
use super::{Context, GAMES, Learner, Play};
use crate::maths::{Evidence, Problem};

/// The width of the columns that hold a game's name.
const LONGEST_NAME: usize = 24;

const NOW: DateTime<Utc> = DateTime::UNIX_EPOCH;

fn context(learner: &mut Learner) -> Context<'_> {
    Context::new(NOW, &mut StdRng::seed_from_u64(1), learner)
}

fn sample(game: &Entry) -> Play {
    let cases: Value = serde_json::from_str(include_str!("../../tests/cases/games.json")).unwrap();
    let Some(options) = cases[game.name]["start"].as_object() else {
        panic!("add `{}` to tests/cases/games.json", game.name);
    };
    let Ok(start) = (game.read_start)(options.clone()) else {
        panic!(
            "`{}` doesn't start with the options in tests/cases/games.json",
            game.name
        );
    };
    let mut learner = Learner::default();
    let mut context = context(&mut learner);
    Play::start(start, Some("sample"), &mut context).unwrap()
}

#[test]
fn each_guide_names_its_game_and_lists_exactly_its_options() {
    for game in GAMES.iter() {
        let guide = (game.guide)();
        assert_eq!(guide.game, game.name);
        assert!(game.name.len() <= LONGEST_NAME, "{}", game.name);
        let schema = json!((game.schemas)().start);
        let is_required = |name: &str| {
            schema["required"]
                .as_array()
                .is_some_and(|all| all.contains(&json!(name)))
        };
        let fields = schema["properties"].as_object().into_iter().flatten();
        let taken: BTreeSet<_> = fields
            .map(|(name, _)| (name.as_str(), is_required(name)))
            .collect();
        let listed = guide
            .options
            .iter()
            .map(|option| (option.name, option.required))
            .collect();
        assert_eq!(taken, listed, "{}", game.name);
    }
}

#[test]
fn each_games_figures_agree_with_its_traits() {
    for game in GAMES.iter() {
        let figures = sample(game).figures();
        let name = game.name;
        assert_eq!(
            figures.marks.is_some(),
            game.is_graded,
            "{name} needs marks or no assignments"
        );
        assert!(
            figures.marks.is_none_or(|marks| marks.possible > 0),
            "{name} has no marks to earn"
        );
        assert_eq!(
            figures.perfect_lines.is_some(),
            game.traits.statistics.perfect_lines,
            "{name}"
        );
        let is_on_a_board = match (game.traits.boards, figures.division) {
            (Boards::None | Boards::One, Division::Everyone)
            | (Boards::ByDifficulty, Division::Difficulty(_)) => true,
            (Boards::ByLevel { highest }, Division::Level(level)) => (1..=highest).contains(&level),
            _ => false,
        };
        assert!(
            is_on_a_board,
            "{name} declares Boards::{:?}, but its figures give Division::{:?}",
            game.traits.boards, figures.division
        );
    }
}

#[test]
fn an_assignment_option_has_one_type_in_every_game() {
    let mut kinds = HashMap::new();
    for option in GAMES.iter().flat_map(|game| &game.assigned_options) {
        let schema = option.schema.to_string();
        let kind = ["integer", "boolean", "array", "$ref"]
            .map(|word| schema.contains(&format!("\"{word}\"")));
        let first = *kinds.entry(option.name.clone()).or_insert(kind);
        assert_eq!(
            kind, first,
            "`{}` is one field of AssignmentOptions",
            option.name
        );
    }
}

#[test]
fn each_assignment_option_has_a_label_for_the_picker() {
    for game in GAMES.iter() {
        let labelled = game
            .traits
            .picker
            .labels
            .iter()
            .map(|(name, _)| name.to_string());
        let options = game
            .assigned_options
            .iter()
            .filter(|option| option.schema["items"].get("$ref").is_none())
            .map(|option| option.name.clone());
        assert_eq!(
            BTreeSet::from_iter(labelled),
            options.collect(),
            "{}",
            game.name
        );
    }
}

#[test]
fn each_game_reads_back_as_it_was_stored() {
    for game in GAMES.iter() {
        let play = sample(game);
        let stored = json!(play);
        assert!(stored["state"][game.name].is_object());
        let read: Play = serde_json::from_value(stored).unwrap();
        assert_eq!(json!(read.view(NOW)), json!(play.view(NOW)));
    }
}

#[test]
fn only_an_unseeded_game_that_teaches_changes_the_ratings() {
    for teaches in [false, true] {
        for is_seeded in [false, true] {
            let mut learner = Learner::default();
            let mut context = context(&mut learner);
            context.allow_learning(teaches, is_seeded);
            context.observe(Evidence::typed(
                Problem::parse("7 * 8", false).unwrap(),
                true,
                1,
            ));
            let learns = teaches && !is_seeded;
            assert_eq!(context.evidence.is_some(), learns);
            assert_eq!(json!(learner) != json!(Learner::default()), learns);
        }
    }
}
