//! Plays games through the API, knowing only what a player is shown.

use num_rational::Ratio;

use super::{Client, Reply, Value, json, oracle};

pub trait Fields {
    fn text(&self, name: &str) -> String;
    fn int(&self, name: &str) -> i64;
    fn list(&self, name: &str) -> &[Value];
    /// The path of a session's resource.
    fn at(&self, resource: &str) -> String;
}

impl Fields for Value {
    #[track_caller]
    fn text(&self, name: &str) -> String {
        self[name]
            .as_str()
            .unwrap_or_else(|| panic!("no text {name} in {self}"))
            .into()
    }

    #[track_caller]
    fn int(&self, name: &str) -> i64 {
        self[name]
            .as_i64()
            .unwrap_or_else(|| panic!("no integer {name} in {self}"))
    }

    #[track_caller]
    fn list(&self, name: &str) -> &[Value] {
        self[name]
            .as_array()
            .unwrap_or_else(|| panic!("no list {name} in {self}"))
    }

    fn at(&self, resource: &str) -> String {
        format!("/v1/sessions/{}{resource}", self.text("id"))
    }
}

/// The value in the form that the question asks for.
pub fn written(value: Ratio<i128>, question: &Value) -> String {
    match question["answer_format"].as_str() {
        Some("decimal") => oracle::as_decimal(value).unwrap(),
        Some("percent") => format!("{}%", oracle::as_decimal(value * 100).unwrap()),
        Some("mixed_number") => format!("{} {}", value.trunc(), value.fract()),
        _ => value.to_string(),
    }
}

pub fn right_answer(question: &Value) -> String {
    let expression = question.text("expression");
    let value = oracle::solve(&expression);
    let terms = oracle::numbers_in(&expression);
    match question.get("options") {
        Some(_) => question
            .list("options")
            .iter()
            .find(|option| value == i128::from(option.int("value")).into())
            .unwrap()
            .text("letter"),
        None if question["answer_format"] == "remainder" => {
            format!("{} R {}", terms[0] / terms[1], terms[0] % terms[1])
        }
        None => written(value, question),
    }
}

pub fn wrong_answer(question: &Value) -> String {
    let expression = question.text("expression");
    match (right_answer(question).as_str(), expression.split_once('(')) {
        ("A", _) => "B".into(),
        ("B", _) => "A".into(),
        (_, Some(("max", choices))) => written(oracle::solve(&format!("min({choices}")), question),
        (_, Some(("min", choices))) => written(oracle::solve(&format!("max({choices}")), question),
        _ if question["answer_format"] == "percent" => "1234".into(),
        _ => (oracle::solve(&expression).floor() + 1).to_string(),
    }
}

pub fn an_answer(question: &Value, rightly: bool) -> String {
    if rightly {
        right_answer(question)
    } else {
        wrong_answer(question)
    }
}

impl Client {
    pub fn start(&self, options: Value) -> Value {
        self.post("/v1/sessions", options).is(201)
    }

    pub fn quiz(&self) -> Value {
        self.start(json!({ "game": "quiz", "name": "Pupil", "age": 9 }))
    }

    pub fn drill(&self, level: i64) -> Value {
        self.start(json!({ "game": "drill", "initials": "abc", "level": level }))
    }

    /// Answers rightly or wrongly, and updates `session`.
    pub fn answer(&self, session: &mut Value, rightly: bool) -> Value {
        let answer = an_answer(&session["question"], rightly);
        let result = self
            .post(&session.at("/answers"), json!({ "answer": answer }))
            .is(201);
        assert_eq!(result["correct"], rightly, "{result}");
        *session = result["session"].clone();
        result
    }

    pub fn answer_many(&self, session: &mut Value, count: usize, rightly: bool) {
        for _ in 0..count {
            self.answer(session, rightly);
        }
    }

    /// Gets the first `wrong` answers wrong and the rest right.
    pub fn finish(&self, mut session: Value, wrong: usize) -> Value {
        for turn in 0.. {
            if session["status"] != "active" {
                break;
            }
            self.answer(&mut session, turn >= wrong);
        }
        session
    }

    pub fn put(&self, puzzle: &Value, cell: usize, digit: i64) -> Reply {
        self.post(
            &puzzle.at("/moves"),
            json!({ "row": cell / 5, "col": cell % 5, "digit": digit }),
        )
    }

    /// Fills in every cell that isn't right yet, and returns the last move.
    pub fn solve(&self, puzzle: &Value) -> Value {
        let solution = oracle::solutions(puzzle).remove(0);
        let now = self.get(&puzzle.at("")).is(200);
        let open = (0..25).filter(|cell| {
            matches!(
                now["cells"][cell / 5][cell % 5]["status"].as_str(),
                Some("empty" | "wrong")
            )
        });
        open.fold(Value::Null, |_, cell| {
            self.put(puzzle, cell, solution[cell]).is(201)
        })
    }

    pub fn attack(&self, battle: &Value, dice: &str) -> Reply {
        self.post(
            &battle.at("/rolls"),
            json!({ "dice": dice, "attack_type": "fire" }),
        )
    }
}
