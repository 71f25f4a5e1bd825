use crate::support::{Fields, Server, Value, at_once, json, wrong_answer};

#[test]
fn a_retry_gets_the_first_reply_even_after_the_game_has_ended() {
    let server = Server::start();
    let player = server.guest();
    let battle = player.with_key("start").start(json!({ "game": "battle" }));
    assert_eq!(
        player.with_key("start").start(json!({ "game": "battle" })),
        battle
    );
    let first = player.with_key("blow").attack(&battle, "1000d20");
    let refreshed = player.with_tokens(
        player
            .post(
                "/v1/auth/refresh",
                json!({ "refresh_token": player.tokens["refresh_token"] }),
            )
            .is(200),
    );
    let again = refreshed.with_key("blow").send(
        "POST",
        &battle.at("/rolls"),
        "application/json",
        r#"{ "dice": "1000d20", "attack_type": "fire" }"#,
    );
    assert_eq!(again.status, 201);
    assert_eq!(again.text, first.text);
    assert_eq!(again.header("idempotent-replayed"), "true");
    player
        .with_key("blow")
        .attack(&battle, "1d4")
        .refused(422, "idempotency_key_reused");
    player
        .with_key("BLOW")
        .attack(&battle, "1000d20")
        .refused(409, "game_over");
    assert_ne!(
        server
            .guest()
            .with_key("start")
            .start(json!({ "game": "battle" }))["id"],
        battle["id"],
        "keys are each user's own"
    );

    let drill = player.drill(1);
    let repeats = |path: &str, body: Value, status| {
        let send = || player.with_key(path).post(path, body.clone()).is(status);
        assert_eq!(send(), send());
    };
    repeats("/v1/rolls", json!({ "notation": "50d100" }), 201);
    repeats(&drill.at("/hints"), json!({}), 201);
    repeats(&drill.at("/quit"), json!({}), 200);
}

#[test]
fn double_clicks_and_two_tabs_cost_one_chance_across_replicas() {
    let servers = {
        let first = Server::start();
        [first.replica(), first]
    };
    let child = servers[0].guest();
    let quiz = child.quiz();
    let answer = wrong_answer(&quiz["question"]);
    let clicks = at_once(12, |at| {
        child
            .via(&servers[at % 2])
            .with_key("click")
            .post(&quiz.at("/answers"), json!({ "answer": answer }))
    });
    assert!(
        clicks
            .iter()
            .all(|reply| reply.status == 201 && reply.text == clicks[0].text)
    );
    let tabs = at_once(12, |at| {
        child.via(&servers[at % 2]).post(
            &quiz.at("/answers"),
            json!({ "answer": answer, "version": 1 }),
        )
    });
    assert_eq!(
        tabs.iter()
            .filter(|reply| reply.json["code"] == "version_mismatch")
            .count(),
        11
    );
    let after = child.get(&quiz.at("")).is(200);
    assert_eq!(after.int("chances_left"), 2);
    assert_eq!(after.int("version"), 2);
}

#[test]
fn simultaneous_moves_without_a_version_all_count_once() {
    let servers = {
        let first = Server::start();
        [first.replica(), first]
    };
    let player = servers[0].guest();
    let puzzle = player.start(json!({ "game": "puzzle" }));
    let solution = crate::support::oracle::solutions(&puzzle).remove(0);
    let moves = at_once(25, |cell| {
        player
            .via(&servers[cell % 2])
            .put(&puzzle, cell, solution[cell])
    });
    let points: i64 = moves
        .iter()
        .filter(|reply| reply.status == 201)
        .map(|reply| reply.json.int("points"))
        .sum();
    let won = player.get(&puzzle.at("")).is(200);
    assert_eq!(won.int("version"), 24);
    assert_eq!(won.int("score"), points);
    assert_eq!(points, 680 + won.int("seconds_left"));
    assert_eq!(
        player.get("/v1/me/stats").is(200)["puzzle"]["total_points"],
        points
    );
}

#[test]
fn starts_at_the_same_instant_stop_exactly_at_the_limit() {
    let first = Server::start();
    let servers = [first.replica(), first];
    let greedy = servers[0].guest();
    let other = servers[0].guest();
    (0..90).for_each(|_| drop(greedy.start(json!({ "game": "battle" }))));
    let replies = at_once(40, |at| {
        [&greedy, &other][at / 30]
            .via(&servers[at % 2])
            .post("/v1/sessions", json!({ "game": "battle" }))
    });
    let refused = replies.into_iter().filter(|reply| reply.status != 201);
    assert_eq!(
        refused
            .map(|reply| reply.refused(409, "too_many_open_sessions"))
            .collect::<Vec<_>>()
            .len(),
        20
    );
    assert_eq!(
        [greedy, other].map(|player| player.all("/v1/sessions").len()),
        [100, 10]
    );
}
