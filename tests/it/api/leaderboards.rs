use crate::support::{Client, Fields, Server, Value, json};

#[derive(Clone, Copy, Debug, PartialEq)]
struct Entry {
    rank: i64,
    score: i64,
    is_me: bool,
}

fn mine(rank: i64, score: i64) -> Entry {
    Entry {
        rank,
        score,
        is_me: true,
    }
}

fn theirs(rank: i64, score: i64) -> Entry {
    Entry {
        rank,
        score,
        is_me: false,
    }
}

fn standings(player: &Client, query: &str) -> Vec<Entry> {
    let board = player.get(&format!("/v1/leaderboards/{query}")).is(200);
    let read = |entry: &Value| Entry {
        rank: entry.int("rank"),
        score: entry.int("score"),
        is_me: entry["is_me"] == true,
    };
    board.list("items").iter().map(read).collect()
}

#[test]
fn each_player_appears_once_by_nickname_and_ties_keep_their_order() {
    let server = Server::start();
    let players: Vec<Client> = (0..5).map(|_| server.guest()).collect();
    for (at, wrong) in [(0, 1), (1, 0), (2, 1), (3, 2), (4, 10), (1, 5), (3, 1)] {
        players[at].finish(players[at].drill(1), wrong);
    }
    let top = [
        theirs(1, 145),
        theirs(2, 121),
        mine(2, 121),
        theirs(2, 121),
        theirs(5, -50),
    ];
    for period in ["today", "week", "all_time"] {
        assert_eq!(
            standings(&players[2], &format!("drill?level=1&period={period}")),
            top
        );
    }
    assert_eq!(
        standings(&players[2], "drill?view=around_me&limit=3"),
        top[1..4]
    );
    assert_eq!(
        standings(&players[4], "drill?view=around_me&limit=2"),
        [theirs(2, 121), mine(5, -50)]
    );
    assert_eq!(standings(&players[2], "drill?level=2"), []);

    players[1].delete("/v1/me").is(204);
    let board = players[4].get("/v1/leaderboards/drill?limit=1").is(200);
    assert_eq!(board.int("players"), 4);
    assert_eq!(board["me"].int("rank"), 4);
    assert_eq!(
        board["items"][0]["nickname"],
        players[0].tokens["user"]["nickname"]
    );
}

#[test]
fn only_ranked_games_count_and_no_typed_name_is_shown() {
    let server = Server::start();
    let child = server.register("typed.username");
    let quiz = |seed: Value| {
        let options = json!({ "game": "quiz", "name": "Typed Name", "age": 9, "seed": seed });
        child.finish(child.start(options), 0)
    };
    quiz(json!("known"));
    child.solve(&child.start(json!({ "game": "puzzle", "time_limit_seconds": 3600 })));
    assert_eq!(
        [standings(&child, "quiz"), standings(&child, "puzzle")],
        [[], []]
    );
    quiz(Value::Null);
    child.solve(&child.start(json!({ "game": "puzzle", "difficulty": "hard" })));
    assert_eq!(standings(&child, "quiz"), vec![mine(1, 100)]);
    assert_eq!(standings(&child, "puzzle?difficulty=hard").len(), 1);
    assert!(
        !child
            .get("/v1/leaderboards/quiz")
            .text
            .to_lowercase()
            .contains("typed")
    );
    child
        .get("/v1/leaderboards/battle")
        .refused(404, "not_found");
    child
        .get("/v1/leaderboards/drill?level=6")
        .refused(422, "invalid_field");
}

#[test]
fn a_score_counts_in_the_day_and_week_in_which_its_game_ended() {
    let server = Server::start();
    let child = server.guest();
    let mut puzzle = child.start(json!({ "game": "puzzle" }));
    child
        .put(&puzzle, 0, crate::support::oracle::solutions(&puzzle)[0][0])
        .is(201);
    puzzle["created_at"] = json!("2020-01-01T00:00:00Z");
    server.db.run_clock_out(&puzzle);
    assert_eq!(child.get(&puzzle.at("")).is(200)["status"], "timed_out");
    let sizes = ["today", "week", "all_time"]
        .map(|period| standings(&child, &format!("puzzle?period={period}")).len());
    assert_eq!(sizes, [0, 0, 1]);
}
