//! Whole numbers with their chances, and arithmetic on them.

use std::collections::BTreeMap;

/// A possible outcome's chance is raised to this, so that products neither underflow to
/// "impossible" nor become slow subnormal numbers.
pub const FAINT: f64 = 1e-150;

/// Sorted by value, with only possible values listed. The chances need not add up to 1.
#[derive(Clone, Debug, Default)]
pub struct Distribution(Vec<(i64, f64)>);

/// A choice among the two ends of a distribution.
#[derive(Clone, Copy)]
pub struct Ends {
    pub low: bool,
    pub high: bool,
}

struct Span {
    low: i64,
    width: usize,
}

impl FromIterator<(i64, f64)> for Distribution {
    fn from_iter<I: IntoIterator<Item = (i64, f64)>>(entries: I) -> Self {
        let mut merged = BTreeMap::new();
        for (value, chance) in entries {
            *merged.entry(value).or_insert(0.0) += chance;
        }
        Self(
            merged
                .into_iter()
                .map(|(value, chance)| (value, chance.max(FAINT)))
                .collect(),
        )
    }
}

impl Distribution {
    pub fn certain(value: i64) -> Self {
        Self(vec![(value, 1.0)])
    }

    /// From the chances of `low`, `low + 1` and so on.
    pub fn from_run(low: i64, chances: &[f64]) -> Self {
        Self(
            (low..)
                .zip(chances)
                .filter(|(_, chance)| **chance > 0.0)
                .map(|(value, chance)| (value, chance.max(FAINT)))
                .collect(),
        )
    }

    pub fn entries(&self) -> &[(i64, f64)] {
        &self.0
    }

    pub fn mass(&self) -> f64 {
        self.0.iter().map(|(_, chance)| chance).sum()
    }

    pub fn map(&self, change: impl Fn(i64) -> i64) -> Self {
        self.0
            .iter()
            .map(|&(value, chance)| (change(value), chance))
            .collect()
    }

    pub fn weighted(&self, weight: f64) -> impl Iterator<Item = (i64, f64)> {
        self.0
            .iter()
            .map(move |&(value, chance)| (value, chance * weight))
    }

    pub fn combine(&self, other: &Self, op: impl Fn(i64, i64) -> i64) -> Self {
        let op = &op;
        self.0
            .iter()
            .flat_map(|&(a, p)| other.0.iter().map(move |&(b, q)| (op(a, b), p * q)))
            .collect()
    }

    /// From the lowest value to the highest.
    fn span(&self) -> Option<Span> {
        let (low, _) = *self.0.first()?;
        let (high, _) = *self.0.last()?;
        Some(Span {
            low,
            width: (high - low + 1) as usize,
        })
    }

    pub fn plus(&self, other: &Self) -> Self {
        let (Some(own), Some(others)) = (self.span(), other.span()) else {
            return Self::default();
        };
        // Scattered values, as in `d6*1000`, are cheaper to pair off than to lay out in a run.
        if own.width + others.width > 64 * (self.0.len() + other.0.len()) {
            return self.combine(other, |a, b| a + b);
        }
        let mut run = vec![0.0; others.width];
        for &(value, chance) in &other.0 {
            run[(value - others.low) as usize] = chance;
        }
        let mut sums = vec![0.0; own.width + others.width - 1];
        for &(value, chance) in &self.0 {
            add_scaled(&mut sums[(value - own.low) as usize..], &run, chance);
        }
        Self::from_run(own.low + others.low, &sums)
    }

    /// The sum of `count` independent copies. `tidy` may trim each partial sum.
    pub fn repeated(&self, count: usize, tidy: &impl Fn(Self) -> Self) -> Self {
        if count <= 1 {
            return self.clone();
        }
        let half = self.repeated(count / 2, tidy);
        let even = half.plus(&half);
        tidy(if count.is_multiple_of(2) {
            even
        } else {
            self.plus(&even)
        })
    }

    /// Drops the lowest and highest values, where asked, while what goes from that end is less than
    /// `tail`.
    pub fn trimmed(mut self, ends: Ends, tail: f64) -> Self {
        let negligible = |entries: &mut dyn Iterator<Item = &(i64, f64)>| {
            let gone = entries.scan(0.0, |gone, (_, chance)| {
                *gone += chance;
                Some(*gone)
            });
            gone.take_while(|gone| *gone < tail).count()
        };
        if ends.high {
            let gone = negligible(&mut self.0.iter().rev());
            self.0.truncate(self.0.len() - gone);
        }
        if ends.low {
            self.0.drain(..negligible(&mut self.0.iter()));
        }
        self
    }
}

pub fn add_scaled(target: &mut [f64], source: &[f64], factor: f64) {
    for (sum, chance) in target.iter_mut().zip(source) {
        *sum += chance * factor;
    }
}
