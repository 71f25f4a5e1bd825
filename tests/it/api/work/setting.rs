use crate::support::school::{Class, in_days};
use crate::support::{Client, Fields, Server, Value, json};

fn titles(pupil: &Client) -> Vec<String> {
    let work = pupil.all("/v1/me/assignments");
    work.iter().map(|one| one.text("title")).collect()
}

#[test]
fn a_title_names_the_choice_and_follows_it_until_the_teacher_gives_one() {
    let server = Server::start();
    let class = server.class();
    let every_skill = server.nobody().get("/v1/games/practice").is(200);
    let every_skill: Value = every_skill
        .list("levels")
        .iter()
        .map(|one| one.text("id"))
        .collect();
    for (game, options, title) in [
        ("quiz", json!({}), "Quiz"),
        ("drill", json!({ "level": 2 }), "Drill: Level 2 (Fair)"),
        (
            "puzzle",
            json!({ "difficulty": "easy" }),
            "Arithmus puzzle: Easy",
        ),
        ("practice", json!({ "length": 5 }), "Practice"),
        (
            "practice",
            json!({ "skills": ["times_tables"] }),
            "Practice: Times tables",
        ),
        (
            "practice",
            json!({ "skills": ["division_facts", "times_tables"] }),
            "Practice: Times tables and Division facts",
        ),
        (
            "practice",
            json!({ "skills": every_skill }),
            "Practice: Adding within 10 and 64 more",
        ),
    ] {
        let work = class.assign(json!({ "game": game, "options": options }));
        assert_eq!(class.teacher.get(&work).is(200)["title"], title);
    }
    let work = class.assign(json!({ "game": "drill", "options": { "level": 5 } }));
    let level = |level: i64| class.edit(&work, json!({ "options": { "level": level } }));
    assert_eq!(level(1)["title"], "Drill: Level 1 (Easy)");
    class.edit(&work, json!({ "title": "Week 1" }));
    assert_eq!(level(2)["title"], "Week 1");
}

#[test]
fn the_game_can_be_corrected_until_a_pupil_begins() {
    let server = Server::start();
    let class = server.class();
    let pupil = class.pupil("Pupil");
    let work = class.assign(json!({ "game": "drill", "options": { "level": 5 } }));
    let edit = |fields| class.teacher.patch(&work, fields);
    edit(json!({ "options": { "level": 6 } })).blames("/options/level");
    assert_eq!(
        edit(json!({ "game": "quiz" })).is(200)["options"],
        json!({})
    );
    assert_eq!(pupil.attempt(&work).is(201)["game"], "quiz");
    edit(json!({ "game": "practice" })).refused(409, "not_applicable");
    let unchanged = json!({ "game": "quiz", "options": {}, "title": "Week 1" });
    assert_eq!(edit(unchanged).is(200)["started"], true);
}

#[test]
fn a_time_in_the_past_gets_a_warning_and_one_without_an_offset_an_example() {
    let server = Server::start();
    let class = server.class();
    let pupil = class.pupil("Pupil");
    let set = |due_at| {
        let form = json!({ "game": "quiz", "due_at": due_at });
        class.teacher.post(&class.at("/assignments"), form)
    };
    let mistyped = set(in_days(-365)).is(201);
    assert!(
        mistyped["warnings"][0]
            .to_string()
            .contains("already passed")
    );
    let work = format!("/v1/assignments/{}", mistyped.text("id"));
    assert_eq!(
        class
            .edit(&work, json!({ "due_at": in_days(1) }))
            .get("warnings"),
        None
    );
    let earlier = class.edit(&work, json!({ "due_at": in_days(-1) }));
    assert_eq!(earlier["warnings"], mistyped["warnings"]);

    for time in [json!("2040-01-31T16:00:00"), json!("2040-01-31"), json!(1)] {
        for reply in [
            set(time.clone()),
            class.teacher.patch(&work, json!({ "opens_at": time })),
            class.allow(&work, &pupil, json!({ "due_at": time })),
        ] {
            let detail = reply.refused(422, "invalid_field").text("detail");
            assert!(
                detail.ends_with("T16:00:00Z or 2027-01-31T17:00:00+01:00."),
                "{detail}"
            );
        }
    }
    let with_offset = set(json!("2040-01-31T17:00:00+01:00")).is(201);
    assert_eq!(with_offset["due_at"], "2040-01-31T16:00:00Z");
    class.edit(
        &work,
        json!({ "opens_at": in_days(1), "no_due_time": true }),
    );
    assert_eq!(titles(&pupil).len(), 1);
    class.edit(&work, json!({ "no_opening_time": true }));
    assert_eq!(titles(&pupil).len(), 2);
}

#[test]
fn work_for_some_pupils_is_hidden_from_the_rest() {
    let server = Server::start();
    let class = server.class();
    let [chosen, other] = ["Chosen", "Other"].map(|name| class.pupil(name));
    let form = |ids: Value| json!({ "game": "quiz", "title": "Catch-up", "pupil_ids": ids });
    for ids in [json!([]), json!([class.teacher.id()])] {
        class
            .teacher
            .post(&class.at("/assignments"), form(ids))
            .blames("/pupil_ids");
    }
    let work = class.assign(form(json!([chosen.id(), chosen.id()])));
    assert_eq!(
        class.teacher.get(&work).is(200)["pupil_ids"],
        json!([chosen.id()])
    );
    assert_eq!(chosen.get(&work).is(200).get("pupil_ids"), None);
    assert_eq!((titles(&chosen).len(), titles(&other).len()), (1, 0));
    other.get(&work).refused(404, "not_found");
    other.attempt(&work).refused(404, "not_found");
    class
        .allow(&work, &other, json!({ "extra_attempts": 1 }))
        .refused(409, "not_applicable");
    chosen.finish(chosen.attempt(&work).is(201), 0);
    let marks = || [&chosen, &other].map(|pupil| class.mark(&work, pupil));
    assert_eq!(marks(), ["100 finished", "not_set"]);
    assert_eq!(
        class.edit(&work, json!({ "title": "Extra" }))["pupil_ids"],
        json!([chosen.id()])
    );

    class.edit(&work, json!({ "pupil_ids": [other.id()] }));
    assert_eq!(marks(), ["not_set", "not_started"]);
    assert_eq!(
        class
            .edit(&work, json!({ "whole_class": true }))
            .get("pupil_ids"),
        None
    );
    assert_eq!(marks(), ["100 finished", "not_started"]);
}

#[test]
fn a_copy_has_the_same_rules_and_a_life_of_its_own() {
    let server = Server::start();
    let class = server.class();
    let parallel = Class::new(&class.teacher);
    let pupil = parallel.pupil("Pupil");
    let work = class.assign(json!({
        "game": "drill",
        "options": { "level": 3 },
        "due_at": in_days(1),
        "max_attempts": 2,
        "grading": "latest",
        "pupil_ids": [class.pupil("Chosen").id()],
    }));
    let copy_to = |to: &Class| {
        class
            .teacher
            .post(&format!("{work}/copy"), json!({ "to_class_id": to.id() }))
    };
    let copy = copy_to(&parallel).is(201);
    let original = class.teacher.get(&work).is(200);
    for field in [
        "game",
        "options",
        "title",
        "due_at",
        "max_attempts",
        "grading",
    ] {
        assert_eq!(copy[field], original[field]);
    }
    copy_to(&Class::new(&server.staff("teacher", "other", "Default"))).refused(404, "not_found");
    class.teacher.delete(&work).is(204);
    assert_eq!(titles(&pupil), ["Drill: Level 3 (Intermediate)"]);
}
