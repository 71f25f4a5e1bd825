//! Races in which each racer goes on by themselves.

use super::{guests, standings, sums};
use crate::support::race::Race;
use crate::support::{Fields, Server, Value, eventually, json};

#[test]
fn each_racer_plays_an_ordinary_session_on_the_same_questions() {
    let server = Server::start();
    let admin = server.staff("admin", "admin", "Default");
    let class = server.class();
    let options = json!({ "skills": ["add_within_100"], "length": 6 });
    let form = json!({ "class_id": class.id(), "options": options });
    let race = Race::open(&class.teacher, form);
    let [ada, bea] = ["Ada", "Bea"].map(|name| race.join(&class.pupil(name)));
    race.command("start");
    let asked = [&ada, &bea].map(|racer| {
        let answers = (0..6).map(|turn| racer.answer(turn > 0)["expression"].take());
        Vec::from_iter(answers)
    });
    assert_eq!(asked[0], asked[1]);

    let report = ada.client.get(&ada.at("/report")).is(200);
    assert_eq!(
        [&report["game"], &report["status"]],
        ["practice", "completed"]
    );
    assert_eq!(report["skills"][0]["skill"], "add_within_100");
    assert_eq!(
        class
            .teacher
            .all(&(class.place_of(&bea.client) + "/answers"))
            .len(),
        6
    );
    let finished = admin.events("session.finished");
    assert_eq!(finished.len(), 2);
    assert_eq!(finished[0]["data"]["race_id"], ada.entry["race_id"]);
    assert_eq!(
        ada.client.all("/v1/sessions")[0]["race_id"],
        ada.entry["race_id"]
    );
    assert_eq!(race.now().int("racers_done"), 2);
}

#[test]
fn no_question_shows_anywhere_in_the_lobby_or_in_a_pause() {
    let server = Server::start();
    let race = sums(&server, json!({}));
    let [racer] = guests(&server, &race);
    let assert_hidden = |words: &str| {
        let own = ["", "/question", "/report", "/answers"].map(|part| racer.at(part));
        let others = ["/v1/me/export".into(), race.at(""), race.at("/updates")];
        for path in own.iter().chain(&others) {
            let text = racer.client.get(path).text;
            assert!(!text.contains(words), "{path}: {text}");
        }
        racer.send("85").refused(409, "between_questions");
    };
    assert_hidden("47 + 38");
    race.command("start");
    assert_eq!(
        racer.types("85")["session"]["question"]["prompt"],
        "What is 6 × 7?"
    );
    for action in ["/hints", "/hint-steps", "/quit"] {
        let reply = racer.client.post(&racer.at(action), json!({}));
        reply.refused(409, "wrong_action");
    }
    race.command("pause");
    assert_hidden("6 × 7");
    race.command("resume");
    assert_eq!(racer.send("42").is(201)["correct"], true);
}

#[test]
fn right_answers_outrank_speed_which_counts_only_with_a_timer() {
    let server = Server::start();
    let race = sums(&server, json!({}));
    let [careful, later, hasty, idle] = guests(&server, &race);
    race.command("start");
    for (racer, answers) in [
        (&hasty, ["85", "41", "4"]),
        (&later, ["85", "42", "5"]),
        (&careful, ["85", "42", "4"]),
    ] {
        answers.iter().for_each(|answer| drop(racer.types(answer)));
    }
    let [careful, later, hasty, idle] = [careful, later, hasty, idle].map(|it| it.nickname());
    let timed = [
        (1, &careful, 3),
        (2, &hasty, 2),
        (3, &later, 2),
        (4, &idle, 0),
    ];
    let untimed = [
        (1, &careful, 3),
        (2, &later, 2),
        (2, &hasty, 2),
        (4, &idle, 0),
    ];
    for (timer, expected) in [(true, timed), (false, untimed)] {
        let now = race.set(json!({ "timer": timer }));
        assert_eq!(standings(&now), expected.map(|(a, b, c)| (a, b.clone(), c)));
        assert_eq!(now.get("seconds_left").is_some(), timer);
    }
}

#[test]
fn racers_see_the_top_five_or_only_the_teams_total() {
    let server = Server::start();
    let race = sums(&server, json!({}));
    let racers: [_; 7] = guests(&server, &race);
    race.command("start");
    racers[..6].iter().for_each(|racer| drop(racer.types("85")));
    let last = &racers[6];
    let seen = last.client.get(&race.path).is(200);
    assert_eq!(standings(&seen), standings(&race.now())[..5]);
    assert_eq!(seen["you"]["nickname"], last.nickname());
    assert_eq!(seen["you"].get("place"), None);
    assert_eq!(racers[0].client.get(&race.path).is(200)["you"]["place"], 1);
    assert_eq!([seen.get("team"), seen.get("removed")], [None; 2]);

    race.set(json!({ "together": true, "show_standings": false }));
    let seen = last.client.get(&race.path).is(200);
    assert_eq!(seen["standings"], json!([]));
    assert_eq!(seen["team"], json!({ "correct": 6, "goal": 15 }));
    assert_eq!(race.set(json!({ "goal": 20 }))["team"]["goal"], 20);
    assert_eq!(race.set(json!({ "goal": 0 }))["team"]["goal"], 15);
    assert_eq!(
        sums(&server, json!({ "goal": 9 })).now()["show_standings"],
        false
    );
}

#[test]
fn the_shared_clock_stops_in_a_pause_can_be_lengthened_and_ends_every_game() {
    let server = Server::start();
    let race = sums(&server, json!({ "seconds_per_question": 100 }));
    let [racer] = guests(&server, &race);
    let left = |race: Value| race["seconds_left"].as_f64().unwrap();
    assert_eq!(left(race.command("start")), 300.0);
    racer.types("85");
    race.pass_time(&server, 100);
    let paused = left(race.command("pause"));
    assert!((100.0..=200.0).contains(&paused), "{paused}");
    race.pass_time(&server, 1000);
    assert_eq!(left(race.now()), paused);
    let lengthened = left(race.set(json!({ "seconds_per_question": 200 })));
    assert_eq!((lengthened - paused).round(), 300.0);
    race.command("resume");
    racer.types("42");

    race.pass_time(&server, 500);
    assert_eq!(racer.send("4").status, 409);
    // Nobody asks after the race or the game.
    let status = || server.db.texts("SELECT status FROM sessions");
    eventually(|| (status() == ["timed_out"]).then_some(()));
    assert_eq!(standings(&race.now()), [(1, racer.nickname(), 2)]);
    let start = race.host.post(&race.at("/start"), json!({}));
    start.refused(409, "not_applicable");
}

#[test]
fn an_answer_that_is_sent_again_counts_once() {
    let server = Server::start();
    let race = sums(&server, json!({ "auto_advance": true }));
    let [mut racer] = guests(&server, &race);
    race.command("start");
    for answer in ["85", "42", "4"] {
        racer.client = racer.client.with_key(answer);
        assert_eq!(racer.send(answer).is(201), racer.send(answer).is(201));
    }
    let end = race.now();
    assert_eq!(
        (end.int("answers"), end.text("status")),
        (3, "finished".into())
    );
}

#[test]
fn hurrying_a_class_along_leaves_it_time_for_one_more_question() {
    let server = Server::start();
    for pace in ["own", "host"] {
        let race = sums(&server, json!({ "pace": pace, "timer": false }));
        race.command("start");
        race.pass_time(&server, 3600);
        race.command("pause");
        for (settings, left) in [
            (json!({ "timer": true }), 45.0),
            (json!({ "seconds_per_question": 10 }), 10.0),
            (json!({ "locked": true }), 10.0),
        ] {
            assert_eq!(race.set(settings)["seconds_left"], left, "{pace}");
        }
    }
}

#[test]
fn an_answers_time_leaves_out_the_lobby_and_pauses_but_not_the_thought_before_them() {
    let server = Server::start();
    for pace in ["own", "host"] {
        let race = sums(&server, json!({ "pace": pace, "timer": false }));
        let [racer] = guests(&server, &race);
        let pass = |seconds: i64| {
            race.pass_time(&server, seconds);
            let session = json!({ "id": racer.entry["session_id"] });
            server
                .db
                .shift_times(&session, chrono::TimeDelta::seconds(-seconds));
        };
        pass(5000);
        race.command("start");
        for (answer, thought) in [("85", 300), ("42", 100)] {
            pass(thought);
            race.command("pause");
            pass(5000);
            race.command("resume");
            let seconds = racer.types(answer)["seconds"].as_f64().unwrap() as i64;
            assert!(
                (thought..thought + 90).contains(&seconds),
                "{pace}: {seconds}"
            );
            if pace == "host" {
                pass(5000);
                race.command("next");
            }
        }
    }
}
