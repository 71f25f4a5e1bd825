//! Making a race, and who gets in.

use super::{guests, standings, sums};
use crate::support::race::Race;
use crate::support::school::Class;
use crate::support::{Fields, Server, at_once, json};

#[test]
fn bad_options_are_named_and_a_saved_set_can_be_raced() {
    let server = Server::start();
    let teacher = server.class().teacher;
    for (form, pointer) in [
        (json!({ "options": { "length": 51 } }), "/options/length"),
        (json!({ "options": { "text": "what?" } }), "/options/text"),
        (json!({ "options": { "level": 1 } }), "/options/level"),
        (json!({ "options": { "game": "puzzle" } }), "/game"),
        (json!({ "pace": "fast" }), "/pace"),
        (
            json!({ "seconds_per_question": 4 }),
            "/seconds_per_question",
        ),
        (json!({ "title": " " }), "/title"),
    ] {
        teacher.post("/v1/races", form).blames(pointer);
    }
    let set = json!({ "title": "Halves", "text": "half of 18" });
    let set = teacher.post("/v1/question-sets", set).is(201);
    let race = Race::open(&teacher, json!({ "options": { "set_id": set["id"] } })).now();
    assert_eq!([&race["title"], &race["game"]], ["Halves", "worksheet"]);
    let options = json!({ "game": "practice", "tables": [7], "length": 4 });
    let race = Race::open(&teacher, json!({ "options": options })).now();
    assert_eq!((race.int("length"), race.text("pace")), (4, "own".into()));
    assert_eq!(teacher.all("/v1/races").len(), 2);
}

#[test]
fn a_racer_comes_back_to_the_same_place_even_when_it_is_locked() {
    let server = Server::start();
    let replica = server.replica();
    let race = sums(&server, json!({}));
    let child = server.register("child");
    let twice = at_once(6, |at| {
        race.try_join(&child.via([&server, &replica][at % 2]))
    });
    let entries = Vec::from_iter(twice.into_iter().map(|reply| reply.is(201)));
    assert!(entries.iter().all(|entry| *entry == entries[0]));
    assert_eq!(child.all("/v1/sessions").len(), 1);

    race.set(json!({ "locked": true }));
    let latecomer = server.guest();
    race.try_join(&latecomer).refused(409, "race_locked");
    let typed = format!(" {}-{} ", &race.code[..3], &race.code[3..]).to_lowercase();
    let again = child.post("/v1/races/join", json!({ "code": typed }));
    assert_eq!(again.is(201), entries[0]);
    let wrong = child.post("/v1/races/join", json!({ "code": "111111" }));
    wrong.blames("/code");

    race.set(json!({ "locked": false }));
    race.command("start");
    race.join(&latecomer).types("85");
    assert_eq!(race.command("finish").int("racers"), 2);
    race.try_join(&server.guest()).refused(409, "game_over");
    assert_eq!(race.join(&child).entry, entries[0]);
}

#[test]
fn a_classs_race_is_for_its_pupils_and_is_run_by_any_of_its_teachers() {
    let server = Server::start();
    let class = server.class();
    let pupil = class.pupil("Ada");
    let outsider = Class::new(&class.teacher).pupil("Bea");
    let mut race = Race::open(&class.teacher, json!({ "class_id": class.id() }));
    for stranger in [&outsider, &server.guest()] {
        race.try_join(stranger).refused(403, "forbidden");
        assert!(stranger.all("/v1/me/races").is_empty());
    }
    assert_eq!(pupil.all("/v1/me/races")[0]["code"], race.code);
    pupil.get(&race.path).is(404);
    race.join(&pupil);

    let colleague = server.staff("teacher", "colleague", "Default");
    colleague.get(&race.path).is(404);
    let form = json!({ "class_id": class.id() });
    colleague.post("/v1/races", form.clone()).is(404);
    let named = json!({ "username": "colleague" });
    class.teacher.post(&class.at("/teachers"), named).is(201);
    race.host = colleague.clone();
    race.command("start");
    race.command("finish");
    assert_eq!(colleague.all("/v1/races")[0]["status"], "finished");
    assert!(pupil.all("/v1/me/races").is_empty());

    let classmate = class.pupil("Cy");
    let open = Race::open(&colleague, form.clone());
    open.join(&pupil);
    let archive = json!({ "archived": true });
    colleague.patch(&class.path, archive).is(200);
    open.try_join(&classmate).refused(409, "not_applicable");
    let listed = [&pupil, &classmate].map(|it| it.all("/v1/me/races").len());
    assert_eq!(listed, [1, 0]);
    colleague
        .post("/v1/races", form)
        .refused(409, "not_applicable");
}

#[test]
fn a_racer_who_was_removed_is_kept_out_until_they_are_put_back() {
    let server = Server::start();
    let race = sums(&server, json!({}));
    let [kept, removed] = guests(&server, &race);
    race.command("start");
    removed.types("85");
    let stream = race.stream(&removed.client, None);
    race.host.delete(&race.place_of(&removed)).is(204);
    assert!(stream.count() <= 1);
    assert_eq!(standings(&race.now()), [(1, kept.nickname(), 0)]);
    assert_eq!(race.now()["removed"][0]["nickname"], removed.nickname());
    assert_eq!(removed.session().get("question"), None);
    removed.send("42").refused(409, "between_questions");
    race.try_join(&removed.client).refused(403, "forbidden");
    for resource in ["", "/updates", "/events"] {
        removed.client.get(&race.at(resource)).is(403);
    }
    assert!(removed.client.all("/v1/me/races").is_empty());

    let restore = format!("{}/restore", race.place_of(&removed));
    race.host.post(&restore, json!({})).is(200);
    removed.types("42");
    assert_eq!(standings(&race.now())[0], (1, removed.nickname(), 2));
}

#[test]
fn racers_games_end_with_a_race_that_is_deleted_or_left_for_a_week() {
    let server = Server::start();
    let ends: [fn(&Server, &Race); 3] = [
        |_, race| drop(race.host.delete(&race.path).is(204)),
        |_, race| drop(race.host.delete("/v1/me").is(204)),
        |server, race| {
            race.pass_time(server, 7 * 24 * 3600);
            assert_eq!(race.now()["status"], "finished");
        },
    ];
    for end in ends {
        let race = sums(&server, json!({ "timer": false }));
        let [racer] = guests(&server, &race);
        race.command("start");
        racer.types("85");
        end(&server, &race);
        let session = racer.session();
        assert_eq!(session["status"], "timed_out");
        assert_eq!(session.int("score"), 10);
    }
}
