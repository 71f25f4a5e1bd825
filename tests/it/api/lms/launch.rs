//! Logins, launches and registration.

use super::{explains, registered};
use crate::support::lms::{ALLOW_LOOPBACK, INSTRUCTOR, KEYS, Lms, answer, keyset, sign};
use crate::support::{Fields, Server, eventually, json};

#[test]
fn a_launch_crosses_replicas_and_ends_in_a_code_that_works_once() {
    let (server, lms) = registered("");
    let replica = server.replica();
    let mut halfway = lms.login(&server, "");
    assert_eq!(
        [
            &halfway.request["login_hint"],
            &halfway.request["lti_message_hint"]
        ],
        ["a+b", "{\"x\"}"]
    );
    halfway.browser = halfway.browser.via(&replica);
    let launched = halfway.post(&sign(
        &lms.claims(&halfway, "Pupil", &json!({})),
        "first",
        &KEYS[0],
    ));
    assert!(
        launched
            .header("location")
            .starts_with(&format!("{}/play#code=", replica.url))
    );
    let exchange = || {
        server
            .nobody()
            .post("/v1/auth/launch", json!({ "code": launched.code() }))
    };
    let pupil = server.nobody().with_tokens(exchange().is(200));
    exchange().refused(401, "invalid_token");
    assert_eq!(pupil.tokens["user"].text("name"), "Pupil Example");
    assert_eq!(
        pupil.get(&pupil.linked_assignment()).is(200).text("title"),
        "Week 1"
    );
    let again = lms.arrive(&server, "Pupil", json!({}));
    assert_eq!(again.id(), pupil.id());
    assert_eq!(again.linked_assignment(), pupil.linked_assignment());
    assert!(!(server.log() + &replica.log()).contains("Pupil"));
}

#[test]
fn each_kind_of_bad_launch_is_refused_with_its_cause() {
    let (server, lms) = registered("");
    let now = chrono::Utc::now().timestamp();
    for (changes, cause) in [
        (json!({ "iss": "https://other.example" }), "issuer"),
        (json!({ "aud": "other" }), "audience"),
        (
            json!({ "aud": ["tool", "other"], "azp": "other" }),
            "audience",
        ),
        (json!({ "exp": now - 120 }), "expired"),
        (json!({ "iat": now + 900, "exp": now + 990 }), "future"),
        (json!({ "nonce": "other" }), "nonce"),
        (json!({ "deployment_id": "<d2>" }), "deployment &lt;d2&gt;"),
        (json!({ "version": "1.1" }), "version"),
        (json!({ "message_type": "Other" }), "message type"),
        (json!({ "resource_link": null }), "resource link"),
        (json!({ "sub": null }), "who the user is"),
        (
            json!({ "custom": { "game": "chess" } }),
            "custom parameters",
        ),
    ] {
        explains(lms.launch(&server, "Pupil", changes), cause);
    }
    let mut halfway = lms.login(&server, "");
    let other = lms.login(&server, "");
    let claims = lms.claims(&halfway, "Pupil", &json!({}));
    let good = sign(&claims, "first", &KEYS[0]);
    explains(halfway.post(&sign(&claims, "first", &KEYS[1])), "signature");
    let shared_secret = jsonwebtoken::EncodingKey::from_secret(&[7; 32]).unwrap();
    let symmetric = jsonwebtoken::encode(&Default::default(), &claims, &shared_secret).unwrap();
    explains(halfway.post(&symmetric), "algorithm");
    let own_browser = std::mem::replace(&mut halfway.browser, other.browser.clone());
    explains(halfway.post(&good), "another browser");
    assert_eq!(server.db.number("SELECT COUNT(*) FROM users"), 0);
    halfway.browser = own_browser;
    halfway.post(&good).code();
    explains(halfway.post(&good), "used already");
    explains(other.post(&good), "nonce");
    explains(
        server
            .nobody()
            .get("/lti/login?iss=https://unknown.example&login_hint=1"),
        "aren't registered",
    );
}

#[test]
fn only_a_courses_instructor_teaches_and_only_that_class() {
    let (server, lms) = registered("");
    let teacher = lms.arrive(&server, "Teacher", json!({ "roles": [INSTRUCTOR] }));
    let elsewhere = lms.arrive(
        &server,
        "Teacher",
        json!({ "context": { "id": "course-2" } }),
    );
    teacher.get(&teacher.linked_class("/gradebook")).is(200);
    teacher.get(&elsewhere.linked_class("/gradebook")).is(404);
    for roles in [
        json!([]),
        json!(["Unknown"]),
        json!(["http://purl.imsglobal.org/vocab/lis/v2/institution/person#Instructor"]),
    ] {
        assert_eq!(
            lms.arrive(&server, "Other", json!({ "roles": roles }))
                .tokens["user"]["role"],
            "player"
        );
    }
    lms.arrive(&server, "Teacher", json!({}));
    teacher.get(&teacher.linked_class("/gradebook")).is(403);
}

#[test]
fn a_bare_link_still_works_and_can_lead_to_the_schools_own_client() {
    let (server, lms) = registered("--client-url https://school.example/maths");
    let bare = json!({ "context": null, "custom": null, "name": null, "roles": null });
    assert!(
        lms.launch(&server, "Pupil", bare.clone())
            .header("location")
            .starts_with("https://school.example/maths#code=")
    );
    let pupil = lms.arrive(&server, "Pupil", bare);
    assert_eq!(
        pupil.attempt(&pupil.linked_assignment()).is(201)["game"],
        "practice"
    );
}

#[test]
fn canvas_and_blackboard_deployments_of_one_client_are_kept_apart() {
    let server = Server::with(&ALLOW_LOOPBACK);
    let lms = Lms::start();
    let platform = lms.register(&server, "");
    let school = server.db.cli(&["school", "add", "Other"], "");
    server.db.cli(
        &[
            "lti",
            "add-deployment",
            &platform,
            "d2",
            "--school",
            "Other",
        ],
        "",
    );
    let [first, second] =
        ["d1", "d2"].map(|id| lms.arrive(&server, "Same", json!({ "deployment_id": id })));
    assert_ne!(first.id(), second.id());
    assert_ne!(first.linked_class(""), second.linked_class(""));
    assert_eq!(second.tokens["user"]["school_id"], school);
    let args = format!(
        "lti add --issuer {0} --client-id second --auth-url {0} --token-url {0} \
         --jwks-url {0} --deployment-id d3",
        lms.url
    );
    server.db.cli(&args.split(' ').collect::<Vec<_>>(), "");
    assert_eq!(
        lms.login(&server, "&deployment_id=d3").request["client_id"],
        "second"
    );
}

#[test]
fn schoology_audience_arrays_and_brightspace_fast_clocks_are_accepted() {
    let (server, lms) = registered("");
    lms.launch(&server, "Pupil", json!({ "aud": ["tool"] }))
        .code();
    lms.launch(
        &server,
        "Pupil",
        json!({ "aud": ["tool", "other"], "azp": "tool" }),
    )
    .code();
    lms.launch(
        &server,
        "Pupil",
        json!({ "iat": chrono::Utc::now().timestamp() + 100 }),
    )
    .code();
    assert_eq!(lms.calls("/jwks").len(), 1, "keys are cached");
}

#[test]
fn a_platforms_new_key_is_fetched_but_not_on_every_try() {
    let (server, lms) = registered("");
    lms.launch(&server, "Pupil", json!({})).code();
    lms.follow(|_| answer("200 OK", keyset("second", &KEYS[1])));
    let halfway = lms.login(&server, "");
    let token = sign(
        &lms.claims(&halfway, "Pupil", &json!({})),
        "second",
        &KEYS[1],
    );
    eventually(|| (halfway.post(&token).status == 303).then_some(()));
    assert_eq!(lms.calls("/jwks").len(), 2);
}

#[test]
fn an_invitation_registers_one_platform() {
    let server = Server::with(&ALLOW_LOOPBACK);
    let lms = Lms::start();
    let url = lms.url.clone();
    lms.follow(move |call| match call.line.as_str() {
        "GET /configuration" => answer(
            "200 OK",
            json!({
                "issuer": url,
                "authorization_endpoint": format!("{url}/auth"),
                "token_endpoint": format!("{url}/token"),
                "jwks_uri": format!("{url}/jwks"),
                "registration_endpoint": format!("{url}/register"),
            }),
        ),
        "POST /register" => answer(
            "200 OK",
            json!({
                "client_id": "tool",
                "https://purl.imsglobal.org/spec/lti-tool-configuration": { "deployment_id": "d1" },
            }),
        ),
        _ => None,
    });
    let invitation = server.db.cli(&["lti", "invite"], "");
    let open = || {
        server.nobody().get(&format!(
            "{}&openid_configuration={}/configuration&registration_token=t",
            &invitation[invitation.find("/lti").unwrap()..],
            lms.url
        ))
    };
    assert!(open().text.contains("data-step=\"close\""));
    explains(open(), "has been used");
    let calls = lms.calls("/");
    assert_eq!(calls.len(), 2);
    assert!(
        calls
            .iter()
            .all(|call| call.headers["authorization"] == "Bearer t")
    );
    assert!(calls[1].body.to_string().contains("given_name"));
    assert!(calls[1].body.to_string().contains("submission.endDateTime"));
    assert_eq!(
        calls[1].body["redirect_uris"][0],
        format!("{}/lti/launch", server.url)
    );
    lms.launch(&server, "Pupil", json!({})).code();
}

#[test]
fn a_configuration_that_names_another_issuer_registers_nothing() {
    let server = Server::with(&ALLOW_LOOPBACK);
    let lms = Lms::start();
    let configuration = json!({
        "issuer": "https://canvas.instructure.com",
        "registration_endpoint": format!("{}/register", lms.url),
    });
    lms.follow(move |_| answer("200 OK", &configuration));
    let invitation = server.db.cli(&["lti", "invite"], "");
    let path = &invitation[invitation.find("/lti").unwrap()..];
    let opened = format!("{path}&openid_configuration={}/configuration", lms.url);
    explains(server.nobody().get(&opened), "names another LMS");
    assert!(lms.calls("/register").is_empty());
    assert_eq!(server.db.number("SELECT COUNT(*) FROM lti_platforms"), 0);
}

#[test]
fn the_log_gives_the_cause_of_a_failed_launch_and_ignores_moodles_probe() {
    let (server, lms) = registered("");
    let probe = server.nobody().with_header("user-agent", "MoodleBot/4.4");
    explains(probe.get("/lti/launch"), "must be opened by an LMS");
    assert!(!server.log().contains("WARN"), "{}", server.log());
    lms.launch(&server, "Pupil", json!({ "deployment_id": "d9" }));
    let line = eventually(|| server.logged("an LMS request failed"));
    assert!(line.text("cause").contains("deployment d9"), "{line}");
}

#[test]
fn calls_to_an_lms_keep_off_private_networks_follow_no_redirect_and_are_limited_in_size() {
    let strict = Server::start();
    let lms = Lms::start();
    lms.register(&strict, "");
    explains(
        lms.launch(&strict, "Pupil", json!({})),
        "ARITHMUS_LTI_PRIVATE_NETWORKS",
    );
    strict
        .db
        .sql("UPDATE lti_platforms SET jwks_url = REPLACE(jwks_url, '127.0.0.1', 'localhost')");
    explains(
        lms.launch(&strict, "Pupil", json!({})),
        "ARITHMUS_LTI_PRIVATE_NETWORKS",
    );
    assert!(lms.calls("/").is_empty());
    let launch = || {
        let permissive = Server::on(strict.db.clone(), &ALLOW_LOOPBACK);
        lms.launch(&permissive, "Pupil", json!({}))
    };
    lms.follow(|_| answer("302 Found\r\nLocation: /elsewhere", ""));
    explains(launch(), "302");
    lms.follow(|_| answer("200 OK", " ".repeat(3 << 20)));
    explains(launch(), "larger than");
    assert!(lms.calls("/elsewhere").is_empty());
}

#[test]
fn the_client_can_be_turned_off() {
    assert!(
        Server::start()
            .nobody()
            .get("/play")
            .header("content-security-policy")
            .starts_with("default-src 'none'")
    );
    Server::with(&["--play", "off"])
        .nobody()
        .get("/play")
        .refused(404, "not_found");
}
