use super::{as_mysql, statements};
use crate::games::Status;
use crate::model::{Id, RaceId, SessionId, UserId, now};
use crate::store::engine::change::{Expect, Step};
use crate::store::engine::testing::{Note, TestDb, first_move};
use crate::store::engine::{Change, FreeStart, Table, record, sql};

record! {
    struct Session in "sessions" {
        id: SessionId,
    }
}

/// Runs the merged statements, and returns them.
async fn run(test: &TestDb, changes: &[Change]) -> Vec<Step> {
    let is_sqlite = test.db.is_sqlite();
    let steps = statements(&Vec::from_iter(changes), is_sqlite);
    for step in &steps {
        test.run(step.sql.clone()).await;
    }
    steps
}

#[tokio::test]
async fn moves_become_one_update_and_endings_another_each_with_its_own_values() {
    let test = TestDb::migrated().await;
    let statuses = [
        Status::Active,
        Status::Won,
        Status::Active,
        Status::Quit,
        Status::Active,
    ];
    let mut changes = Vec::new();
    for (status, score) in statuses.into_iter().zip(1..) {
        changes.push(first_move(test.session().await, score, status));
    }
    let steps = run(&test, &changes).await;
    let guards: Vec<Expect> = steps.iter().map(|step| step.expect).collect();
    assert_eq!(guards, [Expect::Matches(3), Expect::Matches(2)]);
    assert!(
        !steps[0].sql.text().contains("status"),
        "a game that goes on spares the indexes"
    );

    let in_order = |column| {
        sql!("SELECT")
            .then(column)
            .then(sql!("FROM sessions ORDER BY id"))
    };
    assert_eq!(
        test.column::<Status>(in_order(sql!("status"))).await,
        statuses
    );
    assert_eq!(
        test.column::<i64>(in_order(sql!("score"))).await,
        [1, 2, 3, 4, 5]
    );
    assert_eq!(
        test.column::<String>(in_order(sql!("state"))).await[3],
        "scored 4"
    );
    let ended = sql!("finished_at IS NOT NULL AND wake_at IS NULL");
    assert_eq!(
        test.column::<bool>(in_order(ended)).await,
        [false, true, false, true, false]
    );
}

#[tokio::test]
async fn rows_of_one_table_share_statements_and_merge_in_the_order_they_came() {
    let test = TestDb::migrated().await;
    let put = |id, number| Change::of(|change| change.put(Note { id, number }));
    let mut changes = vec![put(200, 3), put(0, 1), put(200, 4), put(0, 2)];
    changes.extend((1..=100).map(|id| put(id, 9)));
    assert_eq!(run(&test, &changes).await.len(), 2);
    assert_eq!(
        test.notes().await,
        [vec![12], vec![9; 100], vec![34]].concat()
    );
}

#[test]
fn starters_are_locked_first_and_counted_last_and_sessions_lead_the_rows() {
    let mut start = Change::default();
    start.put(Note { id: 1, number: 1 });
    start.put(Session {
        id: SessionId::new(),
    });
    start.free_start = Some(FreeStart {
        user_id: UserId::new(),
        at: now(),
        limit: 100,
    });
    let other = Change::of(|change| change.run(sql!("DELETE FROM notes")));
    let steps = statements(&[&start, &other], true);
    let opening = |step: &Step| {
        step.sql
            .text()
            .split(' ')
            .take(3)
            .collect::<Vec<_>>()
            .join(" ")
    };
    let expected = [
        "UPDATE users SET",
        "DELETE FROM notes",
        "INSERT INTO sessions",
        "INSERT INTO notes",
        "SELECT user_id FROM",
    ];
    assert_eq!(steps.iter().map(opening).collect::<Vec<_>>(), expected);
    assert_eq!(steps[4].expect, Expect::Nothing);
}

#[test]
fn a_column_whose_name_begins_another_is_translated_whole() {
    let table = Table {
        name: "totals",
        columns: &["best", "best_at"],
        merge: None,
    };
    assert_eq!(
        as_mysql("best = excluded.best, best_at = excluded.best_at", &table),
        "best = VALUES(best), best_at = VALUES(best_at)"
    );
}

#[test]
fn races_are_locked_in_one_order_whatever_order_their_changes_came_in() {
    let mut races = [(); 3].map(|()| RaceId::new());
    races.sort();
    let changes = [2, 0, 1, 0].map(|at| {
        Change::of(|change| {
            change.revised_race = Some(races[at]);
            change.run(sql!(
                "UPDATE races SET is_locked = 1 WHERE id = ?",
                races[at]
            ));
        })
    });
    let steps = statements(&Vec::from_iter(&changes), false);
    let mut owners = Vec::from_iter(steps.iter().filter_map(|step| step.owner));
    owners.dedup();
    assert_eq!(owners, [1, 3, 2, 0]);
}
