use futures_util::future::join_all;
use tokio::time::sleep;
use uuid::Uuid;

use super::{CREATE_PROGRESS, POLL, migrate};
use crate::store::engine::migrate::scripts::{CREATE_VERSIONS, Migration};
use crate::store::engine::sql;
use crate::store::engine::testing::TestDb;

/// Each statement but the first would fail, or change the result, if it ran twice.
const SCRIPT: &str = "CREATE TABLE draft (id BIGINT PRIMARY KEY, \
    spare BIGINT);
    INSERT INTO draft (id) \
    VALUES (1);
    ALTER TABLE draft ADD COLUMN runs BIGINT NOT NULL DEFAULT 0;
    UPDATE draft SET runs = runs + 1;
    CREATE INDEX by_runs \
    ON draft (runs);
    ALTER TABLE draft RENAME COLUMN runs TO number;
    ALTER TABLE draft DROP COLUMN spare;
    RENAME TABLE draft TO notes;";

fn only(mysql: &'static str) -> [Migration; 1] {
    [Migration {
        version: 1,
        sqlite: "",
        mysql,
    }]
}

/// As a process leaves the database when it dies, having run some statements and counted some.
async fn abandoned(ran: usize, counted: u32) -> TestDb {
    let test = TestDb::empty().await;
    let mut conn = test.db.connect().await.unwrap();
    let statements = only(SCRIPT)[0].mysql_statements();
    for statement in [CREATE_VERSIONS, CREATE_PROGRESS]
        .iter()
        .chain(&statements[..ran])
    {
        conn.script(statement).await.unwrap();
    }
    test.run(sql!(
        "INSERT INTO migration_progress VALUES (1, ?, 0, ?)",
        Uuid::new_v4(),
        counted
    ))
    .await;
    test
}

#[tokio::test]
#[ignore = "needs MySQL"]
async fn a_script_cut_off_anywhere_resumes_with_each_statement_run_once() {
    let statements = only(SCRIPT)[0].mysql_statements();
    let mut cases = vec![abandoned(statements.len(), statements.len() as u32).await];
    for (at, statement) in statements.iter().enumerate() {
        cases.push(abandoned(at, at as u32).await);
        // Only a schema change can take effect without its count.
        if !statement.contains("INSERT") && !statement.contains("UPDATE") {
            cases.push(abandoned(at + 1, at as u32).await);
        }
    }
    assert_eq!(cases.len(), 15);
    let resume = async |test: &TestDb| {
        migrate(&test.db, &only(SCRIPT)).await.unwrap();
        assert_eq!(test.notes().await, [1]);
        assert_eq!(
            test.column::<i64>(sql!("SELECT version FROM schema_migrations"))
                .await,
            [1]
        );
    };
    join_all(cases.iter().map(resume)).await;
}

#[tokio::test]
#[ignore = "needs MySQL"]
async fn a_statement_that_fails_is_never_taken_for_done() {
    let test = TestDb::empty().await;
    let script = only(
        "CREATE TABLE notes (id BIGINT PRIMARY KEY);
         ALTER TABLE notes RENAME COLUMN absent TO number;",
    );
    for _ in 0..2 {
        let error = migrate(&test.db, &script).await.unwrap_err();
        assert!(error.to_string().contains("absent"), "{error}");
    }
    test.run(sql!("ALTER TABLE notes ADD COLUMN absent BIGINT"))
        .await;
    migrate(&test.db, &script).await.unwrap();
    assert_eq!(test.notes().await, [0; 0]);
}

#[tokio::test]
#[ignore = "needs MySQL"]
async fn a_slow_statement_keeps_its_holder_while_others_wait() {
    let test = TestDb::empty().await;
    // A statement that is rolled back uses up a number all the same, so a takeover would show.
    let script = only(
        "CREATE TABLE notes (id BIGINT PRIMARY KEY AUTO_INCREMENT, \
         number BIGINT);
         INSERT INTO notes (number) \
         VALUES (SLEEP(7));",
    );
    for result in join_all((0..3).map(|_| migrate(&test.db, &script))).await {
        result.unwrap();
    }
    assert_eq!(test.column::<i64>(sql!("SELECT id FROM notes")).await, [1]);
}

#[tokio::test]
#[ignore = "needs MySQL"]
async fn a_holder_that_was_replaced_commits_no_rows() {
    let test = TestDb::empty().await;
    // The lock shows that the insert has begun. MySQL's process list would too, but reading it
    // fails while any connection's statement holds a binary id.
    let script = only(
        "CREATE TABLE notes (id BIGINT PRIMARY KEY AUTO_INCREMENT, \
         number BIGINT);
         INSERT INTO notes (number) \
         VALUES (SLEEP(3 * GET_LOCK(DATABASE(), 0)));",
    );
    let usurp = async {
        let inserting = sql!("SELECT 1 FROM DUAL WHERE IS_USED_LOCK(DATABASE())");
        while test.column::<i64>(inserting.clone()).await.is_empty() {
            sleep(POLL).await;
        }
        test.run(sql!(
            "UPDATE migration_progress SET holder = ?",
            Uuid::new_v4()
        ))
        .await;
    };
    let (migrated, ()) = tokio::join!(migrate(&test.db, &script), usurp);
    migrated.unwrap();
    // The first try was rolled back, and the second came after the usurper fell silent.
    assert_eq!(test.column::<i64>(sql!("SELECT id FROM notes")).await, [2]);
}

#[tokio::test]
#[ignore = "needs MySQL"]
async fn doubt_about_one_migration_does_not_excuse_a_fault_in_the_next() {
    let statements = only(SCRIPT)[0].mysql_statements().len();
    let test = abandoned(statements, statements as u32).await;
    let [first] = only(SCRIPT);
    let faulty = Migration {
        version: 2,
        sqlite: "",
        mysql: "ALTER TABLE notes DROP COLUMN absent;",
    };
    let error = migrate(&test.db, &[first, faulty]).await.unwrap_err();
    assert!(error.to_string().contains("absent"), "{error}");
    let versions = sql!("SELECT version FROM schema_migrations");
    assert_eq!(test.column::<i64>(versions).await, [1]);
}
