//! The skills list, practice by tables and year, the tables check, and sheets to print.

use std::collections::BTreeSet;

use regex::Regex;

use crate::support::oracle::{numbers_in, solve};
use crate::support::steps::ascii;
use crate::support::{Fields, Server, Value, json};

#[test]
fn each_listed_skill_can_be_practised_and_its_samples_are_marked_right() {
    let server = Server::start();
    let player = server.guest();
    let page = server.nobody().get("/v1/skills").is(200);
    assert!(page.list("items").len() >= 50 && page.get("next_cursor").is_none());
    let is_listed = |code: &Value| page.list("items").iter().any(|it| it["skill"] == *code);
    for skill in page.list("items") {
        assert!(skill.list("prerequisites").iter().all(is_listed));
        let session = player.start(json!({ "game": "practice", "skills": [skill["skill"]] }));
        assert_eq!(session["question"]["skill"], skill["skill"]);
        let mut sample = skill["samples"][2].clone();
        sample.as_object_mut().unwrap().remove("prompt");
        assert_eq!(
            player.post("/v1/explanations", sample).is(200)["verdict"],
            "right"
        );
    }
}

#[test]
fn practice_starts_near_the_classs_year_which_goes_up_with_its_pupils() {
    let server = Server::start();
    let class = server.class();
    let years_met = |name: &str| {
        let pupil = class.pupil(name);
        let mut session = pupil.start(json!({ "game": "practice" }));
        let year_of_next =
            |rightly: bool| server.year_of(&pupil.answer(&mut session, rightly)["skill"]);
        [true, true, false].map(year_of_next)
    };
    class
        .teacher
        .patch(&class.path, json!({ "year": 14 }))
        .blames("/year");
    class
        .teacher
        .patch(&class.path, json!({ "year": 7 }))
        .is(200);
    assert!(years_met("Older").iter().all(|year| *year >= 5));
    class
        .teacher
        .patch(&class.path, json!({ "year": 2 }))
        .is(200);
    assert!(years_met("Younger").iter().all(|year| *year <= 4));

    let next = class
        .teacher
        .post(&class.at("/rollover"), json!({ "name": "Next" }))
        .is(201);
    assert_eq!(next["year"], 3);
    let cleared = class
        .teacher
        .patch(&class.path, json!({ "no_year": true }))
        .is(200);
    assert_eq!(cleared.get("year"), None);
}

#[test]
fn tables_homework_is_titled_by_its_tables_and_keeps_to_them() {
    let server = Server::start();
    let class = server.class();
    let pupil = class.pupil("Pupil");
    let set = |tables| json!({ "game": "practice", "options": { "tables": tables } });
    class
        .teacher
        .post(&class.at("/assignments"), set([6, 13]))
        .blames("/options/tables");
    let work = class.assign(set([8, 7]));
    assert_eq!(
        pupil.get(&work).is(200)["title"],
        "Practice: the 7 and 8 times tables"
    );
    let mut session = pupil.attempt(&work).is(201);
    for turn in 0..10 {
        let asked = pupil.answer(&mut session, turn > 0).text("expression");
        assert!(
            numbers_in(&asked).iter().any(|n| [7, 8].contains(n)),
            "{asked}"
        );
    }
    assert_eq!(class.result(&work, &pupil)["grade"], 90.0);
}

#[test]
fn a_table_is_gone_through_before_any_fact_returns_either_way_round() {
    let server = Server::start();
    let form =
        json!({ "game": "practice", "options": { "tables": [7], "length": 10 }, "version": 1 });
    let page = server.class().teacher.post("/v1/sheets", form).text;
    let keyed = Regex::new("<b>([0-9]+)</b>").unwrap();
    let products: BTreeSet<&str> = keyed.find_iter(&page).map(|it| it.as_str()).collect();
    assert_eq!(products.len(), 10, "{page}");
}

#[test]
fn the_tables_check_holds_each_question_back_until_its_gap_is_over() {
    let server = Server::start();
    let player = server.guest();
    let mut session = player.start(json!({ "game": "tables_check" }));
    player
        .post(&session.at("/hints"), json!({}))
        .refused(409, "wrong_action");
    player.answer(&mut session, true);
    assert_eq!(session.get("question"), None);
    assert_eq!(session["next_question_in_ms"], 3000);
    player
        .post(&session.at("/next"), json!({}))
        .refused(409, "wrong_action");
    let question = player.get(&session.at("/question")).is(200);
    assert_eq!(
        (&question["number"], &question["practice"]),
        (&json!(2), &json!(true))
    );
}

#[test]
fn an_assigned_tables_check_is_graded_out_of_25_and_its_practice_counts_for_nothing() {
    let server = Server::start();
    let class = server.class();
    let pupil = class.pupil("Pupil");
    let work = class.assign(json!({ "game": "tables_check", "options": { "next_button": true } }));
    let mut session = pupil.attempt(&work).is(201);
    for turn in 0..27 {
        pupil.answer(&mut session, turn > 3);
        pupil
            .get(&session.at("/question"))
            .refused(409, "between_questions");
        session = pupil.post(&session.at("/next"), json!({})).is(200);
    }
    let blank = pupil
        .post(&session.at("/answers"), json!({ "answer": "" }))
        .is(201);
    assert_eq!(
        (&blank["timed_out"], blank["session"].int("score")),
        (&json!(true), 23)
    );
    assert_eq!(class.result(&work, &pupil)["grade"], 92.0);
    let questions = class.teacher.all(&format!("{work}/questions"));
    let earned = Vec::from_iter(questions.iter().map(|question| question.int("earned")));
    assert_eq!(earned, [&[0][..], &[1; 23], &[0]].concat());
    assert_eq!(
        pupil.get(&session.at("/report")).is(200)["skills"][0]["tries"],
        25
    );
}

#[test]
fn a_sheets_key_answers_its_questions_and_its_version_prints_it_again() {
    let server = Server::start();
    let class = server.class();
    let teacher = &class.teacher;
    let asked = Regex::new("<li[^>]*>([^<]+) =<").unwrap();
    let keyed = Regex::new("<b>([^<]+)</b>").unwrap();
    let skills = [
        "column_subtraction",
        "multiply_decimals",
        "percent_of_amount",
    ];
    let practice = json!({ "game": "practice", "options": { "skills": skills, "length": 25 } });
    for form in [practice, json!({ "game": "tables_check" })] {
        let path = format!("{}/sheet", class.assign(form.clone()));
        let page = teacher.get(&path).text;
        let values = |pattern: &Regex| {
            Vec::from_iter(
                pattern
                    .captures_iter(&page)
                    .map(|found| solve(&ascii(&found[1]))),
            )
        };
        assert_eq!((values(&asked).len(), values(&asked)), (25, values(&keyed)));
        assert_eq!(teacher.get(&path).text, page);
        assert_ne!(teacher.get(&format!("{path}?version=2")).text, page);

        let mut form = form;
        form["version"] = 7.into();
        let [first, again] = [(); 2].map(|()| teacher.post("/v1/sheets", form.clone()).text);
        assert!(first == again && first.contains("Version 7"));
    }
    teacher
        .post("/v1/sheets", json!({ "game": "puzzle" }))
        .refused(409, "not_applicable");
}
