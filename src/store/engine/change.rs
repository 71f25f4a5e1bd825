//! A write as plain data.

use super::record::{Table, TableRow};
use super::sql::Sql;
use super::value::Value;
use crate::games::Standing;
use crate::games::race::Happening;
use crate::model::{Actor, RaceId, RacerId, SessionId, Time, UserId};

/// One atomic write: the advance, then the race's step, then the other steps, then the rows. The
/// store's groups add to it.
#[derive(Default)]
pub struct Change {
    pub(in crate::store) advance: Option<Advance>,
    pub(in crate::store) free_start: Option<FreeStart>,
    pub(in crate::store) race_step: Option<RaceStep>,
    /// Present if it starts or advances a game.
    pub(in crate::store) player: Option<UserId>,
    /// The race that its host or its clock is changing.
    pub(in crate::store) revised_race: Option<RaceId>,
    /// Its few statements may touch many rows.
    pub(in crate::store) is_bulky: bool,
    /// Without one, nothing goes in the audit log.
    pub(in crate::store) actor: Option<Actor>,
    pub(super) steps: Vec<Step>,
    pub(super) rows: Vec<NewRow>,
}

/// Replaces an active session's state, if its version is still `from_version`.
pub struct Advance {
    pub id: SessionId,
    pub from_version: u32,
    pub state: String,
    pub standing: Standing,
}

/// Marks a user as seen, and fails if they end up with more than `limit` open sessions.
pub struct FreeStart {
    pub user_id: UserId,
    pub at: Time,
    pub limit: u32,
}

/// A racer's joining or answering, which takes the race's next event number. It is a conflict if
/// the host or the clock has changed the race since `revision`, so no answer lands in a question
/// that has closed.
pub struct RaceStep {
    pub race_id: RaceId,
    pub revision: i64,
    pub kind: Happening,
    pub at: Time,
    pub count: Option<RaceCount>,
}

/// Adds an answer to a racer's counts.
pub struct RaceCount {
    pub racer_id: RacerId,
    pub is_correct: bool,
    pub millis: i64,
    pub reached: u32,
}

#[derive(Clone, Debug)]
pub struct Step {
    pub sql: Sql,
    pub expect: Expect,
    /// Which change of its batch it comes from, unless it serves several.
    pub owner: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expect {
    Anything,
    /// The statement must match at least this many rows.
    Matches(u64),
    /// The query must find nothing.
    Nothing,
}

pub struct NewRow {
    pub table: &'static Table,
    pub values: Vec<Value>,
}

impl Sql {
    pub(super) fn expecting(self, expect: Expect) -> Step {
        Step {
            sql: self,
            expect,
            owner: None,
        }
    }
}

impl Change {
    pub fn of(build: impl FnOnce(&mut Self)) -> Self {
        let mut change = Self::default();
        build(&mut change);
        change
    }

    pub fn by(actor: Actor) -> Self {
        Self {
            actor: Some(actor),
            ..Self::default()
        }
    }

    pub(in crate::store) fn bulky() -> Self {
        Self {
            is_bulky: true,
            ..Self::default()
        }
    }

    pub(in crate::store) fn run(&mut self, sql: Sql) {
        self.steps.push(sql.expecting(Expect::Anything));
    }

    /// The change is a conflict unless the statement matches a row.
    pub(in crate::store) fn require(&mut self, sql: Sql) {
        self.require_rows(1, sql);
    }

    pub(in crate::store) fn require_rows(&mut self, count: usize, sql: Sql) {
        self.steps
            .push(sql.expecting(Expect::Matches(count as u64)));
    }

    /// Inserts or merges a row, in one statement with those of the other changes in its batch.
    pub(in crate::store) fn put<T: TableRow>(&mut self, row: T) {
        self.rows.push(NewRow {
            table: T::TABLE,
            values: row.into_values(),
        });
    }
}
