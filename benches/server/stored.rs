//! Play, leaderboards and statistics with 100,000 finished sessions stored, then a million.

use crate::load::{Load, Trial, compare, time_reads};
use crate::players::Work;
use crate::support::{Database, Fields, Server};

/// Adds copies of one finished quiz, each with a log row.
///
/// Each player has five of them, and a place on the leaderboard.
fn fill(db: &Database, sessions: u32) {
    let session = db.id_from("n");
    let user = db.id_from("n - n % 5");
    for start in (0..sessions).step_by(100_000) {
        let numbers = format!(
            "(SELECT {start} + a.d * 10000 + b.d * 1000 + c.d * 100 + e.d * 10 + f.d n
              FROM digits a, digits b, digits c, digits e, digits f) numbers"
        );
        let players = format!("FROM {numbers} WHERE n % 5 = 0 ORDER BY n");
        db.sql(&format!(
            "INSERT INTO users (id, kind, role, realm_id, name, nickname, created_at, seen_at)
                 SELECT {user}, 'registered', 'player', {user}, 'Player', 'Brave Otter', n, n
                 {players};
             INSERT INTO totals
                 SELECT {user}, {user}, 'quiz', 5, 5, 400, 0, 9000, 100, 900 {players};
             INSERT INTO bests SELECT {user}, 'quiz', -(n % 105), n, NULL {players};
             INSERT INTO sessions (id, user_id, game, teaches, status, version, score, ranked,
                     assignment_id, created_at, finished_at, wake_at, state)
                 SELECT {session}, {user}, 'quiz', 1, 'won', 10, 100, 1, NULL, n, n, NULL,
                     (SELECT state FROM sample)
                 FROM {numbers} ORDER BY n;
             INSERT INTO turns
                 SELECT {session}, 1, 'answer', n, (SELECT body FROM sample)
                 FROM {numbers} ORDER BY n;"
        ));
    }
    db.sql(
        "DELETE FROM best_counts WHERE board = 'quiz';
         INSERT INTO best_counts
             SELECT board, negated_score, 0, COUNT(*), NULL
             FROM bests WHERE board = 'quiz' GROUP BY board, negated_score",
    );
}

struct Stocked {
    server: Server,
    /// Signs in a player who is on the leaderboard.
    token: String,
}

fn with_history(sessions: u32) -> Stocked {
    let mut server = Server::start();
    let player = server.guest();
    player.finish(player.quiz(), 3);
    server.kill();
    server.db.sql(
        "CREATE TABLE sample AS SELECT s.state, t.body FROM sessions s, turns t LIMIT 1;
         CREATE TABLE digits (d BIGINT);
         INSERT INTO digits VALUES (0), (1), (2), (3), (4), (5), (6), (7), (8), (9)",
    );
    fill(&server.db, sessions);
    Stocked {
        server: server.replica(),
        token: player.tokens.text("access_token"),
    }
}

pub fn run() {
    let small = with_history(100_000);
    let large = with_history(1_000_000);
    compare(&[
        Trial {
            name: "mix with 100,000 stored",
            url: &small.server.url,
            load: Load::Guests(Work::Mix),
        },
        Trial {
            name: "mix with a million",
            url: &large.server.url,
            load: Load::Guests(Work::Mix),
        },
    ]);
    let reads = [
        "/v1/leaderboards/quiz",
        "/v1/leaderboards/quiz?view=around_me",
        "/v1/me/stats",
        "/v1/sessions",
    ];
    time_reads(&large.server.url, &large.token, reads.map(Into::into));
}
