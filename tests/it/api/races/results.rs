//! Results, homework, and what is kept about a racer.

use super::{SUMS, guests, sums};
use crate::support::race::{Race, Racer};
use crate::support::school::{Class, in_days};
use crate::support::{Fields, Server, Value, json};

/// Ada gets all right, Bea the first wrong, and Cy the second wrong before stopping. Di is away.
fn lesson(class: &Class) -> (Race, [Racer; 3]) {
    let form = json!({ "class_id": class.id(), "title": "Friday", "options": { "text": SUMS } });
    let race = Race::open(&class.teacher, form);
    let racers = ["Ada", "Bea", "=Cy"].map(|name| race.join(&class.pupil(name)));
    class.pupil("Di");
    race.command("start");
    let answers: [&[&str]; 3] = [&["85", "42", "4"], &["75", "42", "4"], &["85", "48"]];
    for (racer, answers) in racers.iter().zip(answers) {
        answers.iter().for_each(|answer| drop(racer.types(answer)));
    }
    (race, racers)
}

#[test]
fn only_the_hosts_results_say_who_each_racer_is() {
    let server = Server::start();
    let class = server.class();
    let (race, [ada, bea, cy]) = lesson(&class);
    race.command("finish");
    let results = race.host.get(&race.at("/results")).is(200);
    let line = |it: &Value| {
        format!(
            "{} {} {}",
            it["pupil"].text("name"),
            it["wrong"],
            it["unanswered"]
        )
    };
    assert_eq!(
        Vec::from_iter(results.list("racers").iter().map(line)),
        [
            "Ada Example [] []",
            "Bea Example [1] []",
            "=Cy Example [2] [3]"
        ]
    );
    assert_eq!(results["absent"][0]["name"], "Di Example");
    assert_eq!(results["missed"], json!([1, 2]));
    assert_eq!(results["questions"][0]["mistakes"][0]["code"], "lost_carry");
    let sheet = race.host.get(&race.at("/results.csv")).text;
    assert!(sheet.contains(",answered,1. What is 47 + 38?,"), "{sheet}");
    assert!(sheet.ends_with(&format!("3,{},'=Cy Example,1,2,1,0,\r\n", cy.nickname())));

    for viewer in [&race.host, &ada.client] {
        for resource in ["", "/updates?after=0", "/events"] {
            let text = viewer.get(&race.at(resource)).text;
            let own_nickname = bea.client.tokens["user"].text("nickname");
            for secret in ["Example", &bea.client.id(), &own_nickname] {
                assert!(!text.contains(secret), "{resource}: {text}");
            }
        }
    }
    class.remove(&bea.client);
    assert!(
        !race
            .host
            .get(&race.at("/results"))
            .text
            .contains("Bea Example")
    );

    let open = sums(&server, json!({}));
    open.join(&ada.client);
    assert!(!open.host.get(&open.at("/results")).text.contains("Example"));
}

#[test]
fn what_was_missed_is_set_for_those_who_missed_it_in_one_step() {
    let server = Server::start();
    let class = server.class();
    let (race, [ada, bea, cy]) = lesson(&class);
    let set = |form: Value| race.host.post(&race.at("/homework"), form);
    set(json!({})).refused(409, "not_applicable");
    race.command("finish");
    let work = set(json!({ "due_at": in_days(7) })).is(201);
    assert_eq!(work["title"], "After the race: Friday");
    assert_eq!(work["questions_text"], "47 + 38\n6 × 7\n");
    assert_eq!(work["pupil_ids"], json!([bea.client.id(), cy.client.id()]));
    assert!(ada.client.all("/v1/me/assignments").is_empty());
    let path = format!("/v1/assignments/{}", work.text("id"));
    bea.client.finish(bea.client.attempt(&path).is(201), 0);
    assert_eq!(class.mark(&path, &bea.client), "100 finished");

    let worded = set(json!({ "questions": [3], "whole_class": true })).is(201);
    assert!(worded.text("questions_text").starts_with("Share 12 pens"));
    assert_eq!(worded.get("pupil_ids"), None);
    for numbers in [json!([]), json!([0]), json!([4])] {
        set(json!({ "questions": numbers })).blames("/questions");
    }

    let open = Race::open(&class.teacher, json!({}));
    guests::<1>(&server, &open);
    open.command("start");
    open.command("finish");
    let set = |form: Value| open.host.post(&open.at("/homework"), form);
    set(json!({})).blames("/class_id");
    set(json!({ "class_id": class.id() })).is(201);
}

#[test]
fn every_skills_problems_are_asked_and_marked_as_homework_just_as_in_the_race() {
    let server = Server::start();
    let class = server.class();
    let pupil = class.pupil("Ada");
    for some in pupil.all("/v1/skills").chunks(5) {
        let skills = Vec::from_iter(some.iter().map(|skill| skill.text("skill")));
        let options = json!({ "skills": skills, "length": skills.len() * 5 });
        let form = json!({ "class_id": class.id(), "options": options });
        let race = Race::open(&class.teacher, form);
        let racer = race.join(&pupil);
        race.command("start");
        let mut asked = Vec::new();
        while let Some(question) = racer.session().get("question").cloned() {
            asked.push((question, racer.answer(true)["answer"].take()));
        }
        race.command("finish");
        let all = json!({ "questions": Vec::from_iter(1..=asked.len()), "whole_class": true });
        let work = race.host.post(&race.at("/homework"), all).is(201);
        let path = format!("/v1/assignments/{}", work.text("id"));
        let mut session = pupil.attempt(&path).is(201);
        for (question, answer) in asked {
            // A worksheet may add the form that it wants, as in "15 ÷ 10 as a decimal".
            let set = &session["question"];
            let prompt = question.text("prompt");
            let is_alike = set.text("prompt").starts_with(prompt.trim_end_matches('?'))
                && set["answer_format"] == question["answer_format"];
            assert!(is_alike, "{question} became {set}");
            let answer = json!({ "answer": answer });
            let mut marked = pupil.post(&session.at("/answers"), answer).is(201);
            assert_eq!(marked["correct"], true, "{question}");
            session = marked["session"].take();
        }
    }
}

#[test]
fn a_racer_is_exported_and_erased_and_a_class_keeps_its_race_without_its_host() {
    let server = Server::start();
    let admin = server.staff("admin", "admin", "Default");
    let class = server.class();
    let (race, [_, bea, _]) = lesson(&class);
    let export = bea.client.get("/v1/me/export").is(200);
    assert_eq!(export["races"][0]["nickname"], bea.nickname());
    assert_eq!(
        export["races"][0]["session_id"],
        export["sessions"][0]["id"]
    );
    let export = class.teacher.get("/v1/me/export").is(200);
    assert_eq!(export["hosted_races"][0]["title"], "Friday");

    for gone in [&bea.client, &class.teacher] {
        admin.delete(&format!("/v1/users/{}", gone.id())).is(204);
        let id = uuid::Uuid::parse_str(&gone.id()).unwrap();
        assert_eq!(server.db.tables_holding(id), [""; 0]);
    }
    assert_eq!(server.db.tables_holding(bea.nickname()), [""; 0]);
    let results = admin.get(&race.at("/results")).is(200);
    assert_eq!(results["questions"][0]["mistakes"], json!([]));
    assert_eq!(results.list("racers").len(), 2);

    admin.delete(&class.path).is(204);
    for table in ["races", "race_games", "racers", "race_events"] {
        assert_eq!(
            server.db.number(&format!("SELECT COUNT(*) FROM {table}")),
            0
        );
    }
}
