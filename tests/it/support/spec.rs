//! The OpenAPI document as a checker, made stricter: a field that it doesn't list fails.

use std::collections::HashMap;
use std::sync::LazyLock;

use boon::{Compiler, SchemaIndex, Schemas};

use super::{Database, Reply, Value};

pub static DOCUMENT: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(&Database::sqlite().cli(&["openapi"], "")).unwrap());

struct Compiled {
    schemas: Schemas,
    /// Keyed by `$ref`.
    indexes: HashMap<String, SchemaIndex>,
}

static COMPILED: LazyLock<Compiled> = LazyLock::new(|| {
    let mut strict = DOCUMENT.clone();
    let mut compiler = Compiler::new();
    let mut schemas = Schemas::new();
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
    let mut indexes = HashMap::new();
    for name in names {
        let index = compiler.compile(&format!("urn:spec{name}"), &mut schemas);
        indexes.insert(name, index.unwrap());
    }
    Compiled { schemas, indexes }
});

pub struct Operation {
    pub method: String,
    pub path: &'static str,
    pub definition: &'static Value,
}

impl Operation {
    pub fn id(&self) -> &'static str {
        self.definition["operationId"].as_str().unwrap()
    }
}

pub fn operations() -> impl Iterator<Item = Operation> {
    let paths = DOCUMENT["paths"].as_object().unwrap().iter();
    paths.flat_map(|(path, item)| {
        let methods = item.as_object().unwrap().iter();
        methods.map(move |(method, definition)| Operation {
            method: method.to_uppercase(),
            path,
            definition,
        })
    })
}

pub fn validate(schema: &Value, value: &Value, context: &str) {
    let index = COMPILED.indexes[schema["$ref"].as_str().unwrap()];
    if let Err(error) = COMPILED.schemas.validate(value, index) {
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
    let Some(operation) = operations().find(|other| other.method == method && fits(other.path))
    else {
        return;
    };
    let context = format!("{method} {path} {}", reply.status);
    let response = operation.definition["responses"]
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
