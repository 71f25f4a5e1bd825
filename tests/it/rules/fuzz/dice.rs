//! Dice notation.

use arithmus::dice::{DiceError, Notation};
use proptest::collection::vec;
use proptest::prelude::*;

use super::{digits, filled, nested, one_of, run, run_grammar, run_near_limit, soup};
use crate::support::Table;

/// Dice with any of the modifiers, in an order in which none takes over the next one's number.
fn pool() -> impl Strategy<Value = String> {
    let parts = [
        "|1|2|3|4",
        "d1|d2|d4|d6|D6|d8|dF",
        "||||r1|r<2|ro1|ro>=4",
        "||||>3|>=2f1|<=2|=1f>2",
        "||||||||!|!!|!p|!>3",
        "||||min2|max3|min-1max4",
        "||||kh1|kl2|k2|dh1|dl1|dh1dl1",
    ];
    parts.map(one_of).prop_map(|parts| parts.concat())
}

fn notation() -> impl Strategy<Value = String> {
    let term = prop_oneof![pool(), pool(), "[0-9]|1[0-2]"];
    term.prop_recursive(3, 6, 2, |inner| {
        prop_oneof![
            (inner.clone(), one_of("+|-| + | − |*|×|/|÷"), inner.clone())
                .prop_map(|(left, sign, right)| format!("{left}{sign}{right}")),
            nested(inner.clone(), "(_)|-_|+_|( _ )", 1),
            one_of("{4d6}kh3|{3d4!}dl1|{d8+2}kh1"),
            nested(inner.clone(), "{_}", 1),
            (vec(inner, 2..4), one_of("|kh1|kl1|dl1"))
                .prop_map(|(items, keep)| format!("{{{}}}{keep}", items.join(", "))),
        ]
    })
}

fn roll(notation: &Notation) -> i64 {
    let total = notation.roll(&mut Table::new(0).rng).total;
    assert!(total.abs() < 1 << 53);
    total
}

fn assert_rolls_within_its_odds(text: &str, notation: &Notation) {
    let total = roll(notation);
    // Large odds are too slow for an unoptimised build.
    if cfg!(debug_assertions) && (text.contains("99") || text.contains("00")) {
        return;
    }
    if let Ok(odds) = notation.odds() {
        let certainty: f64 = odds
            .outcomes
            .iter()
            .map(|outcome| outcome.probability)
            .sum();
        assert!((certainty - 1.0).abs() < 1e-9);
        assert!(odds.outcomes.iter().any(|outcome| outcome.value == total));
    }
}

fn assert_rolls(text: &str) {
    roll(&Notation::parse(text).unwrap());
}

fn assert_too_large(reason: &'static str) -> impl Fn(&str) {
    move |text| {
        assert_eq!(
            Notation::parse(text).err(),
            Some(DiceError::TooLarge(reason))
        )
    }
}

#[test]
fn jumbled_notation_that_is_accepted_rolls_within_its_odds() {
    let tokens = "d|d|d6|2d4|dF|%|kh|kl|dh|dl|!|!!|!p|r|ro|min|max|>|<|=|f|{|}|é";
    run(1, soup(tokens), |text| {
        if let Ok(notation) = Notation::parse(&text) {
            assert_rolls_within_its_odds(&text, &notation);
        }
    });
}

#[test]
fn well_formed_notation_is_read_and_rolls_within_its_odds() {
    run_grammar(notation(), |text| {
        let parsed = Notation::parse(text);
        assert!(
            !matches!(parsed, Err(DiceError::Syntax { .. })),
            "{parsed:?}"
        );
        parsed
            .inspect(|notation| assert_rolls_within_its_odds(text, notation))
            .is_ok()
    });
}

#[test]
fn notation_may_be_500_characters_long() {
    run_near_limit(
        500,
        |length| filled("d6", "+1|-d4| + 2d6kh1|−7×3|+{d4,2}kl1|+(d8!)", length),
        assert_rolls,
        assert_too_large("The notation is longer than 500 characters."),
    );
}

#[test]
fn notation_may_be_nested_20_deep() {
    let wrappers = "(_)|{_}|-_|+_|(1+_)|(_-d4)|{2,_}kh1";
    run_near_limit(
        20,
        |depth| nested(one_of("7|d6|2d4kh1|dF"), wrappers, depth),
        assert_rolls,
        assert_too_large("Brackets, braces and signs are nested more than 20 deep."),
    );
}

#[test]
fn notation_may_have_1000_dice_in_all() {
    run_near_limit(
        1000,
        |count| (1..count).prop_map(move |first| format!("{first}d6 + {}d4", count - first)),
        assert_rolls,
        assert_too_large("The notation has more than 1,000 dice."),
    );
}

#[test]
fn a_die_may_have_10000_sides() {
    run_near_limit(
        10_000,
        |sides| nested(Just(format!("d{sides}")), "_|3_kh1|(_)|1+_", 1),
        assert_rolls,
        assert_too_large("A die has more than 10,000 sides."),
    );
}

#[test]
fn a_number_may_have_15_digits() {
    run_near_limit(
        15,
        digits,
        assert_rolls,
        assert_too_large("A number or a possible result has more than 15 digits."),
    );
}
