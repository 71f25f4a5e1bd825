//! What each connection does under load.

use std::time::Duration;

use crate::load::Connection;
use crate::support::{Fields, Value, json, right_answer, wrong_answer};

#[derive(Clone, Copy)]
pub enum Work {
    Nothing,
    Rolls,
    /// A drill answer, a puzzle move and a battle roll in turn. A game that ends is replaced.
    Mix,
}

impl Work {
    pub async fn run(
        self,
        mut connection: Connection,
        pause: Duration,
        go_on: impl Fn() -> bool,
    ) -> Vec<Duration> {
        let (mut battle, mut drill, mut puzzle) = (Value::Null, Value::Null, Value::Null);
        connection.times.clear();
        for turn in (0..).take_while(|_| go_on()) {
            match (self, turn % 3) {
                (Work::Nothing, _) => drop(connection.send("GET", "/healthz", "").await),
                (Work::Rolls, _) | (Work::Mix, 0) => {
                    play(
                        &mut connection,
                        &mut battle,
                        json!({ "game": "battle" }),
                        roll,
                    )
                    .await
                }
                (Work::Mix, 1) => {
                    play(
                        &mut connection,
                        &mut drill,
                        json!({ "game": "drill", "initials": "abc", "level": 1 + turn % 5 }),
                        answer,
                    )
                    .await
                }
                (Work::Mix, _) => {
                    play(
                        &mut connection,
                        &mut puzzle,
                        json!({ "game": "puzzle" }),
                        guess,
                    )
                    .await
                }
            }
            if !pause.is_zero() {
                tokio::time::sleep(pause).await;
            }
        }
        connection.times
    }
}

type Turn = (&'static str, Value);

pub async fn play(
    connection: &mut Connection,
    session: &mut Value,
    options: Value,
    choose: fn(&Value) -> Turn,
) {
    *session = if session["status"] == "active" {
        let (resource, mut body) = choose(session);
        body["version"] = session["version"].clone();
        connection.post(&session.at(resource), body).await["session"].take()
    } else {
        connection.post("/v1/sessions", options).await
    };
}

/// 2d4 seldom gets past the resistance, so nearly every request is a roll rather than a new battle.
fn roll(battle: &Value) -> Turn {
    let toughest = ["physical", "fire", "magic"]
        .into_iter()
        .max_by_key(|kind| battle["character"]["resistances"].int(kind));
    ("/rolls", json!({ "dice": "2d4", "attack_type": toughest }))
}

pub fn answer(session: &Value) -> Turn {
    (
        "/answers",
        json!({ "answer": if rand::random_bool(0.75) { right_answer } else { wrong_answer }(&session["question"]) }),
    )
}

fn guess(puzzle: &Value) -> Turn {
    let mut cells = (0..25).map(|at| (at, &puzzle["cells"][at / 5][at % 5]));
    let (at, cell) = cells
        .find(|(_, cell)| cell["status"] == "empty" || cell["status"] == "wrong")
        .unwrap();
    (
        "/moves",
        json!({ "row": at / 5, "col": at % 5, "digit": cell["tries"] }),
    )
}
