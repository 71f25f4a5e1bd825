//! Feeds the three parsers generated text: well-formed, jumbled, and on both sides of each limit.
//!
//! A run is seeded, so it repeats. `FUZZ_ROUNDS` and `FUZZ_SEED` set a longer or different one.

mod answers;
mod dice;
mod expressions;

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngAlgorithm, RngSeed, TestRunner};

const COMMON_TOKENS: &str = "0|1|2|3|6|10|20|100|999|1000|10000|999999999999999|\
    99999999999999999999999999999999999|+|-|*|/|(|)| |,";

/// Enough for a test to meet every kind of case that it asserts it has met.
const FEWEST_ROUNDS: u64 = 100;

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().expect(name))
}

/// Checks one case for every `cost` rounds. A failure is shrunk, and printed with its seed.
fn run<S: Strategy>(cost: u64, strategy: S, check: impl Fn(S::Value)) {
    let seed = setting("FUZZ_SEED", 8);
    let cases = (setting("FUZZ_ROUNDS", 2000) / cost).max(FEWEST_ROUNDS);
    let mut runner = TestRunner::new(Config {
        cases: cases.try_into().unwrap(),
        rng_seed: RngSeed::Fixed(seed),
        // The default generator is slow in an unoptimised build.
        rng_algorithm: RngAlgorithm::XorShift,
        failure_persistence: None,
        ..Config::default()
    });
    let outcome = runner.run(&strategy, |case| {
        check(case);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("with FUZZ_SEED={seed}: {failure}");
    }
}

/// Checks well-formed text. Most of it must be accepted, or the properties go untested.
fn run_grammar(grammar: impl Strategy<Value = String>, is_accepted: impl Fn(&str) -> bool) {
    let lead = Cell::new(0);
    run(5, grammar, |text| {
        lead.set(lead.get() + if is_accepted(&text) { 1 } else { -1 });
    });
    assert!(lead.get() > 0, "most cases were refused");
}

/// Checks text whose size is near `limit`, and that both the limit and the next size were tried.
fn run_near_limit<S: Strategy<Value = String>>(
    limit: usize,
    text_of_size: impl Fn(usize) -> S,
    assert_accepted: impl Fn(&str),
    assert_refused: impl Fn(&str),
) {
    let accepted = RefCell::new(BTreeSet::new());
    let refused = RefCell::new(BTreeSet::new());
    let cases = (limit - 1..=limit + 2).prop_flat_map(|size| (Just(size), text_of_size(size)));
    run(100, cases, |(size, text)| {
        if size <= limit {
            assert_accepted(&text);
            accepted.borrow_mut().insert(size);
        } else {
            assert_refused(&text);
            refused.borrow_mut().insert(size);
        }
    });
    assert_eq!(accepted.borrow().last(), Some(&limit));
    assert_eq!(refused.borrow().first(), Some(&(limit + 1)));
}

/// One of the choices, which are separated by `|`.
fn one_of(choices: &str) -> impl Strategy<Value = String> + use<> {
    select(choices.split('|').map(String::from).collect::<Vec<_>>())
}

/// A parser's own tokens, in any order.
fn soup(tokens: &str) -> impl Strategy<Value = String> {
    vec(one_of(&format!("{COMMON_TOKENS}|{tokens}")), 1..9).prop_map(|tokens| tokens.concat())
}

/// `core` inside `depth` wrappers. Each wrapper has a `_` where its content goes.
fn nested(
    core: impl Strategy<Value = String>,
    wrappers: &str,
    depth: usize,
) -> impl Strategy<Value = String> {
    (core, vec(one_of(wrappers), depth)).prop_map(|(core, wrappers)| {
        wrappers
            .iter()
            .fold(core, |inner, wrapper| wrapper.replace('_', &inner))
    })
}

/// `start`, then as many `pieces` as fit, then spaces, to make exactly `length` characters.
///
/// Some spaces take several bytes, to show that limits count characters.
fn filled(
    start: &'static str,
    pieces: &str,
    length: usize,
) -> impl Strategy<Value = String> + use<> {
    let parts = (vec(one_of(pieces), 0..length), one_of(" |\u{A0}|\u{3000}"));
    parts.prop_map(move |(pieces, space)| {
        let mut text = start.to_string();
        let mut room = length - start.chars().count();
        for piece in pieces {
            if let Some(left) = room.checked_sub(piece.chars().count()) {
                text += &piece;
                room = left;
            }
        }
        text + &space.repeat(room)
    })
}

/// A whole number with exactly this many digits.
fn digits(count: usize) -> impl Strategy<Value = String> {
    let any = proptest::string::string_regex(&format!("[1-9][0-9]{{{}}}", count - 1)).unwrap();
    let least = format!("1{}", "0".repeat(count - 1));
    prop_oneof![any, Just(least), Just("9".repeat(count))]
}
