//! How the changes of one transaction become few statements.

use std::collections::BTreeMap;

use crate::games::Status;
use super::change::{Advance, Bulk, Change, Expect, Step};
use super::value::{Sql, Value, padded, placeholders, row_placeholders, sql};

/// A game that goes on sets only the first few, which spares the indexes on the rest.
const ADVANCED_COLUMNS: [&str; 7] = ["state", "score", "ranked", "version", "status", "finished_at", "wake_at"];

/// Everything to run, in order.
pub fn statements(changes: &[&Change], sqlite: bool) -> Vec<Step> {
    let mut advances: Vec<&Advance> = changes.iter().filter_map(|change| change.advance.as_ref()).collect();
    advances.sort_by_key(|advance| advance.values.len());
    let (lock_starters, check_starters) = open_session_guard(changes).unzip();
    advances
        .chunk_by(|a, b| a.values.len() == b.values.len())
        .map(advance_all)
        .chain(lock_starters)
        .chain(changes.iter().flat_map(|change| change.steps.iter().cloned()))
        .chain(insert_all(changes, sqlite).map(|sql| (sql, Expect::Anything)))
        .chain(check_starters)
        .collect()
}

/// One compare-and-swap for sessions that set the same columns.
fn advance_all(advances: &[&Advance]) -> Step {
    let columns = &ADVANCED_COLUMNS[..advances[0].values.len()];
    let case = format!("CASE id{} END", " WHEN ? THEN ?".repeat(advances.len()));
    let sets = columns.iter().map(|column| format!("{column} = {case}")).collect::<Vec<_>>().join(", ");
    let ids = placeholders(advances.len());
    let text = format!("UPDATE sessions SET {sets} WHERE id IN ({ids}) AND finished_at IS NULL AND version = {case}");
    let by_id = |value: &dyn Fn(&Advance) -> Value| {
        advances.iter().flat_map(|advance| [advance.id.into(), value(advance)]).collect::<Vec<_>>()
    };
    let mut args: Vec<Value> = (0..columns.len()).flat_map(|at| by_id(&|advance| advance.values[at].clone())).collect();
    args.extend(advances.iter().map(|advance| Value::from(advance.id)));
    args.extend(by_id(&|advance| advance.from_version.into()));
    (Sql { text: text.into(), args }, Expect::Matches(advances.len() as u64))
}

/// The first statement locks the users who start a game, so that the second counts every replica's starts.
fn open_session_guard(changes: &[&Change]) -> Option<(Step, Step)> {
    let starts: Vec<_> = changes.iter().filter_map(|change| change.start.as_ref()).collect();
    let (at, limit) = (starts.iter().map(|start| start.at).max()?, starts.iter().map(|start| start.limit).min()?);
    let (ids, users) = padded(starts.iter().map(|start| start.user_id));
    let mut lock = sql!(format!("UPDATE users SET seen_at = ? WHERE id IN ({ids})"), at);
    lock.args.extend(users.clone());
    let open = format!("SELECT user_id FROM sessions WHERE user_id IN ({ids}) AND assignment_id IS NULL");
    let check = Sql { text: open.into(), args: users }.and("AND status = ?", Some(Status::Active));
    Some(((lock, Expect::Anything), (check.and("GROUP BY user_id HAVING COUNT(*) > ?", Some(limit)), Expect::Nothing)))
}

/// Tables and keys are taken in one order everywhere, which avoids deadlocks. Other rows refer to sessions, so they lead.
fn insert_all(changes: &[&Change], sqlite: bool) -> impl Iterator<Item = Sql> {
    let mut tables: BTreeMap<_, (&Bulk, Vec<&Vec<Value>>)> = BTreeMap::new();
    for (bulk, row) in changes.iter().flat_map(|change| &change.rows) {
        tables.entry((bulk.table != "sessions", bulk.table)).or_insert((bulk, vec![])).1.push(row);
    }
    tables.into_values().flat_map(move |(bulk, mut rows)| {
        rows.sort_by_key(|row| &row[0]);
        rows.chunks(64).map(|rows| insert(bulk, rows, sqlite)).collect::<Vec<_>>()
    })
}

fn insert(bulk: &Bulk, rows: &[&Vec<Value>], sqlite: bool) -> Sql {
    let tuples = row_placeholders(bulk.columns.len(), rows.len());
    let merge = match bulk.merge {
        None => String::new(),
        Some(sets) if sqlite => format!(" ON CONFLICT DO UPDATE SET {sets}"),
        Some(sets) => {
            let as_mysql =
                |sets: String, column: &&str| sets.replace(&format!("excluded.{column}"), &format!("VALUES({column})"));
            format!(" ON DUPLICATE KEY UPDATE {}", bulk.columns.iter().fold(sets.into(), as_mysql))
        }
    };
    let text = format!("INSERT INTO {} ({}) VALUES {tuples}{merge}", bulk.table, bulk.columns.join(", "));
    Sql { text: text.into(), args: rows.iter().flat_map(|row| row.iter().cloned()).collect() }
}
