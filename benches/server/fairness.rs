//! While someone makes trouble, one class of 30 signs in at once and another plays, with rate
//! limits on. Each trouble has a new server process, so the memory is its own.

use std::cell::Cell;
use std::time::{Duration, Instant};

use futures_util::future::{LocalBoxFuture, join_all, join3};
use tokio::task::spawn_blocking;
use tokio::time::sleep;
use uuid::Uuid;

use crate::lesson::{Pupil, School, enrol};
use crate::load::{Connection, SCHOOL, Timings, block_on, peak_memory};
use crate::players::Game;
use crate::support::flood::UNFINISHED_BODY;
use crate::support::history::Years;
use crate::support::school::Class;
use crate::support::{Fields, Server, Value, json};

const ELSEWHERE: &str = "203.0.113.9";
const WARM_UP: Duration = Duration::from_secs(2);
const AT_LEAST: Duration = Duration::from_secs(5);
const PAUSE: Duration = Duration::from_millis(200);

struct Scene {
    class: Class,
    cards: Vec<Value>,
    years: Years,
}

/// It goes on for as long as `go_on` says, or until it is done.
type Trouble = for<'a> fn(&'a Server, &'a Scene, &'a dyn Fn() -> bool) -> LocalBoxFuture<'a, ()>;

macro_rules! troubles {
    ($($trouble:ident),*) => {
        [$((stringify!($trouble), (|server, scene, go_on| {
            Box::pin($trouble(server, scene, go_on))
        }) as Trouble)),*]
    };
}

pub fn run() {
    let mut server = Server::behind_a_proxy();
    let class = server.class();
    let scene = Scene {
        cards: enrol(&class, 30),
        class,
        years: Years::of(&server, 35, 3650),
    };
    let pupils = School::on(&server).pupils(1, 360, 10);
    let troubles = troubles![
        none,
        made_up_names,
        guesses_at_a_card,
        junk_refreshes,
        unfinished_bodies,
        unfinished_large_bodies,
        one_key_repeated,
        new_guests,
        large_roster,
        odds,
        large_rolls_and_exports,
        locked_row,
        gradebooks,
        deleting_a_class
    ];
    for (name, trouble) in troubles {
        server.kill();
        server = server.replica();
        block_on(warm_up(&server, &pupils));
        print!("{name}: ");
        block_on(lesson_during(&server, &scene, &pupils, trouble));
    }
}

/// The lesson is under way, so the server has its connections to the database.
async fn warm_up(server: &Server, pupils: &[Pupil]) {
    let started = Instant::now();
    let go_on = || started.elapsed() < WARM_UP;
    let work = async |pupil: &Pupil| pupil.work(&server.url, PAUSE, go_on).await;
    join_all(pupils.iter().map(work)).await;
}

async fn lesson_during(server: &Server, scene: &Scene, pupils: &[Pupil], trouble: Trouble) {
    let started = Instant::now();
    let is_signing_in = Cell::new(true);
    let is_troubled = Cell::new(true);
    let go_on = || is_signing_in.get() || started.elapsed() < AT_LEAST;
    let troubling = async {
        trouble(server, scene, &go_on).await;
        is_troubled.set(false);
    };
    let signing_in = async {
        sleep(Duration::from_millis(300)).await;
        let bell = Instant::now();
        let sign_in = async |card: &Value| {
            let mut connection = Connection::open(&server.url, "").await;
            connection
                .post::<Value>("/v1/auth/login", card.clone())
                .await
        };
        join_all(scene.cards.iter().map(sign_in)).await;
        is_signing_in.set(false);
        bell.elapsed()
    };
    let keeps_playing = || go_on() || is_troubled.get();
    let work = async |pupil: &Pupil| pupil.work(&server.url, PAUSE, keeps_playing).await;
    let playing = join_all(pupils.iter().map(work));
    let ((), all_in, connections) = join3(troubling, signing_in, playing).await;
    let took = started.elapsed();
    println!(
        "all in after {all_in:.1?}; play for {took:.1?}: {}; peak memory {}",
        Timings::of(&connections, took),
        peak_memory(server)
    );
}

/// Sends the same request over this many connections, and again on each reply if `go_on`.
struct Flood<'a> {
    connections: usize,
    token: &'a str,
    address: &'static str,
    method: &'a str,
    path: &'a str,
    body: &'a dyn Fn() -> Value,
    key: Option<Uuid>,
    pause: Duration,
}

impl<'a> Flood<'a> {
    fn of(connections: usize, path: &'a str, body: &'a dyn Fn() -> Value) -> Self {
        Self {
            connections,
            token: "",
            address: ELSEWHERE,
            method: "POST",
            path,
            body,
            key: None,
            pause: Duration::from_secs(1),
        }
    }

    async fn send(&self, server: &Server, go_on: &dyn Fn() -> bool) {
        let one = async |_| {
            let connection = Connection::open(&server.url, self.token).await;
            let mut connection = connection.at(self.address);
            loop {
                let key = self.key.unwrap_or_else(Uuid::new_v4);
                let body = (self.body)().to_string();
                connection.ask(self.method, self.path, key, &body).await;
                sleep(self.pause).await;
                if !go_on() {
                    break;
                }
            }
        };
        join_all((0..self.connections).map(one)).await;
    }
}

async fn guest_token(server: &Server) -> String {
    let mut connection = Connection::open(&server.url, "").await;
    let tokens: Value = connection.post("/v1/auth/guest", json!({})).await;
    tokens.text("access_token")
}

async fn none(_: &Server, _: &Scene, _: &dyn Fn() -> bool) {}

async fn made_up_names(server: &Server, scene: &Scene, go_on: &dyn Fn() -> bool) {
    let code = &scene.class.code;
    let form = || json!({ "class_code": code, "username": Uuid::new_v4(), "password": "a-b-c" });
    let flood = Flood::of(600, "/v1/auth/login", &form);
    flood.send(server, go_on).await;
}

async fn guesses_at_a_card(server: &Server, scene: &Scene, go_on: &dyn Fn() -> bool) {
    let form = || {
        let mut form = scene.cards[0].clone();
        form["password"] = json!(Uuid::new_v4());
        form
    };
    let flood = Flood::of(10, "/v1/auth/login", &form);
    flood.send(server, go_on).await;
}

async fn junk_refreshes(server: &Server, _: &Scene, go_on: &dyn Fn() -> bool) {
    let form = || json!({ "refresh_token": Uuid::new_v4() });
    let flood = Flood {
        address: SCHOOL,
        pause: Duration::ZERO,
        ..Flood::of(32, "/v1/auth/refresh", &form)
    };
    flood.send(server, go_on).await;
}

async fn unfinished_bodies(server: &Server, _: &Scene, go_on: &dyn Fn() -> bool) {
    stall(server, UNFINISHED_BODY, go_on).await;
}

async fn unfinished_large_bodies(server: &Server, _: &Scene, go_on: &dyn Fn() -> bool) {
    let long = UNFINISHED_BODY.replace("Length: 9", "Length: 65000") + &" ".repeat(60_000);
    stall(server, &long, go_on).await;
}

async fn stall(server: &Server, request: &str, go_on: &dyn Fn() -> bool) {
    let mut stalled = Vec::new();
    for _ in 0..1100 {
        stalled.push(server.socket(request));
        // The pupils are timed on this thread.
        sleep(Duration::ZERO).await;
    }
    while go_on() {
        sleep(PAUSE).await;
    }
}

async fn one_key_repeated(server: &Server, _: &Scene, _: &dyn Fn() -> bool) {
    let token = guest_token(server).await;
    let mut connection = Connection::open(&server.url, &token).await;
    let battle = json!({ "game": "battle" });
    let battle: Game = connection.post("/v1/sessions", battle).await;
    let path = format!("/v1/sessions/{}/rolls", battle.id);
    let attack = || json!({ "dice": "1d4", "attack_type": "fire" });
    let flood = Flood {
        token: &token,
        key: Some(Uuid::new_v4()),
        ..Flood::of(550, &path, &attack)
    };
    flood.send(server, &|| false).await;
}

async fn new_guests(server: &Server, _: &Scene, _: &dyn Fn() -> bool) {
    let flood = Flood::of(800, "/v1/auth/guest", &|| json!({}));
    flood.send(server, &|| false).await;
}

async fn large_roster(server: &Server, scene: &Scene, _: &dyn Fn() -> bool) {
    let teacher = scene.class.teacher.via(server);
    let import = spawn_blocking(move || enrol(&Class::new(&teacher), 500));
    import.await.unwrap();
}

async fn odds(server: &Server, _: &Scene, go_on: &dyn Fn() -> bool) {
    let guest = async |_| {
        let token = guest_token(server).await;
        let flood = Flood {
            token: &token,
            ..Flood::of(10, "/v1/odds", &|| json!({ "notation": "1000d20" }))
        };
        flood.send(server, go_on).await;
    };
    join_all((0..10).map(guest)).await;
}

async fn large_rolls_and_exports(server: &Server, _: &Scene, _: &dyn Fn() -> bool) {
    let token = guest_token(server).await;
    let rolls = Flood {
        token: &token,
        ..Flood::of(100, "/v1/rolls", &|| json!({ "notation": "1000d2!" }))
    };
    rolls.send(server, &|| false).await;
    let exports = Flood {
        token: &token,
        method: "GET",
        ..Flood::of(20, "/v1/me/export", &|| Value::Null)
    };
    exports.send(server, &|| false).await;
}

/// SQLite has no row locks.
async fn locked_row(server: &Server, _: &Scene, go_on: &dyn Fn() -> bool) {
    if !server.db.is_mysql() {
        return;
    }
    let token = guest_token(server).await;
    let mut connection = Connection::open(&server.url, &token).await;
    let practice = json!({ "game": "practice" });
    let game: Game = connection.post("/v1/sessions", practice).await;
    let id = game.id.replace('-', "");
    let lock = format!("SELECT * FROM sessions WHERE id = X'{id}' FOR UPDATE");
    let db = server.db.clone();
    let lock = spawn_blocking(move || db.hold(&lock)).await.unwrap();
    let path = format!("/v1/sessions/{}/hints", game.id);
    let flood = Flood {
        token: &token,
        ..Flood::of(2, &path, &|| json!({}))
    };
    flood.send(server, go_on).await;
    spawn_blocking(move || drop(lock)).await.unwrap();
}

async fn gradebooks(server: &Server, scene: &Scene, _: &dyn Fn() -> bool) {
    let class = &scene.years.class;
    let token = class.teacher.tokens.text("access_token");
    let read = async |_| {
        let mut connection = Connection::open(&server.url, &token).await;
        connection.send("GET", &class.at("/gradebook"), "").await;
    };
    join_all((0..20).map(read)).await;
}

async fn deleting_a_class(server: &Server, scene: &Scene, _: &dyn Fn() -> bool) {
    let class = &scene.years.class;
    let token = class.teacher.tokens.text("access_token");
    let mut connection = Connection::open(&server.url, &token).await;
    connection.send("DELETE", &class.path, "").await;
}
