use crate::support::{Fields, Server, json, spec};

#[test]
fn every_error_is_a_problem_that_names_its_cause() {
    let server = Server::start();
    let player = server.guest();
    let send = |content_type, body: &str| player.send("POST", "/v1/sessions", content_type, body);
    player.get("/v1/nothing").refused(404, "not_found");
    player
        .get("/v1/sessions/not-a-uuid")
        .refused(404, "not_found");
    let wrong_method = player.delete("/v1/sessions");
    assert_eq!(wrong_method.header("allow"), "POST, GET");
    wrong_method.refused(405, "method_not_allowed");
    send("application/json", "{").refused(400, "malformed_json");
    send("application/json", &"[".repeat(10_000)).refused(400, "malformed_json");
    send("application/json", &" ".repeat(65 * 1024)).refused(413, "body_too_large");
    send("application/xml", "<game/>").refused(415, "unsupported_media_type");
    send("application/json", "[]").refused(422, "invalid_field");
    for (body, pointer) in [
        (json!({}), "/game"),
        (json!({ "game": "chess" }), "/game"),
        (json!({ "game": "battle", "seed": 7 }), "/seed"),
        (
            json!({ "game": "puzzle", "dificulty": "easy" }),
            "/dificulty",
        ),
        (
            json!({ "game": "puzzle", "difficulty": "Easy" }),
            "/difficulty",
        ),
        (json!({ "game": "quiz", "name": "Pupil" }), "/age"),
        (
            json!({ "game": "quiz", "name": "Pupil", "age": "9" }),
            "/age",
        ),
        (
            json!({ "game": "quiz", "name": "n".repeat(101), "age": 9 }),
            "/name",
        ),
        (
            json!({ "game": "quiz", "name": "a\u{0}b", "age": 9 }),
            "/name",
        ),
        (json!({ "game": "practice", "skills": [1] }), "/skills/0"),
    ] {
        player.post("/v1/sessions", body).blames(pointer);
    }
    for (query, parameter) in [
        ("limit=101", "limit"),
        ("limit=x", "limit"),
        ("cursor=x", "cursor"),
        ("staus=won", "staus"),
        ("status=x", "status"),
        ("game=x", "game"),
    ] {
        let reply = player.get(&format!("/v1/sessions?{query}"));
        let problem = reply.refused(422, "invalid_field");
        assert_eq!(problem["errors"][0]["parameter"], parameter);
    }
}

#[test]
fn json_is_read_as_curl_and_windows_send_it() {
    let server = Server::start();
    let utf16: Vec<u8> = "\u{FEFF}{\"name\":\"Zoë\"}"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for (content_type, body) in [
        (
            "application/x-www-form-urlencoded",
            r#"{"name":"Zoë"}"#.into(),
        ),
        ("application/json", "\u{FEFF}{\"name\":\"Zoë\"}".into()),
        ("text/plain", utf16),
    ] {
        let reply = server
            .nobody()
            .send("POST", "/v1/auth/guest", content_type, body);
        assert_eq!(reply.is(201)["user"]["name"], "Zoë");
    }
    server
        .nobody()
        .send("POST", "/v1/auth/guest", "", "")
        .is(201);
}

#[test]
fn users_text_stays_text() {
    let server = Server::start();
    let child = server.guest();
    let name = "=1+1;@x,\"🙂'); DROP TABLE users";
    let quiz = child.start(json!({ "game": "quiz", "name": name, "age": 9 }));
    assert_eq!(child.get(&quiz.at("")).is(200)["name"], name);
    assert!(
        child
            .get(&quiz.at("/report?format=csv"))
            .text
            .contains("quiz,\"'=1+1;'@x,\"\"🙂'); DROP TABLE users\",9")
    );
}

#[test]
fn requests_get_ids_and_listed_origins_get_cors() {
    let server = Server::with(&["--cors-origins", "https://school.example"]);
    let from = |origin| server.nobody().with_header("origin", origin);
    let preflight = from("https://school.example")
        .with_header("access-control-request-method", "POST")
        .send("OPTIONS", "/v1/sessions", "", "");
    assert_eq!(
        preflight.header("access-control-allow-origin"),
        "https://school.example"
    );
    assert!(
        from("https://school.example")
            .get("/v1/me")
            .header("access-control-expose-headers")
            .contains("retry-after")
    );
    let other = from("https://other.example").get("/healthz");
    assert_eq!(other.status, 200);
    assert_eq!(other.header("access-control-allow-origin"), "");
    assert_eq!(other.header("x-request-id").len(), 36);
    assert_eq!(
        server
            .nobody()
            .with_header("x-request-id", "trace-1")
            .get("/nothing")
            .header("x-request-id"),
        "trace-1"
    );
    assert!(server.log().contains(r#""request_id":"trace-1""#));
}

#[test]
fn a_rate_limit_holds_one_account_to_one_budget() {
    let server = Server::with(&["--rate-limit", "on"]);
    let busy = server.guest();
    let classmate = server.guest();
    let odds =
        |player: &crate::support::Client| player.post("/v1/odds", json!({ "notation": "d2" }));
    let (sent, limited) = (0..2000)
        .map(|sent| (sent, odds(&busy)))
        .find(|(_, reply)| reply.status != 200)
        .unwrap();
    assert!(sent >= 120);
    assert_eq!(limited.header("retry-after"), "1");
    limited.refused(429, "rate_limited");
    odds(&classmate).is(200);
    // A budget belongs to a route, whatever the path that reached it ends in.
    for _ in 0..10 {
        busy.get("/v1/leaderboards/odds").refused(404, "not_found");
    }
    busy.quiz();
}

#[test]
fn the_docs_are_served_from_the_binary() {
    let server = Server::start();
    let nobody = server.nobody();
    let page = server.nobody().get("/docs").text;
    assert_eq!(
        nobody.get("/").is(200).text("docs"),
        format!("{}/docs", server.url)
    );
    assert_eq!(nobody.get("/openapi.json").is(200), *spec::DOCUMENT);
    assert!(!page.contains("//"));
    let files: Vec<_> = page
        .split('"')
        .filter(|part| part.starts_with("docs/"))
        .map(|file| nobody.get(&format!("/{file}")))
        .collect();
    assert_eq!(files.len(), 3);
    assert!(
        files
            .iter()
            .all(|file| file.status == 200 && file.text.to_lowercase().contains("swagger"))
    );
}

#[test]
fn the_committed_document_has_not_drifted() {
    let committed: serde_json::Value =
        serde_json::from_str(include_str!("../../../openapi/openapi.json")).unwrap();
    assert!(committed == *spec::DOCUMENT, "run openapi/update");
}

#[test]
fn every_operation_has_a_summary_and_examples_that_fit_their_schemas() {
    for spec::Operation {
        method,
        path,
        definition,
    } in spec::operations()
    {
        assert!(definition["summary"].is_string(), "{method} {path}");
        assert!(definition["operationId"].is_string(), "{method} {path}");
        let responses = definition["responses"].as_object().unwrap();
        let success = responses.get("201").or(responses.get("200"));
        let bodies = [definition.get("requestBody"), success]
            .into_iter()
            .flatten();
        for media in bodies.filter_map(|body| body["content"].get("application/json")) {
            spec::validate(
                &media["schema"],
                &media["example"],
                &format!("the example of {method} {path}"),
            );
        }
    }
}
