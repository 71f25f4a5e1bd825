//! What a school's or district's own system does.

mod audit;
mod exports;
mod import_replicas;
mod imports;
mod imports_and_edits;
mod keys;
mod sign_on;

use crate::support::district::Export;
use crate::support::school::Class;
use crate::support::{Client, Fields, Server, Value};

const NOTHING: [&str; 0] = [];

/// The key of a district that has imported the small export.
fn imported(server: &Server) -> Client {
    let district = server.district("District");
    assert_eq!(district.import("", &Export::small())["status"], "done");
    district
}

fn class_known_as(caller: &Client, external_id: &str) -> Class {
    let class = caller.find("classes", external_id);
    Class {
        teacher: caller.clone(),
        path: format!("/v1/classes/{}", class.text("id")),
        code: class.text("class_code"),
    }
}

/// In order, with `-` for a record that has none.
fn external_ids(records: &[Value]) -> Vec<String> {
    let ids = records
        .iter()
        .map(|record| record["external_id"].as_str().unwrap_or("-").into());
    let mut ids: Vec<String> = ids.collect();
    ids.sort();
    ids
}

/// The counts that aren't 0, such as `pupils added 4`.
fn changes(import: &Value) -> Vec<String> {
    assert_eq!(import["status"], "done", "{import}");
    let mut changes = vec![];
    for what in ["schools", "classes", "teachers", "pupils", "enrolments"] {
        for how in ["added", "updated", "removed"] {
            let count = import["changes"][what].int(how);
            changes.extend((count > 0).then(|| format!("{what} {how} {count}")));
        }
    }
    changes
}
