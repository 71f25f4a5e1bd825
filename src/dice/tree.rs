//! Parsed notation, and what each modifier means. The roller and the odds both read their rules
//! from here.

use std::ops::{Range, RangeInclusive};

#[derive(Clone, Debug)]
pub enum Node {
    Number(i64),
    Dice(Box<Dice>),
    Group {
        items: Vec<Node>,
        keep: Keep,
        text: String,
    },
    Brackets(Box<Node>),
    Negate(Box<Node>),
    Binary {
        op: Op,
        position: usize,
        left: Box<Node>,
        right: Box<Node>,
    },
}

impl Node {
    /// How many dice it throws, counting one more for each pool that can explode.
    pub fn most_dice(&self) -> usize {
        match self {
            Node::Number(_) => 0,
            Node::Dice(dice) => dice.count + usize::from(dice.explode.is_some()),
            Node::Group { items, .. } => items.iter().map(Node::most_dice).sum(),
            Node::Brackets(inner) | Node::Negate(inner) => inner.most_dice(),
            Node::Binary { left, right, .. } => left.most_dice() + right.most_dice(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Add,
    Sub,
    Mul,
    Div,
}

impl Op {
    /// Exact for any two values within the limits. Division rounds down.
    pub fn wide(self, a: i64, b: i64) -> i128 {
        let a = i128::from(a);
        let b = i128::from(b);
        match self {
            Op::Add => a + b,
            Op::Sub => a - b,
            Op::Mul => a * b,
            Op::Div => num_integer::div_floor(a, b),
        }
    }

    /// For checked notation, whose results are known to fit.
    pub fn apply(self, a: i64, b: i64) -> i64 {
        self.wide(a, b) as i64
    }
}

/// The values that a comparison matches.
pub type Test = RangeInclusive<i64>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Explosion {
    /// Adds a die to the pool.
    Plain,
    /// Adds to the same die.
    Compound,
    /// Adds a die that is worth one less than it shows.
    Penetrating,
}

#[derive(Clone, Debug)]
pub struct Dice {
    pub text: String,
    pub position: usize,
    pub count: usize,
    pub faces: RangeInclusive<i64>,
    pub reroll: Vec<Test>,
    pub reroll_once: bool,
    pub explode: Option<(Explosion, Test)>,
    pub min: Option<i64>,
    pub max: Option<i64>,
    pub keep: Keep,
    pub success: Option<Test>,
    pub failure: Option<Test>,
}

impl Dice {
    pub fn sides(&self) -> usize {
        (self.faces.end() - self.faces.start() + 1) as usize
    }

    pub fn rerolls(&self, face: i64) -> bool {
        self.reroll.iter().any(|test| test.contains(&face))
    }

    pub fn explodes(&self, face: i64) -> bool {
        self.explode
            .as_ref()
            .is_some_and(|(_, test)| test.contains(&face))
    }

    pub fn explosion(&self) -> Option<Explosion> {
        self.explode.as_ref().map(|(kind, _)| *kind)
    }

    /// What a die added by an explosion loses.
    pub fn penalty(&self) -> i64 {
        (self.explosion() == Some(Explosion::Penetrating)).into()
    }

    pub fn clamp(&self, value: i64) -> i64 {
        value
            .max(self.min.unwrap_or(i64::MIN))
            .min(self.max.unwrap_or(i64::MAX))
    }

    /// What a kept die of this clamped value adds to the total.
    pub fn score(&self, value: i64) -> i64 {
        let matches = |test: &Option<Test>| {
            i64::from(test.as_ref().is_some_and(|test| test.contains(&value)))
        };
        if self.success.is_some() {
            matches(&self.success) - matches(&self.failure)
        } else {
            value
        }
    }

    /// Whether it counts against a number beyond any die, as `2d6>=7` does when it means the total.
    pub fn compares_beyond_faces(&self) -> bool {
        let highest = self.clamp(*self.faces.end()).max(*self.faces.end());
        let is_beyond = |test: &Test| match (*test.start(), *test.end()) {
            (i64::MIN, most) => most > highest,
            (least, _) => least > highest,
        };
        self.explosion() != Some(Explosion::Compound)
            && self.success.as_ref().is_some_and(is_beyond)
    }

    /// Whether a reroll, explosion or failure names a face that isn't there, or stops just short of
    /// one that is, as `d6!>6` does when it is written for a roller whose `>` includes its number.
    pub fn just_misses_faces(&self) -> bool {
        let (lowest, highest) = self.faces.clone().into_inner();
        let misses = |test: &Test| match (*test.start(), *test.end()) {
            (only, same) if only == same => !self.faces.contains(&only),
            (least, most) => least == highest + 1 || most == lowest - 1,
        };
        let shows_faces = self.explode.is_none() && self.min.or(self.max).is_none();
        let explosion = self.explode.iter().map(|(_, test)| test);
        let failure = self.failure.iter().filter(|_| shows_faces);
        let rerolls_nothing = self.reroll_chance() == 0.0;
        let reroll = self.reroll.iter().filter(|_| rerolls_nothing);
        explosion.chain(failure).chain(reroll).any(misses)
    }

    pub fn reroll_chance(&self) -> f64 {
        let rerolled = self.faces.clone().filter(|&face| self.rerolls(face));
        rerolled.count() as f64 / self.sides() as f64
    }

    /// Each face that can stand after rerolls, with its chance.
    pub fn standing_faces(&self) -> impl Iterator<Item = (i64, f64)> {
        let each = 1.0 / self.sides() as f64;
        let again = self.reroll_chance();
        self.faces
            .clone()
            .filter_map(move |face| match (self.rerolls(face), self.reroll_once) {
                (true, false) => None,
                (false, false) => Some((face, each / (1.0 - again))),
                (true, true) => Some((face, each * again)),
                (false, true) => Some((face, each * (1.0 + again))),
            })
    }

    pub fn exploding_faces(&self) -> impl Iterator<Item = i64> {
        let faces = self.standing_faces().map(|(face, _)| face);
        faces.filter(|&face| self.explodes(face))
    }

    pub fn explode_chance(&self) -> f64 {
        self.standing_faces()
            .filter(|(face, _)| self.explodes(*face))
            .map(|(_, chance)| chance)
            .sum()
    }
}

/// All of a pool's keep and drop modifiers. Each judges the whole pool, so together they leave one
/// run of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Keep {
    pub highest: Option<usize>,
    pub lowest: Option<usize>,
    pub drop_highest: usize,
    pub drop_lowest: usize,
}

impl Keep {
    /// The places that are kept when a pool of this size is sorted highest first.
    pub fn window(self, size: usize) -> Range<usize> {
        let end = size
            .saturating_sub(self.drop_lowest)
            .min(self.highest.unwrap_or(size));
        let start = self
            .drop_highest
            .max(size.saturating_sub(self.lowest.unwrap_or(size)));
        start.min(end)..end
    }

    /// Whether each of these values is kept. Of equal values, the earlier ranks higher.
    pub fn kept(self, values: &[i64]) -> Vec<bool> {
        let mut order: Vec<usize> = (0..values.len()).collect();
        order.sort_by_key(|&at| std::cmp::Reverse(values[at]));
        let mut kept = vec![false; values.len()];
        for &at in &order[self.window(values.len())] {
            kept[at] = true;
        }
        kept
    }

    pub fn keeps_all(self) -> bool {
        self == Self::default()
    }
}
