//! What each guest does under load.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Deserialize;

use crate::load::Connection;
use crate::support::{Value, an_answer, json};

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
    ) -> Connection {
        let mut battle = None;
        let mut drill = None;
        let mut puzzle = None;
        connection.times.clear();
        for turn in (0..).take_while(|_| go_on()) {
            match (self, turn % 3) {
                (Work::Nothing, _) => drop(connection.send("GET", "/healthz", "").await),
                (Work::Rolls, _) | (Work::Mix, 0) => {
                    let options = || json!({ "game": "battle" });
                    play(&mut connection, &mut battle, options, roll).await
                }
                (Work::Mix, 1) => {
                    let options =
                        || json!({ "game": "drill", "initials": "abc", "level": 1 + turn % 5 });
                    play(&mut connection, &mut drill, options, answer).await
                }
                (Work::Mix, _) => {
                    let options = || json!({ "game": "puzzle" });
                    play(&mut connection, &mut puzzle, options, guess).await
                }
            }
            if !pause.is_zero() {
                tokio::time::sleep(pause).await;
            }
        }
        connection
    }
}

/// As little of a session as playing it takes, since the load shares its cores with the server.
#[derive(Deserialize)]
pub struct Game {
    pub id: String,
    status: String,
    version: u32,
    question: Option<Value>,
    character: Option<Character>,
    cells: Option<Vec<Vec<Cell>>>,
}

#[derive(Deserialize)]
struct Character {
    resistances: BTreeMap<String, i64>,
}

#[derive(Deserialize)]
struct Cell {
    status: String,
    #[serde(default)]
    tries: u32,
}

#[derive(Deserialize)]
struct Played {
    session: Game,
}

pub struct Turn {
    resource: &'static str,
    body: Value,
}

impl Game {
    pub fn is_active(&self) -> bool {
        self.status == "active"
    }

    pub async fn after(&self, connection: &mut Connection, choose: fn(&Game) -> Turn) -> Game {
        let Turn { resource, mut body } = choose(self);
        body["version"] = self.version.into();
        let path = format!("/v1/sessions/{}/{resource}", self.id);
        connection.post::<Played>(&path, body).await.session
    }
}

async fn play(
    connection: &mut Connection,
    game: &mut Option<Game>,
    options: impl Fn() -> Value,
    choose: fn(&Game) -> Turn,
) {
    *game = Some(match game.take().filter(Game::is_active) {
        Some(game) => game.after(connection, choose).await,
        None => connection.post("/v1/sessions", options()).await,
    });
}

/// 2d4 seldom gets past the resistance, so nearly every request is a roll rather than a new battle.
fn roll(battle: &Game) -> Turn {
    let resistances = &battle.character.as_ref().unwrap().resistances;
    let toughest = resistances.keys().max_by_key(|kind| resistances[*kind]);
    Turn {
        resource: "rolls",
        body: json!({ "dice": "2d4", "attack_type": toughest }),
    }
}

pub fn answer(game: &Game) -> Turn {
    let answer = an_answer(game.question.as_ref().unwrap(), rand::random_bool(0.75));
    Turn {
        resource: "answers",
        body: json!({ "answer": answer }),
    }
}

fn guess(puzzle: &Game) -> Turn {
    let mut cells = puzzle.cells.iter().flatten().flatten().enumerate();
    let (at, cell) = cells
        .find(|(_, cell)| cell.status == "empty" || cell.status == "wrong")
        .unwrap();
    Turn {
        resource: "moves",
        body: json!({ "row": at / 5, "col": at % 5, "digit": cell.tries }),
    }
}
