//! What each connection does under load.

use std::time::Duration;

use crate::load::Connection;
use crate::support::{Fields, Value, an_answer, json};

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
        let mut battle = Value::Null;
        let mut drill = Value::Null;
        let mut puzzle = Value::Null;
        connection.times.clear();
        for turn in (0..).take_while(|_| go_on()) {
            match (self, turn % 3) {
                (Work::Nothing, _) => drop(connection.send("GET", "/healthz", "").await),
                (Work::Rolls, _) | (Work::Mix, 0) => {
                    let options = json!({ "game": "battle" });
                    play(&mut connection, &mut battle, options, roll).await
                }
                (Work::Mix, 1) => {
                    let options =
                        json!({ "game": "drill", "initials": "abc", "level": 1 + turn % 5 });
                    play(&mut connection, &mut drill, options, answer).await
                }
                (Work::Mix, _) => {
                    let options = json!({ "game": "puzzle" });
                    play(&mut connection, &mut puzzle, options, guess).await
                }
            }
            if !pause.is_zero() {
                tokio::time::sleep(pause).await;
            }
        }
        connection.times
    }
}

pub struct Turn {
    resource: &'static str,
    body: Value,
}

pub async fn play(
    connection: &mut Connection,
    session: &mut Value,
    options: Value,
    choose: fn(&Value) -> Turn,
) {
    *session = if session["status"] == "active" {
        let Turn { resource, mut body } = choose(session);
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
    Turn {
        resource: "/rolls",
        body: json!({ "dice": "2d4", "attack_type": toughest }),
    }
}

pub fn answer(session: &Value) -> Turn {
    let answer = an_answer(&session["question"], rand::random_bool(0.75));
    Turn {
        resource: "/answers",
        body: json!({ "answer": answer }),
    }
}

fn guess(puzzle: &Value) -> Turn {
    let mut cells = (0..25).map(|at| (at, &puzzle["cells"][at / 5][at % 5]));
    let (at, cell) = cells
        .find(|(_, cell)| cell["status"] == "empty" || cell["status"] == "wrong")
        .unwrap();
    Turn {
        resource: "/moves",
        body: json!({ "row": at / 5, "col": at % 5, "digit": cell["tries"] }),
    }
}
