//! Crashes and outages. The ignored tests need root, nginx and MySQL: `.ci/slow` runs them.

use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, RwLock};

use rustix::process::{Pid, Signal, kill_process};

use crate::support::helper::{Helper, Nginx, free_port};
use crate::support::relay::Relay;
use crate::support::{
    Client, Database, Fields, Server, Value, an_answer, at_once, eventually, json,
};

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
fn an_interrupted_backup_leaves_nothing_behind() {
    let db = Arc::new(Database::sqlite());
    drop(Server::on(db.clone(), &[]));
    db.sql("CREATE TABLE ballast AS SELECT randomblob(100000000)");
    let folder = tempfile::tempdir().unwrap();
    let files = || std::fs::read_dir(folder.path()).unwrap().count();
    let is_copying = || {
        let mut entries = std::fs::read_dir(folder.path()).unwrap();
        entries.any(|entry| entry.unwrap().path().join("copy").exists())
    };
    let back_up = |name| {
        let mut command = db.command();
        command.arg("backup").arg(folder.path().join(name));
        command.stderr(Stdio::null()).spawn().unwrap()
    };
    for signal in [Signal::INT, Signal::TERM, Signal::KILL] {
        let mut backup = back_up("monday.db");
        eventually(|| is_copying().then_some(()));
        kill_process(Pid::from_child(&backup), signal).unwrap();
        assert!(!backup.wait().unwrap().success());
        assert_eq!(files() > 0, signal == Signal::KILL);
    }
    assert!(back_up("tuesday.db").wait().unwrap().success());
    assert_eq!(files(), 1);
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

fn wait_until_readiness_is(server: &Server, status: u16) {
    eventually(|| (server.nobody().get("/readyz").status == status).then_some(()));
    server.nobody().get("/healthz").is(200);
}

#[test]
#[ignore = "needs MySQL and nginx"]
fn two_replicas_behind_nginx_outlive_one_of_them_and_a_mysql_crash() {
    let folder = tempfile::tempdir().unwrap();
    let mysql_port = free_port();
    let mut mysql = Some(Helper::mysql(&folder.path().join("data"), mysql_port));
    let survivor = Server::on(
        Arc::new(Database::mysql(&format!(
            "mysql://root@127.0.0.1:{mysql_port}"
        ))),
        &[],
    );
    let mut victim = survivor.replica();
    let nginx = Nginx::before([&survivor, &victim]);
    let front = Client::new(&nginx.url);
    let arrivals = at_once(600, |_| front.post("/v1/auth/guest", json!({})));
    assert!(arrivals.iter().all(|reply| reply.status == 201));
    play_through(&nginx.url, |crowd| {
        crowd.wait_for_progress();
        victim.kill();
        for _ in 0..4 {
            front.get("/lti/login?login_hint=private");
        }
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
    let log = nginx.log();
    assert!(
        log.contains("POST 503") && !log.contains("private"),
        "{log}"
    );
}

#[test]
#[ignore = "needs MySQL"]
fn after_a_failover_reads_and_writes_find_the_new_primary() {
    let folder = tempfile::tempdir().unwrap();
    let data = ["old", "new"].map(|name| folder.path().join(name));
    let ports = [free_port(), free_port()];
    let [old, new] = ports.map(|port| format!("mysql://root@127.0.0.1:{port}"));
    let start = |mysql: &str| {
        let url = format!("{mysql}/school");
        Server::on(Arc::new(Database::sqlite()), &["--database-url", &url])
    };
    let mysql = Helper::mysql(&data[0], ports[0]);
    let player = start(&old).guest();
    drop(mysql);
    let copied = Command::new("cp").arg("-a").args(&data).status();
    assert!(copied.unwrap().success());
    let _servers = [0, 1].map(|at| Helper::mysql(&data[at], ports[at]));

    let relay = Relay::to(&old, std::time::Duration::ZERO);
    let [writing, reading] = [(); 2].map(|()| start(&relay.url));
    player.via(&writing).quiz();
    player.via(&reading).get("/v1/me").is(200);
    relay.point_at(&new);
    let mut demoted = Database::sqlite();
    demoted.url = format!("{old}/information_schema");
    demoted.sql("SET GLOBAL super_read_only = ON");
    demoted.url.clear();

    let player = player.via(&writing);
    player.finish(player.quiz(), 0);
    let newcomer = writing.guest().via(&reading);
    eventually(|| (newcomer.get("/v1/me").status == 200).then_some(()));
}

/// `tests/checks/galera.py` runs it, and sends each new connection to the next node.
#[test]
#[ignore = "needs a Galera cluster"]
fn a_cluster_agrees_at_once_and_outlives_a_node() {
    let Ok(node) = std::env::var("GALERA_NODE_TO_KILL") else {
        panic!("run this through tests/checks/galera.py");
    };
    let first = Server::start();
    let replicas = [first.replica(), first.replica(), first];
    for round in 0..300 {
        let [issuer, second, third] = [0, 1, 2].map(|at| &replicas[(round + at) % 3]);
        let guest = issuer.guest();
        let signed_out = guest.via(second).post("/v1/auth/logout", json!({}));
        signed_out.is(204);
        guest.via(third).get("/v1/me").refused(401, "invalid_token");
    }
    play_through(&replicas[0].url, |crowd| {
        let move_around = || {
            for replica in replicas.iter().cycle().take(9) {
                *crowd.url.write().unwrap() = replica.url.clone();
                crowd.wait_for_progress();
            }
        };
        move_around();
        let node = Pid::from_raw(node.parse().unwrap()).unwrap();
        kill_process(node, Signal::KILL).unwrap();
        move_around();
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
