//! The log of each game's turns.

use std::collections::HashMap;

use super::formats::TURN;
use super::sessions::SessionRecord;
use crate::games::kit::{Turn, TurnKind};
use crate::model::{SessionId, Time};
use crate::store::Store;
use crate::store::engine::{Change, Page, Result, TableRow, is_marked, record, sql, to_json};

record! {
    pub struct LoggedTurn in "turns" {
        pub session_id: SessionId,
        /// The session's version after this turn.
        pub version: u32,
        pub kind: TurnKind,
        pub created_at: Time,
        body: String,
    }
}

impl LoggedTurn {
    pub fn turn(&self) -> Result<Turn> {
        read_turn(self.kind, &self.body)
    }
}

pub fn read_turn(kind: TurnKind, body: &str) -> Result<Turn> {
    if is_marked(body) {
        return TURN.unpack(body);
    }
    // Format 1 has no mark, and leaves the kind of turn to its column.
    TURN.read(1, &format!("{{{}:{body}}}", to_json(&kind)))
}

impl Store {
    /// Oldest first.
    pub async fn turns(
        &self,
        session_id: SessionId,
        kind: Option<TurnKind>,
        page: &Page<u32>,
    ) -> Result<Vec<LoggedTurn>> {
        let query = LoggedTurn::select(sql!("WHERE session_id = ?", session_id))
            .narrowed("AND kind = ?", kind)
            .page("AND version > ?", "ORDER BY version", page);
        self.db.all(query).await
    }

    /// Each game's turns, oldest first.
    pub async fn turns_of(&self, ids: &[SessionId]) -> Result<HashMap<SessionId, Vec<LoggedTurn>>> {
        let query = LoggedTurn::select(sql!("WHERE session_id IN"));
        let mut turns: Vec<LoggedTurn> = self.db.all_among(query, ids).await?;
        turns.sort_by_key(|turn| turn.version);
        let mut by_game: HashMap<_, Vec<_>> = HashMap::new();
        for turn in turns {
            by_game.entry(turn.session_id).or_default().push(turn);
        }
        Ok(by_game)
    }
}

impl Change {
    pub fn log_turn(&mut self, session: &SessionRecord, turn: &Turn, now: Time) {
        self.put(LoggedTurn {
            session_id: session.id,
            version: session.play.standing().version,
            kind: turn.kind(),
            created_at: now,
            body: TURN.pack(turn),
        });
    }
}
