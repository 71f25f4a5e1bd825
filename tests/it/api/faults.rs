//! Crashes and outages. The ignored tests need root, nginx and MySQL: `.ci/slow` runs them.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, RwLock};

use crate::support::{Client, Database, Fields, Server, Value, an_answer, eventually, json};

/// Players who retry every action under its key, wherever `url` points at the time.
struct Crowd {
    url: RwLock<String>,
    acknowledged: AtomicUsize,
    stop: AtomicBool,
}

impl Crowd {
    fn post(&self, player: &Client, path: &str, body: Value) -> Value {
        let key = uuid::Uuid::new_v4().to_string();
        let reply = eventually(|| {
            let client = Client::new(&self.url.read().unwrap())
                .with_tokens(player.tokens.clone())
                .with_key(&key);
            client
                .try_send("POST", path, "application/json", body.to_string())
                .ok()
                .filter(|reply| reply.status != 503)
        });
        self.acknowledged.fetch_add(1, Relaxed);
        reply.is(201)
    }

    /// Returns each session as last acknowledged.
    fn play(&self, player: &Client) -> Vec<Value> {
        let games = [
            json!({ "game": "drill", "initials": "abc", "level": 2 }),
            json!({ "game": "battle" }),
            json!({ "game": "quiz", "name": "Pupil", "age": 9 }),
        ];
        let play = |options: &Value| {
            let mut session = self.post(player, "/v1/sessions", options.clone());
            let mut points = 0;
            while session["status"] == "active" {
                let mut result = match session.get("question") {
                    Some(question) => {
                        let answer = an_answer(question, rand::random_bool(0.8));
                        self.post(player, &session.at("/answers"), json!({ "answer": answer }))
                    }
                    None => {
                        let attack = json!({ "dice": "2d20", "attack_type": "fire" });
                        self.post(player, &session.at("/rolls"), attack)
                    }
                };
                points += result.int("points");
                assert_eq!(result["session"].int("version"), session.int("version") + 1);
                assert_eq!(result["session"].int("score"), points);
                session = result["session"].take();
            }
            session
        };
        games
            .iter()
            .cycle()
            .take_while(|_| !self.stop.load(Relaxed))
            .map(play)
            .collect()
    }

    fn wait_for_progress(&self) {
        let target = self.acknowledged.load(Relaxed) + rand::random_range(10..40);
        eventually(|| (self.acknowledged.load(Relaxed) >= target).then_some(()));
    }
}

/// Plays through whatever `trouble` does, then checks everything against the log of moves.
fn play_through(url: &str, trouble: impl FnOnce(&Crowd)) {
    let crowd = Crowd {
        url: RwLock::new(url.into()),
        acknowledged: AtomicUsize::new(0),
        stop: AtomicBool::new(false),
    };
    let players: Vec<Client> = (0..6)
        .map(|_| {
            Client::new(url).with_tokens(Client::new(url).post("/v1/auth/guest", json!({})).is(201))
        })
        .collect();
    let histories: Vec<Vec<Value>> = std::thread::scope(|scope| {
        let threads: Vec<_> = players
            .iter()
            .map(|player| scope.spawn(|| crowd.play(player)))
            .collect();
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| trouble(&crowd)));
        crowd.stop.store(true, Relaxed);
        outcome.unwrap();
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap())
            .collect()
    });
    for (player, sessions) in players.into_iter().zip(histories) {
        let player = Client::new(&crowd.url.read().unwrap()).with_tokens(player.tokens);
        assert_eq!(player.all("/v1/sessions?limit=100").len(), sessions.len());
        for session in &sessions {
            let log = player.all(&session.at(if session["game"] == "battle" {
                "/rolls?limit=100"
            } else {
                "/answers"
            }));
            assert_eq!(player.get(&session.at("")).is(200), *session);
            assert_eq!(log.len() as i64, session.int("version"));
            let points: i64 = log.iter().map(|turn| turn.int("points")).sum();
            assert_eq!(points, session.int("score"));
        }
        let scores = |game: &str| {
            sessions
                .iter()
                .filter(|session| session["game"] == game)
                .map(|session| session.int("score"))
                .collect::<Vec<_>>()
        };
        let stats = player.get("/v1/me/stats").is(200);
        for game in ["drill", "battle", "quiz"] {
            assert_eq!(stats[game].int("games_played"), scores(game).len() as i64);
            let total: i64 = scores(game).iter().sum();
            assert_eq!(stats[game].int("total_points"), total);
        }
        for (game, query) in [("quiz", ""), ("drill", "?level=2")] {
            let board = player
                .get(&format!("/v1/leaderboards/{game}{query}"))
                .is(200);
            assert_eq!(
                board["me"]["score"].as_i64(),
                scores(game).into_iter().max()
            );
            assert_eq!(board.int("players"), board.list("items").len() as i64);
        }
    }
}

#[test]
fn nothing_acknowledged_is_lost_or_doubled_by_kill_9() {
    let mut server = Server::start();
    play_through(&server.url.clone(), |crowd| {
        for _ in 0..std::env::var("KILLS").map_or(8, |kills| kills.parse().unwrap()) {
            crowd.wait_for_progress();
            // Players wait meanwhile, since another test's server may take the old port.
            let mut url = crowd.url.write().unwrap();
            server.kill();
            server = server.replica();
            *url = server.url.clone();
        }
    });
}

#[test]
fn a_backup_of_a_live_database_restores_and_copies_to_mysql() {
    let server = Server::on(Arc::new(Database::sqlite()), &[]);
    let class = server.class();
    let restored = Arc::new(Database::sqlite());
    let pupil = class.pupil("Zoë🙂");
    pupil.finish(
        pupil
            .attempt(&class.assign(json!({ "game": "quiz" })))
            .is(201),
        2,
    );
    let open = pupil.drill(4);
    let export = pupil.get("/v1/me/export").is(200);
    let file = restored.file("test.db").display().to_string();
    play_through(&server.url, |crowd| {
        crowd.wait_for_progress();
        server.db.cli(&["backup", &file], "");
    });
    assert!(
        !server.db.run(&["backup", &file], "").status.success(),
        "a backup never overwrites"
    );
    let mut targets = vec![restored.clone()];
    if let Ok(mysql) = std::env::var("ARITHMUS_TEST_MYSQL_URL") {
        let target = Arc::new(Database::mysql(&mysql));
        assert!(
            restored
                .cli(&["copy", "--to", &target.url], "")
                .starts_with("copied and verified")
        );
        assert!(
            !restored
                .run(&["copy", "--to", &target.url], "")
                .status
                .success(),
            "a copy never overwrites"
        );
        targets.push(target);
    }
    for server in targets.into_iter().map(|db| Server::on(db, &[])) {
        assert_eq!(pupil.via(&server).get("/v1/me/export").is(200), export);
        assert_eq!(pupil.via(&server).finish(open.clone(), 0).int("score"), 445);
    }
}

fn connect(server: &Server, sends: &str) -> TcpStream {
    let mut connection = TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
    connection
        .set_read_timeout(Some(std::time::Duration::from_secs(60)))
        .unwrap();
    connection.write_all(sends.as_bytes()).unwrap();
    connection
}

const STALLED_BODY: &str =
    "POST /v1/auth/guest HTTP/1.1\r\nHost: test\r\nContent-Length: 9\r\n\r\n{";

#[test]
#[ignore = "waits for the timeouts"]
fn slow_and_idle_connections_are_closed() {
    let server = Server::start();
    let whole = "GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n";
    let cases = [
        ("", ""),
        ("GET /healthz HT", "HTTP/1.1 408"),
        (whole, "HTTP/1.1 200"),
        (STALLED_BODY, "HTTP/1.1 408"),
    ];
    let mut connections: Vec<_> = cases
        .iter()
        .map(|(sends, hears)| (connect(&server, sends), *hears))
        .collect();
    let mut reused = connect(&server, whole);
    reused
        .read_exact(&mut [0; 12])
        .and_then(|()| reused.write_all(b"GET /healthz HT"))
        .unwrap();
    connections.push((reused, ""));
    for (at, (mut connection, hears)) in connections.into_iter().enumerate() {
        let mut reply = String::new();
        assert!(
            connection.read_to_string(&mut reply).is_ok(),
            "case {at}: {reply}"
        );
        assert!(reply.starts_with(hears), "case {at}: {reply}");
    }
}

#[test]
#[ignore = "needs over a thousand open files"]
fn overload_is_refused_with_retry_after() {
    let server = Server::start();
    let stall = || {
        let connection = connect(&server, STALLED_BODY);
        connection.set_nonblocking(true).unwrap();
        connection
    };
    let mut stalled: Vec<TcpStream> = (0..1000).map(|_| stall()).collect();
    let refused = eventually(|| {
        // An earlier poll may have taken the last place, and got a stalled call refused.
        stalled.retain(|connection| connection.peek(&mut [0]).is_err());
        stalled.resize_with(1000, stall);
        Some(server.nobody().get("/v1/games")).filter(|reply| reply.status != 200)
    });
    assert_eq!(refused.header("retry-after"), "1");
    refused.refused(503, "overloaded");
    drop(stalled);
    eventually(|| (server.nobody().get("/v1/games").status == 200).then_some(()));
}

struct Helper(Child);

impl Helper {
    fn start(command: &mut Command, port: u16) -> Self {
        let helper = Self(command.stderr(Stdio::null()).spawn().unwrap());
        eventually(|| TcpStream::connect(("127.0.0.1", port)).ok());
        helper
    }

    fn mysql(folder: &std::path::Path, port: u16) -> Self {
        Self::start(
            Command::new(".ci/mysql").arg(folder).arg(port.to_string()),
            port,
        )
    }

    fn has_exited(&mut self) -> bool {
        self.0.try_wait().unwrap().is_some()
    }
}

impl Drop for Helper {
    fn drop(&mut self) {
        drop(self.0.kill().and_then(|()| self.0.wait()));
    }
}

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port()
}

fn wait_until_readiness_is(server: &Server, status: u16) {
    eventually(|| (server.nobody().get("/readyz").status == status).then_some(()));
    server.nobody().get("/healthz").is(200);
}

#[test]
#[ignore = "needs MySQL and nginx"]
fn two_replicas_behind_nginx_outlive_one_of_them_and_a_mysql_crash() {
    let folder = tempfile::tempdir().unwrap();
    let mysql_port = free_port();
    let port = free_port();
    let mut mysql = Some(Helper::mysql(&folder.path().join("data"), mysql_port));
    let survivor = Server::on(
        Arc::new(Database::mysql(&format!(
            "mysql://root@127.0.0.1:{mysql_port}"
        ))),
        &[],
    );
    let mut victim = survivor.replica();
    let config = include_str!("../../../docker/nginx.conf")
        .replace("first:8080", survivor.url.trim_start_matches("http://"))
        .replace("second:8080", victim.url.trim_start_matches("http://"))
        .replace("listen 8080", &format!("listen 127.0.0.1:{port}"));
    std::fs::write(folder.path().join("nginx.conf"), config).unwrap();
    let globals = format!(
        "daemon off; master_process off; pid {}/nginx.pid;",
        folder.path().display()
    );
    let _nginx = Helper::start(
        Command::new("nginx")
            .args(["-e", "stderr", "-g", &globals, "-c"])
            .arg(folder.path().join("nginx.conf")),
        port,
    );
    play_through(&format!("http://127.0.0.1:{port}"), |crowd| {
        crowd.wait_for_progress();
        victim.kill();
        crowd.wait_for_progress();
        drop(mysql.take());
        wait_until_readiness_is(&survivor, 503);
        survivor
            .nobody()
            .post("/v1/auth/guest", json!({}))
            .refused(503, "database_unavailable");
        mysql = Some(Helper::mysql(&folder.path().join("data"), mysql_port));
        wait_until_readiness_is(&survivor, 200);
        crowd.wait_for_progress();
    });
}

#[test]
#[ignore = "needs root, to mount a small disk"]
fn a_full_disk_gives_clean_errors_until_there_is_room() {
    struct Disk(tempfile::TempDir);
    impl Drop for Disk {
        fn drop(&mut self) {
            drop(Command::new("umount").arg("-l").arg(self.0.path()).status());
        }
    }
    for on_mysql in [false, true] {
        let disk = Disk(tempfile::tempdir().unwrap());
        let port = free_port();
        let mounted = Command::new("mount")
            .args(["-t", "tmpfs", "-o", "size=400m", "tmpfs"])
            .arg(disk.0.path())
            .status();
        assert!(mounted.unwrap().success());
        let start_mysql = || Helper::mysql(&disk.0.path().join("data"), port);
        let mut mysql = on_mysql.then(start_mysql);
        let url = if on_mysql {
            format!("mysql://root@127.0.0.1:{port}/full")
        } else {
            format!("sqlite://{}/full.db", disk.0.path().display())
        };
        let server = Server::on(Arc::new(Database::sqlite()), &["--database-url", &url]);
        let filler = disk.0.path().join("filler");
        play_through(&server.url, |crowd| {
            crowd.wait_for_progress();
            assert!(
                std::io::copy(
                    &mut std::io::repeat(1),
                    &mut std::fs::File::create(&filler).unwrap()
                )
                .is_err()
            );
            wait_until_readiness_is(&server, 503);
            std::fs::remove_file(&filler).unwrap();
            eventually(|| {
                // MySQL aborts if a rollback finds no room. A service manager would restart it.
                if mysql.as_mut().is_some_and(Helper::has_exited) {
                    mysql = Some(start_mysql());
                }
                (server.nobody().get("/readyz").status == 200).then_some(())
            });
            crowd.wait_for_progress();
        });
    }
}
