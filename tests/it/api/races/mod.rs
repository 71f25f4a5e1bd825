mod host_pace;
mod joining;
mod own_pace;
mod replicas;
mod results;
mod streams;

use crate::support::race::{Race, Racer};
use crate::support::{Fields, Server, Value, json};

const SUMS: &str = "47 + 38\n6 × 7\nShare 12 pens among 3 children. How many each? | 12 ÷ 3";

/// An open race on `SUMS`, with these settings too.
fn sums(server: &Server, mut form: Value) -> Race {
    form["options"] = json!({ "text": SUMS });
    let name = format!("host-{}", rand::random::<u32>());
    Race::open(&server.staff("teacher", &name, "Default"), form)
}

fn guests<const N: usize>(server: &Server, race: &Race) -> [Racer; N] {
    [(); N].map(|()| race.join(&server.guest()))
}

/// Each racer's place, nickname and right answers.
fn standings(race: &Value) -> Vec<(i64, String, i64)> {
    let line = |one: &Value| (one.int("place"), one.text("nickname"), one.int("correct"));
    race.list("standings").iter().map(line).collect()
}

impl Race {
    /// As if its clock had run on for this long.
    fn pass_time(&self, server: &Server, seconds: i64) {
        let id = self.path.rsplit('/').next().unwrap().replace('-', "");
        let whose = format!("WHERE id = X'{id}'");
        let stored = server
            .db
            .texts(&format!("SELECT course FROM races {whose}"));
        let shift = |piece: &str| match piece.parse::<chrono::DateTime<chrono::Utc>>() {
            Ok(time) => (time - chrono::TimeDelta::seconds(seconds)).to_rfc3339(),
            Err(_) => piece.into(),
        };
        let course = Vec::from_iter(stored[0].split('"').map(shift)).join("\"");
        server.db.sql(&format!(
            "UPDATE races SET course = '{course}', wake_at = wake_at - {seconds}000 {whose}"
        ));
    }
}
