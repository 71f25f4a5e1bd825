use std::sync::Arc;

use crate::support::{Database, Fields, Server, json};

#[track_caller]
fn fails_with(db: &Database, args: &[&str], cause: &str) {
    let output = db.run(args, "");
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success(), "{message}");
    assert_eq!(message.lines().count(), 1, "{message}");
    assert!(message.contains(cause), "{message}");
    assert!(!message.contains("hunter2"), "{message}");
}

#[test]
fn one_game_is_played_through_two_processes_in_turn_and_survives_both() {
    let first = Server::start();
    let mut servers = [first.replica(), first];
    let child = servers[0].guest();
    let mut drill = child.drill(4);
    (0..9).for_each(|turn| drop(child.via(&servers[turn % 2]).answer(&mut drill, true)));
    servers.iter_mut().for_each(Server::kill);
    let restarted = servers[0].replica();
    assert_eq!(child.via(&restarted).get(&drill.at("")).is(200), drill);
    assert_eq!(child.via(&restarted).finish(drill, 0).int("score"), 445);
}

#[test]
fn processes_that_start_at_once_share_one_migration_and_one_secret() {
    let db = Arc::new(Database::new());
    let starting: Vec<_> = (0..6)
        .map(|_| db.clone())
        .map(|db| std::thread::spawn(move || Server::on(db, &[])))
        .collect();
    let servers: Vec<Server> = starting
        .into_iter()
        .map(|thread| thread.join().unwrap())
        .collect();
    let guest = servers[0].guest();
    assert!(
        servers
            .iter()
            .all(|server| guest.via(server).get("/v1/me").status == 200)
    );
}

#[test]
fn a_start_that_cannot_work_says_why_in_one_line() {
    let server = Server::start();
    let closed_port = std::net::TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap();
    fails_with(
        &server.db,
        &["--database-url", "postgres://user:hunter2@localhost/db"],
        "must look like",
    );
    fails_with(
        &server.db,
        &[
            "--database-url",
            &format!("mysql://user:hunter2@{closed_port}/db"),
        ],
        "can't open the database",
    );
    fails_with(
        &server.db,
        &[
            "--database-url",
            &format!("sqlite://{}", server.db.file("no/such/folder.db").display()),
        ],
        "can't open the database",
    );
    fails_with(
        &server.db,
        &[
            "serve",
            "--listen",
            server.url.trim_start_matches("http://"),
        ],
        "can't listen",
    );
    fails_with(&server.db, &["--jwt-secret", "hunter2"], "32 bytes");
    fails_with(
        &server.db,
        &["user", "add", "--role", "admin", "someone"],
        "8 to 256",
    );
    server
        .db
        .sql("INSERT INTO schema_migrations (version) VALUES (999)");
    fails_with(&server.db, &[], "newer release");
}

#[cfg(unix)]
#[test]
fn sigterm_lets_a_request_in_flight_finish() {
    use std::io::{Read, Write};

    let mut server = Server::start();
    let mut connection =
        std::net::TcpStream::connect(server.url.trim_start_matches("http://")).unwrap();
    let head = b"POST /v1/auth/guest HTTP/1.1\r\nHost: test\r\nExpect: 100-continue\r\n\
        Content-Length: 2\r\nConnection: close\r\n\r\n";
    connection.write_all(head).unwrap();
    connection.read_exact(&mut [0; 25]).unwrap();
    let killed = std::process::Command::new("sh")
        .args(["-c", &format!("kill {}", server.process.id())])
        .status();
    assert!(killed.unwrap().success());
    std::thread::sleep(std::time::Duration::from_millis(200));
    let mut reply = String::new();
    connection
        .write_all(b"{}")
        .and_then(|()| connection.read_to_string(&mut reply))
        .unwrap();
    assert!(reply.starts_with("HTTP/1.1 201"), "{reply}");
    assert!(server.process.wait().unwrap().success());
}

#[test]
fn metrics_are_served_only_on_their_own_address() {
    let server = Server::with(&["--metrics-listen", "127.0.0.1:0"]);
    server
        .guest()
        .post("/v1/rolls", json!({ "notation": "d6" }))
        .is(201);
    server.nobody().get("/metrics").is(404);
    let metrics =
        crate::support::Client::new(&server.logged("serving metrics").unwrap().text("url"))
            .get("")
            .text;
    let labels = r#"method="POST",route="/v1/rolls",status="201""#;
    let count = format!("arithmus_request_duration_seconds_count{{{labels}}} 1");
    assert!(metrics.contains(&count), "{metrics}");
}
