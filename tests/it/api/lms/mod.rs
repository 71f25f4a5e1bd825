//! Life inside an LMS, against a mock of one.

mod access;
mod activities;
mod columns;
mod delivery;
mod due_times;
mod launch;
mod people;
mod picker;
mod services;

use crate::support::lms::{ALLOW_LOOPBACK, INSTRUCTOR, Lms};
use crate::support::{Client, Reply, Server, Value, eventually, json};

pub fn registered(extra: &str) -> (Server, Lms) {
    let server = Server::with(&ALLOW_LOOPBACK);
    let lms = Lms::start();
    lms.register(&server, extra);
    (server, lms)
}

fn as_teacher(mut changes: Value) -> Value {
    changes["roles"] = json!([INSTRUCTOR]);
    changes
}

fn teacher(server: &Server, lms: &Lms) -> Client {
    lms.arrive(server, "Teacher", as_teacher(json!({})))
}

/// Waits for a delivery that has this status.
#[track_caller]
fn delivery(teacher: &Client, status: &str) -> Value {
    let path = teacher.linked_class(&format!("/grade-deliveries?status={status}"));
    eventually(|| teacher.all(&path).pop())
}

/// One field of each item in a list of the launched class.
fn listed(teacher: &Client, resource: &str, field: &str) -> Value {
    let items = teacher.all(&teacher.linked_class(resource));
    items.iter().map(|item| item[field].clone()).collect()
}

#[track_caller]
fn explains(reply: Reply, cause: &str) {
    assert!(reply.status >= 400, "{cause}: {}", reply.text);
    assert!(
        reply.header("content-type").starts_with("text/html"),
        "{cause}: {}",
        reply.text
    );
    assert!(reply.text.contains(cause), "{cause}: {}", reply.text);
}
