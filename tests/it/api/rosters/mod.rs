mod choices;
mod files;
mod limits;
mod matching;

use crate::support::school::Class;
use crate::support::{Fields, Reply, Value};

fn preview(class: &Class, query: &str, file: impl Into<Vec<u8>>) -> Reply {
    class.upload_with(&format!("dry_run=true&{query}"), file)
}

fn column(import: &Value, name: &str) -> Vec<Value> {
    let pupils = import.list("pupils").iter();
    pupils.map(|pupil| pupil[name].clone()).collect()
}

/// Each pupil as `given|family`.
fn names(import: &Value) -> Vec<String> {
    let name = |pupil: &Value| {
        let family = pupil["family_name"].as_str().unwrap_or_default();
        format!("{}|{family}", pupil.text("given_name"))
    };
    import.list("pupils").iter().map(name).collect()
}
