//! The signatures are also checked with Standard Webhooks' own library, by the example portal.

use std::collections::BTreeSet;

use aws_lc_rs::hmac;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::followed_class;
use crate::support::lms::{Call, HANG, Lms, answer};
use crate::support::school::Class;
use crate::support::{Client, Fields, Server, Value, eventually, json};

const ALLOW_LOOPBACK: [&str; 2] = ["--webhook-private-networks", "127.0.0.1"];

/// A webhook for `class.updated`, and the mock that receives it.
struct Hook {
    key: Client,
    path: String,
    secret: String,
    receiver: Lms,
}

impl Hook {
    fn new(key: &Client) -> Self {
        let receiver = Lms::start();
        let form = json!({ "url": format!("{}/hook", receiver.url), "types": ["class.updated"] });
        let made = key.post("/v1/webhooks", form).is(201);
        Self {
            key: key.clone(),
            path: format!("/v1/webhooks/{}", made.text("id")),
            secret: made.text("secret"),
            receiver,
        }
    }

    fn answer_with(&self, head: &'static str) {
        self.receiver.follow(move |_| answer(head, ""));
    }

    /// Waits for the call with this number, from 1.
    #[track_caller]
    fn call(&self, number: usize) -> Call {
        eventually(|| self.receiver.calls("/hook").into_iter().nth(number - 1))
    }

    fn post(&self, action: &str, form: Value) -> Value {
        let reply = self.key.post(&format!("{}/{action}", self.path), form);
        assert!(reply.status < 300, "{}", reply.text);
        reply.json
    }

    fn log(&self) -> Vec<Value> {
        self.key.all(&format!("{}/deliveries", self.path))
    }

    /// Waits for the newest delivery to have this field.
    #[track_caller]
    fn logged(&self, field: &str, value: impl Into<Value>) -> Value {
        let value = value.into();
        eventually(|| {
            self.log()
                .into_iter()
                .next()
                .filter(|newest| newest[field] == value)
        })
    }
}

fn happen(class: &Class) {
    class.edit(&class.path, json!({ "name": uuid::Uuid::new_v4() }));
}

fn is_signed(call: &Call, secret: &str) -> bool {
    let key = STANDARD
        .decode(secret.strip_prefix("whsec_").unwrap())
        .unwrap();
    let head = format!(
        "{}.{}.",
        call.headers["webhook-id"], call.headers["webhook-timestamp"]
    );
    let signed = [head.as_bytes(), &call.bytes].concat();
    let tag = hmac::sign(&hmac::Key::new(hmac::HMAC_SHA256, &key), &signed);
    let expected = format!("v1,{}", STANDARD.encode(tag));
    call.headers["webhook-signature"]
        .split(' ')
        .any(|given| given == expected)
}

#[test]
fn two_replicas_send_each_later_event_once_as_the_feed_has_it() {
    let server = Server::with(&ALLOW_LOOPBACK);
    let _replica = server.replica();
    let (class, key) = followed_class(&server);
    happen(&class);
    let hook = Hook::new(&key);
    class.pupil("Pupil");
    (0..20).for_each(|_| happen(&class));
    eventually(|| {
        (hook
            .log()
            .iter()
            .filter(|one| one["status"] == "delivered")
            .count()
            == 20)
            .then_some(())
    });

    let mut calls = hook.receiver.calls("/hook");
    calls.sort_by_key(|call| call.body.text("id"));
    assert!(calls.iter().all(|call| is_signed(call, &hook.secret)));
    assert!(
        calls
            .iter()
            .all(|call| call.body["id"] == call.headers["webhook-id"])
    );
    let bodies: Vec<Value> = calls.into_iter().map(|call| call.body).collect();
    assert_eq!(bodies, key.events("class.updated")[1..]);
    assert_eq!(key.get(&hook.path).is(200).get("secret"), None);
    assert!(!server.log().contains(&hook.secret));
}

#[test]
fn a_failing_receiver_is_tried_for_three_days_and_can_then_be_sent_it_again() {
    let server = Server::with(&ALLOW_LOOPBACK);
    let (class, key) = followed_class(&server);
    let hook = Hook::new(&key);
    hook.answer_with("500 Internal Server Error");
    happen(&class);
    let time = |delivery: &Value, field| {
        delivery
            .text(field)
            .parse::<chrono::DateTime<chrono::Utc>>()
            .unwrap()
    };
    let mut waited = chrono::TimeDelta::zero();
    for attempt in 1..=10 {
        let delivery = hook.logged("attempts", attempt);
        assert_eq!(
            (&delivery["status"], delivery.int("response_status")),
            (&json!("pending"), 500)
        );
        waited += time(&delivery, "next_attempt_at") - time(&delivery, "last_attempt_at");
        server.db.sql(&format!(
            "UPDATE webhook_deliveries SET next_at = 1 WHERE attempts = {attempt}"
        ));
    }
    assert_eq!(waited.num_days(), 3);
    let failed = hook.logged("status", "failed");
    assert_eq!(
        (failed.int("attempts"), failed.get("next_attempt_at")),
        (11, None)
    );

    hook.answer_with("204 No Content");
    hook.post("replay", json!({}));
    hook.logged("status", "delivered");
    let calls = hook.receiver.calls("/hook");
    assert_eq!(calls.len(), 12);
    assert!(
        calls
            .iter()
            .all(|call| call.body["id"] == failed["event_id"])
    );
}

#[test]
fn one_event_or_all_since_a_time_can_be_sent_again() {
    let server = Server::with(&ALLOW_LOOPBACK);
    let (class, key) = followed_class(&server);
    (0..3).for_each(|_| happen(&class));
    let events = key.events("class.updated");
    let hook = Hook::new(&key);
    hook.post("replay", json!({ "event_id": events[0]["id"] }));
    assert_eq!(hook.call(1).body, events[0]);
    hook.post("replay", json!({ "since": events[1]["created_at"] }));
    let sent = BTreeSet::from([2, 3].map(|number| hook.call(number).body.text("id")));
    assert_eq!(sent, BTreeSet::from([1, 2].map(|at| events[at].text("id"))));
    let unknown = json!({ "event_id": uuid::Uuid::new_v4() });
    key.post(&format!("{}/replay", hook.path), unknown)
        .blames("/event_id");
}

#[test]
fn a_410_disables_it_and_nothing_is_missed_when_it_is_enabled_again() {
    let server = Server::with(&ALLOW_LOOPBACK);
    let (class, key) = followed_class(&server);
    let (hook, witness) = (Hook::new(&key), Hook::new(&key));
    hook.answer_with("410 Gone");
    happen(&class);
    eventually(|| (key.get(&hook.path).json["disabled_by"] == "gone").then_some(()));
    happen(&class);
    witness.call(2);
    assert_eq!(hook.receiver.calls("/hook").len(), 1);

    hook.answer_with("200 OK");
    key.patch(&hook.path, json!({ "enabled": true })).is(200);
    let sent = BTreeSet::from([2, 3].map(|number| hook.call(number).body.text("id")));
    assert_eq!(
        sent,
        key.events("class.updated")
            .iter()
            .map(|event| event.text("id"))
            .collect()
    );
}

#[test]
fn a_receiver_that_hangs_holds_up_no_other() {
    let server = Server::with(&ALLOW_LOOPBACK);
    let (class, key) = followed_class(&server);
    let (slow, quick) = (Hook::new(&key), Hook::new(&key));
    slow.answer_with(HANG);
    (0..60).for_each(|_| happen(&class));
    quick.call(60);
    assert!(slow.receiver.calls("/hook").len() < 30);
    let timed_out = eventually(|| slow.log().into_iter().find(|one| one["attempts"] == 1));
    assert!(timed_out.text("error").contains("10 seconds"));
    let log = key
        .asking_for("es")
        .all(&format!("{}/deliveries", slow.path));
    assert!(json!(log).to_string().contains("10 segundos"));
}

#[test]
fn a_delivery_that_a_killed_replica_held_is_made_by_another() {
    let mut server = Server::with(&ALLOW_LOOPBACK);
    let (class, key) = followed_class(&server);
    let hook = Hook::new(&key);
    hook.answer_with(HANG);
    happen(&class);
    let first = hook.call(1);
    server.kill();
    hook.answer_with("200 OK");
    let _replica = server.replica();
    server
        .db
        .sql("UPDATE webhook_deliveries SET leased_until = 0");
    assert_eq!(hook.call(2).body, first.body);
}

#[test]
fn both_secrets_sign_until_the_overlap_ends_and_a_test_is_in_the_log_but_no_feed() {
    let server = Server::with(&ALLOW_LOOPBACK);
    let (_, key) = followed_class(&server);
    let hook = Hook::new(&key);
    let second = hook.post("secret", json!({})).text("secret");
    assert_eq!(hook.post("test", json!({}))["status"], "delivered");
    let third = hook
        .post("secret", json!({ "overlap_hours": 0 }))
        .text("secret");
    hook.answer_with("302 Found\r\nLocation: /elsewhere");
    let redirected = hook.post("test", json!({}));
    assert_eq!(
        (&redirected["status"], redirected.int("response_status")),
        (&json!("failed"), 302)
    );
    assert!(hook.receiver.calls("/elsewhere").is_empty());

    let signers = |number| {
        [&hook.secret, &second, &third].map(|secret| is_signed(&hook.call(number), secret))
    };
    assert_eq!(
        [signers(1), signers(2)],
        [[true, true, false], [false, false, true]]
    );
    assert_eq!(hook.call(1).body["type"], "webhook.test");
    assert_eq!(hook.log().len(), 2);
    assert!(key.events("webhook.test").is_empty());
}

#[test]
fn a_private_address_is_refused_unless_the_operator_allows_it_for_webhooks() {
    let server = Server::with(&["--lti-private-networks", "127.0.0.1"]);
    let (_, key) = followed_class(&server);
    let receiver = Lms::start();
    let by_name = receiver.url.replace("127.0.0.1", "localhost");
    for url in [
        &receiver.url,
        &by_name,
        &receiver.url.replace("http:", "https:"),
        "nonsense",
    ] {
        key.post("/v1/webhooks", json!({ "url": url }))
            .blames("/url");
    }
    let form = json!({ "url": by_name.replace("http:", "https:") });
    let path = format!(
        "/v1/webhooks/{}",
        key.post("/v1/webhooks", form).is(201).text("id")
    );
    let tried = key.post(&format!("{path}/test"), json!({})).is(200);
    assert!(
        tried
            .text("error")
            .contains("ARITHMUS_WEBHOOK_PRIVATE_NETWORKS")
    );
    key.patch(&path, json!({ "url": receiver.url }))
        .blames("/url");
    assert!(receiver.calls("").is_empty());
}

#[test]
fn a_webhook_outlives_its_keys_rotation_but_not_its_revocation() {
    let server = Server::with(&ALLOW_LOOPBACK);
    let admin = server.staff("admin", "admin", "Default");
    let [old, other] = [(); 2].map(|()| admin.api_key(json!(["events"])));
    let hook = Hook::new(&old);
    other.get(&hook.path).is(404);
    assert!(other.all("/v1/webhooks").is_empty());

    let form = json!({ "name": "New", "scopes": ["events"], "replaces": old.tokens["id"] });
    let new = admin.post("/v1/api-keys", form).is(201);
    let revoke = |key: &Value| {
        admin
            .delete(&format!("/v1/api-keys/{}", key.text("id")))
            .is(204)
    };
    revoke(&old.tokens);
    assert_eq!(
        admin.with_bearer(&new.text("key")).get(&hook.path).is(200)["enabled"],
        true
    );
    revoke(&new);
    assert_eq!(admin.get(&hook.path).is(200)["disabled_by"], "key_revoked");
}
