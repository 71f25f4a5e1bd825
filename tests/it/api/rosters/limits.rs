//! Uploads that would be costly to read. The benchmark has their time and memory.

use super::{names, preview};
use crate::support::uploads::{Upload, costly_texts, costly_workbooks};
use crate::support::{Fields, Server};

fn assert_each_is_read_or_refused(uploads: Vec<Upload>) {
    let server = Server::start();
    let class = server.class();
    for Upload {
        name,
        bytes,
        refusal,
    } in uploads
    {
        let reply = preview(&class, "", bytes);
        let Some(cause) = refusal else {
            assert_eq!(names(&reply.is(200)), ["One|Alpha"], "{name}");
            continue;
        };
        let detail = reply.refused(422, "invalid_roster").text("detail");
        assert!(detail.contains(cause), "{name}: {detail}");
    }
}

#[test]
fn a_workbook_that_would_be_costly_to_read_meets_a_limit() {
    assert_each_is_read_or_refused(costly_workbooks());
}

#[test]
fn a_text_file_that_would_be_costly_to_read_meets_a_limit() {
    assert_each_is_read_or_refused(costly_texts());
}

#[test]
fn doubted_rows_count_towards_the_most_pupils() {
    let server = Server::start();
    let file = format!("Name\n{}", "Mrs Alpha\n".repeat(4000));
    let refusal = preview(&server.class(), "", file).refused(422, "invalid_roster");
    let (last, doubts) = refusal.list("errors").split_last().unwrap();
    assert_eq!(doubts.len(), 501);
    assert!(last.text("detail").contains("more than 500"), "{last}");
}
