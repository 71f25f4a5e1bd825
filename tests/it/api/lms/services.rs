//! Grades and members, against each platform's known habits.

use chrono::DateTime;
use jsonwebtoken::jwk::JwkSet;
use jsonwebtoken::{Algorithm, DecodingKey, Validation};

use super::{delivery, registered, teacher};
use crate::support::lms::{INSTRUCTOR, Lms, answer};
use crate::support::{Fields, Server, Value, eventually, json};

/// The claims of the newest token request, checked against the tool's published keys.
fn assertion(server: &Server, lms: &Lms) -> Value {
    let jwt = lms
        .calls("/token")
        .pop()
        .unwrap()
        .body
        .text("client_assertion");
    let keys: JwkSet = serde_json::from_value(server.nobody().get("/lti/jwks").is(200)).unwrap();
    let key = DecodingKey::from_jwk(
        keys.find(&jsonwebtoken::decode_header(&jwt).unwrap().kid.unwrap())
            .unwrap(),
    )
    .unwrap();
    let mut validation = Validation::new(Algorithm::RS256);
    validation.validate_aud = false;
    jsonwebtoken::decode(&jwt, &key, &validation)
        .unwrap()
        .claims
}

#[test]
fn moodle_blackboard_and_schoology_get_a_plain_zoned_score_on_the_line_items_path() {
    let (server, lms) = registered("");
    lms.arrive(&server, "Pupil", json!({})).do_homework(1);
    let score = lms.score(1);
    assert_eq!(score.line, "POST /items/7/lineitem/scores?type_id=2");
    assert_eq!(
        score.headers["content-type"],
        "application/vnd.ims.lis.v1.score+json"
    );
    let timestamp = score.body.text("timestamp");
    assert_eq!(timestamp.len(), 29, "{timestamp}");
    assert!(timestamp.ends_with("+00:00"), "{timestamp}");
    let expected = json!({
        "userId": "Pupil",
        "scoreGiven": 90.0,
        "scoreMaximum": 100,
        "activityProgress": "Completed",
        "gradingProgress": "FullyGraded",
        "timestamp": timestamp,
    });
    assert_eq!(score.body, expected);
    let claims = assertion(&server, &lms);
    assert!(claims.int("iat") < chrono::Utc::now().timestamp() - 5);
    assert_eq!(claims["iss"], "tool");
    assert_eq!(claims["sub"], "tool");
    assert!(claims["jti"].is_string());
}

#[test]
fn moodle_gets_the_best_attempt_and_never_two_scores_in_one_second() {
    let (server, lms) = registered("");
    let pupil = lms.arrive(&server, "Pupil", json!({}));
    let _replica = server.replica();
    let mut first = true;
    lms.follow(move |call| {
        answer("409 Conflict", "").filter(|_| call.is_grade() && std::mem::take(&mut first))
    });
    pupil.do_homework(0);
    lms.score(2);
    pupil.do_homework(2);
    let scores = [1, 2, 3].map(|number| lms.score(number).body);
    let seconds = scores.each_ref().map(|score| {
        DateTime::parse_from_rfc3339(&score.text("timestamp"))
            .unwrap()
            .timestamp()
    });
    assert!(seconds.is_sorted_by(|a, b| a < b));
    assert!(scores.iter().all(|score| score["scoreGiven"] == 100.0));
    let teacher = teacher(&server, &lms);
    teacher.attempt(&teacher.linked_assignment()).is(404);
    teacher
        .patch(&teacher.linked_assignment(), json!({ "grading": "latest" }))
        .is(200);
    assert_eq!(lms.score(4).body["scoreGiven"], 90.0);
}

#[test]
fn canvas_gets_a_user_agent_an_audience_without_a_slash_and_the_time_of_submission() {
    let (server, lms) = registered("");
    lms.arrive(
        &server,
        "Pupil",
        json!({ "tool_platform": { "product_family_code": "canvas" } }),
    )
    .do_homework(0);
    let score = lms.score(1);
    assert!(
        score.body["https://canvas.instructure.com/lti/submission"].text("submitted_at")
            <= score.body.text("timestamp")
    );
    assert!(
        lms.calls("/")
            .iter()
            .all(|call| call.headers["user-agent"].starts_with("Arithmus/"))
    );
    assert_eq!(
        assertion(&server, &lms)["aud"],
        format!("{}/token", lms.url)
    );
}

#[test]
fn canvas_refusals_are_shown_with_their_reason_and_can_be_resent() {
    let (server, lms) = registered("");
    let mut answers = vec![
        answer(
            "422 Unprocessable Entity",
            "This assignment is still unpublished",
        ),
        answer("400 Bad Request", "Provided timestamp is too old"),
    ];
    lms.follow(move |call| {
        if call.is_grade() {
            answers.pop()?
        } else {
            None
        }
    });
    let teacher = teacher(&server, &lms);
    lms.arrive(&server, "Pupil", json!({})).do_homework(0);
    assert!(
        delivery(&teacher, "refused")
            .text("reason")
            .contains("unpublished")
    );
    teacher
        .post(&teacher.linked_class("/grade-deliveries/resend"), json!({}))
        .is(204);
    assert_eq!(delivery(&teacher, "sent").text("name"), "Pupil Example");
    assert_eq!(lms.grades().len(), 3);
}

#[test]
fn brightspace_gets_its_own_single_audience_and_old_keys_stay_published() {
    let (server, lms) = registered("--token-audience https://api.example/auth/token");
    lms.arrive(&server, "Pupil", json!({})).do_homework(0);
    lms.score(1);
    let kid = server.db.cli(&["lti", "rotate-key"], "");
    let keys = server.replica().nobody().get("/lti/jwks").is(200)["keys"].take();
    assert_eq!(keys[0]["kid"], kid);
    assert_eq!(keys[1]["alg"], "RS256");
    assert_eq!(keys[1]["use"], "sig");
    assert_eq!(
        assertion(&server, &lms)["aud"],
        "https://api.example/auth/token"
    );
}

#[test]
fn an_unattended_time_out_reaches_the_lms_through_an_outage_and_a_kill_9() {
    let (mut server, lms) = registered("");
    let puzzle_link = json!({ "custom": { "game": "puzzle" } });
    let pupil = lms.arrive(&server, "Pupil", puzzle_link);
    let teacher = lms.arrive(
        &server,
        "Teacher",
        json!({ "roles": [INSTRUCTOR], "custom": null }),
    );
    lms.follow(|_| answer("400 Bad Request", "<html>Not JSON, as Moodle sends</html>"));
    let puzzle = pupil.attempt(&pupil.linked_assignment()).is(201);
    pupil
        .put(&puzzle, 0, crate::support::oracle::solutions(&puzzle)[0][0])
        .is(201);
    server.db.run_clock_out(&puzzle);
    assert!(
        eventually(|| delivery(&teacher, "pending")["reason"]
            .as_str()
            .map(String::from))
        .contains("No service token")
    );
    server.kill();
    server
        .db
        .sql("UPDATE grade_outbox SET failures = 100, leased_until = 0");
    lms.follow(|_| None);
    let _restarted = server.replica();
    assert_eq!(lms.score(1).body["scoreGiven"], 4.17);
}

#[test]
fn members_are_synced_across_pages_with_short_roles_and_several_links_in_a_header() {
    let (server, lms) = registered("");
    let teacher = teacher(&server, &lms);
    let url = lms.url.clone();
    let staying = lms.arrive(&server, "Staying", json!({}));
    let _leaving = lms.arrive(&server, "Leaving", json!({}));
    let member = |id: &str, role: &str, status: &str| {
        json!({
            "user_id": id,
            "roles": [role],
            "status": status,
            "given_name": id,
            "family_name": "Listed",
        })
    };
    let links = [
        format!(r#"<{url}/members>; rel="current""#),
        format!(r#"<{url}/members?page=a,b%3D>; rel="next""#),
        format!(r#"<{url}/last>; rel="last""#),
    ];
    let first_head = format!("200 OK\r\nLink: {}", links.join(","));
    let first_page = [
        member("Teacher", "Instructor", "Active"),
        member("Staying", "Learner", "Active"),
    ];
    let second_page = [
        member("New", "Learner", "Active"),
        member("Leaving", "Learner", "Inactive"),
        member("Parent", "Mentor", "Active"),
    ];
    lms.follow(move |call| match call.line.as_str() {
        "GET /members" => answer(&first_head, json!({ "members": first_page })),
        "GET /members?page=a,b%3D" => answer("200 OK", json!({ "members": second_page })),
        _ => None,
    });
    let sync = || teacher.post(&teacher.linked_class("/roster/sync"), json!({}));
    assert_eq!(
        sync().is(200),
        json!({ "pupils": 2, "added": 1, "removed": 1 })
    );
    assert_eq!(
        sync().is(200),
        json!({ "pupils": 2, "added": 0, "removed": 0 })
    );
    let pupils = teacher.all(&teacher.linked_class("/pupils"));
    assert_eq!(pupils[0].text("id"), staying.id());
    assert_eq!(pupils[1].text("name"), "New Listed");
    assert!(lms.calls("/members").iter().all(|call| {
        call.headers["accept"].contains("membershipcontainer") && !call.line.contains("rlid")
    }));
    let other = Lms::start();
    let link = format!("200 OK\r\nLink: <{}/members>; rel=next", other.url);
    lms.follow(move |_| answer(&link, r#"{"members": []}"#));
    sync().refused(502, "lms_unavailable");
    assert!(other.calls("/").is_empty());
}
