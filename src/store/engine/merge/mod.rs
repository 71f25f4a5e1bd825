//! How the changes of one transaction become few statements.

mod races;

use std::collections::BTreeMap;

use super::change::{Advance, Change, Expect, FreeStart, NewRow, Step};
use super::record::Table;
use super::sql::{Sql, sql};
use super::value::Value;
use crate::games::Status;

const ROWS_IN_A_STATEMENT: usize = 64;

/// A column of `sessions`, and what an advance sets it to.
struct Setter {
    column: &'static str,
    value: fn(&Advance) -> Value,
}

const ON_EVERY_TURN: &[Setter] = &[
    Setter {
        column: "state",
        value: |advance| (&advance.state).into(),
    },
    Setter {
        column: "score",
        value: |advance| advance.standing.score.into(),
    },
    Setter {
        column: "ranked",
        value: |advance| advance.standing.ranked.into(),
    },
    Setter {
        column: "version",
        value: |advance| advance.standing.version.into(),
    },
];

/// These are indexed, so a game that goes on leaves them alone.
const ON_ENDING: &[Setter] = &[
    Setter {
        column: "status",
        value: |advance| advance.standing.status.into(),
    },
    Setter {
        column: "finished_at",
        value: |advance| advance.standing.finished_at.into(),
    },
    Setter {
        column: "wake_at",
        value: |_| Value::Null,
    },
];

/// Everything to run, in order.
pub fn statements(changes: &[&Change], sqlite: bool) -> Vec<Step> {
    let advances = changes.iter().filter_map(|change| change.advance.as_ref());
    let (going_on, ending): (Vec<_>, Vec<_>) =
        advances.partition(|advance| advance.standing.is_active());
    let starts: Vec<_> = changes
        .iter()
        .filter_map(|change| change.free_start.as_ref())
        .collect();

    let mut steps = Vec::new();
    steps.extend(advance_all(&going_on, ON_EVERY_TURN.iter(), sqlite));
    steps.extend(advance_all(
        &ending,
        ON_EVERY_TURN.iter().chain(ON_ENDING),
        sqlite,
    ));
    steps.extend(lock_starters(&starts));
    let racing = Vec::from_iter(changes.iter().filter_map(|it| it.race_step.as_ref()));
    // SQLite runs a small statement that it has kept faster than it compiles a large one.
    let at_once = if sqlite { 1 } else { ROWS_IN_A_STATEMENT };
    steps.extend(racing.chunks(at_once).flat_map(races::statements));
    // Batches that overlap would deadlock if they locked their races in different orders.
    let mut numbered = Vec::from_iter(changes.iter().enumerate());
    numbered.sort_by_key(|(_, change)| change.revised_race);
    for (at, change) in numbered {
        steps.extend(change.steps.iter().map(|step| Step {
            owner: Some(at),
            ..step.clone()
        }));
    }
    steps.extend(insert_all(changes, sqlite));
    steps.extend(check_open_sessions(&starts));
    steps
}

/// SQLite compiles and keeps each distinct statement, so its statements come in few sizes.
fn padded(rows: usize, sqlite: bool) -> usize {
    match rows {
        _ if !sqlite => rows,
        ..=8 => rows.next_power_of_two(),
        _ => rows.next_multiple_of(8),
    }
}

/// One compare-and-swap for sessions that set the same columns.
fn advance_all<'a>(
    advances: &[&Advance],
    setters: impl Iterator<Item = &'a Setter>,
    sqlite: bool,
) -> Option<Step> {
    if advances.is_empty() {
        return None;
    }
    let expect = Expect::Matches(advances.len() as u64);
    let size = padded(advances.len(), sqlite);
    let advances = Vec::from_iter(advances.iter().cycle().take(size));
    let each =
        |value: fn(&Advance) -> Value| by_id(advances.iter().map(|it| (it.id.into(), value(it))));
    let sets = setters
        .map(|setter| {
            Sql::new(setter.column, vec![])
                .then(sql!("="))
                .then(each(setter.value))
        })
        .reduce(|all, next| all.then(sql!(",")).then(next));
    let update = sql!("UPDATE sessions SET")
        .then(sets.expect("every turn sets something"))
        .then(sql!("WHERE id IN"))
        .then(Sql::list(advances.iter().map(|advance| advance.id)))
        .then(sql!("AND finished_at IS NULL AND version ="))
        .then(each(|advance| advance.from_version.into()));
    Some(update.expecting(expect))
}

/// A value for each row, chosen by its id.
fn by_id(values: impl ExactSizeIterator<Item = (Value, Value)>) -> Sql {
    let text = format!("CASE id{} END", " WHEN ? THEN ?".repeat(values.len()));
    Sql::generated(text, values.flat_map(|(id, value)| [id, value]).collect())
}

fn starters(starts: &[&FreeStart]) -> Sql {
    Sql::list(starts.iter().map(|start| start.user_id))
}

/// Locks the users who start a game, so that the check afterwards counts every replica's starts.
fn lock_starters(starts: &[&FreeStart]) -> Option<Step> {
    let at = starts.iter().map(|start| start.at).max()?;
    let lock = sql!("UPDATE users SET seen_at = ? WHERE id IN", at).then(starters(starts));
    Some(lock.expecting(Expect::Anything))
}

fn check_open_sessions(starts: &[&FreeStart]) -> Option<Step> {
    let limit = starts.iter().map(|start| start.limit).min()?;
    let too_many = sql!("SELECT user_id FROM sessions WHERE user_id IN")
        .then(starters(starts))
        .then(sql!(
            "AND assignment_id IS NULL AND status = ?",
            Status::Active
        ))
        .then(sql!("GROUP BY user_id HAVING COUNT(*) > ?", limit));
    Some(too_many.expecting(Expect::Nothing))
}

/// Tables and keys are taken in one order everywhere, which avoids deadlocks. Other rows refer to
/// users and sessions, so those lead.
fn insert_all(changes: &[&Change], sqlite: bool) -> Vec<Step> {
    let mut by_table: BTreeMap<_, Vec<&NewRow>> = BTreeMap::new();
    for row in changes.iter().flat_map(|change| &change.rows) {
        let name = row.table.name;
        let order = (name != "users", name != "sessions", name);
        by_table.entry(order).or_default().push(row);
    }
    let mut steps = Vec::new();
    for mut rows in by_table.into_values() {
        // The sort is stable, so rows that merge into one key keep the order in which they came.
        rows.sort_by_key(|row| &row.values[0]);
        for chunk in rows.chunks(ROWS_IN_A_STATEMENT) {
            steps.push(insert(chunk, sqlite));
        }
    }
    steps
}

fn insert(rows: &[&NewRow], sqlite: bool) -> Step {
    let table = rows[0].table;
    let mut args = Vec::from_iter(rows.iter().flat_map(|row| row.values.iter().cloned()));
    let size = padded(rows.len(), sqlite);
    let mut text = if sqlite && size > 2 {
        args.resize(size * table.columns.len(), Value::Null);
        args.push(Value::Int(rows.len() as i64));
        table.padded_insert_text(size)
    } else {
        table.insert_text(rows.len())
    };
    match table.merge {
        None => {}
        Some(sets) if sqlite => text += &format!(" ON CONFLICT DO UPDATE SET {sets}"),
        Some(sets) => text += &format!(" ON DUPLICATE KEY UPDATE {}", as_mysql(sets, table)),
    }
    Sql::generated(text, args).expecting(Expect::Anything)
}

/// SQLite's `excluded.x` is MySQL's `VALUES(x)`. Longer names go first, as one may begin another.
fn as_mysql(sets: &str, table: &Table) -> String {
    let mut columns = table.columns.to_vec();
    columns.sort_by_key(|column| std::cmp::Reverse(column.len()));
    let mut sets = sets.to_owned();
    for column in columns {
        sets = sets.replace(&format!("excluded.{column}"), &format!("VALUES({column})"));
    }
    sets
}

#[cfg(test)]
mod tests;
