//! Draws the questions of one check.

use std::ops::RangeInclusive;

use rand::seq::SliceRandom;

use crate::games::kit::Rng;
use crate::maths::skills::TABLES;

pub const PRACTICE: usize = 3;
pub const LENGTH: usize = 25;
/// The tables that are taught first, and how many questions they have between them.
const EARLY_TABLES: [u8; 3] = [2, 5, 10];
const EARLY_SHARE: RangeInclusive<usize> = 3..=7;

pub type Fact = [u8; 2];

/// How many questions have this first factor.
fn share(table: u8) -> RangeInclusive<usize> {
    match table {
        2 | 10 => 0..=2,
        3 | 4 | 5 | 11 => 1..=3,
        _ => 2..=4,
    }
}

/// The practice questions, from the ones table so as to use up none of the rest, then the check.
pub fn draw(rng: &mut Rng) -> Vec<Fact> {
    let mut ones: Vec<Fact> = TABLES.map(|n| [1, n]).collect();
    ones.shuffle(rng);
    ones.truncate(PRACTICE);
    loop {
        let check = draft(rng);
        if check.len() == LENGTH && is_balanced(&check, 0, 0) && is_balanced(&check, 1, 1) {
            return [ones, check].concat();
        }
    }
}

fn count(facts: &[Fact], factor: usize, tables: &[u8]) -> usize {
    facts
        .iter()
        .filter(|fact| tables.contains(&fact[factor]))
        .count()
}

/// Takes facts as they come, while their tables have room.
fn draft(rng: &mut Rng) -> Vec<Fact> {
    let mut all: Vec<Fact> = TABLES.flat_map(|a| TABLES.map(move |b| [a, b])).collect();
    all.shuffle(rng);
    let mut taken = Vec::new();
    for [a, b] in all {
        let has_room = count(&taken, 0, &[a]) < *share(a).end();
        if taken.len() < LENGTH && has_room && !taken.contains(&[b, a]) {
            taken.push([a, b]);
        }
    }
    taken.shuffle(rng);
    taken
}

/// Whether the first or second factors keep within `slack` of every limit.
fn is_balanced(facts: &[Fact], factor: usize, slack: usize) -> bool {
    let fits = |tables: &[u8], share: RangeInclusive<usize>| {
        let count = count(facts, factor, tables);
        *share.start() <= count + slack && count <= share.end() + slack
    };
    fits(&EARLY_TABLES, EARLY_SHARE) && { TABLES }.all(|table| fits(&[table], share(table)))
}
