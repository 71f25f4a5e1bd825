//! The odds of one set of dice with its modifiers.

use super::bounds::{explosion_counts, score_bounds};
use super::distribution::{Distribution, Ends};
use super::keep::{Alike, binomial, kept_total};
use super::tree::{Dice, Explosion};

/// Each die's explosions are followed until this chance remains. With the limit of 1,000 dice and
/// the trimming of partial sums, the whole notation loses less than 1e-12.
pub const TAIL: f64 = 1e-16;

pub fn distribution(dice: &Dice) -> Distribution {
    let faces = |exploding: bool| {
        dice.standing_faces()
            .filter(|(face, _)| dice.explodes(*face) == exploding)
            .collect()
    };
    let stops: Distribution = faces(false);
    let goes_on: Distribution = faces(true);
    let score = |value| dice.score(value);
    let clamped = |faces: &Distribution, penalty| faces.map(|face| dice.clamp(face - penalty));
    let added = dice.penalty();

    if dice.explosion() == Some(Explosion::Compound) || goes_on.entries().is_empty() {
        let die = clamped(&chain([&stops, &goes_on], [&stops, &goes_on]), 0);
        return if dice.keep.keeps_all() {
            sum(dice, &die.map(score))
        } else {
            let all_alike = Alike {
                count: dice.count,
                faces: &die,
            };
            kept_total(&[all_alike], dice.keep, score)
        };
    }
    let kinds = [
        clamped(&stops, 0),
        clamped(&goes_on, 0),
        clamped(&stops, added),
        clamped(&goes_on, added),
    ];
    if dice.keep.keeps_all() {
        let [a, b, c, d] = kinds.map(|kind| kind.map(score));
        return sum(dice, &chain([&a, &b], [&c, &d]));
    }
    let mut mixture = Vec::new();
    for (counts, weight) in make_ups(dice) {
        let alike = |(count, faces)| Alike { count, faces };
        let pool: Vec<Alike> = counts.into_iter().zip(&kinds).map(alike).collect();
        mixture.extend(kept_total(&pool, dice.keep, score).weighted(weight));
    }
    mixture.into_iter().collect()
}

/// Each way in which an exploding pool can be made up, with its chance. The counts are of first
/// throws that stop and that explode, then of added throws that stop and that explode. Added throws
/// differ only when penetrating.
pub fn make_ups(dice: &Dice) -> impl Iterator<Item = ([usize; 4], f64)> {
    let count = dice.count;
    let chance = dice.explode_chance();
    let penetrating = dice.penalty() > 0;
    let chains = if penetrating {
        binomial(count, chance)
    } else {
        vec![(count, 1.0)]
    };
    chains.into_iter().flat_map(move |(chains, weight)| {
        let likelihoods = explosion_counts(chains, chance, TAIL / weight).into_iter();
        likelihoods.enumerate().map(move |(more, likelihood)| {
            let counts = if penetrating {
                [count - chains, chains, chains, more]
            } else {
                [count, more, 0, 0]
            };
            (counts, weight * likelihood)
        })
    })
}

/// The sum of a die and those that it adds. Each pair holds the throws that stop, and those that go
/// on.
fn chain(
    [stops, goes_on]: [&Distribution; 2],
    [later_stops, later_goes_on]: [&Distribution; 2],
) -> Distribution {
    let mut ended = stops.entries().to_vec();
    let mut running = goes_on.clone();
    while running.mass() >= TAIL {
        ended.extend(later_stops.plus(&running).entries());
        running = later_goes_on.plus(&running);
    }
    ended.into_iter().collect()
}

fn sum(dice: &Dice, die: &Distribution) -> Distribution {
    let open_ends = match dice.explosion() {
        _ if dice.explode_chance() == 0.0 => Ends {
            low: false,
            high: false,
        },
        Some(Explosion::Compound) => {
            let near = score_bounds(dice, 100_000);
            let far = score_bounds(dice, 200_000);
            Ends {
                low: near.low != far.low,
                high: near.high != far.high,
            }
        }
        _ => {
            let step = |face| dice.score(dice.clamp(face - dice.penalty()));
            let steps: Vec<i64> = dice.exploding_faces().map(step).collect();
            Ends {
                low: steps.iter().any(|step| *step < 0),
                high: steps.iter().any(|step| *step > 0),
            }
        }
    };
    die.repeated(dice.count, &|partial| partial.trimmed(open_ends, TAIL))
}
