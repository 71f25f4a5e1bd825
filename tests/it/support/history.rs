//! A class with years of work behind it, made by copying one assignment that its pupils really did.

use super::school::Class;
use super::{Client, Database, Server, json};

pub struct Years {
    pub class: Class,
    /// The first got nothing wrong, the next one, and so on, up to nine.
    pub pupils: Vec<Client>,
}

impl Database {
    /// SQL for the id whose bytes are this number.
    pub fn id_from(&self, number: &str) -> String {
        if self.is_mysql() {
            format!("UNHEX(LPAD(HEX({number}), 32, '0'))")
        } else {
            format!("unhex(printf('%032x', {number}))")
        }
    }
}

impl Years {
    pub fn of(server: &Server, pupils: usize, copies: usize) -> Self {
        let teacher = server.staff("teacher", "historian", "Default");
        let class = Class::new(&teacher);
        let assignment = class.assign(json!({ "game": "practice" }));
        let pupil = |seat: usize| {
            let pupil = class.pupil("Pupil");
            let mut game = pupil.attempt(&assignment).is(201);
            for number in 0..10 {
                pupil.answer(&mut game, number >= seat % 10);
            }
            pupil
        };
        let pupils: Vec<Client> = (0..pupils).map(pupil).collect();
        let assignment = assignment.rsplit('/').next().unwrap();
        copy_assignment(&server.db, assignment, copies);
        for (seat, pupil) in pupils.iter().enumerate() {
            copy_attempt(&server.db, class.id(), &pupil.id(), seat);
        }
        server.db.sql("DROP TABLE copies");
        Self { class, pupils }
    }
}

fn bytes(id: &str) -> String {
    format!("X'{}'", id.replace('-', ""))
}

fn copy_assignment(db: &Database, id: &str, copies: usize) {
    let numbers = Vec::from_iter((1..=copies).map(|n| format!("({n})"))).join(",");
    db.sql(&format!(
        "CREATE TABLE copies (n BIGINT PRIMARY KEY);
         INSERT INTO copies VALUES {numbers};
         INSERT INTO assignments (id, class_id, title, game, options, max_attempts, grading,
                 is_started, created_at)
             SELECT {}, class_id, title, game, options, max_attempts, grading, 1, created_at
             FROM assignments, copies WHERE id = {}",
        db.id_from("n"),
        bytes(id)
    ));
}

fn copy_attempt(db: &Database, class_id: &str, user_id: &str, seat: usize) {
    let (class, user) = (bytes(class_id), bytes(user_id));
    let assignment = db.id_from("n");
    let game = db.id_from(&format!("n * 1000 + {seat}"));
    db.sql(&format!(
        "BEGIN;
         INSERT INTO sessions (id, user_id, game, teaches, status, version, score, ranked,
                 assignment_id, created_at, finished_at, state)
             SELECT {game}, user_id, game, teaches, status, version, score, ranked,
                 {assignment}, created_at, finished_at, state
             FROM sessions, copies WHERE user_id = {user};
         INSERT INTO attempts
             SELECT {assignment}, user_id, number, {game}, grade, started_at, settled_at
             FROM attempts, copies WHERE user_id = {user};
         INSERT INTO class_sessions SELECT {game}, {class}, {user} FROM copies;
         INSERT INTO mistakes SELECT {class}, 'off_by_one', {game}, 1, {user} FROM copies;
         INSERT INTO mistakes SELECT {class}, 'off_by_one', {game}, 2, {user} FROM copies;
         COMMIT"
    ));
}
