//! Collects the steps as the methods say them.

use super::step::Step;
use crate::locales::Text;
use crate::maths::expr::{Expr, Style};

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
}

impl Step {
    pub(super) fn shows(&mut self, equation: String) -> &mut Self {
        self.equation = Some(equation);
        self
    }

    pub(super) fn equates(&mut self, left: &Expr, right: &Expr) -> &mut Self {
        self.shows(format!(
            "{} = {}",
            left.write(Style::Ascii),
            right.write(Style::Ascii)
        ))
    }

    pub(super) fn jumps(&mut self, places: impl IntoIterator<Item = i128>) -> &mut Self {
        self.number_line = Some(places.into_iter().map(|place| place as i64).collect());
        self
    }
}

pub fn pretty(expr: &Expr) -> String {
    expr.write(Style::Pretty)
}

pub fn listed(numbers: impl IntoIterator<Item = i128>, separator: &str) -> String {
    numbers
        .into_iter()
        .map(|n| n.to_string())
        .collect::<Vec<_>>()
        .join(separator)
}
