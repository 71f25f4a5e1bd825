//! Rewrites utoipa's schemas as plain objects, which every generator reads alike.

use serde_json::{Map, Value, json};

use super::json::{merge, referent, visit};
use crate::model::ID_TYPES;

pub fn simplify(document: &mut Value) {
    visit(document, &drop_nulls);
    visit(&mut document["paths"], &join_lines);
    visit(&mut document["components"], &join_lines);
    let originals = document["components"]["schemas"].clone();
    let schemas = &mut document["components"]["schemas"];
    for schema in schemas
        .as_object_mut()
        .into_iter()
        .flat_map(Map::values_mut)
    {
        *schema = flattened(schema, &originals);
    }
    // A string by another name would become a class of its own in some generators.
    visit(document, &|schema| {
        let plain = match referent(schema) {
            Some("Typed") => json!({ "type": "string" }),
            Some(name) if ID_TYPES.contains(&name) => json!({ "type": "string", "format": "uuid" }),
            _ => return,
        };
        merge(schema, &plain);
        schema
            .as_object_mut()
            .and_then(|schema| schema.remove("$ref"));
    });
}

/// An absent value is left out, never null.
fn drop_nulls(schema: &mut Value) {
    let Some(object) = schema.as_object_mut() else {
        return;
    };
    if let Some(Value::Array(types)) = object.get("type") {
        object["type"] = types
            .iter()
            .find(|name| *name != "null")
            .cloned()
            .unwrap_or_default();
    }
    if let Some(Value::Array(choices)) = object.get("oneOf").cloned()
        && let [only] = choices
            .iter()
            .filter(|choice| choice["type"] != "null")
            .collect::<Vec<_>>()[..]
    {
        object.remove("oneOf");
        merge(schema, only);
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
