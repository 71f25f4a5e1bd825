//! Rewrites utoipa's schemas as plain objects, which every generator reads alike.

use serde_json::{Value, json};

use super::json::{merge, referent, visit};
use crate::model::ID_TYPES;

pub fn simplify(document: &mut Value) {
    visit(document, &drop_nulls);
    visit(&mut document["paths"], &join_lines);
    visit(&mut document["components"], &join_lines);
    flatten_all(&mut document["components"]["schemas"]);
    visit(document, &inline_strings);
}

/// A string by another name would become a class of its own in some generators.
fn inline_strings(schema: &mut Value) {
    let plain = match referent(schema) {
        Some("Typed") => json!({ "type": "string" }),
        Some(name) if ID_TYPES.contains(&name) => json!({ "type": "string", "format": "uuid" }),
        _ => return,
    };
    merge(schema, &plain);
    if let Some(object) = schema.as_object_mut() {
        object.remove("$ref");
    }
}

/// An absent value is left out, never null.
fn drop_nulls(schema: &mut Value) {
    let Some(object) = schema.as_object_mut() else {
        return;
    };
    if let Some(Value::Array(types)) = object.get("type") {
        let real = types.iter().find(|name| *name != "null");
        object["type"] = real.cloned().unwrap_or_default();
    }
    let Some(Value::Array(mut choices)) = object.get("oneOf").cloned() else {
        return;
    };
    choices.retain(|choice| choice["type"] != "null");
    if let [only] = &choices[..] {
        object.remove("oneOf");
        merge(schema, only);
    }
}

fn flatten_all(schemas: &mut Value) {
    let originals = schemas.clone();
    for (_, schema) in schemas.as_object_mut().into_iter().flatten() {
        *schema = flattened(schema, &originals);
    }
}

fn flattened(schema: &Value, all: &Value) -> Value {
    let mut flat = referent(schema).map_or(schema, |name| &all[name]).clone();
    let parts = flat.as_object_mut().and_then(|flat| flat.remove("allOf"));
    for part in parts.iter().filter_map(Value::as_array).flatten() {
        merge(&mut flat, &flattened(part, all));
    }
    flat
}

pub fn drop_unused(document: &mut Value) {
    loop {
        let text = document.to_string();
        let Some(schemas) = document["components"]["schemas"].as_object_mut() else {
            return;
        };
        let before = schemas.len();
        schemas.retain(|name, _| text.contains(&format!("\"#/components/schemas/{name}\"")));
        if schemas.len() == before {
            return;
        }
    }
}

/// Doc comments are wrapped to fit the source, and Swagger UI would show each break.
fn join_lines(item: &mut Value) {
    if let Some(Value::String(description)) = item.get_mut("description") {
        let paragraphs = description
            .split("\n\n")
            .map(|text| text.replace('\n', " "));
        *description = paragraphs.collect::<Vec<_>>().join("\n\n");
    }
}
