//! The writer's task can't run until a test awaits, so changes sent in one `join_all` are all
//! waiting when it does. The first test proves it.

use futures_util::future::join_all;

use super::{QUEUE, Writer};
use crate::games::Status;
use crate::store::engine::testing::{Note, TestDb, first_move};
use crate::store::engine::{Change, Result, StoreError, sql};

fn note(id: u32) -> Change {
    Change::of(|change| change.put(Note { id, number: id }))
}

/// Notes how many notes there are. Within one transaction, that comes before any `put`.
fn census(id: u32) -> Change {
    Change::of(|change| change.run(sql!("INSERT INTO notes SELECT ?, COUNT(*) FROM notes", id)))
}

async fn together(writer: &Writer, changes: impl IntoIterator<Item = Change>) -> Vec<&'static str> {
    let name = |result: Result<()>| match result {
        Ok(()) => "done",
        Err(StoreError::Conflict) => "conflict",
        Err(StoreError::Overloaded) => "overloaded",
        Err(_) => "unavailable",
    };
    let commits = changes.into_iter().map(|change| writer.commit(change));
    let results = tokio::task::unconstrained(join_all(commits)).await;
    results.into_iter().map(name).collect()
}

#[tokio::test]
async fn changes_that_wait_together_share_one_transaction() {
    let test = TestDb::migrated().await;
    let writer = Writer::start(&test.db);
    assert_eq!(
        together(&writer, [note(1), note(2), census(3)]).await,
        ["done"; 3]
    );
    assert_eq!(test.notes().await, [1, 2, 0]);
    writer.commit(census(4)).await.unwrap();
    assert_eq!(test.notes().await, [1, 2, 0, 3]);
}

#[tokio::test]
async fn a_failed_guard_undoes_its_whole_change_and_no_other() {
    let test = TestDb::migrated().await;
    let writer = Writer::start(&test.db);
    let doomed = |id| {
        let mut change = census(id);
        change.require(sql!("UPDATE notes SET number = 0 WHERE id = 99"));
        change
    };
    let results = together(&writer, [note(1), doomed(2), note(3), note(4), doomed(5)]).await;
    assert_eq!(results, ["done", "conflict", "done", "done", "conflict"]);
    assert_eq!(test.notes().await, [1, 3, 4]);
    assert!(!writer.is_failing());
}

#[tokio::test]
async fn of_two_changes_that_want_one_key_the_first_gets_it() {
    let test = TestDb::migrated().await;
    let writer = Writer::start(&test.db);
    let claim = |number: u32| {
        Change::of(|change| change.run(sql!("INSERT INTO notes VALUES (1, ?)", number)))
    };
    assert_eq!(
        together(&writer, [claim(7), claim(8)]).await,
        ["done", "conflict"]
    );
    assert_eq!(test.notes().await, [7]);
}

#[tokio::test]
async fn a_second_move_from_the_same_version_is_a_conflict() {
    let test = TestDb::migrated().await;
    let writer = Writer::start(&test.db);
    let id = test.session().await;
    let moves = [10, 20].map(|score| first_move(id, score, Status::Active));
    assert_eq!(together(&writer, moves).await, ["done", "conflict"]);
    assert_eq!(
        together(&writer, [first_move(id, 30, Status::Active)]).await,
        ["conflict"]
    );
    assert_eq!(
        test.column::<i64>(sql!("SELECT score FROM sessions")).await,
        [10]
    );
}

#[tokio::test]
async fn a_database_error_marks_the_writer_as_failing_until_a_write_works() {
    let test = TestDb::migrated().await;
    let writer = Writer::start(&test.db);
    let broken = Change::of(|change| change.run(sql!("DELETE FROM no_such_table")));
    assert_eq!(
        together(&writer, [note(1), broken]).await,
        ["done", "unavailable"]
    );
    assert!(writer.is_failing());
    writer.commit(note(2)).await.unwrap();
    assert!(!writer.is_failing());
    assert_eq!(test.notes().await, [1, 2]);
}

#[tokio::test]
async fn a_full_queue_refuses_only_what_does_not_fit() {
    let test = TestDb::migrated().await;
    let writer = Writer::start(&test.db);
    let results = together(&writer, (0..=QUEUE as u32).map(note)).await;
    assert_eq!(results[..QUEUE], ["done"; QUEUE]);
    assert_eq!(results[QUEUE], "overloaded");
    assert_eq!(test.notes().await.len(), QUEUE);
}

#[tokio::test]
async fn closing_commits_what_is_waiting() {
    let test = TestDb::migrated().await;
    let writer = Writer::start(&test.db);
    let (committed, ()) = tokio::join!(biased; writer.commit(note(1)), writer.close());
    committed.unwrap();
    assert!(writer.commit(note(2)).await.is_err());
    assert_eq!(test.notes().await, [1]);
}
