use std::io::Read;

use crate::support::flood::{Socket, UNFINISHED_BODY, count_answered};
use crate::support::{Server, eventually, json};

#[test]
fn unfinished_bodies_make_way_for_whole_ones() {
    let server = Server::behind_a_proxy();
    let class = server.class();
    let stall = |_| server.socket(UNFINISHED_BODY);
    let mut stalled: Vec<Socket> = (0..1100).map(stall).collect();
    eventually(|| (count_answered(&stalled) >= 100).then_some(()));
    server.nobody().get("/readyz").is(200);
    let pupil = class.pupil("Ada");
    pupil.finish(pupil.quiz(), 0);
    assert_eq!(stalled[0].status(), 503);
}

#[test]
fn only_the_caller_who_crowds_the_server_is_refused() {
    let server = Server::start();
    let class = server.class();
    let card = class.enrol("Name\nAda Example\n");
    let player = server.guest();
    // Each waits its turn behind one whose hashing takes a while.
    let list = format!("Name\n{}", "Pupil Example\n".repeat(400));
    let crowder = class.teacher.with_key("one key");
    let crowder = crowder.with_header("content-type", "text/csv");
    let request = crowder.raw("POST", &class.at("/roster"), list);
    let mut flood = Vec::new();
    let refused = eventually(|| {
        flood.extend((0..50).map(|_| server.socket(&request)));
        Some(class.teacher.get("/v1/me")).filter(|reply| reply.status != 200)
    });
    assert_eq!(refused.header("retry-after"), "1");
    refused.refused(503, "overloaded");
    server.nobody().get("/readyz").is(200);
    player.quiz();
    class.run_by(&server.nobody()).sign_in(&card).is(200);
    drop(flood);
    eventually(|| (class.teacher.get("/v1/me").status == 200).then_some(()));
}

#[test]
#[ignore = "waits for the timeouts"]
fn slow_and_idle_connections_are_closed() {
    let server = Server::start();
    let whole = "GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n";
    let cases = [
        ("", ""),
        ("GET /healthz HT", "HTTP/1.1 408"),
        (whole, "HTTP/1.1 200"),
        (UNFINISHED_BODY, "HTTP/1.1 408"),
    ];
    let mut sockets = Vec::from(cases.map(|(sends, hears)| (server.socket(sends), hears)));
    let mut reused = server.socket(whole);
    assert_eq!(reused.status(), 200);
    reused.send("GET /healthz HT");
    sockets.push((reused, ""));
    for (at, (mut socket, hears)) in sockets.into_iter().enumerate() {
        let mut reply = String::new();
        let read = socket.stream().read_to_string(&mut reply);
        assert!(read.is_ok(), "case {at}: {reply}");
        assert!(reply.starts_with(hears), "case {at}: {reply}");
    }
}

#[test]
#[ignore = "waits for the timeout"]
fn a_client_that_never_reads_is_dropped() {
    let server = Server::start();
    let request = server.nobody().raw("GET", "/openapi.json", "");
    let mut socket = server.socket(&request.repeat(50));
    let client_port = socket.stream().local_addr().unwrap().port();
    let is_connected = || {
        let sockets = std::fs::read_to_string("/proc/net/tcp").unwrap();
        let is_to_client = |line: &str| {
            let remote = line.split_whitespace().nth(2).unwrap();
            remote.ends_with(&format!(":{client_port:04X}"))
        };
        sockets.lines().any(is_to_client)
    };
    eventually(|| is_connected().then_some(()));
    eventually(|| (!is_connected()).then_some(()));
    server.nobody().post("/v1/auth/guest", json!({})).is(201);
}
