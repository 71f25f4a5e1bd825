//! What a teacher can act on.

use crate::support::school::{Class, just_now};
use crate::support::{Client, Fields, Server, Value, json};

fn practice(skill: &str, length: i64) -> Value {
    json!({ "game": "practice", "skills": [skill], "length": length })
}

fn help_for(class: &Class, pupil: &Client) -> Vec<Value> {
    let mut listed = class.teacher.all(&class.at("/stuck-pupils"));
    listed.retain(|one| one["pupil_id"] == pupil.id());
    listed
}

#[test]
fn reports_show_the_commonest_mistakes_and_who_is_stuck() {
    let server = Server::start();
    let class = server.class();
    let stuck = class.pupil("Stuck");
    let fine = class.pupil("Fine");
    let sums = json!({ "game": "practice", "skills": ["add_within_10"] });
    stuck.finish(stuck.start(sums.clone()), 7);
    fine.finish(fine.start(sums), 0);
    let mistakes = class.report("/mistakes")["items"].take();
    let counts = mistakes
        .as_array()
        .unwrap()
        .iter()
        .map(|mistake| mistake.int("count"));
    assert_eq!(counts.sum::<i64>(), 7);
    assert_eq!(mistakes[0]["code"], "off_by_one");
    assert_eq!(mistakes[0]["made_by"][0]["pupil_id"], stuck.id());
    assert_eq!(mistakes[0]["made_by"][0]["count"], mistakes[0]["count"]);
    assert_eq!(mistakes[0].list("examples").len(), 3);
    assert_eq!(mistakes[0]["examples"][0]["name"], "Stuck Example");
    let [only] = &class.teacher.all(&class.at("/stuck-pupils"))[..] else {
        panic!("one pupil is stuck")
    };
    assert_eq!(only.text("pupil_id"), stuck.id());
    assert_eq!(only.text("skill"), "add_within_10");
    assert_eq!(only.int("recent_correct"), 3);
    let tries = |query: &str| {
        class
            .report(query)
            .list("facts")
            .iter()
            .map(|fact| fact.int("tries"))
            .sum::<i64>()
    };
    assert_eq!(tries("/facts"), 20);
    assert_eq!(tries(&format!("/facts?pupil_id={}", fine.id())), 10);
}

#[test]
fn a_pupil_who_scores_nothing_is_found_however_they_came_by_it() {
    let server = Server::start();
    let class = server.class();
    let [spread, hinted, guesser, hidden, slow] =
        ["Spread", "Hinted", "Guesser", "Hidden", "Slow"].map(|name| class.pupil(name));
    for (skill, length) in [
        ("times_tables", 4),
        ("add_within_20", 3),
        ("division_facts", 3),
    ] {
        spread.finish(spread.start(practice(skill, length)), 10);
    }
    let tables = class.assign(json!({ "game": "drill", "options": { "level": 2 } }));
    for pupil in [&hinted, &hidden] {
        let mut game = pupil.attempt(&tables).is(201);
        for _ in 0..10 {
            pupil.post(&game.at("/hints"), json!({})).is(201);
            pupil.answer(&mut game, true);
        }
    }
    hidden.finish(hidden.start(practice("add_within_10", 10)), 0);
    let quiz = class.assign(json!({ "game": "quiz" }));
    guesser.finish(guesser.attempt(&quiz).is(201), 4);
    slow.answer_many(&mut slow.attempt(&tables).is(201), 3, true);

    for (pupil, reason, why) in [
        (
            &spread,
            "many_misses",
            "Got 0 of the last 10 questions right.",
        ),
        (
            &hinted,
            "needs_hints",
            "Got 0 of the last 10 questions right without help, and took hints on 10.",
        ),
        (
            &hidden,
            "low_grade",
            "Got 0 out of 100 in “Drill: Level 2 (Fair)”.",
        ),
        (&guesser, "low_grade", "Got 0 out of 100 in “Quiz”."),
    ] {
        let [listed] = &help_for(&class, pupil)[..] else {
            panic!("{why}")
        };
        assert_eq!([&listed["reason"], &listed["why"]], [reason, why]);
    }
    assert!(help_for(&class, &slow).is_empty());

    let listed = help_for(&class, &spread).remove(0);
    assert!(listed.text("advice").contains("Times tables"));
    let next = class.assign(listed["next"].clone());
    assert_eq!(spread.get(&next).is(200)["title"], "Practice: Times tables");
    slow.get(&next).refused(404, "not_found");
    spread.finish(spread.attempt(&next).is(201), 2);
    assert!(help_for(&class, &spread).is_empty());
    class
        .allow(&tables, &hidden, json!({ "extra_attempts": 1 }))
        .is(200);
    hidden.finish(hidden.attempt(&tables).is(201), 1);
    assert!(help_for(&class, &hidden).is_empty());
}

#[test]
fn an_assignment_is_shown_question_by_question_and_namesakes_are_told_apart() {
    let server = Server::start();
    let class = server.class();
    let [first, second, _other] = ["Sam", "Sam", "Other"].map(|name| class.pupil(name));
    let work = class.assign(json!({ "game": "quiz" }));
    let quiz = first.attempt(&work).is(201);
    let expression = quiz["question"]["expression"].clone();
    first.finish(quiz, 2);
    let mut quiz = second.attempt(&work).is(201);
    second.answer(&mut quiz, true);
    class.edit(&work, json!({ "due_at": just_now() }));
    second.answer(&mut quiz, true);

    let questions = class.teacher.all(&format!("{work}/questions?limit=4"));
    let counts = |one: &Value| ["number", "answered", "earned"].map(|name| one.int(name));
    assert_eq!(questions.len(), 10);
    assert_eq!(
        [0, 1, 2].map(|at| counts(&questions[at])),
        [[1, 2, 1], [2, 2, 1], [3, 1, 1]]
    );
    let missed = &questions[0]["answers"][0];
    assert_eq!(missed["expression"], expression);
    let right = crate::support::oracle::evaluate(expression.as_str().unwrap());
    assert_eq!(missed["right_answer"], right.to_string());
    assert_ne!(missed["answer"], missed["right_answer"]);
    assert_eq!(questions[1]["answers"][1]["late"], true);

    let names = |rows: &[Value]| {
        rows.iter()
            .map(|row| row.text("display_name"))
            .collect::<Vec<_>>()
    };
    let namesakes = ["Sam Example (same)", "Sam Example (same2)"];
    assert_eq!(names(questions[0].list("answers")), namesakes);
    assert_eq!(names(&class.pupils())[..2], namesakes);
    let book = names(class.report("/gradebook").list("pupils"));
    assert_eq!(book, ["Other Example", namesakes[0], namesakes[1]]);
}

#[test]
fn a_pupils_answers_come_newest_first_across_games_and_add_up_by_week() {
    let server = Server::start();
    let class = server.class();
    let pupil = class.pupil("Pupil");
    let work = class.assign(json!({ "game": "drill", "options": { "level": 2 } }));
    let mut games = [
        pupil.attempt(&work).is(201),
        pupil.start(practice("add_within_10", 10)),
    ];
    let mut asked = Vec::new();
    for (turn, game) in [0, 1, 1, 0, 1, 0, 0].into_iter().enumerate() {
        just_now();
        if turn == 6 {
            pupil.post(&games[game].at("/hints"), json!({})).is(201);
        }
        asked.push(pupil.answer(&mut games[game], turn != 0)["question_id"].take());
    }
    asked.reverse();
    let place = class.place_of(&pupil);
    let mut answers = class.teacher.all(&format!("{place}/answers?limit=2"));
    let listed: Vec<Value> = answers
        .iter_mut()
        .map(|one| one["question_id"].take())
        .collect();
    assert_eq!(listed, asked);
    let id = work.rsplit('/').next().unwrap();
    assert_eq!(
        class
            .teacher
            .all(&format!("{place}/answers?assignment_id={id}"))
            .len(),
        4
    );

    // Noon on Sunday 3 and Monday 4 January 2021.
    server.db.sql(
        "UPDATE turns SET created_at = CASE WHEN version = 1 \
           THEN 1609675200000 ELSE 1609761600000 + version END",
    );
    let progress = class.teacher.get(&format!("{place}/progress")).is(200);
    assert_eq!(
        progress["weeks"],
        json!([
            { "starts_on": "2021-01-04", "questions": 5, "correct": 4, "hinted": 1 },
            { "starts_on": "2020-12-28", "questions": 2, "correct": 1, "hinted": 0 },
        ])
    );
    let skill = |one: &Value| json!([one["skill"], one["correct"], one["questions"]]);
    assert_eq!(
        progress.list("skills").iter().map(skill).collect::<Value>(),
        json!([["add_within_10", 3, 3], ["times_tables", 2, 4]])
    );
    assert_eq!(progress["grades"][0]["result"]["grade"], 20.0);
}
