//! Rolls made outside any game.

use serde::{Deserialize, Serialize};

use super::formats::ROLL;
use crate::dice::Rolled;
use crate::model::{RollId, Time, UserId};
use crate::store::Store;
use crate::store::engine::{Change, Page, Result, is_marked, record, sql};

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
        running_bytes: i64,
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

    /// Oldest first.
    pub async fn rolls(&self, user_id: UserId, page: &Page<RollId>) -> Result<Vec<FreeRoll>> {
        let query = sql!("SELECT body FROM rolls WHERE user_id = ?", user_id);
        let query = query.page("AND id > ?", "ORDER BY id", page);
        self.db.column(query).await?.into_iter().map(read).collect()
    }

    /// The size of all the rolls that the user has made, even those since dropped.
    pub async fn bytes_rolled(&self, user_id: UserId) -> Result<i64> {
        let query = sql!(
            "SELECT COALESCE(MAX(running_bytes), 0) FROM rolls WHERE user_id = ?",
            user_id
        );
        Ok(self.db.value(query).await?.unwrap_or(0))
    }
}

impl Change {
    /// Drops the oldest, so that no more than `kept_bytes` remain. Returns the roll's size.
    pub fn add_roll(
        &mut self,
        user_id: UserId,
        roll: &FreeRoll,
        bytes_rolled: i64,
        kept_bytes: i64,
    ) -> usize {
        let body = ROLL.pack(roll);
        let size = body.len();
        let running_bytes = bytes_rolled + size as i64;
        if running_bytes > kept_bytes {
            self.run(sql!(
                "DELETE FROM rolls WHERE user_id = ? AND running_bytes <= ?",
                user_id,
                running_bytes - kept_bytes
            ));
        }
        self.put(RollRow {
            id: roll.id,
            user_id,
            body,
            running_bytes,
        });
        size
    }
}
