//! Leaderboards: each player's best, and a count of players at each score. Every read is a short
//! index range.

use crate::model::{Id, Time, UserId};
use crate::store::Store;
use crate::store::engine::{Change, Lookup, Result, record, sql};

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
        pub user_id: UserId,
        pub nickname: String,
        pub score: i64,
        pub achieved_at: Time,
    }
}

const BESTS_OF: &str = "\
    SELECT b.user_id, (SELECT nickname FROM users WHERE id = b.user_id) nickname, \
      -b.negated_score score, b.achieved_at \
    FROM bests b \
    WHERE b.board = ?";

record! {
    struct BestScore {
        score: i64,
    }
}

static BEST_SCORES: Lookup = Lookup {
    query: "SELECT user_id, board, -negated_score score FROM bests WHERE",
    key: &["user_id", "board"],
};

record! {
    pub struct ScoreCount {
        pub score: i64,
        pub players: i64,
    }
}

record! {
    struct NewBest in "bests" {
        user_id: UserId,
        board: String,
        /// Negated, so that one ascending index gives the board's order.
        negated_score: i64,
        achieved_at: Time,
        expires_at: Option<Time>,
    }
}

const ADD_PLAYERS: &str = "players = players + excluded.players";

record! {
    struct CountChange in "best_counts" merging ADD_PLAYERS {
        board: String,
        negated_score: i64,
        shard: i64,
        players: i64,
        expires_at: Option<Time>,
    }
}

#[derive(Clone, Copy)]
pub enum Side {
    Above,
    Below,
}

fn shard(user_id: UserId) -> i64 {
    (user_id.uuid().as_bytes()[15] % SHARDS).into()
}

impl Store {
    pub async fn best_score(&self, user_id: UserId, board: &Board) -> Result<Option<i64>> {
        let key = vec![user_id.into(), (&board.key).into()];
        let found: Vec<BestScore> = self.loader.load(&BEST_SCORES, key).await?;
        Ok(found.first().map(|best| best.score))
    }

    pub async fn best_of(&self, board: &Board, user_id: UserId) -> Result<Option<Best>> {
        let query = sql!(BESTS_OF, &board.key).then(sql!("AND b.user_id = ?", user_id));
        self.db.one(query).await
    }

    pub async fn top(&self, board: &Board, limit: i64) -> Result<Vec<Best>> {
        let order = sql!(
            "ORDER BY b.negated_score, b.achieved_at, b.user_id LIMIT ?",
            limit
        );
        self.db.all(sql!(BESTS_OF, &board.key).then(order)).await
    }

    /// The entries next above or below `from`, nearest first.
    pub async fn neighbours(
        &self,
        board: &Board,
        from: &Best,
        side: Side,
        limit: i64,
    ) -> Result<Vec<Best>> {
        let Best {
            user_id,
            score,
            achieved_at,
            ..
        } = *from;
        // Two plain ranges, because MySQL won't use an index for a comparison of rows.
        let tied = match side {
            Side::Above => sql!(
                "AND b.negated_score = ? AND b.achieved_at <= ? \
                   AND (b.achieved_at <> ? OR b.user_id < ?) \
                 ORDER BY b.achieved_at DESC, b.user_id DESC",
                -score,
                achieved_at,
                achieved_at,
                user_id
            ),
            Side::Below => sql!(
                "AND b.negated_score = ? AND b.achieved_at >= ? \
                   AND (b.achieved_at <> ? OR b.user_id > ?) \
                 ORDER BY b.achieved_at, b.user_id",
                -score,
                achieved_at,
                achieved_at,
                user_id
            ),
        };
        let beyond = match side {
            Side::Above => sql!(
                "AND b.negated_score < ? \
                 ORDER BY b.negated_score DESC, b.achieved_at DESC, b.user_id DESC",
                -score
            ),
            Side::Below => sql!(
                "AND b.negated_score > ? ORDER BY b.negated_score, b.achieved_at, b.user_id",
                -score
            ),
        };
        let mut found = Vec::new();
        for range in [tied, beyond] {
            let wanted = limit - found.len() as i64;
            if wanted > 0 {
                let query = sql!(BESTS_OF, &board.key)
                    .then(range)
                    .then(sql!("LIMIT ?", wanted));
                found.extend(self.db.all::<Best>(query).await?);
            }
        }
        Ok(found)
    }

    /// Each score with the number of players who hold it.
    pub async fn score_counts(&self, board: &Board) -> Result<Vec<ScoreCount>> {
        let query = sql!(
            "SELECT -negated_score score, SUM(players) players FROM best_counts \
             WHERE board = ? \
             GROUP BY negated_score",
            &board.key
        );
        self.db.all(query).await
    }
}

impl Change {
    /// `previous` is the score that this beats, which must still be the stored one.
    pub fn set_best(
        &mut self,
        board: &Board,
        user_id: UserId,
        previous: Option<i64>,
        score: i64,
        at: Time,
    ) {
        let count = |score: i64, players| CountChange {
            board: board.key.clone(),
            negated_score: -score,
            shard: shard(user_id),
            players,
            expires_at: board.expires_at,
        };
        match previous {
            None => self.put(NewBest {
                user_id,
                board: board.key.clone(),
                negated_score: -score,
                achieved_at: at,
                expires_at: board.expires_at,
            }),
            Some(previous) => {
                self.require(sql!(
                    "UPDATE bests SET negated_score = ?, achieved_at = ? \
                     WHERE user_id = ? AND board = ? AND negated_score = ?",
                    -score,
                    at,
                    user_id,
                    &board.key,
                    -previous
                ));
                self.put(count(previous, -1));
            }
        }
        self.put(count(score, 1));
    }

    pub(in crate::store) fn withdraw_from_boards(&mut self, user_id: UserId) {
        // Locks the user first, so that no new best slips in between the count and the erasure.
        self.run(sql!(
            "UPDATE users SET guards = guards + 1 WHERE id = ?",
            user_id
        ));
        self.run(sql!(
            "UPDATE best_counts SET players = players - 1 \
             WHERE shard = ? \
               AND (board, negated_score) IN ( \
                 SELECT board, negated_score FROM bests WHERE user_id = ? \
               )",
            shard(user_id),
            user_id
        ));
    }
}
