//! A small HTTP client, since the load shares its cores with the server, and timing arithmetic.

use std::fmt;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde::de::DeserializeOwned;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use uuid::Uuid;

use crate::lesson::Pupil;
use crate::players::Work;
use crate::support::{Fields, Server, Value, json};

pub const SCHOOL: &str = "198.51.100.1";
const CONNECTIONS: usize = 64;
const ROUND: Duration = Duration::from_secs(4);
const ROUNDS: usize = 7;

pub struct Connection {
    stream: BufReader<TcpStream>,
    token: String,
    /// Sent as `X-Forwarded-For`.
    address: &'static str,
    pub times: Vec<Duration>,
    /// Requests that are timed, but add nothing to the rate.
    pub uncounted: usize,
}

impl Connection {
    pub async fn open(url: &str, token: &str) -> Self {
        let stream = TcpStream::connect(url.trim_start_matches("http://"))
            .await
            .unwrap();
        stream.set_nodelay(true).unwrap();
        Self {
            stream: BufReader::new(stream),
            token: token.into(),
            address: SCHOOL,
            times: vec![],
            uncounted: 0,
        }
    }

    pub fn at(self, address: &'static str) -> Self {
        Self { address, ..self }
    }

    pub async fn guest(url: &str) -> Self {
        let mut connection = Self::open(url, "").await;
        connection.token = connection
            .post::<Value>("/v1/auth/guest", json!({}))
            .await
            .text("access_token");
        connection
    }

    pub async fn post<T: DeserializeOwned>(&mut self, path: &str, body: Value) -> T {
        serde_json::from_slice(&self.send("POST", path, &body.to_string()).await).unwrap()
    }

    /// Every request carries a new idempotency key, and anything but success ends the run.
    pub async fn send(&mut self, method: &str, path: &str, body: &str) -> Vec<u8> {
        let reply = self.ask(method, path, Uuid::new_v4(), body).await;
        let text = || String::from_utf8_lossy(&reply.body);
        assert!(reply.status < 300, "{path}: {}", text());
        reply.body
    }

    pub async fn ask(&mut self, method: &str, path: &str, key: Uuid, body: &str) -> Reply {
        let Self { token, address, .. } = &*self;
        let bearer = match token.as_str() {
            "" => String::new(),
            _ => format!("Authorization: Bearer {token}\r\n"),
        };
        let started = Instant::now();
        let request = format!(
            "{method} {path} HTTP/1.1\r\nHost: bench\r\n{bearer}Idempotency-Key: {key}\r\n\
             X-Forwarded-For: {address}\r\n\
             Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        self.stream.write_all(request.as_bytes()).await.unwrap();
        let mut head = String::new();
        while self.stream.read_line(&mut head).await.unwrap() > 2 {}
        head.make_ascii_lowercase();
        let length = |line: &str| line.strip_prefix("content-length: ")?.parse().ok();
        let mut body = vec![0; head.lines().find_map(length).unwrap_or(0)];
        self.stream.read_exact(&mut body).await.unwrap();
        self.times.push(started.elapsed());
        let status = head[9..12].parse().unwrap();
        Reply { status, body }
    }
}

pub struct Reply {
    pub status: u16,
    pub body: Vec<u8>,
}

pub struct Timings {
    times: Vec<Duration>,
    counted: usize,
    over: Duration,
}

impl Timings {
    pub fn of(connections: &[Connection], over: Duration) -> Self {
        let mut times = Vec::from_iter(connections.iter().flat_map(|one| &one.times).copied());
        times.sort();
        let uncounted: usize = connections.iter().map(|one| one.uncounted).sum();
        Self {
            counted: times.len() - uncounted,
            times,
            over,
        }
    }

    fn rate(&self) -> f64 {
        self.counted as f64 / self.over.as_secs_f64()
    }

    pub fn percentile(&self, percent: usize) -> Duration {
        self.times[(self.times.len() - 1) * percent / 100]
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{:.0} a second, median {:.1?}, p99 {:.1?}",
            self.rate(),
            self.percentile(50),
            self.percentile(99)
        )
    }
}

pub fn block_on<T>(work: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .unwrap()
        .block_on(work)
}

pub struct Trial<'a> {
    pub name: &'a str,
    pub url: &'a str,
    pub load: Load<'a>,
}

#[derive(Clone, Copy)]
pub enum Load<'a> {
    Guests(Work),
    Pupils(&'a [Pupil]),
}

/// Prints each trial's middle round by rate.
///
/// Trials take turns, so that a machine that drifts favours none. For profiling, `TRIALS` can list
/// how the names of those to run begin.
pub fn compare(trials: &[Trial]) {
    let only = std::env::var("TRIALS").unwrap_or_default();
    let is_wanted = |trial: &&Trial| only.split(',').any(|name| trial.name.starts_with(name));
    let trials = Vec::from_iter(trials.iter().filter(is_wanted));
    let mut rounds: Vec<Vec<Timings>> = trials.iter().map(|_| vec![]).collect();
    for _ in 0..ROUNDS {
        for (timings, trial) in rounds.iter_mut().zip(&trials) {
            timings.push(block_on(round(trial.url, trial.load)));
        }
    }
    for (mut timings, Trial { name, .. }) in rounds.into_iter().zip(trials) {
        timings.sort_by(|a, b| a.rate().total_cmp(&b.rate()));
        let slowest = timings[0].rate();
        let fastest = timings[ROUNDS - 1].rate();
        println!(
            "{name}: {} (rounds from {slowest:.0} to {fastest:.0})",
            timings[ROUNDS / 2]
        );
    }
}

async fn round(url: &str, load: Load<'_>) -> Timings {
    let mut guests = Vec::new();
    if let Load::Guests(_) = load {
        guests = join_all((0..CONNECTIONS).map(|_| Connection::guest(url))).await;
    }
    let started = Instant::now();
    let go_on = || started.elapsed() < ROUND;
    let connections = match load {
        Load::Guests(work) => {
            let play = |guest| work.run(guest, Duration::ZERO, go_on);
            join_all(guests.into_iter().map(play)).await
        }
        Load::Pupils(pupils) => {
            let work = async |pupil: &Pupil| pupil.work(url, Duration::ZERO, go_on).await;
            join_all(pupils.iter().map(work)).await
        }
    };
    Timings::of(&connections, started.elapsed())
}

/// Prints the median and the longest of 21 requests for each path.
pub fn time_reads(url: &str, token: &str, paths: impl IntoIterator<Item = String>) {
    for path in paths {
        let times = block_on(async {
            let mut connection = Connection::open(url, token).await;
            for _ in 0..21 {
                connection.send("GET", &path, "").await;
            }
            Timings::of(&[connection], Duration::ZERO)
        });
        println!(
            "  {}: median {:.1?}, longest {:.1?}",
            path.rsplit('/').next().unwrap(),
            times.percentile(50),
            times.percentile(100)
        );
    }
}

pub fn peak_memory(server: &Server) -> String {
    peak_memory_of(server.process.id())
}

pub fn peak_memory_of(process_id: u32) -> String {
    let status = std::fs::read_to_string(format!("/proc/{process_id}/status")).unwrap_or_default();
    status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .unwrap_or("unknown")
        .trim()
        .into()
}
