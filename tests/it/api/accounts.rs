use crate::support::{Client, Fields, Reply, Server, eventually, json};

fn log_in(client: &Client, username: &str, password: &str) -> Reply {
    client.post(
        "/v1/auth/login",
        json!({ "username": username, "password": password }),
    )
}

fn refresh(client: &Client) -> Reply {
    client.post(
        "/v1/auth/refresh",
        json!({ "refresh_token": client.tokens["refresh_token"] }),
    )
}

#[test]
fn a_guests_history_is_kept_only_on_request() {
    let server = Server::start();
    let guest = server.guest();
    guest.quiz();
    let register = |username, keep| {
        guest.post(
            "/v1/auth/register",
            json!({ "username": username, "password": "correct horse", "keep_history": keep }),
        )
    };
    let fresh = guest.with_tokens(register("next-child", false).is(201));
    assert!(fresh.all("/v1/sessions").is_empty());
    let same = guest.with_tokens(register("same-child", true).is(201));
    assert_eq!(same.all("/v1/sessions").len(), 1);
    guest.get("/v1/me").refused(401, "invalid_token");
}

#[test]
fn usernames_ignore_case_but_not_accents() {
    let server = Server::start();
    let first = server.register("Émile");
    let nobody = server.nobody();
    nobody
        .post(
            "/v1/auth/register",
            json!({ "username": "éMILE", "password": "correct horse" }),
        )
        .refused(409, "name_taken");
    assert_ne!(server.register("emile").id(), first.id());
    assert_eq!(
        log_in(&nobody, "E\u{301}MILE", "correct horse").is(200)["user"]["id"],
        first.id()
    );
    nobody
        .post(
            "/v1/auth/register",
            json!({ "username": "someone", "password": "short" }),
        )
        .blames("/password");
    nobody
        .post(
            "/v1/auth/register",
            json!({ "username": "someone", "password": "correct horse", "role": "admin" }),
        )
        .blames("/role");
}

#[test]
fn a_rotated_refresh_token_works_for_a_minute_more() {
    let server = Server::start();
    let old = server.guest();
    let new = old.with_tokens(refresh(&old).is(200));
    refresh(&old).is(200);
    server
        .db
        .sql("UPDATE refresh_tokens SET expires_at = expires_at - 61000");
    refresh(&old).refused(401, "invalid_token");
    refresh(&new).is(200);
}

#[test]
fn logging_out_changing_a_password_and_deleting_take_effect_at_once_on_every_replica() {
    let server = Server::start();
    let ended =
        |client: &Client| client.get("/v1/me").status == 401 && refresh(client).status == 401;
    let replica = server.replica();
    let first = server.register("someone");
    let another = |password| first.with_tokens(log_in(&first, "someone", password).is(200));
    let second = another("correct horse");
    let third = another("correct horse");
    first
        .via(&replica)
        .send("POST", "/v1/auth/logout", "", "")
        .is(204);
    assert!(ended(&first));
    assert_eq!(second.get("/v1/me").status, 200);

    let change = |current| {
        second.via(&replica).post(
            "/v1/me/password",
            json!({ "current_password": current, "new_password": "battery staple" }),
        )
    };
    change("wrong horse").refused(403, "wrong_password");
    let fourth = first.with_tokens(change("correct horse").is(200));
    assert!(ended(&second));
    assert!(ended(&third));
    another("battery staple")
        .post("/v1/auth/logout", json!({ "everywhere": true }))
        .is(204);
    assert!(ended(&fourth));

    let last = another("battery staple");
    assert_eq!(
        last.patch("/v1/me", json!({ "name": "  New   Name " }))
            .is(200)["name"],
        "New Name"
    );
    last.delete("/v1/me").is(204);
    assert!(ended(&last.via(&replica)));
}

#[test]
fn wrong_passwords_slow_one_account_and_nobody_else() {
    let server = Server::with(&["--rate-limit", "on"]);
    let nobody = server.nobody();
    server.register("target");
    server.register("classmate");
    for username in ["target", "no-such-user"] {
        (0..5).for_each(|_| {
            drop(log_in(&nobody, username, "guess guess").refused(401, "invalid_credentials"))
        });
        server
            .db
            .sql("UPDATE login_failures SET failed_at = failed_at + 60000");
        let slowed = log_in(&nobody, username, "correct horse");
        assert!(slowed.header("retry-after").parse::<u32>().unwrap() > 0);
        slowed.refused(429, "too_many_attempts");
    }
    log_in(&nobody, "classmate", "correct horse").is(200);
    server
        .db
        .sql("UPDATE login_failures SET failed_at = failed_at - 200000");
    log_in(&nobody, "target", "correct horse").is(200);
}

#[test]
fn forged_and_expired_tokens_are_refused() {
    const SECRET: &str = "0123456789abcdef0123456789abcdef";
    let server = Server::with(&["--jwt-secret", SECRET]);
    let guest = server.guest();
    let mut claims: serde_json::Value =
        jsonwebtoken::dangerous::insecure_decode(guest.tokens.text("access_token"))
            .unwrap()
            .claims;
    assert_eq!(claims.int("exp") - claims.int("iat"), 3600);
    let signed = |claims: &_, secret: &str| {
        let key = jsonwebtoken::EncodingKey::from_secret(secret.as_bytes()).unwrap();
        guest
            .with_bearer(&jsonwebtoken::encode(&Default::default(), claims, &key).unwrap())
            .get("/v1/me")
    };
    signed(&claims, SECRET).is(200);
    signed(&claims, &SECRET.to_uppercase()).refused(401, "invalid_token");
    claims["exp"] = (claims.int("iat") - 2).into();
    signed(&claims, SECRET).refused(401, "token_expired");
    server
        .nobody()
        .get("/v1/me")
        .refused(401, "unauthenticated");
}

#[test]
fn no_secret_is_stored_in_the_clear_and_no_secret_or_name_is_logged() {
    let server = Server::with(&["--log-level", "trace"]);
    let player = server.register("private-name");
    player.finish(
        player.start(json!({ "game": "quiz", "name": "private-name", "age": 9 })),
        0,
    );
    player.get("/v1/private-name?name=private-name").is(404);
    for secret in [
        player.tokens.text("access_token"),
        player.tokens.text("refresh_token"),
        "correct horse".into(),
    ] {
        assert!(server.db.tables_holding(&secret).is_empty());
        assert!(!server.log().contains(&secret));
    }
    assert!(server.log().contains("/v1/sessions/{id}/answers"));
    assert!(!server.log().contains("private-name"));
    assert!(server.db.texts("SELECT password_hash FROM users")[0].starts_with("$argon2id$"));
}

#[test]
fn idle_guests_expired_tokens_and_old_keys_are_purged() {
    let server = Server::with(&["--retention-days", "30"]);
    let idle = server.guest();
    let member = server.register("member");
    idle.finish(idle.drill(1), 0);
    member.with_key("old").quiz();
    server.db.sql(
        "UPDATE users SET seen_at = seen_at - 31 * 86400000;
         UPDATE replies SET created_at = 1;
         UPDATE refresh_tokens SET expires_at = 1",
    );
    let recent = server.guest();
    recent.with_key("new").quiz();
    let _restarted = server.replica();
    eventually(|| (idle.get("/v1/me").status == 401).then_some(()));
    assert_eq!(member.all("/v1/sessions").len(), 1);
    assert_eq!(
        recent.get("/v1/leaderboards/drill").is(200).int("players"),
        0
    );
    assert_eq!(server.db.number("SELECT COUNT(*) FROM replies"), 1);
    assert_eq!(server.db.number("SELECT COUNT(*) FROM refresh_tokens"), 1);
}

#[test]
fn a_name_that_shows_nothing_is_refused_wherever_one_is_typed() {
    let server = Server::start();
    let class = server.class();
    let player = server.register("player");
    for blank in [
        "\u{3164}", "\u{2800}", "\u{200D}", "\u{2060}", "\u{AD}", "\u{FE0F}", "\u{301}",
    ] {
        let blank = blank.repeat(3);
        let named = json!({ "name": blank });
        server
            .nobody()
            .post("/v1/auth/guest", named.clone())
            .blames("/name");
        player.patch("/v1/me", named.clone()).blames("/name");
        class.teacher.post("/v1/classes", named).blames("/name");
        let quiz = json!({ "game": "quiz", "age": 9, "name": blank });
        player.post("/v1/sessions", quiz).blames("/name");
        let drill = json!({ "game": "drill", "level": 1, "initials": blank });
        player.post("/v1/sessions", drill).blames("/initials");
        let account = json!({ "username": blank, "password": "correct horse" });
        server
            .nobody()
            .post("/v1/auth/register", account)
            .blames("/username");
        let pupil = json!({ "given_name": blank, "family_name": "Alpha" });
        class
            .teacher
            .post(&class.at("/pupils"), pupil)
            .blames("/given_name");
        class
            .upload(format!("First name,Last name\n{blank},Alpha\n"))
            .is(422);
    }
    // Persian needs its joiners.
    let joined = json!({ "name": "علی\u{200C}رضا" });
    assert_eq!(
        player.patch("/v1/me", joined.clone()).is(200)["name"],
        joined["name"]
    );
}
