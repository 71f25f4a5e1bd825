//! Which of some numbers is the greatest or the smallest.

use num_traits::Signed;

use super::converting::convert;
use super::fractions::rename;
use super::working::{Working, units_of};
use crate::locales::{Text, all_of, t};
use crate::maths::digits::{decimal_places, digit_at, digits, in_places};
use crate::maths::expr::{Exact, Expr};
use crate::maths::task::Shared;
use crate::maths::write::{Notation, padded};

pub fn compare(work: &mut Working, choices: &[Expr]) {
    let value = |choice: &Expr| choice.value().unwrap_or_default();
    let values: Vec<Exact> = choices.iter().map(value).collect();
    let places: Option<Vec<usize>> = values.iter().map(|n| decimal_places(*n)).collect();
    let are_fractions =
        Notation::of(choices) == Notation::Fraction && !values.iter().all(Exact::is_integer);
    match places.and_then(|places| places.into_iter().max()) {
        _ if values.iter().any(Signed::is_negative) => {
            work.say("compare", t!(step_compare_negatives));
        }
        Some(places) if !are_fractions => {
            for choice in choices {
                convert(work, choice, Notation::Decimal);
            }
            as_decimals(work, &values, places);
        }
        _ => {
            let as_fraction = |choice: &Expr| match choice {
                Expr::Number(n) => *n,
                _ => value(&convert(work, choice, Notation::Fraction)),
            };
            let fractions: Vec<Exact> = choices.iter().map(as_fraction).collect();
            as_fractions(work, &fractions);
        }
    }
    if choices.len() > 2 {
        let mut sorted = choices.to_vec();
        sorted.sort_by_key(value);
        let list = all_of(sorted.iter().map(Expr::pretty));
        work.say("compare", t!(step_in_order, list));
    }
}

fn as_decimals(work: &mut Working, values: &[Exact], places: usize) {
    if values.iter().any(|n| decimal_places(*n) != Some(places)) {
        let list = all_of(values.iter().map(|n| padded(*n, places).pretty()));
        work.say("place_value", t!(step_same_places, list));
    }
    let counts: Vec<i128> = values.iter().map(|n| in_places(*n, places)).collect();
    let opening = t!(step_compare_from_left);
    let [a, b] = counts[..] else {
        work.say("compare", opening);
        return;
    };
    let differs = |at: &usize| digit_at(a, *at) != digit_at(b, *at);
    let at = (0..digits(a.max(b)).len())
        .rev()
        .find(differs)
        .unwrap_or_default();
    let [more, less] = [a.max(b), a.min(b)].map(|n| digit_at(n, at));
    let units = units_of(at as i32 - places as i32);
    let text = Text::from(opening).then(t!(step_first_difference, units, more, less));
    work.say("compare", text);
}

fn as_fractions(work: &mut Working, fractions: &[Exact]) {
    let bottoms: Vec<i128> = fractions.iter().map(|n| *n.denom()).collect();
    if fractions.iter().all(|n| n.numer() == fractions[0].numer()) {
        work.say("compare", t!(step_same_tops));
        return;
    }
    let Ok(bottom) = Shared::Multiple.of(&bottoms) else {
        return;
    };
    if bottoms.iter().any(|each| *each != bottom) {
        work.say("common_denominator", t!(step_match_to_compare, bottom));
    }
    let tops: Vec<i128> = fractions.iter().map(|n| rename(work, *n, bottom)).collect();
    let text = match tops[..] {
        [a, b] => t!(step_compare_two_tops, more = a.max(b), less = a.min(b)),
        _ => t!(step_compare_tops).into(),
    };
    work.say("compare", text);
}
