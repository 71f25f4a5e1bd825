//! `arithmus::dice`.

use arithmus::dice::{Chance, DiceError, Die, Group, GroupTotal, Notation, Odds, Pool, Rolled};

use super::traits::*;

const _: fn(&Notation) -> Result<Odds, DiceError> = Notation::odds;
const _: fn(&str) -> Result<Notation, DiceError> = Notation::parse;
const _: fn(&Odds, i64) -> f64 = Odds::at_least;

fn _generic_methods(
    notation: &Notation,
    rng: &mut impl rand::Rng,
    face: impl FnMut(i64, i64) -> i64,
) {
    let _: Rolled = notation.roll(rng);
    let _: Rolled = notation.roll_with(face);
}

implements! {
    DiceError: Clone + Debug + PartialEq + Eq + Error + Display;
    Notation: Clone + Debug;
}

literals! {
    DiceError::Syntax { position: usize, expected: &'static str }
    DiceError::Impossible { position: usize, reason: &'static str }
}

const _: fn(&'static str) -> DiceError = DiceError::TooLarge;

structs! {
    Chance: Clone + Debug + Serialize + ToSchema {
        value: i64,
        probability: f64,
        at_least: f64,
    }

    Die: Clone + Debug + Serialize + DeserializeOwned + ToSchema {
        faces: Vec<i64>,
        rerolled: Vec<i64>,
        value: i64,
        exploded: bool,
        extra: bool,
        clamped: bool,
        kept: bool,
        successes: Option<i64>,
    }

    Group: Clone + Debug + Serialize + DeserializeOwned + ToSchema {
        notation: String,
        total: i64,
        totals: Vec<GroupTotal>,
    }

    GroupTotal: Clone + Debug + Serialize + DeserializeOwned + ToSchema {
        value: i64,
        kept: bool,
    }

    Odds: Clone + Debug + Serialize + ToSchema {
        mean: f64,
        standard_deviation: f64,
        min: i64,
        max: Option<i64>,
        truncated: bool,
        note: Option<&'static str>,
        outcomes: Vec<Chance>,
    }

    Pool: Clone + Debug + Serialize + DeserializeOwned + ToSchema {
        notation: String,
        total: i64,
        dice: Vec<Die>,
    }

    Rolled: Clone + Debug + Serialize + DeserializeOwned + ToSchema {
        notation: String,
        total: i64,
        text: String,
        pools: Vec<Pool>,
        groups: Vec<Group>,
    }
}
