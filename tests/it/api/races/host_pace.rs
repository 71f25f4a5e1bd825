//! Races that go one question at a time.

use super::{guests, standings, sums};
use crate::support::{Fields, Server, Value, at_once, json};

fn stage(race: &Value) -> (String, Option<i64>) {
    (race.text("status"), race["question_number"].as_i64())
}

#[test]
fn a_closed_question_shows_its_answers_by_mistake_with_the_working() {
    let server = Server::start();
    let race = sums(&server, json!({ "pace": "host" }));
    let racers: [_; 6] = guests(&server, &race);
    let open = race.command("start");
    assert_eq!(open["question"]["prompt"], "What is 47 + 38?");
    for (racer, answer) in racers.iter().zip(["85", "75", "75", "9", "1234"]) {
        assert_eq!(racer.types(answer)["session"].get("question"), None);
    }
    racers[0].send("42").refused(409, "between_questions");
    let waiting = race.now();
    assert_eq!(
        (waiting.int("racers_done"), waiting.get("review")),
        (5, None)
    );

    let review = race.command("close")["review"].take();
    let line = |it: &Value| {
        format!(
            "{} × {} {}",
            it["count"],
            it.text("answer"),
            it.text("code")
        )
    };
    assert_eq!(
        Vec::from_iter(review.list("mistakes").iter().map(line)),
        ["2 × 75 lost_carry", "1 × 9 wrong_operation"]
    );
    assert_eq!(
        ["correct", "other_wrong", "unanswered"].map(|name| review.int(name)),
        [1, 1, 1]
    );
    assert_eq!(review["right_answer_text"], "85");
    let worked = json!({ "expression": "47 + 38" });
    let worked = race.host.post("/v1/explanations", worked);
    assert_eq!(review["steps"], worked.json["steps"]);
    assert!(
        racers
            .iter()
            .all(|it| !review.to_string().contains(&it.nickname()))
    );

    let silent = &racers[5];
    silent.send("85").refused(409, "between_questions");
    let seen = silent.client.asking_for("es").get(&race.path).is(200);
    assert_eq!(seen["review"]["prompt"], "¿Cuánto es 47 + 38?");
    assert_ne!(
        seen["review"]["mistakes"][0]["text"],
        review["mistakes"][0]["text"]
    );
}

#[test]
fn a_slow_answer_is_never_marked_against_the_next_question() {
    let server = Server::start();
    let race = sums(&server, json!({ "pace": "host" }));
    let [slow] = guests(&server, &race);
    race.command("start");
    let first = slow.session()["question"]["id"].take();
    race.command("close");
    slow.session();
    race.command("next");
    for _ in 0..2 {
        slow.send("85").refused(409, "stale_question");
    }
    let second = slow.session()["question"].take();
    let late = json!({ "answer": "85", "question_id": first });
    slow.client
        .post(&slow.at("/answers"), late)
        .refused(409, "stale_question");
    assert_eq!(second.int("number"), 2);
    assert_eq!(slow.send("42").is(201)["question_id"], second["id"]);
}

#[test]
fn one_who_drops_or_joins_late_goes_to_the_classs_question() {
    let server = Server::start();
    let race = sums(&server, json!({ "pace": "host" }));
    let [dropped, gone] = guests(&server, &race);
    race.command("start");
    dropped.types("85");
    race.command("next");
    let worded = race.command("next")["question"].take();
    assert_eq!(worded.get("expression"), None);
    let [late] = guests(&server, &race);
    for racer in [&dropped, &late] {
        assert_eq!(racer.session()["question"]["prompt"], worded["prompt"]);
        assert_eq!(racer.send("4").is(201)["session"]["status"], "completed");
    }
    let end = race.command("next");
    assert_eq!(end["status"], "finished");
    let expected = [(1, &dropped, 2), (2, &late, 1), (3, &gone, 0)];
    assert_eq!(
        standings(&end),
        expected.map(|(a, b, c)| (a, b.nickname(), c))
    );
    for (racer, answered) in [(&dropped, 2), (&gone, 0)] {
        let report = racer.client.get(&racer.at("/report")).is(200);
        assert_eq!(report["status"], "completed");
        assert_eq!(report.int("questions_completed"), answered);
    }
    let mastery = gone.client.get("/v1/me/mastery").is(200);
    assert!(
        mastery
            .list("skills")
            .iter()
            .all(|skill| skill["tries"] == 0)
    );
}

#[test]
fn two_hosts_who_press_next_together_skip_nothing() {
    let server = Server::start();
    let replica = server.replica();
    let race = sums(&server, json!({ "pace": "host" }));
    let early = race.host.post(&race.at("/next"), json!({}));
    early.refused(409, "not_applicable");
    race.command("start");
    let press = |at: usize| {
        let host = race.host.via([&server, &replica][at % 2]);
        host.post(&race.at("/next"), json!({ "question_number": 1 }))
    };
    for reply in at_once(6, press) {
        assert_eq!(stage(&reply.is(200)), ("running".into(), Some(2)));
    }
    assert_eq!(stage(&race.command("start")), ("running".into(), Some(2)));
}

#[test]
fn the_timer_closes_a_question_and_only_auto_advance_opens_the_next() {
    let server = Server::start();
    let race = sums(&server, json!({ "pace": "host", "review_seconds": 300 }));
    let [racer] = guests(&server, &race);
    race.command("start");
    race.pass_time(&server, 45);
    assert_eq!(stage(&race.now()), ("reviewing".into(), Some(1)));
    race.pass_time(&server, 3600);
    assert_eq!(stage(&race.now()), ("reviewing".into(), Some(1)));

    // However long it has been, the next question has all its time.
    let next = race.set(json!({ "auto_advance": true }));
    assert_eq!(stage(&next), ("running".into(), Some(2)));
    assert_eq!(next["seconds_left"], 45.0);
    let mut projector = race.stream(&race.host, None);
    racer.types("42");
    projector.until(|race| race["review"]["correct"] == 1);
    race.set(json!({ "review_seconds": 1 }));
    projector.until(|race| race["question_number"] == 3);
    racer.types("4");
    assert_eq!(projector.last().unwrap()["type"], "race.finished");
}

#[test]
fn a_review_holds_every_answer_that_was_accepted_as_it_closed() {
    let server = Server::start();
    let replica = server.replica();
    let race = sums(&server, json!({ "pace": "host" }));
    let mut racers: [_; 16] = guests(&server, &race);
    for racer in &mut racers[..8] {
        racer.client = racer.client.via(&replica);
    }
    race.command("start");
    let mut replies = at_once(17, |at| match at {
        8 => race.host.post(&race.at("/close"), json!({})),
        _ => racers[at - usize::from(at > 8)].send("85"),
    });
    let review = replies.remove(8).is(200)["review"].take();
    assert!(
        replies
            .iter()
            .all(|reply| matches!(reply.status, 201 | 409))
    );
    let accepted = replies.iter().filter(|reply| reply.status == 201).count();
    assert_eq!(review["correct"], accepted);
    assert_eq!(race.now()["review"], review);
}

#[test]
fn answers_to_several_races_at_once_each_get_their_own_number_and_count() {
    let server = Server::start();
    let races = [(); 3].map(|()| sums(&server, json!({ "pace": "host" })));
    let racers = races.each_ref().map(|race| guests::<8>(&server, race));
    let started = races
        .each_ref()
        .map(|it| it.command("start").int("last_event"));
    let is_right = |race: usize, seat: usize| seat <= race * 2;
    racers.iter().flatten().for_each(|it| drop(it.session()));
    let replies = at_once(24, |at| {
        let (race, seat) = (at % 3, at / 3);
        racers[race][seat].send(if is_right(race, seat) { "85" } else { "75" })
    });
    replies.into_iter().for_each(|reply| drop(reply.is(201)));

    for (at, race) in races.iter().enumerate() {
        let path = race.at(&format!("/updates?after={}", started[at]));
        let updates = race.host.get(&path).is(200);
        let told = |event: &Value| (event.int("number") - started[at], event.text("type"));
        assert_eq!(
            Vec::from_iter(updates.list("items").iter().map(told)),
            Vec::from_iter((1..=8).map(|number| (number, "racer.answered".into())))
        );
        for (seat, racer) in racers[at].iter().enumerate() {
            let you = racer.client.get(&race.path).is(200)["you"].take();
            assert_eq!(
                [you.int("answered"), you.int("correct")],
                [1, is_right(at, seat).into()]
            );
        }
    }
}
