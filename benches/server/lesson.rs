//! The real load: pupils in classes answering assigned practice, a quarter of them wrongly.

use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

use futures_util::future::join_all;

use crate::load::{Connection, Timings, block_on, peak_memory};
use crate::players::{Game, answer};
use crate::support::school::Class;
use crate::support::{Client, Fields, Server, Value, json};

pub const CLASS_SIZE: usize = 32;
/// A pupil tries each assignment this often. Reading a start's earlier tries is part of its cost.
const TRIES: usize = 3;

const THINKING: Duration = Duration::from_secs(5);

pub struct Pupil {
    pub token: String,
    assignments: Vec<String>,
    started: Cell<usize>,
    game: RefCell<Option<Game>>,
}

/// New pupils, each as the form that signs them in.
pub fn enrol(class: &Class, pupils: usize) -> Vec<Value> {
    let list = format!("Name\n{}", "Pupil Example\n".repeat(pupils));
    let form = |card: &Value| {
        json!({
            "class_code": class.code,
            "username": card["username"],
            "password": card["secret_words"],
        })
    };
    let import = class.upload(list).is(201);
    import.list("pupils").iter().map(form).collect()
}

/// Work for at least this many games each.
pub fn set_work(class: &Class, games: usize, length: u32) -> Vec<String> {
    let practice =
        json!({ "game": "practice", "options": { "length": length }, "max_attempts": TRIES });
    let assign = |_| class.assign(practice.clone());
    (0..games.div_ceil(TRIES)).map(assign).collect()
}

/// Signs pupils on as a school's own system does, which spares hashing their passwords.
pub struct School<'a> {
    server: &'a Server,
    pub portal: Client,
}

impl<'a> School<'a> {
    pub fn on(server: &'a Server) -> Self {
        let admin = server.staff("admin", "admin", "Default");
        let portal = admin.api_key(json!(["tokens", "classes"]));
        Self { server, portal }
    }

    /// Each has work for this many games of `length` questions.
    pub fn pupils(&self, classes: usize, games: usize, length: u32) -> Vec<Pupil> {
        (0..classes)
            .flat_map(|_| self.class(games, length))
            .collect()
    }

    fn class(&self, games: usize, length: u32) -> Vec<Pupil> {
        let class = Class::new(&self.portal);
        let assignments = set_work(&class, games, length);
        let bytes = |id: &str| format!("X'{}'", id.replace('-', ""));
        let mut members = Vec::new();
        let mut pupils = Vec::new();
        for _ in 0..CLASS_SIZE {
            let user = json!({ "external_id": uuid::Uuid::new_v4() });
            let tokens = self.portal.post("/v1/auth/external", user).is(200);
            let user_id = bytes(&tokens["user"].text("id"));
            members.push(format!("({}, {user_id}, 'pupil', 0, 0)", bytes(class.id())));
            pupils.push(Pupil::new(tokens.text("access_token"), &assignments));
        }
        self.server.db.sql(&format!(
            "INSERT INTO members (class_id, user_id, role, extra_puzzle_seconds, joined_at) \
             VALUES {}",
            members.join(",")
        ));
        pupils
    }
}

impl Pupil {
    pub fn new(token: String, assignments: &[String]) -> Self {
        Self {
            token,
            assignments: assignments.to_vec(),
            started: Cell::new(0),
            game: RefCell::default(),
        }
    }

    /// Answers one question, after starting the next attempt if need be.
    pub async fn answer(&self, connection: &mut Connection) {
        let game = match self.game.take().filter(Game::is_active) {
            Some(game) => game,
            None => {
                let started = self.started.replace(self.started.get() + 1);
                let path = format!("{}/attempts", self.assignments[started / TRIES]);
                connection.uncounted += 1;
                connection.post(&path, json!({})).await
            }
        };
        let game = game.after(connection, answer).await;
        self.game.replace(Some(game));
    }

    pub async fn work(&self, url: &str, pause: Duration, go_on: impl Fn() -> bool) -> Connection {
        if !pause.is_zero() {
            // Nobody begins in step with anyone else.
            tokio::time::sleep(pause.mul_f64(rand::random())).await;
        }
        let mut connection = Connection::open(url, &self.token).await;
        while go_on() {
            self.answer(&mut connection).await;
            if !pause.is_zero() {
                tokio::time::sleep(pause.mul_f64(rand::random_range(0.5..1.5))).await;
            }
        }
        connection
    }
}

/// More and more pupils each answer about once in five seconds, with rate limits on.
pub fn capacity() {
    const LESSON: Duration = Duration::from_secs(60);
    let server = Server::behind_a_proxy();
    let school = School::on(&server);
    let mut pupils = Vec::new();
    for classes in [60, 120, 180] {
        pupils.extend(school.pupils(classes - pupils.len() / CLASS_SIZE, 9, 10));
        let started = Instant::now();
        let go_on = || started.elapsed() < LESSON;
        let work = async |pupil: &Pupil| pupil.work(&server.url, THINKING, go_on).await;
        let connections = block_on(join_all(pupils.iter().map(work)));
        let timings = Timings::of(&connections, LESSON);
        let memory = peak_memory(&server);
        println!("{} pupils: {timings}; peak memory {memory}", pupils.len());
    }
}
