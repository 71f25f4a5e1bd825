//! One transaction. On MySQL it takes two round trips: the statements, and then, if every guard
//! held, the commit.

use crate::store::engine::change::{Change, Expect, Step};
use crate::store::engine::conn::{Conn, PATIENCE, Ran, within};
use crate::store::engine::error::{StoreError, is_deadlock, is_locked, is_lost};
use crate::store::engine::merge;
use crate::store::engine::pool::Place;
use crate::store::engine::sql::{Sql, sql};

pub enum Failure {
    /// One of its changes is at fault, and all were rolled back.
    Statement {
        error: StoreError,
        owner: Option<usize>,
    },
    Locked,
    Deadlock,
    /// The database is at fault. After a failed commit, we can't know whether it took.
    Database(sqlx::Error),
}

impl Failure {
    fn of(error: sqlx::Error, owner: Option<usize>) -> Self {
        match error {
            _ if is_deadlock(&error) => Self::Deadlock,
            _ if is_locked(&error) => Self::Locked,
            sqlx::Error::Database(_) if !is_lost(&error) => Self::Statement {
                error: error.into(),
                owner,
            },
            _ => Self::Database(error),
        }
    }
}

pub async fn transact(place: &Place, changes: &[&Change]) -> Result<(), Failure> {
    let mut conn = place.take().await.map_err(Failure::Database)?;
    let mut applied = apply(&mut conn, changes).await;
    if let Err(Failure::Database(error)) = &applied
        && place.should_reconnect(&conn, error)
    {
        // No commit was sent, so nothing can be done twice.
        conn = place.take().await.map_err(Failure::Database)?;
        applied = apply(&mut conn, changes).await;
    }
    match applied {
        Ok(()) => match within(PATIENCE * 2, conn.script("COMMIT")).await {
            Err(error) if !is_deadlock(&error) => return Err(Failure::Database(error)),
            committed => {
                place.put_back(conn);
                return committed.map_err(|_| Failure::Deadlock);
            }
        },
        // Closing the connection rolls back.
        Err(Failure::Database(_)) => {}
        Err(_) => {
            if within(PATIENCE, conn.script("ROLLBACK")).await.is_ok() {
                place.put_back(conn);
            }
        }
    }
    applied
}

async fn apply(conn: &mut Conn, changes: &[&Change]) -> Result<(), Failure> {
    let mut steps = vec![conn.beginning().expecting(Expect::Anything)];
    if !conn.is_sqlite() {
        steps.extend(take_locks_or_fail(changes));
    }
    steps.extend(merge::statements(changes, conn.is_sqlite()));
    let statements = Vec::from_iter(steps.iter().map(|step| &step.sql));
    let mut ran = Vec::new();
    let result = within(PATIENCE * 6, conn.run_all(&statements, &mut ran)).await;
    let stopped_at = steps.get(ran.len()).and_then(|step| step.owner);
    // Statements run on after a guard has failed, and may then fail because it did.
    let broken = steps.iter().zip(&ran).find(|(step, ran)| !holds(step, ran));
    match (result, broken) {
        (Err(error), _) if is_lost(&error) || (ran.is_empty() && !is_deadlock(&error)) => {
            Err(Failure::Database(error))
        }
        (_, Some((step, _))) => Err(Failure::Statement {
            error: StoreError::Conflict,
            owner: step.owner,
        }),
        (result, None) => result.map_err(|error| Failure::of(error, stopped_at)),
    }
}

fn holds(step: &Step, ran: &Ran) -> bool {
    match step.expect {
        Expect::Anything => true,
        Expect::Matches(rows) => ran.matched >= rows,
        Expect::Nothing => ran.found.rows.is_empty(),
    }
}

/// MySQL waits at least a second for a lock, unless a query says not to. So the rows that every
/// move needs are asked for first. MariaDB skips what is in `/*!80000 */`, and has no need of it.
fn take_locks_or_fail(changes: &[&Change]) -> Vec<Step> {
    let players = Vec::from_iter(changes.iter().filter_map(|change| change.player));
    let advances = changes.iter().filter_map(|change| change.advance.as_ref());
    let sessions = Vec::from_iter(advances.map(|advance| advance.id));
    let mut locks = Vec::new();
    if !players.is_empty() {
        let users = sql!("SELECT COUNT(*) FROM users FORCE INDEX (PRIMARY) WHERE id IN");
        let users = users.then(Sql::list(players.into_iter()));
        locks.push(users.then(sql!("/*!80000 FOR SHARE NOWAIT */")));
    }
    if !sessions.is_empty() {
        let games = sql!("SELECT COUNT(*) FROM sessions FORCE INDEX (PRIMARY) WHERE id IN");
        let games = games.then(Sql::list(sessions.into_iter()));
        locks.push(games.then(sql!("/*!80000 FOR UPDATE NOWAIT */")));
    }
    let steps = locks.into_iter().map(|sql| sql.expecting(Expect::Anything));
    steps.collect()
}
