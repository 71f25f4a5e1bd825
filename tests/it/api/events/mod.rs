//! The event feed, and webhooks.

mod feed;
mod replicas;
mod webhooks;

use crate::support::school::Class;
use crate::support::{Client, Fields, Server, Value, json};

/// A class, and a key that follows its school.
fn followed_class(server: &Server) -> (Class, Client) {
    let admin = server.staff("admin", "admin", "Default");
    (server.class(), admin.api_key(json!(["events"])))
}

fn types(events: &[Value]) -> Vec<String> {
    events.iter().map(|event| event.text("type")).collect()
}
