//! Tries every operation as every kind of caller.
//!
//! The allowed calls are also retried under an idempotency key, and supply the document's examples.

use std::collections::{BTreeMap, BTreeSet};

use crate::support::district::Export;
use crate::support::lms::{INSTRUCTOR, Lms};
use crate::support::race::Race;
use crate::support::school::Class;
use crate::support::{Client, Fields, Server, Value, cases, json, spec};

/// Everything belongs to `pupil`, `teacher` or `admin`. The rest are outsiders of each kind.
const CALLERS: [&str; 10] = [
    "nobody",
    "parent",
    "other_district",
    "other_key",
    "other_school",
    "other_teacher",
    "other_pupil",
    "pupil",
    "admin",
    "teacher",
];

/// Open to any district's key, which finds only its own records there or is asked for a school.
const FOR_ANY_DISTRICT: [&str; 21] = [
    "create_api_key",
    "create_class",
    "create_lti_invitation",
    "create_lti_platform",
    "create_question_set",
    "create_race",
    "create_user",
    "create_webhook",
    "find_assignments",
    "hand_on_pupils",
    "list_api_keys",
    "list_audit_entries",
    "list_classes",
    "list_events",
    "list_kept_pupils",
    "list_lti_platforms",
    "list_question_sets",
    "list_races",
    "list_users",
    "list_webhooks",
    "print_sheet",
];

struct World {
    callers: BTreeMap<&'static str, Client>,
    /// What each `$name` in the table stands for.
    names: BTreeMap<&'static str, String>,
}

fn world(server: &Server) -> World {
    server.db.cli(&["school", "add", "Other"], "");
    let admin = server.staff("admin", "admin", "Default");
    let class = server.class();
    let pupil = class.pupil("Pupil");
    let colleague = server.staff("teacher", "colleague", "Default");
    let code = class
        .teacher
        .post(&class.at("/join-code"), json!({}))
        .is(201)
        .text("join_code");
    let [approved, declined] =
        ["first-player", "second-player"].map(|username| server.register(username));
    for player in [&approved, &declined] {
        player
            .post("/v1/join-requests", json!({ "join_code": code }))
            .is(201);
    }
    let mut drill =
        pupil.start(json!({ "game": "practice", "skills": ["add_within_10"], "length": 7 }));
    (0..5).for_each(|_| drop(pupil.answer(&mut drill, false)));
    pupil.finish(pupil.drill(1), 1);
    let homework = json!({ "game": "drill", "options": { "level": 1 }, "external_id": "hw-12" });
    let homework = class.assign(homework);
    pupil.finish(pupil.attempt(&homework).is(201), 8);
    let returner = class.pupil("Returner");
    class.remove(&returner);
    let lms = Lms::start();
    let platform = lms.register(server, "");
    let lms_teacher = lms.arrive(server, "Teacher", json!({ "roles": [INSTRUCTOR] }));
    lms.arrive(server, "Pupil", json!({})).do_homework(1);
    let id = |path: String| path.rsplit('/').next().unwrap().to_owned();
    let set = json!({ "title": "Decimals", "text": "2.5 × 4\n? + 0.3 = 1" });
    let district = server.district("District");
    district.import("", &Export::small());
    let make = |maker: &Client, path: &str, form| maker.post(path, form).is(201);
    let parent_tokens = format!("/v1/users/{}/parent-tokens", pupil.id());
    let parent_token = make(&class.teacher, &parent_tokens, json!({}));
    let link = make(
        &district,
        "/v1/launch-links",
        json!({ "external_id": "p1" }),
    );
    let webhook = json!({ "url": format!("{}/hooks", lms.url), "types": ["skill.mastered"] });
    let sums = json!({ "text": "47 + 38\n6 × 7" });
    let race =
        json!({ "class_id": class.id(), "title": "Friday sums", "options": sums, "pace": "host" });
    let [live, over] = [(); 2].map(|()| Race::open(&class.teacher, race.clone()));
    let [_, racer] = [&live, &over].map(|race| race.join(&pupil));
    over.command("start");
    racer.types("75");
    over.command("finish");
    let names = [
        (
            "entrant",
            live.join(&class.pupil("Entrant")).entry.text("racer_id"),
        ),
        ("pin", live.code),
        ("live", id(live.path)),
        ("over", id(over.path)),
        (
            "import",
            district
                .import("", &Export::small().without("p2"))
                .text("id"),
        ),
        (
            "school",
            make(&district, "/v1/schools", json!({ "name": "East" })).text("id"),
        ),
        ("webhook", make(&admin, "/v1/webhooks", webhook).text("id")),
        ("receiver", lms.url.clone()),
        (
            "token",
            make(&class.teacher, &parent_tokens, json!({})).text("id"),
        ),
        ("link", link.text("code")),
        ("class", id(class.path.clone())),
        (
            "assignment",
            id(class.assign(json!({ "game": "drill", "options": { "level": 2 } }))),
        ),
        (
            "tables",
            id(class.assign(json!({ "game": "tables_check" }))),
        ),
        (
            "set",
            class
                .teacher
                .post("/v1/question-sets", set)
                .is(201)
                .text("id"),
        ),
        (
            "check",
            pupil
                .start(json!({ "game": "tables_check", "next_button": true }))
                .text("id"),
        ),
        ("homework", id(homework)),
        ("parallel", id(Class::new(&class.teacher).path)),
        ("returner", returner.id()),
        ("drill", drill.text("id")),
        (
            "puzzle",
            pupil.start(json!({ "game": "puzzle" })).text("id"),
        ),
        (
            "battle",
            pupil.start(json!({ "game": "battle" })).text("id"),
        ),
        (
            "roll",
            pupil
                .post("/v1/rolls", json!({ "notation": "4d6kh3" }))
                .is(201)
                .text("id"),
        ),
        ("pupil", pupil.id()),
        ("leaver", class.pupil("Leaver").id()),
        ("erased", class.pupil("Erased").id()),
        ("colleague", colleague.id()),
        ("approved", approved.id()),
        ("declined", declined.id()),
        ("code", code),
        ("platform", platform),
        ("course", lms_teacher.tokens.text("class_id")),
        ("activity", lms_teacher.tokens.text("assignment_id")),
        ("launch", lms.launch(server, "Pupil", json!({})).code()),
        ("refresh", declined.tokens.text("refresh_token")),
        ("key", admin.api_key(json!(["results"])).tokens.text("id")),
    ];
    let other_teacher = server.staff("teacher", "other-teacher", "Default");
    Class::new(&other_teacher);
    let callers = [
        ("nobody", server.nobody()),
        (
            "parent",
            server.nobody().with_bearer(&parent_token.text("token")),
        ),
        ("district", district),
        ("other_district", server.district("Other")),
        (
            "other_key",
            admin.api_key(json!(["tokens", "classes", "results"])),
        ),
        (
            "other_school",
            server.staff("admin", "other-admin", "Other"),
        ),
        ("other_teacher", other_teacher),
        ("other_pupil", class.pupil("Classmate")),
        ("pupil", pupil),
        ("admin", admin),
        ("teacher", class.teacher),
        ("player", approved),
        ("lms_teacher", lms_teacher),
        ("leaving_player", declined),
    ];
    World {
        callers: callers.into(),
        names: names.into(),
    }
}

#[test]
fn every_operation_admits_only_the_callers_in_the_table() {
    let server = Server::with(&[
        "--public-url",
        "https://maths.example.org",
        "--lti-private-networks",
        "127.0.0.1",
        "--webhook-private-networks",
        "127.0.0.1",
    ]);
    let world = world(&server);
    let mut examples = BTreeMap::new();
    let fill = |text: &str| {
        world
            .names
            .iter()
            .fold(text.to_owned(), |text, (name, value)| {
                text.replace(&format!("${name}"), value)
            })
    };
    for row in cases(include_str!("../../cases/permissions.tsv")) {
        let [id, owner, also_allowed, values, body] = row[..] else {
            panic!("{row:?}")
        };
        let spec::Operation {
            method,
            path: pattern,
            definition,
        } = spec::operations()
            .find(|operation| operation.id() == id)
            .unwrap();
        let (values, query) = values.split_once('?').unwrap_or((values, ""));
        let mut values = values.split(' ');
        let parts = pattern.split('/').map(|part| {
            if part.starts_with('{') {
                values.next().unwrap()
            } else {
                part
            }
        });
        let path = fill(&format!("{}?{query}", parts.collect::<Vec<_>>().join("/")));
        let body = fill(body).replace("\\n", "\n");
        let content_type = if body.is_empty() {
            ""
        } else {
            "application/json"
        };
        let send = |client: &Client| match id {
            "import_roster_file" => client.post_file(&path, body.as_bytes()),
            "start_import" => client.post_file(&path, &Export::small().zip()),
            _ => client.send(&method, &path, content_type, body.as_str()),
        };
        let call = |caller: &str| send(&world.callers[caller]);
        let is_allowed = |caller: &str| match also_allowed {
            "anyone" => true,
            "users" => !matches!(caller, "nobody" | "parent" | "other_key" | "other_district"),
            // Where the path names no record, a district's key acts among its own schools.
            _ if caller == "other_district" && FOR_ANY_DISTRICT.contains(&id) => true,
            _ => also_allowed.split(' ').any(|allowed| allowed == caller),
        };
        for caller in CALLERS
            .into_iter()
            .filter(|caller| *caller != owner && !is_allowed(caller))
        {
            let reply = call(caller);
            assert!(
                if caller == "nobody" {
                    reply.status == 401
                } else {
                    matches!(reply.status, 403 | 404)
                },
                "{id} let {caller} in: {}",
                reply.text
            );
        }
        let keyed_owner = world.callers[owner].with_key(&uuid::Uuid::new_v4().to_string());
        let reply = send(&keyed_owner);
        assert!(reply.status < 300, "{id} refused its owner: {}", reply.text);
        if reply.status == 201 || definition.to_string().contains("Idempotency-Key") {
            let again = send(&keyed_owner);
            assert_eq!(again.header("idempotent-replayed"), "true", "{id}");
            assert_eq!((again.status, &again.text), (reply.status, &reply.text));
        }
        // Doing these again would find nothing left, or sign the caller out.
        if method != "DELETE"
            && !matches!(
                id,
                "log_out"
                    | "change_password"
                    | "approve_join_request"
                    | "exchange_launch_code"
                    | "redeem_launch_link"
                    | "restore_pupil"
                    | "transfer_pupil"
            )
        {
            for caller in CALLERS.into_iter().filter(|caller| is_allowed(caller)) {
                assert!(
                    !matches!(call(caller).status, 401 | 403 | 404 | 500..),
                    "{id} refused {caller}"
                );
            }
        }
        let request = serde_json::from_str(&body).unwrap_or(
            if body.is_empty() || id == "import_roster_file" {
                Value::Null
            } else {
                body.into()
            },
        );
        examples.insert(
            id,
            json!({
                "request": shortened(request),
                "status": reply.status,
                "response": shortened(reply.json),
            }),
        );
    }
    let documented: BTreeSet<&str> = spec::operations().map(|operation| operation.id()).collect();
    assert_eq!(
        documented
            .difference(&examples.keys().copied().collect())
            .collect::<Vec<_>>(),
        [&""; 0],
        "these are missing from the table"
    );
    if let Ok(path) = std::env::var("RECORD_EXAMPLES") {
        let lines: Vec<String> = examples
            .iter()
            .map(|(id, example)| format!("  \"{id}\": {example}"))
            .collect();
        let receiver = format!("{}/hooks", world.names["receiver"]);
        let lines = lines
            .join(",\n")
            .replace(&receiver, "https://portal.example.org/hooks");
        std::fs::write(path, format!("{{\n{lines}\n}}\n")).unwrap();
    }
}

/// Cuts secrets and long lists short.
fn shortened(mut value: Value) -> Value {
    for (name, field) in value.as_object_mut().into_iter().flatten() {
        match (name.as_str(), &mut *field) {
            (
                "access_token" | "refresh_token" | "key" | "secret" | "token",
                Value::String(secret),
            ) => *secret = format!("{}...", &secret[..8]),
            ("code", Value::String(code)) if code.len() > 40 => {
                *code = format!("{}...", &code[..8])
            }
            ("url", Value::String(url)) if url.len() > 60 => {
                *url = format!("{}...", &url[..url.len() - 35])
            }
            (
                "items" | "skills" | "facts" | "sessions" | "turns" | "rolls" | "events"
                | "audit_log",
                Value::Array(items),
            ) => items.truncate(2),
            _ => {}
        }
        *field = match field.take() {
            Value::Array(items) => items.into_iter().map(shortened).collect(),
            other => shortened(other),
        };
    }
    value
}
