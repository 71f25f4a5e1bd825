//! Which gradebook column takes the grades, and when one is made.

use super::{as_teacher, delivery, listed, registered};
use crate::support::lms::{GRADES, Lms, answer};
use crate::support::{Client, Fields, Reply, Value, at_once, eventually, json};

fn ungraded(lms: &Lms) -> Value {
    json!({ GRADES: { "lineitems": format!("{}/items", lms.url) } })
}

fn named(lms: &Lms, number: u32) -> Value {
    let mut launch = ungraded(lms);
    launch[GRADES]["lineitem"] = json!(format!("{}/items/{number}", lms.url));
    launch
}

fn ask_for_column(teacher: &Client, work: &str) -> Reply {
    teacher.send("PUT", &format!("{work}/grade-column"), "", "")
}

#[test]
fn an_ungraded_activity_gets_one_column_and_only_when_its_teacher_asks() {
    let (server, lms) = registered("");
    let replica = server.replica();
    let teacher = lms.arrive(&server, "Teacher", as_teacher(ungraded(&lms)));
    let work = teacher.linked_assignment();
    at_once(10, |at| {
        let pupil = lms.arrive(
            [&server, &replica][at % 2],
            &format!("P{at}"),
            ungraded(&lms),
        );
        pupil.do_homework(0);
        pupil.get(&work)
    });
    let all_are = |status: &str| {
        let statuses = || listed(&teacher, "/grade-deliveries", "status");
        eventually(|| (statuses() == json!(vec![status; 10])).then_some(()));
    };
    all_are("ungraded");
    assert!(lms.calls("POST /items").is_empty() && lms.calls("/scores").is_empty());
    assert_eq!(teacher.get(&work).is(200)["sends_grades"], false);

    let asked = at_once(8, |at| {
        ask_for_column(&teacher.via([&server, &replica][at % 2]), &work)
    });
    assert!(asked.iter().all(|reply| matches!(reply.status, 204 | 409)));
    all_are("sent");
    // Blackboard's launches go on naming no column.
    lms.arrive(&server, "Latecomer", ungraded(&lms))
        .do_homework(1);
    assert_eq!(lms.score(11).body["scoreGiven"], 90.0);
    let [made] = &lms.calls("POST /items")[..] else {
        panic!("there should be one column")
    };
    assert_eq!(made.body["label"], "Week 1");
    assert_eq!(made.body["scoreMaximum"].as_i64(), Some(100));
    assert_eq!(made.body["resourceLinkId"], "link-1");
    assert_eq!(teacher.get(&work).is(200)["sends_grades"], true);
}

#[test]
fn a_deleted_column_stays_deleted_until_the_teacher_asks_or_a_launch_names_another() {
    let (server, lms) = registered("");
    let teacher = lms.arrive(&server, "Teacher", as_teacher(ungraded(&lms)));
    let work = teacher.linked_assignment();
    ask_for_column(&teacher, &work).is(204);
    lms.delete_columns();
    lms.arrive(&server, "Pupil", ungraded(&lms)).do_homework(0);
    assert!(
        delivery(&teacher, "refused")
            .text("reason")
            .contains("deleted")
    );
    assert_eq!(lms.calls("POST /items").len(), 1);

    ask_for_column(&teacher, &work).is(204);
    delivery(&teacher, "sent");
    assert_ne!(lms.score(2).line, lms.score(1).line);
    lms.arrive(&server, "Teacher", as_teacher(named(&lms, 8)));
    assert_eq!(lms.score(3).line, "POST /items/8/scores");
}

#[test]
fn turning_the_grade_off_and_on_in_the_lms_loses_none() {
    let (server, lms) = registered("");
    let teacher = lms.arrive(&server, "Teacher", as_teacher(named(&lms, 7)));
    lms.arrive(&server, "Pupil", ungraded(&lms)).do_homework(1);
    delivery(&teacher, "ungraded");
    assert!(lms.calls("/scores").is_empty());
    lms.arrive(&server, "Teacher", as_teacher(named(&lms, 8)));
    let score = lms.score(1);
    assert_eq!(score.line, "POST /items/8/scores");
    assert_eq!(score.body["scoreGiven"], 90.0);
}

#[test]
fn a_column_that_the_lms_has_for_the_link_is_found_without_a_launch() {
    let (server, lms) = registered("");
    let pupil = lms.arrive(&server, "Pupil", named(&lms, 7));
    let column = |number, link| {
        let id = format!("{}/items/{number}", lms.url);
        json!({ "id": id, "resourceLinkId": link })
    };
    let columns = json!([column(8, "link-1"), column(9, "link-2")]);
    lms.follow(move |call| match call.line.as_str() {
        "POST /items/7/scores" | "GET /items/7" => answer("404 Not Found", ""),
        "GET /items" => answer("200 OK", &columns),
        _ => None,
    });
    pupil.do_homework(0);
    assert_eq!(lms.score(2).line, "POST /items/8/scores");
}

#[test]
fn a_teachers_launch_finds_the_column_that_moodle_stops_naming() {
    let (server, lms) = registered("");
    let open = || lms.arrive(&server, "Teacher", as_teacher(ungraded(&lms)));
    let teacher = open();
    let work = teacher.linked_assignment();
    ask_for_column(&teacher, &work).is(204);
    lms.delete_columns();
    assert_eq!(open().get(&work).is(200)["sends_grades"], false);
    ask_for_column(&teacher, &work).is(204);
    lms.arrive(&server, "Pupil", ungraded(&lms)).do_homework(0);
    delivery(&teacher, "sent");

    let ours = lms
        .score(1)
        .line
        .replace("POST ", &lms.url)
        .replace("/scores", "");
    let both = json!([
        { "id": format!("{}/items/8", lms.url), "resourceLinkId": "link-1" },
        { "id": ours, "resourceId": lms.calls("POST /items")[1].body["resourceId"] },
    ]);
    lms.follow(move |call| answer("200 OK", &both).filter(|_| call.line == "GET /items"));
    open();
    assert_eq!(lms.score(2).line, "POST /items/8/scores");
}

#[test]
fn a_404_for_one_pupil_costs_the_others_no_column() {
    let (server, lms) = registered("");
    let teacher = lms.arrive(&server, "Teacher", as_teacher(named(&lms, 7)));
    let [gone, other] = ["Gone", "Other"].map(|name| lms.arrive(&server, name, named(&lms, 7)));
    lms.follow(|call| answer("404 Not Found", "").filter(|_| call.body["userId"] == "Gone"));
    gone.do_homework(0);
    delivery(&teacher, "refused");
    other.do_homework(0);
    assert_eq!(delivery(&teacher, "sent")["name"], "Other Example");
}

#[test]
fn work_set_here_says_that_it_is_not_in_the_gradebook_and_can_be_put_there() {
    let (server, lms) = registered("");
    let teacher = super::teacher(&server, &lms);
    let set = teacher.post(
        &teacher.linked_class("/assignments"),
        json!({ "game": "quiz" }),
    );
    let set = set.is(201);
    assert!(
        set["warnings"][0]
            .as_str()
            .unwrap()
            .contains("not an activity in your LMS")
    );
    assert_eq!(
        listed(&teacher, "/assignments", "sends_grades"),
        json!([false, true])
    );
    let work = format!("/v1/assignments/{}", set.text("id"));
    ask_for_column(&teacher, &work).refused(409, "not_applicable");

    let pupil = lms.arrive(&server, "Pupil", named(&lms, 7));
    pupil.finish(pupil.attempt(&work).is(201), 1);
    ask_for_column(&teacher, &work).is(204);
    assert_eq!(lms.score(1).body["scoreGiven"], 90.0);
    assert_eq!(lms.calls("POST /items")[0].body.get("resourceLinkId"), None);
    let other = lms.arrive(&server, "Other", named(&lms, 7));
    other.finish(other.attempt(&work).is(201), 0);
    assert_eq!(lms.score(2).line, lms.score(1).line);
}
