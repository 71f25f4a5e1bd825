//! The OpenAPI document as a checker. It is made stricter than it is published: a field that it doesn't list fails.

use std::collections::HashMap;
use std::sync::LazyLock;

use boon::{Compiler, SchemaIndex, Schemas};

use super::{Database, Reply, Value};

pub static DOCUMENT: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(&Database::sqlite().cli(&["openapi"], "")).unwrap());

static SCHEMAS: LazyLock<(Schemas, HashMap<String, SchemaIndex>)> = LazyLock::new(|| {
    let (mut strict, mut compiler, mut schemas) =
        (DOCUMENT.clone(), Compiler::new(), Schemas::new());
    let all = strict["components"]["schemas"].as_object_mut().unwrap();
    all.values_mut()
        .filter(|schema| schema.get("properties").is_some())
        .for_each(|schema| schema["additionalProperties"] = false.into());
    let names: Vec<String> = all
        .keys()
        .map(|name| format!("#/components/schemas/{name}"))
        .collect();
    compiler.enable_format_assertions();
    compiler.add_resource("urn:spec", strict).unwrap();
    let indexes = names
        .into_iter()
        .map(|name| {
            (
                name.clone(),
                compiler
                    .compile(&format!("urn:spec{name}"), &mut schemas)
                    .unwrap(),
            )
        })
        .collect();
    (schemas, indexes)
});

/// Each operation's method, path and definition.
pub fn operations() -> impl Iterator<Item = (String, &'static str, &'static Value)> {
    let paths = DOCUMENT["paths"].as_object().unwrap().iter();
    paths.flat_map(|(path, item)| {
        item.as_object()
            .unwrap()
            .iter()
            .map(move |(method, operation)| (method.to_uppercase(), path.as_str(), operation))
    })
}

pub fn validate(schema: &Value, value: &Value, context: &str) {
    if let Err(error) = SCHEMAS
        .0
        .validate(value, SCHEMAS.1[schema["$ref"].as_str().unwrap()])
    {
        panic!("{context} breaks its schema: {error:#}\n{value}");
    }
}

pub fn check(method: &str, path: &str, reply: &Reply) {
    let parts: Vec<&str> = path.split('?').next().unwrap().split('/').collect();
    let fits = |pattern: &str| {
        pattern.split('/').count() == parts.len()
            && pattern
                .split('/')
                .zip(&parts)
                .all(|(a, b)| a == *b || a.starts_with('{'))
    };
    let Some((.., operation)) =
        operations().find(|(other, pattern, _)| other == method && fits(pattern))
    else {
        return;
    };
    let context = format!("{method} {path} {}", reply.status);
    let response = operation["responses"]
        .get(reply.status.to_string())
        .unwrap_or_else(|| panic!("{context} is undocumented: {}", reply.text));
    let response = response["$ref"]
        .as_str()
        .map_or(response, |target| DOCUMENT.pointer(&target[1..]).unwrap());
    if let Some(media_type) = reply
        .header("content-type")
        .split(';')
        .next()
        .filter(|_| reply.status != 204)
    {
        let media = response["content"]
            .get(media_type)
            .unwrap_or_else(|| panic!("{context} has the undocumented type {media_type}"));
        if media_type.ends_with("json") {
            validate(&media["schema"], &reply.json, &context);
        }
    }
}
