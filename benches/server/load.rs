//! A small HTTP client, since the load shares its cores with the server, and timing arithmetic.

use std::fmt;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;

use crate::players::Work;
use crate::support::{Fields, Server, Value, json};

const CONNECTIONS: usize = 64;
const ROUND: Duration = Duration::from_secs(4);
const ROUNDS: usize = 7;

pub struct Connection {
    stream: BufReader<TcpStream>,
    token: String,
    pub times: Vec<Duration>,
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
            times: vec![],
        }
    }

    pub async fn guest(url: &str) -> Self {
        let mut connection = Self::open(url, "").await;
        connection.token = connection
            .post("/v1/auth/guest", json!({}))
            .await
            .text("access_token");
        connection
    }

    pub async fn post(&mut self, path: &str, body: Value) -> Value {
        serde_json::from_slice(&self.send("POST", path, &body.to_string()).await).unwrap()
    }

    /// Every request carries a new idempotency key, and anything but success ends the run.
    pub async fn send(&mut self, method: &str, path: &str, body: &str) -> Vec<u8> {
        let token = &self.token;
        let key = uuid::Uuid::new_v4();
        let started = Instant::now();
        let request = format!(
            "{method} {path} HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer {token}\r\n\
             Idempotency-Key: {key}\r\n\
             Content-Type: application/json\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        self.stream.write_all(request.as_bytes()).await.unwrap();
        let mut head = String::new();
        while self.stream.read_line(&mut head).await.unwrap() > 2 {}
        head.make_ascii_lowercase();
        let length = head
            .lines()
            .find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
        let mut reply = vec![0; length.unwrap()];
        self.stream.read_exact(&mut reply).await.unwrap();
        assert!(
            head.starts_with("http/1.1 20"),
            "{path}: {}",
            String::from_utf8_lossy(&reply)
        );
        self.times.push(started.elapsed());
        reply
    }
}

pub struct Timings {
    times: Vec<Duration>,
    over: Duration,
}

impl Timings {
    pub fn new(mut times: Vec<Duration>, over: Duration) -> Self {
        times.sort();
        Self { times, over }
    }

    fn rate(&self) -> f64 {
        self.times.len() as f64 / self.over.as_secs_f64()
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
    pub work: Work,
}

/// Prints each trial's middle round by rate.
///
/// Trials take turns, so that a machine that drifts favours none.
pub fn compare(trials: &[Trial]) {
    let mut rounds: Vec<Vec<Timings>> = trials.iter().map(|_| vec![]).collect();
    for _ in 0..ROUNDS {
        for (timings, trial) in rounds.iter_mut().zip(trials) {
            timings.push(block_on(round(trial.url, trial.work)));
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

async fn round(url: &str, work: Work) -> Timings {
    let connections = join_all((0..CONNECTIONS).map(|_| Connection::guest(url))).await;
    let started = Instant::now();
    let play = |connection| work.run(connection, Duration::ZERO, || started.elapsed() < ROUND);
    Timings::new(
        join_all(connections.into_iter().map(play)).await.concat(),
        started.elapsed(),
    )
}

/// Prints the median and the longest of 21 requests for each path.
pub fn time_reads(url: &str, token: &str, paths: impl IntoIterator<Item = String>) {
    for path in paths {
        let times = block_on(async {
            let mut connection = Connection::open(url, token).await;
            for _ in 0..21 {
                connection.send("GET", &path, "").await;
            }
            Timings::new(connection.times, Duration::ZERO)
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
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id()))
        .unwrap_or_default();
    status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .unwrap_or("unknown")
        .trim()
        .into()
}
