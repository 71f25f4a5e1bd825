//! A real `arithmus` process on a free loopback port.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::{Client, Database, Fields, Value, json};

pub struct Server {
    pub url: String,
    pub db: Arc<Database>,
    pub process: Child,
    settings: Vec<String>,
    log: PathBuf,
}

/// Waits for something that happens in the background.
#[track_caller]
pub fn eventually<T>(mut check: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = check() {
            return found;
        }
        assert!(
            started.elapsed() < Duration::from_secs(90),
            "it never happened"
        );
        std::thread::sleep(Duration::from_millis(2) + started.elapsed() / 20);
    }
}

impl Database {
    /// The program, set to use this database and nothing from the tester's own environment.
    pub fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_arithmus"));
        for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("ARITHMUS_")) {
            command.env_remove(name);
        }
        command.envs([
            ("ARITHMUS_DATABASE_URL", self.url.as_str()),
            ("ARITHMUS_LISTEN", "127.0.0.1:0"),
            ("ARITHMUS_RATE_LIMIT", "off"),
        ]);
        command
    }

    pub fn run(&self, args: &[&str], input: &str) -> Output {
        let mut process = self
            .command()
            .args(args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop(process.stdin.take().unwrap().write_all(input.as_bytes()));
        process.wait_with_output().unwrap()
    }

    /// What a command printed, having succeeded.
    #[track_caller]
    pub fn cli(&self, args: &[&str], input: &str) -> String {
        let output = self.run(args, input);
        assert!(
            output.status.success(),
            "{args:?}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        String::from_utf8(output.stdout).unwrap().trim().into()
    }
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(settings: &[&str]) -> Self {
        Self::on(Arc::new(Database::new()), settings)
    }

    pub fn on(db: Arc<Database>, settings: &[&str]) -> Self {
        let log = db.file(&format!("{}.log", uuid::Uuid::new_v4()));
        let process = db
            .command()
            .args(settings)
            .stderr(std::fs::File::create(&log).unwrap())
            .spawn()
            .unwrap();
        let mut server = Self {
            url: String::new(),
            db,
            process,
            settings: settings.iter().map(ToString::to_string).collect(),
            log,
        };
        server.url = eventually(|| {
            assert!(
                server.process.try_wait().unwrap().is_none(),
                "the server stopped: {}",
                server.log()
            );
            server.logged("listening").map(|line| line.text("url"))
        });
        server
    }

    /// Another process on the same database.
    pub fn replica(&self) -> Self {
        Self::on(
            self.db.clone(),
            &self.settings.iter().map(String::as_str).collect::<Vec<_>>(),
        )
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    pub fn logged(&self, message: &str) -> Option<Value> {
        self.log()
            .lines()
            .filter_map(|line| serde_json::from_str::<Value>(line).ok())
            .find(|line| line["message"] == message)
    }

    pub fn nobody(&self) -> Client {
        Client::new(&self.url)
    }

    pub fn guest(&self) -> Client {
        self.nobody()
            .with_tokens(self.nobody().post("/v1/auth/guest", json!({})).is(201))
    }

    pub fn register(&self, username: &str) -> Client {
        let form = json!({ "username": username, "password": "correct horse" });
        let tokens = self.nobody().post("/v1/auth/register", form).is(201);
        self.nobody().with_tokens(tokens)
    }

    /// Ends the process as `kill -9` does.
    pub fn kill(&mut self) {
        drop(self.process.kill());
        drop(self.process.wait());
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}
