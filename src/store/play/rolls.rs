//! Rolls made outside any game.

use serde::{Deserialize, Serialize};

use super::formats::ROLL;
use crate::dice::Rolled;
use crate::model::{RollId, Time, UserId};
use crate::store::Store;
use crate::store::engine::{Change, Result, is_marked, record, sql};

#[derive(Serialize, Deserialize)]
pub struct FreeRoll {
    pub id: RollId,
    #[serde(flatten)]
    pub rolled: Rolled,
    pub created_at: Time,
}

record! {
    struct RollRow in "rolls" {
        id: RollId,
        user_id: UserId,
        body: String,
    }
}

fn read(body: String) -> Result<FreeRoll> {
    if is_marked(&body) {
        ROLL.unpack(&body)
    } else {
        ROLL.read(1, &body)
    }
}

impl Store {
    pub async fn roll(&self, user_id: UserId, id: RollId) -> Result<Option<FreeRoll>> {
        let query = sql!(
            "SELECT body FROM rolls WHERE user_id = ? AND id = ?",
            user_id,
            id
        );
        self.db.value(query).await?.map(read).transpose()
    }

    pub async fn rolls(&self, user_id: UserId) -> Result<Vec<FreeRoll>> {
        let query = sql!("SELECT body FROM rolls WHERE user_id = ?", user_id);
        self.db.column(query).await?.into_iter().map(read).collect()
    }
}

impl Change {
    pub fn add_roll(&mut self, user_id: UserId, roll: &FreeRoll) {
        self.put(RollRow {
            id: roll.id,
            user_id,
            body: ROLL.pack(roll),
        });
    }
}
