//! Collects the steps as the methods say them.

use super::step::{Step, StepGroup};
use crate::locales::{Text, t};
use crate::maths::expr::{Exact, Expr, Op};
use crate::maths::write::Notation;

#[derive(Default)]
pub struct Working {
    pub steps: Vec<Step>,
    /// The text of each step as keys, for a game to store.
    pub wordings: Vec<Text>,
}

impl Working {
    pub(super) fn say(&mut self, kind: &str, wording: impl Into<Text>) -> &mut Step {
        let text = self.wordings.push_mut(wording.into()).to_string();
        self.steps.push_mut(Step {
            kind: kind.into(),
            text,
            ..Step::default()
        })
    }

    /// Says something about a calculation, which `wording` is given as a finished equation.
    pub(super) fn state(&mut self, kind: &str, sum: &Expr, wording: impl Fn(Text) -> Text) {
        let notation = Notation::of([sum]);
        if let Ok(result) = sum.value().map(|value| notation.number(value)) {
            self.equate(kind, sum, &result, wording);
        }
    }

    pub(super) fn equate(
        &mut self,
        kind: &str,
        left: &Expr,
        right: &Expr,
        wording: impl Fn(Text) -> Text,
    ) -> &mut Step {
        self.say(kind, wording(left.equals(right)))
            .equates(left, right)
    }

    /// Marks the steps from `first` on as the working of one part. Groups don't nest.
    pub(super) fn group_since(&mut self, first: usize, part: &Expr) {
        let (earlier, steps) = self.steps.split_at_mut(first);
        let last = earlier.iter().rev().find_map(|step| step.group.as_ref());
        let group = StepGroup {
            number: last.map_or(1, |last| last.number + 1),
            title: t!(group_title, part = part.pretty()).to_string(),
        };
        steps
            .iter_mut()
            .for_each(|step| step.group = Some(group.clone()));
    }
}

impl Step {
    pub(super) fn shows(&mut self, equation: String) -> &mut Self {
        self.equation = Some(equation);
        self
    }

    pub(super) fn equates(&mut self, left: &Expr, right: &Expr) -> &mut Self {
        self.shows(format!("{} = {}", left.ascii(), right.ascii()))
    }

    pub(super) fn jumps(&mut self, places: impl IntoIterator<Item = i128>) -> &mut Self {
        self.number_line = Some(places.into_iter().map(|place| place as i64).collect());
        self
    }
}

pub fn decimal(n: impl Into<Exact>) -> Expr {
    Notation::Decimal.number(n.into())
}

/// One operation on two whole numbers or decimals.
pub fn sum(a: impl Into<Exact>, op: Op, b: impl Into<Exact>) -> Expr {
    Expr::binary(op, decimal(a), decimal(b))
}

pub fn listed(numbers: impl IntoIterator<Item = i128>, separator: &str) -> Text {
    Text::maths(joined(numbers, separator))
}

/// Such as `3 + 4 + 5 = 12`.
pub fn added_up(numbers: impl IntoIterator<Item = i128>, total: i128) -> String {
    format!("{} = {total}", joined(numbers, " + "))
}

pub fn joined(numbers: impl IntoIterator<Item = i128>, separator: &str) -> String {
    Vec::from_iter(numbers.into_iter().map(|n| n.to_string())).join(separator)
}

/// Such as `tens`. Tenths are place −1.
pub fn units_of(place: i32) -> Text {
    match place {
        0.. => t!(step_place_many, place),
        _ => t!(step_decimal_place_many, place = -place),
    }
}

/// Such as `ten`.
pub fn unit_name(place: i32) -> Text {
    match place {
        0.. => t!(step_place_one, place),
        _ => t!(step_decimal_place_one, place = -place),
    }
}

/// Such as `7 tenths` or `1 ten`.
pub fn counted(count: i128, place: i32) -> Text {
    let units = if count == 1 {
        unit_name(place)
    } else {
        units_of(place)
    };
    t!(step_counted, count = Expr::whole(count).pretty(), units)
}

/// Such as `Tens`.
pub fn heading(place: i32) -> Text {
    match place {
        0.. => t!(step_place_heading, place),
        _ => t!(step_decimal_place_heading, place = -place),
    }
}
