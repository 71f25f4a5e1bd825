//! What the first release stored, and what later migrations must make of it.

use sha2::Digest;

use super::{Release, sign_in};
use crate::support::lms::{ALLOW_LOOPBACK, GRADES, Lms};
use crate::support::{Fields, Server, Value, eventually, json};

const RELEASE: Release = Release {
    migrations: 1,
    rows: include_str!("../../../fixtures/1.sql"),
    replies: include_str!("../../../fixtures/1.json"),
};

#[test]
fn a_database_from_release_1_opens_whole() {
    RELEASE.assert_opens_whole(RELEASE.database());
}

#[test]
#[ignore = "needs MySQL"]
fn a_mysql_migration_that_was_killed_in_an_alter_is_finished_on_the_next_start() {
    let db = RELEASE.database();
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
    RELEASE.assert_opens_whole(db);
}

#[test]
fn words_that_release_1_stored_are_shown_as_they_are() {
    let db = RELEASE.database();
    db.sql(
        "UPDATE turns SET body = REPLACE(body, 'Not quite.', 'Old feedback.'); \
         UPDATE sessions SET state = REPLACE(state, '?\"', '? Old clue.\"'); \
         UPDATE grade_outbox SET reason = 'Old reason.'",
    );
    let server = Server::on(db, &[]);
    let expected = RELEASE.expected();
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
    let server = Server::on(RELEASE.database(), &[]);
    let pupil = sign_in(&server, &RELEASE.expected()["pupil"]).asking_for("es");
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
    let db = RELEASE.database();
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
    let admin = sign_in(&server, &RELEASE.expected()["admin"]);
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
    let db = RELEASE.database();
    let hash = sha2::Sha256::digest("ak_old");
    let hash = String::from_iter(hash.iter().map(|byte| format!("{byte:02x}")));
    db.sql(&format!(
        "UPDATE api_keys SET hash = X'{hash}'; \
         INSERT INTO identities SELECT realm_id, kind, '7', user_id FROM identities \
         WHERE kind = 'external'"
    ));
    let server = Server::on(db, &[]);
    let admin = sign_in(&server, &RELEASE.expected()["admin"]);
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
    let server = Server::on(RELEASE.database(), &[]);
    let expected = RELEASE.expected();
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
    let db = RELEASE.database();
    // As release 1 left a game that was finished late, after the due time was taken away again.
    db.sql("UPDATE attempts SET grade = 4000, settled_at = started_at + 1");
    let server = Server::on(db, &[]);
    let pupil = sign_in(&server, &RELEASE.expected()["pupil"]);
    let result = pupil.all("/v1/me/assignments")[0]["result"].take();
    assert_eq!(
        [&result["grade"], &result["status"]],
        [&json!(90.0), &json!("finished")]
    );
}

#[test]
fn release_1s_lms_grades_keep_their_column_and_its_abandoned_work_is_closed() {
    let db = RELEASE.database();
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
