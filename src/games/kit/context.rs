//! Time, randomness and the child's ratings, passed in so that the rules stay pure.

use chrono::{DateTime, Utc};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use uuid::Uuid;

use crate::maths::Evidence;
use crate::maths::learner::Learner;

/// Named, so that a seed gives the same game on every platform.
pub type Rng = ChaCha8Rng;

/// The outside world as a game sees it.
pub struct Context<'a> {
    pub(crate) now: DateTime<Utc>,
    pub(crate) rng: Rng,
    pub(crate) learner: &'a mut Learner,
    /// What the action showed about the child, for the caller to tally.
    pub(crate) evidence: Option<Evidence>,
    /// At the start of a game: the player's school year, if their ratings have a use for it.
    pub(crate) year: Option<u8>,
    /// Whether this action may change the ratings.
    learning: bool,
}

impl<'a> Context<'a> {
    pub fn new(now: DateTime<Utc>, rng: &mut impl rand::Rng, learner: &'a mut Learner) -> Self {
        Self {
            now,
            rng: Rng::from_rng(rng),
            learner,
            evidence: None,
            year: None,
            learning: false,
        }
    }

    /// Gives each turn of a seeded game its own stream, so no generator state is stored.
    pub(crate) fn follow(&mut self, seed: Option<[u8; 32]>, turn: u32) {
        if let Some(seed) = seed {
            self.rng = Rng::from_seed(seed);
            self.rng.set_stream(turn.into());
        }
    }

    pub(crate) fn new_id(&mut self) -> Uuid {
        uuid::Builder::from_random_bytes(self.rng.random()).into_uuid()
    }

    /// A game that doesn't teach isn't given the child's real ratings, so it must not replace them.
    /// A seeded game can be learnt by heart, so it says nothing about the child.
    pub(crate) fn allow_learning(&mut self, teaches: bool, is_seeded: bool) {
        self.learning = teaches && !is_seeded;
    }

    /// Tells the ratings of a first try that was made without help.
    pub(crate) fn observe(&mut self, evidence: Evidence) {
        if self.learning {
            self.learner.learn(&evidence);
            self.evidence = Some(evidence);
        }
    }

    pub(crate) fn millis_since(&self, then: DateTime<Utc>) -> i64 {
        (self.now - then).num_milliseconds().max(0)
    }
}
