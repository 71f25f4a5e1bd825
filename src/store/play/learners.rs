//! Each child's ratings.

use super::formats::LEARNER;
use crate::games::Learner;
use crate::model::UserId;
use crate::store::Store;
use crate::store::engine::{Change, Lookup, Result, record};

const REPLACE: &str = "profile = excluded.profile";

record! {
    struct LearnerRow in "learners" merging REPLACE {
        user_id: UserId,
        profile: String,
    }
}

static LEARNERS: Lookup = Lookup {
    query: "SELECT user_id, profile FROM learners WHERE",
    key: &["user_id"],
};

/// A child who has answered nothing yet has no profile.
pub fn read_learner(profile: Option<&str>) -> Result<Learner> {
    profile.map_or_else(|| Ok(Learner::default()), |profile| LEARNER.unpack(profile))
}

impl Store {
    pub async fn learner(&self, user_id: UserId) -> Result<Learner> {
        let rows: Vec<LearnerRow> = self.loader.load(&LEARNERS, vec![user_id.into()]).await?;
        read_learner(rows.first().map(|row| row.profile.as_str()))
    }
}

impl Change {
    /// The last write wins: a child who answers in two games at the same instant loses one nudge
    /// to a rating, no more.
    pub fn save_learner(&mut self, user_id: UserId, learner: &Learner) {
        self.put(LearnerRow {
            user_id,
            profile: LEARNER.pack(learner),
        });
    }
}
