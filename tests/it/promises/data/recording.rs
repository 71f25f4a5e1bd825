//! Plays a little of everything, and writes down the rows and what the API made of them.

use std::sync::Arc;

use super::keyed_roll;
use crate::support::district::Export;
use crate::support::lms::{ALLOW_LOOPBACK, Lms};
use crate::support::race::Race;
use crate::support::school::Class;
use crate::support::{Client, Database, Fields, Server, Value, eventually, json};

/// Writes the fixture of the current release:
/// `FIXTURE=tests/fixtures/N cargo test record_a_fixture -- --ignored`.
#[test]
#[ignore = "run once for each release that changes a stored format"]
fn record_a_fixture() {
    let server = Server::on(Arc::new(Database::sqlite()), &ALLOW_LOOPBACK);
    let lms = Lms::start();
    let admin = server.staff("admin", "admin", "Default");
    let class = Class::new(&admin);
    let card = class.upload("Student ID,Name\ns-1,Zoë O'Example\n").is(201)["pupils"][0].take();
    let pupil = admin.with_tokens(class.sign_in(&card).is(200));
    let assignment = class.assign(json!({ "game": "quiz" }));
    pupil.finish(pupil.attempt(&assignment).is(201), 2);
    pupil.finish(pupil.drill(5), 3);
    pupil.finish(pupil.start(json!({ "game": "practice" })), 2);
    pupil.solve(&pupil.start(json!({ "game": "puzzle" })));
    pupil
        .attack(&pupil.start(json!({ "game": "battle" })), "50d20")
        .is(201);
    for mut session in [
        pupil.quiz(),
        pupil.drill(3),
        pupil.start(json!({ "game": "practice", "seed": "s" })),
    ] {
        (0..3).for_each(|turn| drop(pupil.answer(&mut session, turn < 2)));
    }
    pupil
        .attack(&pupil.start(json!({ "game": "battle" })), "1d4")
        .is(201);
    let puzzle = pupil.start(json!({ "game": "puzzle" }));
    pupil.put(&puzzle, 1, 1).is(201);
    (0..2).for_each(|_| drop(pupil.post(&puzzle.at("/hints"), json!({})).is(201)));
    server.db.sql(&format!(
        "UPDATE sessions SET state = REPLACE(state, '{}', '\"2999-01-01T00:00:00Z\"'), \
         wake_at = NULL",
        puzzle["deadline"]
    ));
    let roll = keyed_roll(&pupil);
    admin.api_key(json!(["results"]));
    lms.register(&server, "");
    let launched = lms.arrive(&server, "Launched", json!({}));
    launched.do_homework(1);
    eventually(|| (server.db.texts("SELECT status FROM grade_outbox") == ["sent"]).then_some(()));

    let (racer, more) = teach_in_spanish(&server, &admin);
    server.district("Borough").import("", &Export::small());
    eventually(|| (server.db.number("SELECT COUNT(*) FROM new_events") == 0).then_some(()));
    // Dated centuries ahead, they aren't purged when the fixture is opened.
    for table in ["replies", "events", "audit_log"] {
        server
            .db
            .sql(&format!("UPDATE {table} SET created_at = created_at * 10"));
    }

    let reports = [
        "/gradebook",
        "/facts",
        "/mistakes",
        "/pupils",
        "/leaderboard",
    ]
    .map(|report| class.at(report));
    let others = [
        format!("/v1/users/{}/export", pupil.id()),
        launched.linked_class("/grade-deliveries"),
        "/v1/lti/platforms".into(),
        "/v1/api-keys".into(),
        "/v1/leaderboards/quiz".into(),
    ];
    let link = launched.get(&launched.linked_assignment()).is(200);
    let paths = reports.into_iter().chain(others).chain(more);
    let replies: Value = paths
        .map(|path| (path.clone(), lasting(admin.get(&path).is(200))))
        .collect();
    let expected = json!({
        "admin": { "username": "admin", "password": "correct horse" },
        "pupil": credentials(&class, &card),
        "racer": racer,
        "roll": roll,
        "link": link,
        "replies": replies,
    });
    let stem = std::env::var("FIXTURE").unwrap();
    std::fs::write(format!("{stem}.sql"), rows(&server.db))
        .and_then(|()| std::fs::write(format!("{stem}.json"), format!("{expected}\n")))
        .unwrap();
}

/// An export ends its audit log with an entry for itself, which will be purged one day.
fn lasting(mut reply: Value) -> Value {
    if let Some(Value::Array(entries)) = reply.get_mut("audit_log") {
        entries.pop();
    }
    reply
}

fn credentials(class: &Class, card: &Value) -> Value {
    json!({
        "class_code": class.code,
        "username": card["username"],
        "password": card["secret_words"],
    })
}

/// A class with a worksheet, a tables check, a finished race and one that is under way. Returns its
/// pupil's credentials, and the paths that show it all.
fn teach_in_spanish(server: &Server, teacher: &Client) -> (Value, Vec<String>) {
    let class = Class::new(teacher);
    teacher
        .patch(&class.at(""), json!({ "locale": "es-ES", "year": 4 }))
        .is(200);
    let card = class.upload("Name\nNúria Ejemplo\n").is(201)["pupils"][0].take();
    let pupil = teacher.with_tokens(class.sign_in(&card).is(200));
    let set = json!({ "title": "Sumas", "text": "47 + 38\n6 × 7\n¿Cuántos lápices? | 12 ÷ 3" });
    let set = teacher.post("/v1/question-sets", set).is(201).text("id");
    let work = class.assign(json!({ "game": "worksheet", "options": { "set_id": set } }));
    class
        .allow(&work, &pupil, json!({ "extra_attempts": 1 }))
        .is(200);
    let sheet = pupil.attempt(&work).is(201);
    for answer in ["85", "48", "4"] {
        pupil
            .post(&sheet.at("/answers"), json!({ "answer": answer }))
            .is(201);
    }
    let mut check = pupil.start(json!({ "game": "tables_check" }));
    pupil.answer(&mut check, true);
    pupil.post(&check.at("/quit"), json!({})).is(200);

    let [finished, under_way] = ["own", "host"].map(|pace| {
        let options = json!({ "set_id": set });
        let form =
            json!({ "class_id": class.id(), "options": options, "pace": pace, "timer": false });
        let race = Race::open(teacher, form);
        let racer = race.join(&pupil);
        race.command("start");
        racer.types("75");
        race
    });
    finished.command("finish");
    teacher.post(&finished.at("/homework"), json!({})).is(201);
    server.db.sql(
        "UPDATE races SET course = json_set(course, '$.data.expires_at', '2999-01-01T00:00:00Z'), \
         wake_at = wake_at * 10",
    );
    let paths = vec![
        class.at(""),
        class.at("/gradebook"),
        work,
        format!("/v1/question-sets/{set}"),
        format!("/v1/users/{}/export", pupil.id()),
        finished.at("/results"),
        under_way.at("/results"),
    ];
    (credentials(&class, &card), paths)
}

/// Each as a statement that either engine can run. Keys and tokens stay out of the repository.
fn rows(db: &Database) -> String {
    let tables = db.texts(
        "SELECT name FROM sqlite_master WHERE type = 'table' \
         AND name NOT IN ('settings', 'lti_keys', 'refresh_tokens') ORDER BY rowid",
    );
    let rows_of = |table: &String| {
        let columns = db.texts(&format!("SELECT name FROM pragma_table_info('{table}')"));
        let cells = Vec::from_iter(columns.iter().map(|name| format!("quote({name})")));
        let (columns, cells) = (columns.join(","), cells.join(" || ',' || "));
        db.texts(&format!(
            "SELECT 'INSERT INTO {table} ({columns}) VALUES (' || {cells} || ');' || char(10) \
             FROM {table}"
        ))
    };
    tables.iter().flat_map(rows_of).collect()
}
