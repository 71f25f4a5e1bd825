//! How long a race's events take to reach its listeners, beside socket.io's broadcast from memory.

use std::cell::RefCell;
use std::time::Duration;

use chrono::{DateTime, Utc};
use futures_util::future::join_all;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::time::sleep;

use crate::lesson::{CLASS_SIZE, School};
use crate::load::{Connection, Timings, block_on, peak_memory, peak_memory_of};
use crate::peers::Peer;
use crate::support::race::Race;
use crate::support::{Fields, Server, json};

const RACES: usize = 100;
const RACERS: usize = 30;
const QUESTIONS: usize = 12;
/// Each racer answers each question at a random moment within this.
const THINKING: Duration = Duration::from_secs(5);

/// A race, as whoever drives it needs it.
struct Heat {
    path: String,
    host: String,
    /// Each racer's token, and the path that takes their answers.
    racers: Vec<(String, String)>,
}

#[derive(Clone, Copy)]
enum Wire {
    EventStream,
    SocketIo,
}

#[derive(Clone, Copy)]
struct Setup<'a> {
    answers_to: &'a str,
    listeners_at: &'a str,
    wire: Wire,
    is_host_pace: bool,
}

pub fn run() {
    for (name, pace, replicas) in [
        ("own pace, one replica", "own", 1),
        ("host's pace, one replica", "host", 1),
        (
            "own pace, answers to one replica and listeners on another",
            "own",
            2,
        ),
    ] {
        let server = Server::behind_a_proxy();
        let heats = open_races(&server, pace);
        let other = (replicas == 2).then(|| server.replica());
        let setup = Setup {
            answers_to: &server.url,
            listeners_at: &other.as_ref().unwrap_or(&server).url,
            wire: Wire::EventStream,
            is_host_pace: pace == "host",
        };
        let figures = block_on(measure(setup, &heats));
        let memory = Vec::from_iter([&server].into_iter().chain(&other).map(peak_memory));
        println!("{name}: {figures}; peak memory {}", memory.join(" and "));
    }
    let peer = Peer::start("broadcast.js");
    let setup = Setup {
        answers_to: &peer.url,
        listeners_at: &peer.url,
        wire: Wire::SocketIo,
        is_host_pace: false,
    };
    let heat = |race| Heat {
        path: format!("/v1/races/{race}"),
        host: String::new(),
        racers: Vec::from_iter(
            (0..RACERS).map(|seat| (String::new(), format!("/v1/races/{race}/answers/{seat}"))),
        ),
    };
    let figures = block_on(measure(setup, &Vec::from_iter((0..RACES).map(heat))));
    let memory = peak_memory_of(peer.process_id());
    println!("socket.io, own pace: {figures}; peak memory {memory}");
}

fn open_races(server: &Server, pace: &str) -> Vec<Heat> {
    let school = School::on(server);
    let pupils = school.pupils((RACES * RACERS).div_ceil(CLASS_SIZE), 0, 1);
    let text = String::from_iter((0..QUESTIONS).map(|at| format!("{} + 38\n", 47 + at)));
    let form = json!({ "options": { "text": text }, "pace": pace, "seconds_per_question": 600 });
    let open = |some: &[crate::lesson::Pupil]| {
        let race = Race::open(&school.portal, form.clone());
        let join = |token: &String| {
            let racer = race.join(&server.nobody().with_bearer(token));
            (token.clone(), racer.at("/answers"))
        };
        Heat {
            racers: some.iter().map(|pupil| join(&pupil.token)).collect(),
            host: school.portal.tokens.text("key"),
            path: race.path,
        }
    };
    pupils.chunks(RACERS).take(RACES).map(open).collect()
}

async fn measure(setup: Setup<'_>, heats: &[Heat]) -> String {
    let mut sockets = Vec::new();
    for heat in heats {
        for token in heat
            .racers
            .iter()
            .map(|(token, _)| token)
            .chain([&heat.host])
        {
            sockets.push(
                setup
                    .wire
                    .connect(setup.listeners_at, &heat.path, token)
                    .await,
            );
        }
    }
    let delays = RefCell::new(Vec::new());
    let listeners = sockets.len();
    let started = std::time::Instant::now();
    let (_, connections) = tokio::join!(
        join_all(sockets.into_iter().map(|it| setup.wire.listen(it, &delays))),
        join_all(heats.iter().map(|heat| drive(setup, heat))),
    );
    let mut delays = delays.into_inner();
    delays.sort();
    // An answer for each racer and question, and the start and the finish.
    let steps = if setup.is_host_pace { 2 * QUESTIONS } else { 0 };
    assert_eq!(delays.len(), listeners * (RACERS * QUESTIONS + 2 + steps));
    let at = |percent: usize| delays[(delays.len() - 1) * percent / 100];
    let connections = Vec::from_iter(connections.into_iter().flatten());
    format!(
        "{:.0} deliveries a second, median {:.0?}, p99 {:.0?}, longest {:.0?}; answers {}",
        delays.len() as f64 / started.elapsed().as_secs_f64(),
        at(50),
        at(99),
        at(100),
        Timings::of(&connections, started.elapsed())
    )
}

/// Plays one race through, a quarter of it wrongly. Returns the racers' connections.
async fn drive(setup: Setup<'_>, heat: &Heat) -> Vec<Connection> {
    let think = || sleep(THINKING.mul_f64(rand::random()));
    let command = async |name: &str| {
        let mut host = Connection::open(setup.answers_to, &heat.host).await;
        host.send("POST", &format!("{}/{name}", heat.path), "{}")
            .await;
    };
    think().await;
    let open =
        async |(token, _): &(String, String)| Connection::open(setup.answers_to, token).await;
    let mut connections = join_all(heat.racers.iter().map(open)).await;
    command("start").await;
    for question in 0..QUESTIONS {
        let answer = async |(connection, (_, path)): (&mut Connection, &(String, String))| {
            think().await;
            let slip = if rand::random_bool(0.25) { 10 } else { 0 };
            let body = json!({ "answer": (85 + question - slip).to_string() });
            connection.send("POST", path, &body.to_string()).await;
        };
        join_all(connections.iter_mut().zip(&heat.racers).map(answer)).await;
        if setup.is_host_pace {
            command("close").await;
            sleep(Duration::from_secs(1)).await;
            command("next").await;
        }
    }
    command("finish").await;
    connections
}

impl Wire {
    /// Returns once the server has taken the listener on.
    async fn connect(self, url: &str, race: &str, token: &str) -> BufReader<TcpStream> {
        let socket = TcpStream::connect(url.trim_start_matches("http://")).await;
        let mut socket = BufReader::new(socket.unwrap());
        let request = match self {
            Self::EventStream => format!(
                "GET {race}/events HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer {token}\r\n\r\n"
            ),
            Self::SocketIo => format!(
                "GET /socket.io/?EIO=4&transport=websocket&race={race} HTTP/1.1\r\nHost: bench\r\n\
                 Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
                 Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
            ),
        };
        socket.write_all(request.as_bytes()).await.unwrap();
        let mut head = String::new();
        while socket.read_line(&mut head).await.unwrap() > 2 {}
        assert!(matches!(&head[9..12], "101" | "200"), "{head}");
        if let Self::SocketIo = self {
            // The server's greeting, our asking to connect, and its agreeing.
            read_frame(&mut socket).await;
            send_frame(&mut socket, "40").await;
            read_frame(&mut socket).await;
        }
        socket
    }

    /// Notes how long after its `created_at` each event comes, until the race finishes.
    async fn listen(self, mut socket: BufReader<TcpStream>, delays: &RefCell<Vec<Duration>>) {
        let mut message = String::new();
        while !message.contains(r#""type":"race.finished""#) {
            message.clear();
            match self {
                Self::EventStream => assert!(socket.read_line(&mut message).await.unwrap() > 0),
                Self::SocketIo => message = read_frame(&mut socket).await,
            }
            if let (Self::SocketIo, "2") = (self, message.as_str()) {
                send_frame(&mut socket, "3").await;
            }
            if let Some((before, after)) = message.split_once(r#""created_at":""#)
                && !before.contains("sync")
            {
                let sent: DateTime<Utc> = after.split('"').next().unwrap().parse().unwrap();
                let delay = (Utc::now() - sent).to_std().unwrap_or_default();
                delays.borrow_mut().push(delay);
            }
        }
    }
}

/// A WebSocket's text frame of less than 64 KiB.
async fn read_frame(socket: &mut BufReader<TcpStream>) -> String {
    let length = match socket.read_u16().await.unwrap() & 0x7f {
        126 => socket.read_u16().await.unwrap(),
        short => short,
    };
    let mut text = vec![0; length.into()];
    socket.read_exact(&mut text).await.unwrap();
    String::from_utf8(text).unwrap()
}

/// A short one, under a mask of zeros.
async fn send_frame(socket: &mut BufReader<TcpStream>, text: &str) {
    let head = [0x81, 0x80 | text.len() as u8, 0, 0, 0, 0];
    let frame = [&head, text.as_bytes()].concat();
    socket.write_all(&frame).await.unwrap();
}
