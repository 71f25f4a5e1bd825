//! Pupils who leave, come back and move, and classes that end.

use chrono::{DateTime, Utc};

use crate::support::school::{Class, in_days, just_now};
use crate::support::{Client, Fields, Reply, Server, Value, json};

/// All that a class's reports say about its pupils' play.
fn history(class: &Class) -> [Value; 4] {
    let mut stuck = class.report("/stuck-pupils");
    // A low grade is found only in the class's own work.
    stuck["items"]
        .as_array_mut()
        .unwrap()
        .retain(|one| one["reason"] == "one_skill");
    let [facts, mistakes, points] =
        ["/facts", "/mistakes", "/leaderboard"].map(|of| class.report(of));
    [facts, mistakes, points, stuck]
}

fn answers(class: &Class, pupil: &Client) -> Vec<Value> {
    class
        .teacher
        .all(&format!("{}/answers?limit=100", class.place_of(pupil)))
}

/// Plays some of everything, and returns an assignment in which the pupil got 30.
fn play_a_while(class: &Class, pupil: &Client) -> String {
    let work =
        class.assign(json!({ "game": "practice", "options": { "skills": ["add_within_10"] } }));
    pupil.finish(pupil.attempt(&work).is(201), 7);
    pupil.finish(pupil.quiz(), 2);
    pupil.finish(pupil.drill(3), 1);
    pupil.solve(&pupil.start(json!({ "game": "puzzle" })));
    work
}

fn transfer(from: &Class, pupil: &Client, form: Value) -> Reply {
    from.teacher
        .post(&format!("{}/transfer", from.place_of(pupil)), form)
}

#[test]
fn a_pupil_who_is_put_back_has_all_their_work_until_the_class_forgets_them() {
    let server = Server::start();
    let class = server.class();
    let empty = history(&class);
    let pupil = class.pupil("Pupil");
    let work = play_a_while(&class, &pupil);
    let before = (history(&class), answers(&class, &pupil));
    let removed = class.at(&format!("/removed-pupils/{}", pupil.id()));

    class.remove(&pupil);
    assert_eq!(history(&class), empty);
    assert!(class.report("/gradebook").list("pupils").is_empty());
    assert!(class.teacher.all(&format!("{work}/attempts")).is_empty());
    assert!(pupil.all("/v1/me/assignments").is_empty());
    pupil.get(&work).refused(404, "not_found");
    pupil.finish(pupil.drill(1), 5);
    assert_eq!(
        class.teacher.all(&class.at("/removed-pupils"))[0]["id"],
        pupil.id()
    );
    assert_eq!(
        pupil.get("/v1/me/export").is(200)["classes"][0]["role"],
        "removed"
    );

    class
        .teacher
        .post(&format!("{removed}/restore"), json!({}))
        .is(200);
    assert_eq!((history(&class), answers(&class, &pupil)), before);
    assert_eq!(class.mark(&work, &pupil), "30 finished");

    class.teacher.delete(&removed).refused(404, "not_found");
    class.remove(&pupil);
    class.teacher.delete(&removed).is(204);
    assert_eq!(server.db.number("SELECT COUNT(*) FROM class_sessions"), 0);
    assert!(class.teacher.all(&class.at("/removed-pupils")).is_empty());
}

#[test]
fn a_pupil_moves_with_their_history_and_back_again_and_nothing_counts_twice() {
    let server = Server::start();
    let old = server.class();
    let new = Class::new(&server.staff("teacher", "colleague", "Default"));
    let card = old.enrol("Name\nPupil Example\n");
    let pupil = old.teacher.with_tokens(old.sign_in(&card).is(200));
    let more_time = json!({ "extra_puzzle_seconds": 60 });
    old.teacher.patch(&old.place_of(&pupil), more_time).is(200);
    let work = play_a_while(&old, &pupil);
    let before = (history(&old), answers(&old, &pupil));

    transfer(&old, &pupil, json!({ "to_class_id": new.id() })).refused(404, "not_found");
    transfer(&old, &pupil, json!({ "to_class_id": old.id() })).blames("/to_class_id");
    let check = format!("{}/transfer?dry_run=true", old.place_of(&pupil));
    let checked = old
        .teacher
        .post(&check, json!({ "to_class_code": new.code }))
        .is(200);
    assert_eq!(checked["to"]["teachers"], json!(["colleague"]));
    let moved = transfer(&old, &pupil, json!({ "to_class_code": new.code })).is(200);
    assert_eq!(moved.int("games_brought"), 4);
    assert_eq!((history(&new), answers(&new, &pupil)), before);
    assert!(old.pupils().is_empty());
    assert_eq!(
        old.teacher.all(&old.at("/removed-pupils"))[0]["kept_by_another_class"],
        true
    );
    let arrived = new.pupils().remove(0);
    assert_eq!(arrived["you_keep_account"], true);
    assert_eq!(arrived.int("extra_puzzle_seconds"), 60);
    let progress = new
        .teacher
        .get(&format!("{}/progress", new.place_of(&pupil)))
        .is(200);
    assert_eq!(progress["grades"][0]["earlier_class"], "Year 4");
    assert_eq!(progress["grades"][0]["result"]["grade"], 30.0);
    for class in [&old, &new] {
        class.sign_in(&card).is(200);
    }
    old.teacher
        .delete(&format!("/v1/users/{}", pupil.id()))
        .refused(404, "not_found");

    pupil.finish(pupil.drill(2), 3);
    let after = (history(&new), answers(&new, &pupil));
    let back = json!({ "to_class_code": old.code, "keep_history": true });
    assert_eq!(transfer(&new, &pupil, back).is(200).int("games_brought"), 1);
    assert_eq!((history(&old), answers(&old, &pupil)), after);
    assert_eq!(old.mark(&work, &pupil), "30 finished");
}

#[test]
fn a_pupil_can_move_without_their_history() {
    let server = Server::start();
    let old = server.class();
    let new = Class::new(&old.teacher);
    let empty = history(&new);
    let pupil = old.pupil("Pupil");
    play_a_while(&old, &pupil);
    transfer(
        &old,
        &pupil,
        json!({ "to_class_id": new.id(), "keep_history": false }),
    )
    .is(200);
    assert_eq!(history(&new), empty);
    let progress = new
        .teacher
        .get(&format!("{}/progress", new.place_of(&pupil)));
    assert_eq!(
        progress.is(200),
        json!({ "weeks": [], "skills": [], "grades": [] })
    );
}

#[test]
fn an_archived_class_keeps_its_grades_and_leaves_its_pupils_alone() {
    let server = Server::start();
    let class = server.class();
    let pupil = class.pupil("Pupil");
    let done = class.assign(json!({ "game": "quiz", "max_attempts": 2 }));
    let open = class.assign(json!({ "game": "practice" }));
    pupil.finish(pupil.attempt(&done).is(201), 0);
    let mut game = pupil.attempt(&open).is(201);
    pupil.answer_many(&mut game, 3, true);
    let code = class
        .teacher
        .post(&class.at("/join-code"), json!({}))
        .is(201);
    let archive = |archived: bool| {
        class
            .teacher
            .patch(&class.path, json!({ "archived": archived }))
    };
    let marks = || [&done, &open].map(|work| class.mark(work, &pupil));

    just_now();
    assert_eq!(archive(true).is(200)["archived"], true);
    assert!(pupil.all("/v1/me/assignments").is_empty());
    pupil.attempt(&done).refused(409, "assignment_not_open");
    pupil.finish(game, 0);
    assert_eq!(marks(), ["100 finished", "30 unfinished"]);
    let seen = answers(&class, &pupil);
    pupil.finish(pupil.drill(1), 0);
    assert_eq!(answers(&class, &pupil), seen);
    let set = class
        .teacher
        .post(&class.at("/assignments"), json!({ "game": "quiz" }));
    set.refused(409, "not_applicable");
    let request = json!({ "join_code": code["join_code"] });
    server
        .register("player")
        .post("/v1/join-requests", request)
        .blames("/join_code");
    let listed = |query| class.teacher.all(&format!("/v1/classes?{query}")).len();
    assert_eq!(
        ["", "archived=true", "archived=false"].map(listed),
        [1, 1, 0]
    );

    archive(false).is(200);
    assert_eq!(pupil.all("/v1/me/assignments").len(), 2);
    assert_eq!(marks(), ["100 finished", "100 finished"]);
}

#[test]
fn a_class_rolls_into_next_year_with_its_teachers_pupils_cards_and_work() {
    let server = Server::start();
    let old = server.class();
    let colleague = server.staff("teacher", "colleague", "Default");
    old.teacher
        .post(&old.at("/teachers"), json!({ "username": "colleague" }))
        .is(201);
    let card = old.enrol("Name\nPupil Example\n");
    let pupil = old.teacher.with_tokens(old.sign_in(&card).is(200));
    old.remove(&old.pupil("Leaver"));
    let due_at = in_days(7);
    let work = old.assign(json!({ "game": "quiz", "title": "Week 1", "due_at": due_at }));
    old.assign(json!({ "game": "quiz", "pupil_ids": [pupil.id()] }));
    pupil.finish(pupil.attempt(&work).is(201), 0);

    let form = json!({ "name": "Year 5", "copy_assignments": true });
    let made = old.teacher.post(&old.at("/rollover"), form).is(201);
    let new = Class {
        teacher: colleague,
        path: format!("/v1/classes/{}", made.text("id")),
        code: made.text("class_code"),
    };
    assert_eq!(old.report("")["archived"], true);
    assert_eq!(old.mark(&work, &pupil), "100 finished");
    let [only] = &new.pupils()[..] else {
        panic!("one pupil goes up")
    };
    assert_eq!(only["kept_by"]["name"], "Year 5");
    for class in [&old, &new] {
        class.sign_in(&card).is(200);
    }
    let [copy] = &new.teacher.all(&new.at("/assignments"))[..] else {
        panic!("only the whole class's work is copied")
    };
    let time = |json: &Value| serde_json::from_value::<DateTime<Utc>>(json.clone()).unwrap();
    assert_eq!((time(&copy["due_at"]) - time(&due_at)).num_days(), 364);
    assert!(
        pupil.all("/v1/me/assignments").is_empty(),
        "it opens next year"
    );

    let fresh = json!({ "name": "Year 4 again", "keep_pupils": false, "archive": false });
    let fresh = new.teacher.post(&new.at("/rollover"), fresh).is(201);
    let book = new
        .teacher
        .get(&format!("/v1/classes/{}/gradebook", fresh.text("id")));
    assert_eq!(book.is(200), json!({ "assignments": [], "pupils": [] }));
    assert_eq!(new.report("")["archived"], false);
}

#[test]
fn a_request_to_join_shows_whose_it_may_be_and_a_removed_player_must_ask_again() {
    let server = Server::start();
    let class = server.class();
    class.pupil("Pupil");
    let player = server.register("player-1");
    player
        .patch("/v1/me", json!({ "name": "pupil example" }))
        .is(200);
    let code = class
        .teacher
        .post(&class.at("/join-code"), json!({}))
        .is(201);
    let ask = || {
        player
            .post(
                "/v1/join-requests",
                json!({ "join_code": code["join_code"] }),
            )
            .is(201)
    };
    let request = class.at(&format!("/join-requests/{}", player.id()));
    ask();
    let shown = class.teacher.all(&class.at("/join-requests")).remove(0);
    assert_eq!(shown["username"], "player-1");
    assert_eq!(shown["name_in_class"], true);
    assert_eq!(
        shown["account_created_at"],
        player.tokens["user"]["created_at"]
    );
    let approved = class
        .teacher
        .post(&format!("{request}/approve"), json!({}))
        .is(200);
    assert_eq!(approved["display_name"], "pupil example (player-1)");
    player.finish(player.drill(1), 0);
    class.remove(&player);
    assert_eq!(ask()["approved"], false);
    assert_eq!(class.pupils().len(), 1);
    class.teacher.delete(&request).is(204);
    assert!(class.teacher.all(&class.at("/join-requests")).is_empty());
    let restore = class.at(&format!("/removed-pupils/{}/restore", player.id()));
    class.teacher.post(&restore, json!({})).is(200);
    assert_eq!(answers(&class, &player).len(), 10, "declining lost nothing");
}

#[test]
fn old_misses_that_arrive_with_a_pupil_are_not_taken_for_their_latest() {
    let server = Server::start();
    let old = server.class();
    let new = Class::new(&old.teacher);
    let pupil = old.pupil("Pupil");
    let sums = json!({ "game": "practice", "skills": ["add_within_10"] });
    pupil.finish(pupil.start(sums.clone()), 10);
    let handover = json!({ "from_class_id": old.id(), "to_class_id": new.id() });
    old.teacher.post("/v1/pupils/hand-on", handover).is(200);
    pupil.finish(pupil.start(sums), 0);
    let before = history(&old);
    transfer(&old, &pupil, json!({ "to_class_id": new.id() })).is(200);
    assert_eq!(history(&new), before);
    assert!(new.teacher.all(&new.at("/stuck-pupils")).is_empty());
}

#[test]
fn work_that_a_pupil_had_no_chance_to_do_is_not_missing() {
    let server = Server::start();
    let class = server.class();
    let pupil = class.pupil("Pupil");
    let work = [(); 4].map(|()| class.assign(json!({ "game": "quiz" })));
    let fall_due = |at: usize| class.edit(&work[at], json!({ "due_at": just_now() }));
    fall_due(0);
    class.remove(&pupil);
    fall_due(1);
    let restore = class.at(&format!("/removed-pupils/{}/restore", pupil.id()));
    class.teacher.post(&restore, json!({})).is(200);
    fall_due(2);
    class
        .teacher
        .patch(&class.path, json!({ "archived": true }))
        .is(200);
    fall_due(3);
    let marks = work.each_ref().map(|one| class.mark(one, &pupil));
    assert_eq!(marks, ["missing", "not_started", "missing", "not_started"]);
}
