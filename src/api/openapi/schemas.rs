//! Rewrites utoipa's schemas as plain objects and tagged unions, which every generator reads alike.

use serde_json::{Map, Value, json};

use crate::games;
use super::{reference, referent};

pub fn simplify(document: &mut Value) {
    visit(document, &drop_nulls);
    let originals = document["components"]["schemas"].clone();
    let schemas = &mut document["components"]["schemas"];
    for schema in schemas.as_object_mut().into_iter().flat_map(Map::values_mut) {
        *schema = flattened(schema, &originals);
    }
    // A string by another name would become a class of its own in some generators.
    visit(schemas, &|schema| {
        if referent(schema) == Some("Typed") {
            merge(schema, &json!({ "type": "string" }));
            schema.as_object_mut().and_then(|schema| schema.remove("$ref"));
        }
    });
    union(schemas, "NewSession", "Start", "Start");
    union(schemas, "Session", "Session", "Session");
    union(schemas, "Question", "Question", "CurrentQuestion");
}

fn visit(value: &mut Value, change: &impl Fn(&mut Value)) {
    change(value);
    match value {
        Value::Object(object) => object.values_mut().for_each(|child| visit(child, change)),
        Value::Array(array) => array.iter_mut().for_each(|child| visit(child, change)),
        _ => {}
    }
}

/// An absent value is left out, never null.
fn drop_nulls(schema: &mut Value) {
    let Some(object) = schema.as_object_mut() else { return };
    if let Some(Value::Array(types)) = object.get("type") {
        object["type"] = types.iter().find(|name| *name != "null").cloned().unwrap_or_default();
    }
    if let Some(Value::Array(choices)) = object.get("oneOf").cloned()
        && let [only] = choices.iter().filter(|choice| choice["type"] != "null").collect::<Vec<_>>()[..]
    {
        object.remove("oneOf");
        merge(schema, only);
    }
}

/// Adds `part` to `schema`: its properties and required names, and anything else that is missing.
fn merge(schema: &mut Value, part: &Value) {
    for (key, value) in part.as_object().into_iter().flatten() {
        match (&mut schema[key], value) {
            (Value::Object(own), Value::Object(more)) => own.extend(more.clone()),
            (Value::Array(own), Value::Array(more)) => {
                own.extend(more.iter().filter(|name| !own.contains(name)).cloned().collect::<Vec<_>>())
            }
            (own @ Value::Null, _) => *own = value.clone(),
            _ => {}
        }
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

/// Turns `name` into a choice among the games' schemas called `{Game}{from}`. Each member, called `{Game}{to}`, gains
/// the properties that `name` had and a tag with one value.
fn union(schemas: &mut Value, name: &str, from: &str, to: &str) {
    let (shared, mut mapping) = (schemas[name].take(), Map::new());
    for game in games::NAMES {
        let title = game[..1].to_uppercase() + &game[1..];
        let Some(mut member) = schemas.get(format!("{title}{from}")).cloned() else { continue };
        merge(&mut member, &shared);
        merge(
            &mut member,
            &json!({ "properties": { "game": { "type": "string", "enum": [game] } }, "required": ["game"] }),
        );
        mapping.insert((*game).into(), reference(&format!("{title}{to}"))["$ref"].take());
        schemas[format!("{title}{to}")] = member;
    }
    schemas[name] = json!({
        "description": shared["description"],
        "oneOf": mapping.values().map(|target| json!({ "$ref": target })).collect::<Vec<_>>(),
        "discriminator": { "propertyName": "game", "mapping": mapping },
    });
}

pub fn drop_unused(document: &mut Value) {
    loop {
        let text = document.to_string();
        let Some(schemas) = document["components"]["schemas"].as_object_mut() else { return };
        let before = schemas.len();
        schemas.retain(|name, _| text.contains(&format!("\"#/components/schemas/{name}\"")));
        if schemas.len() == before {
            return;
        }
    }
}
