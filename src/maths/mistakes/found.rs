//! Collects what each faulty procedure gives.

use crate::locales::Phrase;
use crate::maths::expr::Exact;
use crate::maths::problem::Answer;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likelihood {
    /// Little else would give this answer.
    Telling,
    /// A plain slip could give it too.
    Possible,
}

/// What one faulty procedure gives. The procedure is known by what we say about it.
pub struct WrongAnswer {
    pub mistake: Phrase,
    pub answer: Answer,
    pub likelihood: Likelihood,
}

/// Among those of one likelihood, the commoner mistake is added first.
#[derive(Default)]
pub struct Found(pub Vec<WrongAnswer>);

impl Found {
    pub fn add<T: Into<Exact>>(&mut self, mistake: Phrase, values: impl IntoIterator<Item = T>) {
        self.push(mistake, Likelihood::Telling, values);
    }

    pub fn perhaps<T: Into<Exact>>(&mut self, mistake: Phrase, all: impl IntoIterator<Item = T>) {
        self.push(mistake, Likelihood::Possible, all);
    }

    fn push<T: Into<Exact>>(
        &mut self,
        mistake: Phrase,
        likelihood: Likelihood,
        values: impl IntoIterator<Item = T>,
    ) {
        self.0.extend(values.into_iter().map(|value| WrongAnswer {
            mistake,
            answer: Answer::exact(value.into().reduced()),
            likelihood,
        }));
    }

    /// Adds the mistakes of one part of the working, each taken through the rest by `finish`.
    pub fn within(
        &mut self,
        part: impl FnOnce(&mut Self),
        finish: impl Fn(Exact) -> Option<Exact>,
    ) {
        let mut inner = Self::default();
        part(&mut inner);
        for wrong in inner.0 {
            self.push(wrong.mistake, wrong.likelihood, finish(wrong.answer.value));
        }
    }
}

pub fn ratio(top: i128, bottom: i128) -> Option<Exact> {
    (bottom != 0).then(|| Exact::new(top, bottom))
}

/// The number that is written as `whole`, a point, then `part`.
pub fn with_point(whole: i128, part: &str) -> Option<Exact> {
    let top = format!("{whole}{part}").parse().ok()?;
    ratio(top, 10_i128.checked_pow(part.len() as u32)?)
}

/// The number that is written as `first`, then `second`.
pub fn side_by_side(first: i128, second: i128) -> Option<i128> {
    format!("{first}{second}").parse().ok()
}
