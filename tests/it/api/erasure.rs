use crate::support::school::Class;
use crate::support::{Client, Fields, Server, json};

#[test]
fn a_child_is_exported_whole_and_erased_from_every_table() {
    let server = Server::start();
    let class = server.class();
    let card = class
        .upload("Student ID,Name,Email\nsis-4711,Zyxwv Qponm,zq@example.org\n")
        .is(201)["pupils"][0]
        .take();
    let child = server.nobody().with_tokens(class.sign_in(&card).is(200));
    let classmate = class.pupil("Classmate");
    let assignment = class.assign(json!({ "game": "quiz", "pupil_ids": [child.id()] }));
    class
        .allow(&assignment, &child, json!({ "extra_attempts": 1 }))
        .is(200);
    let quiz = child.finish(child.with_key("k").attempt(&assignment).is(201), 2);
    child.post("/v1/rolls", json!({ "notation": "d6" })).is(201);
    classmate.finish(classmate.quiz(), 0);
    class
        .sign_in(&json!({ "username": card["username"], "secret_words": "wrong" }))
        .is(401);

    let export = class
        .teacher
        .get(&format!("/v1/users/{}/export", child.id()))
        .is(200);
    assert_eq!(export, child.get("/v1/me/export").is(200));
    assert_eq!(
        ["identities", "classes", "attempts", "sessions", "rolls"]
            .map(|part| export.list(part).len()),
        [2, 1, 1, 1, 1]
    );
    assert_eq!(
        ["allowances", "named_in_assignments"].map(|part| export.list(part).len()),
        [1, 1]
    );
    assert_eq!(export["sessions"][0].list("turns").len(), 12);
    assert_eq!(export["sessions"][0]["view"].int("age"), 9);

    let ids = [child.id(), quiz.text("id")]
        .map(|id| uuid::Uuid::parse_str(&id).unwrap().as_bytes().to_vec());
    let texts = [
        &child.id(),
        &quiz.text("id"),
        "Zyxwv",
        "zyxwv",
        "Qponm",
        "sis-4711",
        "zq@example.org",
        &child.tokens["user"].text("nickname"),
    ]
    .map(Vec::from);
    assert!(server.db.tables_holding(&ids[0]).len() > 12);
    class
        .teacher
        .delete(&format!("/v1/users/{}", child.id()))
        .is(204);
    for trace in ids.iter().chain(&texts) {
        assert_eq!(
            server.db.tables_holding(trace),
            [""; 0],
            "{}",
            String::from_utf8_lossy(trace)
        );
    }
    assert_eq!(server.db.number("SELECT COUNT(*) FROM login_failures"), 0);
    assert_eq!(
        classmate
            .get("/v1/leaderboards/quiz")
            .is(200)
            .int("players"),
        1
    );
}

/// Both ways in which an admin can erase themselves.
fn own_paths(admin: &Client) -> [String; 2] {
    ["/v1/me".into(), format!("/v1/users/{}", admin.id())]
}

/// The statuses, lowest first, when both erase themselves at once.
fn leave_together(pair: [Client; 2]) -> [u16; 2] {
    let mut statuses = std::thread::scope(|scope| {
        let leaving = pair.map(|user| scope.spawn(move || user.delete("/v1/me").status));
        leaving.map(|thread| thread.join().unwrap())
    });
    statuses.sort();
    statuses
}

#[test]
fn the_last_admin_and_a_classs_only_teacher_must_stay() {
    let server = Server::start();
    server.db.cli(&["school", "add", "Other"], "");
    server.staff("admin", "elsewhere", "Other");
    let admin = server.staff("admin", "admin", "Default");
    for path in own_paths(&admin) {
        admin.delete(&path).refused(409, "not_applicable");
    }
    let successor = server.staff("admin", "successor", "Default");
    let class = Class::new(&admin);
    for path in own_paths(&admin) {
        let problem = admin.delete(&path).refused(409, "not_applicable");
        assert!(problem.text("detail").contains("Year 4"));
    }
    let teacher = server.staff("teacher", "teacher", "Default");
    admin
        .post(&class.at("/teachers"), json!({ "username": "teacher" }))
        .is(201);
    admin.delete("/v1/me").is(204);
    teacher.delete("/v1/me").refused(409, "not_applicable");
    teacher.delete(&class.path).is(204);

    let key = successor.api_key(json!(["classes"]));
    let class = Class::new(&key);
    key.post(&class.at("/teachers"), json!({ "username": "teacher" }))
        .is(201);
    successor
        .delete(&format!("/v1/api-keys/{}", key.tokens.text("id")))
        .is(204);
    teacher.delete("/v1/me").refused(409, "not_applicable");
    teacher.delete(&class.path).is(204);
    teacher.delete("/v1/me").is(204);
}

#[test]
fn of_the_last_two_who_leave_at_once_one_stays() {
    let server = Server::start();
    let replica = server.replica();
    for round in 0..4 {
        let school = format!("School {round}");
        server.db.cli(&["school", "add", &school], "");
        let pair = |role: &str| {
            let one = server.staff(role, &format!("{role}-{round}-a"), &school);
            [
                one,
                replica.staff(role, &format!("{role}-{round}-b"), &school),
            ]
        };
        let teachers = pair("teacher");
        let class = Class::new(&teachers[0]);
        let colleague = json!({ "username": format!("teacher-{round}-b") });
        teachers[0].post(&class.at("/teachers"), colleague).is(201);
        assert_eq!(leave_together(teachers), [204, 409]);
        assert_eq!(leave_together(pair("admin")), [204, 409]);
    }
}
