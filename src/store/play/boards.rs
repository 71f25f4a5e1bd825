//! Leaderboards: each player's best, and a count of players at each score. Every read is a short index range.

use uuid::Uuid;

use crate::store::{Change, Result, Store};
use crate::store::engine::change::Bulk;
use crate::store::engine::value::{Time, record, sql, values};

const SHARDS: u8 = 4;

/// One leaderboard over one period.
pub struct Board {
    pub key: String,
    /// When its rows may be purged.
    pub expires_at: Option<Time>,
}

record! {
    #[derive(Clone)]
    pub struct Best {
        pub user_id: Uuid,
        pub nickname: String,
        pub score: i64,
        pub achieved_at: Time,
    }
}

const BESTS_OF: &str = "SELECT b.user_id, (SELECT nickname FROM users WHERE id = b.user_id), -b.deficit, b.achieved_at FROM bests b WHERE b.board = ?";

static BESTS: Bulk =
    Bulk { table: "bests", columns: &["user_id", "board", "deficit", "achieved_at", "expires_at"], merge: None };
static COUNTS: Bulk = Bulk {
    table: "best_counts",
    columns: &["board", "deficit", "shard", "players", "expires_at"],
    merge: Some("players = players + excluded.players"),
};

fn shard(user_id: Uuid) -> i64 {
    (user_id.as_bytes()[15] % SHARDS).into()
}

impl Store {
    /// The user's scores on any of these boards, by key.
    pub async fn best_scores(&self, user_id: Uuid, [a, b, c]: &[Board; 3]) -> Result<Vec<(String, i64)>> {
        self.db
            .all(sql!(
                "SELECT board, -deficit FROM bests WHERE user_id = ? AND board IN (?, ?, ?)",
                user_id,
                &a.key,
                &b.key,
                &c.key
            ))
            .await
    }

    pub async fn best_of(&self, board: &Board, user_id: Uuid) -> Result<Option<Best>> {
        self.db.one(sql!(format!("{BESTS_OF} AND b.user_id = ?"), &board.key, user_id)).await
    }

    pub async fn top(&self, board: &Board, limit: i64) -> Result<Vec<Best>> {
        self.db
            .all(sql!(format!("{BESTS_OF} ORDER BY b.deficit, b.achieved_at, b.user_id LIMIT ?"), &board.key, limit))
            .await
    }

    /// The entries next above or below `from`, nearest first.
    pub async fn neighbours(&self, board: &Board, from: &Best, above: bool, limit: i64) -> Result<Vec<Best>> {
        let (past, order) = if above { ('<', "DESC") } else { ('>', "ASC") };
        // Two plain ranges, because MySQL won't use an index for a comparison of rows.
        let tied = format!(
            "{BESTS_OF} AND b.deficit = ? AND b.achieved_at {past}= ? AND (b.achieved_at <> ? OR b.user_id {past} ?) \
             ORDER BY b.achieved_at {order}, b.user_id {order} LIMIT ?"
        );
        let mut found: Vec<Best> = self
            .db
            .all(sql!(tied, &board.key, -from.score, from.achieved_at, from.achieved_at, from.user_id, limit))
            .await?;
        if found.len() < limit as usize {
            let beyond = format!(
                "{BESTS_OF} AND b.deficit {past} ? ORDER BY b.deficit {order}, b.achieved_at {order}, b.user_id {order} LIMIT ?"
            );
            found.extend(self.db.all(sql!(beyond, &board.key, -from.score, limit - found.len() as i64)).await?);
        }
        Ok(found)
    }

    /// Each score with the number of players who hold it.
    pub async fn score_counts(&self, board: &Board) -> Result<Vec<(i64, i64)>> {
        self.db
            .all(sql!("SELECT -deficit, SUM(players) FROM best_counts WHERE board = ? GROUP BY deficit", &board.key))
            .await
    }
}

impl Change {
    /// `previous` is the score that this beats, which must still be the stored one.
    pub fn set_best(&mut self, board: &Board, user_id: Uuid, previous: Option<i64>, score: i64, at: Time) {
        match previous {
            None => self.put(&BESTS, values![user_id, &board.key, -score, at, board.expires_at]),
            Some(previous) => {
                let text =
                    "UPDATE bests SET deficit = ?, achieved_at = ? WHERE user_id = ? AND board = ? AND deficit = ?";
                self.require(sql!(text, -score, at, user_id, &board.key, -previous));
                self.put(&COUNTS, values![&board.key, -previous, shard(user_id), -1_i64, board.expires_at]);
            }
        }
        self.put(&COUNTS, values![&board.key, -score, shard(user_id), 1_i64, board.expires_at]);
    }

    pub(in crate::store) fn withdraw_from_boards(&mut self, user_id: Uuid) {
        // Locks the user first, so that no new best slips in between the count and the erasure.
        self.run(sql!("UPDATE users SET seen_at = seen_at WHERE id = ?", user_id));
        let text = "UPDATE best_counts SET players = players - 1 WHERE shard = ? AND (board, deficit) IN (SELECT board, deficit FROM bests WHERE user_id = ?)";
        self.run(sql!(text, shard(user_id), user_id));
    }
}
