//! Choosing an activity's game.

use jsonwebtoken::dangerous::insecure_decode;

use super::{as_teacher, explains, listed, registered};
use crate::support::lms::{CLAIM, Lms};
use crate::support::school::in_days;
use crate::support::{Fields, Reply, Server, Value, json};

const DEEP_LINK: &str = "https://purl.imsglobal.org/spec/lti-dl/claim/";

fn request(lms: &Lms, mut settings: Value) -> Value {
    settings["deep_link_return_url"] = json!(format!("{}/return", lms.url));
    as_teacher(json!({
        "message_type": "LtiDeepLinkingRequest",
        "resource_link": null,
        "custom": null,
        format!("{DEEP_LINK}deep_linking_settings"): settings,
    }))
}

fn open(server: &Server, lms: &Lms, settings: Value) -> Reply {
    lms.launch(server, "Teacher", request(lms, settings))
}

#[track_caller]
fn value_of<'a>(page: &'a Reply, name: &str) -> &'a str {
    let (_, rest) = page
        .text
        .split_once(&format!("name=\"{name}\""))
        .expect(&page.text);
    let (_, rest) = rest.split_once("value=\"").unwrap();
    rest.split('"').next().unwrap()
}

fn post(server: &Server, path: &str, picker: &Reply, fields: &str) -> Reply {
    let form = format!("ticket={}&{fields}", value_of(picker, "ticket"));
    let content_type = "application/x-www-form-urlencoded";
    server.nobody().send("POST", path, content_type, form)
}

/// The claims of the reply to the LMS.
fn pick(server: &Server, picker: &Reply, fields: &str) -> Value {
    let page = post(server, "/lti/pick", picker, fields);
    insecure_decode(value_of(&page, "JWT")).unwrap().claims
}

fn item(reply: &Value) -> &Value {
    &reply[format!("{DEEP_LINK}content_items")][0]
}

fn launch_of(item: &Value) -> Value {
    json!({ "custom": item["custom"], "resource_link": { "id": "1", "title": item["title"] } })
}

#[test]
fn the_picker_has_every_option_of_every_assignable_game_with_samples() {
    let (server, lms) = registered("");
    let picker = open(&server, &lms, json!({}));
    assert!(picker.text.contains("<li>What is "));
    let cases: Value = serde_json::from_str(include_str!("../../../cases/games.json")).unwrap();
    let document = server.nobody().get("/openapi.json").is(200);
    let options = &document["components"]["schemas"]["AssignmentOptions"]["properties"];
    // A worksheet's `questions` are given as `text`, and this teacher has no saved set.
    let has_field = |option: &&String| !["questions", "set_id"].contains(&option.as_str());
    for option in options.as_object().unwrap().keys().filter(has_field) {
        assert!(picker.text.contains(&format!(".{option}\"")), "{option}");
    }
    for (game, case) in cases.as_object().unwrap() {
        let is_offered = picker.text.contains(&format!("\"game={game}\""));
        assert_eq!(is_offered, case.get("assigned").is_some(), "{game}");
        let Some(assigned) = case["assigned"].as_object() else {
            continue;
        };
        let mut form = url::form_urlencoded::Serializer::new(String::new());
        form.append_pair("game", &format!("game={game}"));
        for (name, value) in assigned {
            let typed = value.as_str().map_or(value.to_string(), Into::into);
            form.append_pair(&format!("{game}.{name}"), &typed);
        }
        let samples = post(&server, "/lti/samples", &picker, &form.finish()).is(200);
        assert!(!samples.as_array().unwrap().is_empty(), "{game}");
    }
    let tables = post(
        &server,
        "/lti/samples",
        &picker,
        "game=game%3Ddrill&drill.level=2",
    )
    .is(200);
    assert!(
        tables
            .as_array()
            .unwrap()
            .iter()
            .all(|one| one.to_string().contains('×'))
    );
}

#[test]
fn a_choice_becomes_the_assignment_and_is_shown_when_the_picker_is_reopened() {
    let (server, lms) = registered("");
    let due_at = in_days(3);
    let fields = format!(
        "game=game%3Dpractice&practice.skills=add_within_10&practice.skills=times_tables\
         &practice.length=7&drill.level=4&title=Week+3&max_attempts=2&grading=latest&due_at={}",
        due_at.as_str().unwrap()
    );
    let settings = json!({ "title": "Arithmus", "text": "Do it well", "data": "kept" });
    let picker = open(&server, &lms, settings);
    let reply = pick(&server, &picker, &fields);
    explains(
        post(&server, "/lti/pick", &picker, &fields),
        "has been used",
    );
    assert_eq!([&reply["iss"], &reply["sub"]], ["tool", "tool"]);
    assert_eq!(reply[format!("{CLAIM}deployment_id")], "d1");
    assert_eq!(reply[format!("{DEEP_LINK}data")], "kept");
    let item = item(&reply);
    assert_eq!(item["text"], "Do it well");
    assert_eq!(item["lineItem"]["label"], "Week 3");
    assert_eq!(item["submission"]["endDateTime"], due_at);

    let reopen = || open(&server, &lms, json!({ "title": "Week 3" }));
    let unlaunched = reopen();
    assert_eq!(value_of(&unlaunched, "practice.length"), "7");
    assert!(unlaunched.text.contains("value=\"times_tables\" checked"));
    assert_eq!(value_of(&unlaunched, "due_at"), due_at);

    // The teacher's first launch is with their role switched.
    let switched = lms.arrive(&server, "Teacher", launch_of(item));
    assert_eq!(switched.tokens["launched_as"], "visitor");
    let teacher = lms.arrive(&server, "Teacher", as_teacher(launch_of(item)));
    let work = teacher.get(&teacher.linked_assignment()).is(200);
    let options = json!({ "skills": ["add_within_10", "times_tables"], "length": 7 });
    assert_eq!(work["options"], options);
    assert_eq!(work["due_at"], due_at);
    assert_eq!(work.text("grading"), "latest");
    teacher
        .patch(&teacher.linked_assignment(), json!({ "max_attempts": 9 }))
        .is(200);
    assert_eq!(value_of(&reopen(), "max_attempts"), "9");

    let mut next_year = as_teacher(launch_of(item));
    next_year["context"] = json!({ "id": "course-2" });
    let next_year = lms.arrive(&server, "Teacher", next_year);
    assert_eq!(listed(&next_year, "/assignments", "due_at"), json!([null]));

    // Some platforms send the link's parameters with the request.
    let mut sent_back = request(&lms, json!({}));
    sent_back["custom"] = item["custom"].clone();
    sent_back["context"] = json!({ "id": "course-2" });
    let picker = lms.launch(&server, "Teacher", sent_back);
    assert_eq!(value_of(&picker, "practice.length"), "7");
    assert_eq!(value_of(&picker, "due_at"), "");
}

#[test]
fn the_picker_says_when_a_name_does_not_tell_it_which_activity_it_is() {
    let (server, lms) = registered("");
    let launch = |id: &str, level: &str| {
        let link = json!({ "id": id, "title": "Drill (copy)" });
        let custom = json!({ "game": "drill", "level": level });
        lms.arrive(
            &server,
            "Pupil",
            json!({ "resource_link": link, "custom": custom }),
        );
    };
    let page = || open(&server, &lms, json!({ "title": "Drill (copy)" })).text;
    assert!(page().contains("settings for a new activity"));
    launch("1", "1");
    launch("2", "1");
    assert!(page().contains("what the activity has now"));
    launch("2", "3");
    assert!(page().contains("Several activities"));
}

#[test]
fn a_bad_choice_is_shown_again_with_its_fault() {
    let (server, lms) = registered("");
    let picker = open(&server, &lms, json!({}));
    let fields = "game=game%3Dpuzzle&puzzle.time_limit_seconds=5&title=%3Cb%3E";
    let again = post(&server, "/lti/pick", &picker, fields);
    assert_eq!(value_of(&again, "title"), "&lt;b&gt;");
    let reply = pick(&server, &again, "game=game%3Ddrill%26level%3D2");
    assert_eq!(item(&reply)["title"], "Drill: Level 2 (Fair)");
    explains(again, "from 10 to 3600");
}

#[test]
fn the_reply_has_only_what_the_lms_accepts_and_the_teacher_wants() {
    let (server, lms) = registered("");
    for (settings, fields, has_column) in [
        (json!({ "accept_lineitem": true }), "", true),
        (json!({ "accept_lineitem": true }), "&graded=no", false),
        (json!({ "accept_lineitem": false }), "&graded=yes", false),
    ] {
        let picker = open(&server, &lms, settings);
        let reply = pick(&server, &picker, &format!("game=game%3Dquiz{fields}"));
        assert_eq!(item(&reply).get("lineItem").is_some(), has_column);
    }
    let files_only = json!({ "accept_types": ["file", "html"] });
    explains(open(&server, &lms, files_only), "take links to activities");
}

#[test]
fn designers_and_admins_may_pick_but_pupils_and_observers_may_not() {
    let (server, lms) = registered("");
    let admin = "http://purl.imsglobal.org/vocab/lis/v2/institution/person#Administrator";
    for (role, status) in [
        ("ContentDeveloper", 200),
        (admin, 200),
        ("Mentor", 400),
        ("Learner", 400),
    ] {
        let mut launch = request(&lms, json!({}));
        launch["roles"] = json!([role]);
        assert_eq!(
            lms.launch(&server, "Someone", launch).status,
            status,
            "{role}"
        );
    }
    assert_eq!(server.db.number("SELECT COUNT(*) FROM members"), 0);
}

#[test]
fn a_picked_worksheets_questions_never_pass_through_the_lms() {
    let (server, lms) = registered("");
    let fields = "game=game%3Dworksheet&title=Buns&worksheet.text=Buns%3F+%7C+37+x+14%0D%0A4%5E2";
    let faulty = post(
        &server,
        "/lti/pick",
        &open(&server, &lms, json!({})),
        &format!("{fields}%2B"),
    );
    assert!(faulty.text.contains("Line 2") && faulty.text.contains("Buns? | 37 x 14"));
    let reply = pick(&server, &faulty, fields);
    assert!(!reply.to_string().contains("37 x 14"), "{reply}");

    let launch = launch_of(item(&reply));
    let pupil = lms.arrive(&server, "Pupil", launch.clone());
    let work = pupil.linked_assignment();
    let session = pupil.attempt(&work).is(201);
    assert_eq!(session["question"]["prompt"], "Buns?");
    let again = lms.arrive(&server, "Pupil", launch.clone());
    assert_eq!(again.linked_assignment(), work);
    for answer in ["518", "8"] {
        again
            .post(&session.at("/answers"), json!({ "answer": answer }))
            .is(201);
    }
    assert_eq!(again.get(&work).is(200)["result"]["grade"], 50.0);
    let reopened = open(&server, &lms, json!({ "title": "Buns" }));
    assert!(
        reopened.text.contains("Buns? | 37 x 14\n4^2"),
        "{}",
        reopened.text
    );

    let mut stray = launch;
    stray["custom"]["questions_id"] = uuid::Uuid::new_v4().to_string().into();
    explains(
        lms.launch(&server, "Pupil", stray),
        "choose its content again",
    );
}

#[test]
fn a_teachers_saved_set_can_be_picked_and_outlives_its_deletion() {
    let (server, lms) = registered("");
    let teacher = lms.arrive(&server, "Teacher", as_teacher(json!({})));
    let set = json!({ "title": "Roots", "text": "√49" });
    let id = teacher.post("/v1/question-sets", set).is(201).text("id");
    let picker = open(&server, &lms, json!({}));
    assert!(picker.text.contains(&format!("value=\"{id}\">Roots")));
    let reply = pick(
        &server,
        &picker,
        &format!("game=game%3Dworksheet&worksheet.set_id={id}"),
    );
    assert_eq!(item(&reply)["title"], "Roots");
    teacher.delete(&format!("/v1/question-sets/{id}")).is(204);
    let pupil = lms.arrive(&server, "Pupil", launch_of(item(&reply)));
    let session = pupil.attempt(&pupil.linked_assignment()).is(201);
    assert_eq!(session["question"]["prompt"], "What is √49?");
}

fn presented_in(locale: &str, mut launch: Value) -> Value {
    launch["launch_presentation"] = json!({ "locale": locale });
    launch
}

#[test]
fn a_worksheet_picked_in_spain_is_the_same_work_whoever_launches_it() {
    let (server, lms) = registered("");
    let open_in = |locale, settings| {
        let launch = presented_in(locale, request(&lms, settings));
        lms.launch(&server, "Teacher", launch)
    };
    let picker = open_in("es-ES", json!({}));
    assert!(picker.text.contains(r#"lang="es-ES""#) && picker.text.contains("¿Cuánto es "));
    let fields = "game=game%3Dworksheet&title=Comas&worksheet.text=1,250+%2B+2.000%0A12+:+4";
    let samples = post(&server, "/lti/samples", &picker, fields).is(200);
    assert!(samples[0].to_string().contains("2001,25"), "{samples}");
    let launch = launch_of(item(&pick(&server, &picker, fields)));
    for (locale, text) in [
        ("en", "1.250 + 2000\n12 ÷ 4"),
        ("es-ES", "1,250 + 2000\n12 : 4"),
    ] {
        let reopened = open_in(locale, json!({ "title": "Comas" }));
        assert!(reopened.text.contains(text), "{}", reopened.text);
    }

    let mut work = Vec::new();
    for (locale, prompt) in [
        ("en_us", "What is 1.250 + 2,000?"),
        ("es-ES", "¿Cuánto es 1,250 + 2000?"),
        ("es_mx", "¿Cuánto es 1.250 + 2,000?"),
    ] {
        let pupil = lms.arrive(&server, locale, presented_in(locale, launch.clone()));
        let own = work.push_mut(pupil.linked_assignment());
        assert_eq!(pupil.attempt(own).is(201)["question"]["prompt"], prompt);
    }
    work.dedup();
    assert_eq!(work.len(), 1);
}
