//! Notation that has passed every check, and what can be done with it.

use rand::RngExt;

use super::bounds::{bounds, explodes};
use super::distribution::Distribution;
use super::error::DiceError;
use super::limits::NEVER;
use super::odds::Odds;
use super::roll::Rolled;
use super::tree::Node;
use super::{check, cost, exact, parse, roll};
use crate::locales::t;

/// Notation that is within the limits, always ends, never divides by zero and can't overflow.
#[derive(Clone, Debug)]
pub struct Notation {
    text: String,
    root: Node,
}

impl Notation {
    pub fn parse(text: &str) -> Result<Self, DiceError> {
        let root = parse::parse(text)?;
        check::check(&root)?;
        Ok(Self {
            text: text.trim().into(),
            root,
        })
    }

    pub fn roll(&self, rng: &mut impl rand::Rng) -> Rolled {
        self.roll_with(|low, high| rng.random_range(low..=high))
    }

    /// Rolls with faces of the caller's choosing. `face` gets a die's lowest and highest face, and
    /// must return one in that range.
    pub fn roll_with(&self, face: impl FnMut(i64, i64) -> i64) -> Rolled {
        roll::roll(&self.text, &self.root, face)
    }

    /// Refuses at once if the odds would be too much work.
    pub fn odds(&self) -> Result<Odds, DiceError> {
        let mut odds = Odds::of(&self.distribution()?);
        if explodes(&self.root) {
            // A bound that moves when explosions are followed further is no bound.
            let reach = |tail| bounds(&self.root, tail).map(|bounds| bounds.high).ok();
            odds.max = odds.max.filter(|_| reach(NEVER) == reach(NEVER.powi(4)));
            odds.truncated = true;
            odds.note = Some(t!(dice_odds_cut_off).as_str());
        }
        Ok(odds)
    }

    pub(crate) fn check_work(&self) -> Result<(), DiceError> {
        cost::estimate(&self.root).map(drop)
    }

    pub(crate) fn distribution(&self) -> Result<Distribution, DiceError> {
        self.check_work()?;
        Ok(exact::distribution(&self.root))
    }
}
