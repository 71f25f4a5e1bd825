//! Plays games through the library, with a clock that stands still until it is moved,
//! and seeded randomness.

use arithmus::games::{Action, Context, Learner, Play};
use chrono::{DateTime, TimeDelta, Utc};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use super::{Value, json};

/// The rows of a table of cases, without its heading.
pub fn cases(tsv: &str) -> impl Iterator<Item = Vec<&str>> {
    tsv.lines().skip(1).map(|line| line.split('\t').collect())
}

pub struct Table {
    pub rng: ChaCha8Rng,
    pub learner: Learner,
    pub now: DateTime<Utc>,
}

impl Table {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: ChaCha8Rng::seed_from_u64(seed),
            learner: Learner::default(),
            now: DateTime::UNIX_EPOCH,
        }
    }

    pub fn wait(&mut self, millis: i64) {
        self.now += TimeDelta::milliseconds(millis);
    }

    pub fn context(&mut self) -> Context<'_> {
        Context::new(self.now, &mut self.rng, &mut self.learner)
    }

    pub fn start(&mut self, options: Value) -> Play {
        Play::start(
            serde_json::from_value(options).unwrap(),
            None,
            &mut self.context(),
        )
        .unwrap()
    }

    pub fn apply(&mut self, play: &mut Play, action: Action) -> Value {
        json!(play.apply(&action, &mut self.context()).unwrap())
    }

    pub fn answer(&mut self, play: &mut Play, answer: String) -> Value {
        self.apply(
            play,
            Action::Answer {
                answer,
                question_id: None,
            },
        )
    }

    pub fn view(play: &Play) -> Value {
        json!(play.view(DateTime::UNIX_EPOCH))
    }
}
