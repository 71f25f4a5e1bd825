//! A database that a release wrote keeps opening.

use std::sync::Arc;

use sha2::Digest;

use crate::support::lms::{ALLOW_LOOPBACK, GRADES, Lms};
use crate::support::{Client, Database, Fields, Server, Value, eventually, json};

/// Later releases may add fields, and clocks move on.
#[track_caller]
fn assert_holds(now: &Value, then: &Value, place: &str) {
    match then {
        Value::Object(fields) => {
            for (name, field) in fields {
                match name.as_str() {
                    "seconds_left" | "last_seen_at" => {}
                    "skills" if place.ends_with(".mastery") => {
                        assert_skills_hold(&now[name], field)
                    }
                    _ => assert_holds(&now[name], field, &format!("{place}.{name}")),
                }
            }
        }
        Value::Array(list) => {
            for (at, item) in list.iter().enumerate() {
                assert_holds(&now[at], item, place);
            }
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

/// New skills stand among the old. Release 1 let other skills move a level, which put two wrong.
fn assert_skills_hold(now: &Value, then: &Value) {
    for mut old in then.as_array().unwrap().iter().cloned() {
        let code = old.text("skill");
        match (code.as_str(), &old["correct"], &old["tries"]) {
            ("add_within_100", right, tries) if *right == 6 && *tries == 9 => {
                old["level"] = json!("learning");
            }
            ("simplify_fractions", right, tries) if *right == 4 && *tries == 5 => {
                old["level"] = json!("secure");
            }
            // Nothing is stored for an untried skill, so its rating is each release's own guess.
            (_, _, tries) if *tries == 0 => {
                let fields = old.as_object_mut().unwrap();
                fields.retain(|name, _| !matches!(name.as_str(), "rating" | "chance"));
            }
            _ => {}
        }
        let mut skills = now.as_array().unwrap().iter();
        let skill = skills.find(|skill| skill["skill"] == code).unwrap();
        // A skill that was split has a narrower name.
        old["name"] = skill["name"].clone();
        assert_holds(skill, &old, &code);
    }
}

fn keyed_roll(player: &Client) -> Value {
    player
        .with_key("fixture")
        .post("/v1/rolls", json!({ "notation": "{4d6!kh3, 10}kh1" }))
        .is(201)
}

fn database_of_release_1() -> Arc<Database> {
    let db = Arc::new(Database::new());
    let schema = if db.is_mysql() {
        db.create();
        concat!(
            "SET sql_mode = 'NO_BACKSLASH_ESCAPES';",
            include_str!("../../../migrations/mysql/0001_initial.sql")
        )
    } else {
        std::fs::write(db.file("test.db"), "").unwrap();
        include_str!("../../../migrations/sqlite/0001_initial.sql")
    };
    db.sql(&format!(
        "{schema} CREATE TABLE schema_migrations (version BIGINT NOT NULL PRIMARY KEY); \
         BEGIN; {} COMMIT;",
        include_str!("../../fixtures/1.sql")
    ));
    db
}

#[test]
fn a_database_from_release_1_opens_whole() {
    assert_opens_whole(database_of_release_1());
}

#[test]
#[ignore = "needs MySQL"]
fn a_mysql_migration_that_was_killed_in_an_alter_is_finished_on_the_next_start() {
    let db = database_of_release_1();
    // The migration alters `bests` first, and then has to wait for this table.
    let held = db.hold("SELECT COUNT(*) FROM best_counts");
    let mut first_start = db.command().spawn().unwrap();
    eventually(|| db.is_waiting_to_alter("best_counts").then_some(()));
    first_start
        .kill()
        .and_then(|()| first_start.wait())
        .unwrap();
    drop(held);
    assert_eq!(
        db.number("SELECT statements_done FROM migration_progress"),
        1
    );
    assert_eq!(db.number("SELECT MAX(version) FROM schema_migrations"), 1);
    assert_opens_whole(db);
}

#[test]
fn words_that_release_1_stored_are_shown_as_they_are() {
    let db = database_of_release_1();
    db.sql(
        "UPDATE turns SET body = REPLACE(body, 'Not quite.', 'Old feedback.'); \
         UPDATE sessions SET state = REPLACE(state, '?\"', '? Old clue.\"'); \
         UPDATE grade_outbox SET reason = 'Old reason.'",
    );
    let server = Server::on(db, &[]);
    let expected = expected_of_release_1();
    let pupil = sign_in(&server, &expected["pupil"]);
    let puzzle = pupil
        .all("/v1/sessions?game=puzzle&status=active")
        .remove(0);
    // A move stores the game again, in today's format.
    pupil.put(&puzzle, 2, 1).is(201);
    let clues = pupil.get(&puzzle.at("")).is(200)["clues"].to_string();
    assert!(clues.contains("? Old clue."), "{clues}");
    assert!(
        pupil
            .get("/v1/me/export")
            .text
            .contains(r#""feedback":"Old feedback."#)
    );

    let mut paths = expected["replies"].as_object().unwrap().keys();
    let deliveries = paths
        .find(|path| path.ends_with("/grade-deliveries"))
        .unwrap();
    let delivery = sign_in(&server, &expected["admin"])
        .all(deliveries)
        .remove(0);
    assert_eq!(delivery["reason"], "Old reason.");
}

#[test]
fn feedback_and_clues_that_release_1_stored_in_english_can_be_read_in_spanish() {
    let server = Server::on(database_of_release_1(), &[]);
    let pupil = sign_in(&server, &expected_of_release_1()["pupil"]).asking_for("es");
    let (mut feedback, mut clues) = (Vec::new(), Vec::new());
    for session in pupil.all("/v1/sessions") {
        feedback.extend(pupil.all(&session.at("/answers")));
        let shown = pupil.get(&session.at("")).is(200);
        clues.extend(shown["clues"].as_array().cloned().unwrap_or_default());
    }
    assert!(feedback.iter().any(|it| it.get("mistake").is_some()) && !clues.is_empty());
    let words = json!([feedback, clues]).to_string();
    for english in ["That's right", "Not quite", "You may have", "How many"] {
        assert!(!words.contains(english), "{english}: {words}");
    }
    assert!(clues.iter().all(|clue| clue.text("text").contains('¿')));
}

#[test]
fn an_account_from_release_1_is_kept_by_the_class_that_has_had_the_pupil_longest() {
    let db = database_of_release_1();
    // The pupil joins the LMS's class later on, and the key signs in another who is in no class.
    db.sql(
        "INSERT INTO members \
         SELECT m.class_id, u.id, 'pupil', 0, m.joined_at FROM members m, users u \
         WHERE m.user_id IN (SELECT id FROM users WHERE kind = 'lms') AND u.kind = 'pupil'; \
         INSERT INTO users (id, kind, role, school_id, realm_id, name, nickname, \
           created_at, seen_at) \
         SELECT id, 'pupil', 'player', school_id, school_id, 'Signed In', 'Nick', 1, 1 \
         FROM api_keys; \
         INSERT INTO logins SELECT id, id, id, 99999999999999 FROM api_keys",
    );
    let server = Server::on(db, &[]);
    let admin = sign_in(&server, &expected_of_release_1()["admin"]);
    let keepers = |pupil: &Value| {
        let export = admin.get(&format!("/v1/users/{}/export", pupil.text("id")));
        (pupil.text("name"), export.is(200)["keepers"].take())
    };
    let kept_by = |kind, name| json!([{ "kind": kind, "name": name }]);
    assert_eq!(
        admin
            .all("/v1/pupils")
            .iter()
            .map(keepers)
            .collect::<Vec<_>>(),
        [
            ("Zoë O'Example".into(), kept_by("class", "Year 4")),
            ("Signed In".into(), kept_by("api_key", "Portal")),
            ("Launched Example".into(), kept_by("class", "Maths 4")),
        ]
    );
}

#[test]
fn release_1s_roster_ids_are_external_ids_and_its_keys_gain_nothing() {
    let db = database_of_release_1();
    let hash = sha2::Sha256::digest("ak_old");
    let hash = String::from_iter(hash.iter().map(|byte| format!("{byte:02x}")));
    db.sql(&format!(
        "UPDATE api_keys SET hash = X'{hash}'; \
         INSERT INTO identities SELECT realm_id, kind, '7', user_id FROM identities \
         WHERE kind = 'external'"
    ));
    let server = Server::on(db, &[]);
    let admin = sign_in(&server, &expected_of_release_1()["admin"]);
    let pupil = admin.find("pupils", "7");
    assert_eq!(pupil["external_id"], "s-1");

    let key = server.nobody().with_bearer("ak_old");
    assert!(key.all("/v1/classes").is_empty() && key.all("/v1/pupils").is_empty());
    let tokens = format!("/v1/users/{}/parent-tokens", pupil.text("id"));
    key.post(&tokens, json!({})).is(404);
    for path in ["/v1/events", "/v1/webhooks", "/v1/audit-log", "/v1/schools"] {
        key.get(path).is(403);
    }
}

#[test]
fn a_grade_from_before_the_feed_is_told_when_it_is_taken_away() {
    let server = Server::on(database_of_release_1(), &[]);
    let expected = expected_of_release_1();
    let [admin, pupil] = ["admin", "pupil"].map(|who| sign_in(&server, &expected[who]));
    let work = pupil.all("/v1/me/assignments").remove(0);
    let pupils = format!("/v1/classes/{}/pupils", work.text("class_id"));
    let other = admin
        .post(&pupils, json!({ "given_name": "Other" }))
        .is(201);
    let path = format!("/v1/assignments/{}", work.text("id"));
    admin
        .patch(&path, json!({ "pupil_ids": [other["id"]] }))
        .is(200);
    assert_eq!(
        admin.events("grade.changed")[0]["data"]["status"],
        "not_set"
    );
}

#[test]
fn a_grade_that_release_1_froze_at_a_due_time_follows_the_answers() {
    let db = database_of_release_1();
    // As release 1 left a game that was finished late, after the due time was taken away again.
    db.sql("UPDATE attempts SET grade = 4000, settled_at = started_at + 1");
    let server = Server::on(db, &[]);
    let pupil = sign_in(&server, &expected_of_release_1()["pupil"]);
    let result = pupil.all("/v1/me/assignments")[0]["result"].take();
    assert_eq!(
        [&result["grade"], &result["status"]],
        [&json!(90.0), &json!("finished")]
    );
}

fn expected_of_release_1() -> Value {
    serde_json::from_str(include_str!("../../fixtures/1.json")).unwrap()
}

fn sign_in(server: &Server, credentials: &Value) -> Client {
    let reply = server.nobody().post("/v1/auth/login", credentials.clone());
    server.nobody().with_tokens(reply.is(200))
}

#[test]
fn release_1s_lms_grades_keep_their_column_and_its_abandoned_work_is_closed() {
    let db = database_of_release_1();
    let lms = Lms::start();
    // The link's game was changed once, and its column is one that release 1 made.
    let (old, url) = ("X'00000000000070008000000000000002'", &lms.url);
    db.sql(&format!(
        "INSERT INTO assignments \
         SELECT {old}, class_id, title, 'practice', '{{}}', NULL, NULL, 5, grading, created_at \
         FROM assignments WHERE id IN (SELECT assignment_id FROM lti_links); \
         UPDATE grade_outbox SET assignment_id = {old}; \
         UPDATE lti_links SET line_item_url = '{url}/items/5'; \
         UPDATE lti_platforms SET issuer = '{url}', auth_url = '{url}/auth', \
           jwks_url = '{url}/jwks', token_url = '{url}/token'"
    ));
    let server = Server::on(db, &ALLOW_LOOPBACK);
    let unnamed = json!({ GRADES: { "lineitems": format!("{url}/items") } });
    let pupil = lms.arrive(&server, "Launched", unnamed);
    let abandoned = "/v1/assignments/00000000-0000-7000-8000-000000000002";
    pupil.attempt(abandoned).refused(409, "assignment_not_open");
    let quiz = pupil.attempt(&pupil.linked_assignment()).is(201);
    let waiting = "SELECT COUNT(*) FROM grade_outbox WHERE status = 'pending'";
    eventually(|| (server.db.number(waiting) == 0).then_some(()));
    assert!(
        lms.calls("/scores").is_empty(),
        "progress would clear the old grade"
    );
    pupil.finish(quiz, 0);
    assert_eq!(lms.score(1).line, "POST /items/5/scores");
}

fn assert_opens_whole(db: Arc<Database>) {
    let expected = expected_of_release_1();
    let server = Server::on(db, &ALLOW_LOOPBACK);
    let lms = Lms::start();
    let admin = sign_in(&server, &expected["admin"]);
    let pupil = sign_in(&server, &expected["pupil"]);
    for (path, reply) in expected["replies"].as_object().unwrap() {
        assert_holds(&admin.get(path).is(200), reply, path);
    }
    assert_eq!(keyed_roll(&pupil), expected["roll"]);

    let open = pupil.all("/v1/sessions?status=active");
    assert_eq!(open.len(), 5);
    for session in open
        .iter()
        .map(|summary| pupil.get(&summary.at("")).is(200))
    {
        let ended = match session.text("game").as_str() {
            "puzzle" => pupil.solve(&session)["session"].take(),
            "battle" => pupil.attack(&session, "1000d20").is(201)["session"].take(),
            _ => pupil.finish(session, 0),
        };
        assert!(ended["finished_at"].is_string());
    }
    server.db.sql(&format!(
        "UPDATE lti_platforms SET issuer = '{0}', auth_url = '{0}/auth', \
         jwks_url = '{0}/jwks', token_url = '{0}/token'",
        lms.url
    ));
    let launched = lms.arrive(&server, "Launched", json!({}));
    assert_holds(
        &launched.get(&launched.linked_assignment()).is(200),
        &expected["link"],
        "link",
    );
}

/// Writes the fixture of the current release:
/// `FIXTURE=tests/fixtures/N cargo test record_a_fixture -- --ignored`.
#[test]
#[ignore = "run once for each release that changes a stored format"]
fn record_a_fixture() {
    let server = Server::on(Arc::new(Database::sqlite()), &ALLOW_LOOPBACK);
    let lms = Lms::start();
    let admin = server.staff("admin", "admin", "Default");
    let class = crate::support::school::Class::new(&admin);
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
    server
        .db
        .sql("UPDATE replies SET created_at = created_at * 10");
    admin.api_key(json!(["results"]));
    lms.register(&server, "");
    let launched = lms.arrive(&server, "Launched", json!({}));
    launched.do_homework(1);
    eventually(|| (server.db.texts("SELECT status FROM grade_outbox") == ["sent"]).then_some(()));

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
    let paths = reports.into_iter().chain(others);
    let replies: Value = paths
        .map(|path| (path.clone(), admin.get(&path).is(200)))
        .collect();
    let expected = json!({
        "admin": { "username": "admin", "password": "correct horse" },
        "pupil": {
            "class_code": class.code,
            "username": card["username"],
            "password": card["secret_words"],
        },
        "roll": roll,
        "link": link,
        "replies": replies,
    });
    // Keys and tokens stay out of the repository.
    let tables = server.db.texts(
        "SELECT name FROM sqlite_master WHERE type = 'table' \
         AND name NOT IN ('settings', 'lti_keys', 'refresh_tokens') ORDER BY rowid",
    );
    let rows = tables.iter().flat_map(|table| {
        let cells = server
            .db
            .texts(&format!(
                "SELECT 'quote(' || name || ')' FROM pragma_table_info('{table}')"
            ))
            .join(" || ',' || ");
        server.db.texts(&format!(
            "SELECT 'INSERT INTO {table} VALUES (' || {cells} || ');' || char(10) FROM {table}"
        ))
    });
    let stem = std::env::var("FIXTURE").unwrap();
    std::fs::write(format!("{stem}.sql"), rows.collect::<String>())
        .and_then(|()| std::fs::write(format!("{stem}.json"), format!("{expected}\n")))
        .unwrap();
}
