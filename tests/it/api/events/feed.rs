use super::{followed_class, types};
use crate::support::district::Export;
use crate::support::lms::{ALLOW_LOOPBACK, Lms};
use crate::support::school::{Class, in_days, just_now};
use crate::support::{Client, Fields, Server, Value, eventually, json};

/// What is new, with each grade in short, such as `90 finished`.
fn new_grades(key: &Client, cursor: &mut String) -> Vec<String> {
    let in_short = |event: &Value| {
        let grade = event["data"]["grade"]
            .as_f64()
            .map(|grade| format!("{grade} "));
        grade.unwrap_or_default() + &event["data"].text("status")
    };
    key.follow("types=grade.changed", cursor)
        .iter()
        .map(in_short)
        .collect()
}

#[test]
fn a_result_comes_with_the_callers_ids_and_no_name_and_a_quiet_night_is_one_call() {
    let server = Server::start();
    let district = server.district("District");
    district.import("", &Export::small());
    let mut cursor = String::new();
    let setting_up = json!(district.follow("limit=2", &mut cursor)).to_string();
    assert_eq!(setting_up.matches("pupil.added").count(), 4);

    let class = district.find("classes", "c1");
    let homework = json!({ "game": "practice", "title": "For Zoë", "external_id": "hw" });
    let path = format!("/v1/classes/{}/assignments", class.text("id"));
    let work = district
        .sign_on("teacher", "t1")
        .post(&path, homework)
        .is(201);
    let pupil = district.sign_on("player", "p1");
    let game = pupil.attempt(&format!("/v1/assignments/{}", work.text("id")));
    let game = pupil.finish(game.is(201), 1);

    let events = district.follow(
        "types=assignment.created,session.finished,grade.changed",
        &mut cursor,
    );
    assert_eq!(
        types(&events),
        ["assignment.created", "session.finished", "grade.changed"]
    );
    let expected = json!({
        "school_id": class["school_id"], "school_external_id": "s1",
        "user_id": pupil.id(), "user_external_id": "p1",
        "class_id": class["id"], "class_external_id": "c1",
        "assignment_id": work["id"], "assignment_external_id": "hw",
        "session_id": game["id"], "game": "practice", "status": "finished", "grade": 90.0,
    });
    assert_eq!(events[2]["data"], expected);
    assert_eq!(events[1]["data"]["session_id"], game["id"]);
    let told = setting_up + &json!(events).to_string();
    assert!(!told.contains("Zoë") && !told.contains("Pupilone"));

    let quiet = district.get(&format!("/v1/events?cursor={cursor}")).is(200);
    assert_eq!(
        quiet,
        json!({ "items": [], "next_cursor": cursor, "has_more": false })
    );
}

#[test]
fn a_grade_is_told_whenever_it_changes_and_only_then() {
    let server = Server::start();
    let (class, key) = followed_class(&server);
    let (pupil, idle) = (class.pupil("Pupil"), class.pupil("Idle"));
    let work = class.assign(json!({ "game": "practice", "max_attempts": 3 }));
    let cursor = &mut String::new();
    let mut expect = |grades: &[&str]| assert_eq!(new_grades(&key, cursor), grades);

    pupil.finish(pupil.attempt(&work).is(201), 2);
    expect(&["80 finished"]);
    pupil.finish(pupil.attempt(&work).is(201), 5);
    expect(&[]);
    class.edit(&work, json!({ "grading": "latest" }));
    expect(&["50 finished"]);
    class.edit(&work, json!({ "due_at": in_days(3), "title": "Renamed" }));
    expect(&[]);
    class
        .allow(&work, &pupil, json!({ "excused": true }))
        .is(200);
    expect(&["excused"]);
    class.allow(&work, &pupil, json!({})).is(200);
    expect(&["50 finished"]);

    let mut game = pupil.attempt(&work).is(201);
    pupil.answer_many(&mut game, 3, true);
    expect(&[]);
    class.edit(&work, json!({ "due_at": just_now() }));
    expect(&["30 late"]);
    class
        .allow(&work, &pupil, json!({ "due_at": in_days(1) }))
        .is(200);
    expect(&["50 finished"]);
    class.edit(&class.path, json!({ "archived": true }));
    expect(&["30 unfinished"]);
    assert_eq!(class.mark(&work, &pupil), "30 unfinished");
    class.edit(&class.path, json!({ "archived": false }));
    expect(&["50 finished"]);
    class.edit(&work, json!({ "pupil_ids": [idle.id()] }));
    expect(&["not_set"]);
}

#[test]
fn an_attempt_that_is_left_open_is_told_when_it_falls_due() {
    let server = Server::start();
    let (class, key) = followed_class(&server);
    let pupil = class.pupil("Pupil");
    let work = class.assign(json!({ "game": "practice" }));
    pupil.answer_many(&mut pupil.attempt(&work).is(201), 4, true);
    let soon = chrono::Utc::now() + chrono::TimeDelta::seconds(2);
    class.edit(&work, json!({ "due_at": soon }));
    let told = eventually(|| new_grades(&key, &mut String::new()).pop());
    assert_eq!(told, "40 late");
}

#[test]
fn every_change_to_a_class_is_told_and_one_that_is_refused_or_repeated_is_not() {
    let server = Server::start();
    let (class, key) = followed_class(&server);
    server.staff("teacher", "colleague", "Default");
    let teacher = &class.teacher;
    let cursor = &mut String::new();
    let mut expect = |expected: &[&str]| {
        let events = key.follow("", cursor);
        assert_eq!(types(&events), expected);
        events
    };
    expect(&["class.created", "teacher.added"]);
    class
        .upload_with("dry_run=true", "Name\nPupil One\n")
        .is(200);
    let pupil = class.enrol("Name\nPupil One\n");
    class.enrol("Name\nPupil One\n");
    expect(&["pupil.added"]);
    for _ in 0..2 {
        class.edit(&class.member(&pupil), json!({ "given_name": "Renamed" }));
        class.edit(&class.path, json!({ "external_id": "4A" }));
        teacher
            .post(&class.at("/teachers"), json!({ "username": "colleague" }))
            .is(201);
    }
    teacher.patch(&class.path, json!({ "year": 99 })).is(422);
    expect(&["user.updated", "class.updated", "teacher.added"]);

    let other = Class::new(teacher);
    let transfer = format!("{}/transfer", class.member(&pupil));
    teacher
        .post(&transfer, json!({ "to_class_id": other.id() }))
        .is(200);
    expect(&[
        "class.created",
        "teacher.added",
        "pupil.removed",
        "pupil.added",
    ]);

    let work = class.assign(json!({ "game": "quiz", "external_id": "hw" }));
    class.edit(&work, json!({ "max_attempts": 2 }));
    teacher.delete(&work).is(204);
    teacher.delete(&class.path).is(204);
    let events = expect(&[
        "assignment.created",
        "assignment.updated",
        "assignment.deleted",
        "class.deleted",
    ]);
    assert!(
        events
            .iter()
            .all(|event| event["data"]["class_external_id"] == "4A")
    );
    assert!(
        events[..3]
            .iter()
            .all(|event| event["data"]["assignment_external_id"] == "hw")
    );
}

#[test]
fn mastering_a_skill_is_told_once() {
    let server = Server::start();
    let (class, key) = followed_class(&server);
    let pupil = class.pupil("Pupil");
    let options = json!({ "game": "practice", "skills": ["add_within_10"], "length": 20 });
    pupil.finish(pupil.start(options), 0);
    let events = key.events("skill.mastered");
    assert_eq!(events.len(), 1);
    assert_eq!(events[0]["data"]["skill"], "add_within_10");
}

#[test]
fn a_feed_has_only_its_own_schools_pupils() {
    let server = Server::with(&ALLOW_LOOPBACK);
    let (class, key) = followed_class(&server);
    server.db.cli(&["school", "add", "Other"], "");
    let elsewhere = server.staff("admin", "elsewhere", "Other");
    let player = server.register("player");
    for outsider in [&server.guest(), &player, &class.teacher] {
        outsider.finish(outsider.drill(1), 0);
    }
    assert_eq!(
        server
            .db
            .number("SELECT COUNT(*) FROM events WHERE kind LIKE 's%'"),
        0
    );
    assert_eq!(key.events("session.finished"), [Value::Null; 0]);

    let code = class
        .teacher
        .post(&class.at("/join-code"), json!({}))
        .is(201);
    player
        .post(
            "/v1/join-requests",
            json!({ "join_code": code["join_code"] }),
        )
        .is(201);
    let approval = class.at(&format!("/join-requests/{}/approve", player.id()));
    class.teacher.post(&approval, json!({})).is(200);
    player.finish(player.drill(1), 0);
    let lms = Lms::start();
    lms.register(&server, "");
    lms.arrive(&server, "Pupil", json!({})).do_homework(1);
    assert_eq!(key.events("session.finished").len(), 2);
    assert_eq!(key.events("grade.changed").len(), 1);
    assert_eq!(elsewhere.events(""), [Value::Null; 0]);

    let released = elsewhere.api_key(json!(["tokens", "classes", "results"]));
    released.get("/v1/events").refused(403, "forbidden");
    let problem = key.get("/v1/events?types=session.finshed").is(422);
    assert!(problem.text("detail").contains("session.finished"));
    key.get("/v1/events?cursor=nonsense").is(422);
}

#[test]
fn erasure_reaches_the_feed_and_breaks_no_cursor() {
    let server = Server::start();
    let (class, key) = followed_class(&server);
    let (leaver, stayer) = (class.pupil("Leaver"), class.pupil("Stayer"));
    leaver.finish(leaver.quiz(), 0);
    let mut cursor = String::new();
    let about_them = key.follow("", &mut cursor).into_iter();
    let about_them: Vec<_> = about_them
        .filter(|event| event["data"]["user_id"] == leaver.id())
        .collect();
    assert_eq!(
        leaver.get("/v1/me/export").is(200)["events"],
        json!(about_them)
    );

    class
        .teacher
        .delete(&format!("/v1/users/{}", leaver.id()))
        .is(204);
    class.remove(&stayer);
    assert_eq!(
        types(&key.follow("", &mut cursor)),
        ["user.erased", "pupil.removed"]
    );
    assert!(!json!(key.events("")).to_string().contains(&leaver.id()));
}

#[test]
fn after_30_days_events_go_and_only_a_reader_who_missed_some_is_refused() {
    let server = Server::start();
    let (class, key) = followed_class(&server);
    let [mut behind, mut up_to_date, mut choosy] = [const { String::new() }; 3];
    key.follow("", &mut behind);
    let pupil = class.pupil("Pupil");
    key.follow("", &mut up_to_date);
    key.follow("types=grade.changed", &mut choosy);
    let age = |days: i64| {
        let by = days * 24 * 3600 * 1000;
        server
            .db
            .sql(&format!("UPDATE events SET created_at = created_at - {by}"));
    };
    age(2);
    class.remove(&pupil);
    key.events("");
    age(29);
    let _purging = server.replica();
    eventually(|| (types(&key.events("")) == ["pupil.removed"]).then_some(()));

    key.get(&format!("/v1/events?cursor={behind}"))
        .refused(410, "cursor_expired");
    assert_eq!(types(&key.follow("", &mut up_to_date)), ["pupil.removed"]);
    assert!(key.follow("types=grade.changed", &mut choosy).is_empty());
}
