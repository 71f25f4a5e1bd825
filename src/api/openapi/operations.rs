//! Adds to each operation what the conventions imply: path parameters, paging, errors and examples.

use actix_web::http::StatusCode;
use serde_json::{Map, Value, json};

use super::json::{reference, referent};
use crate::service::core::{Code, Paging};
use crate::text;

/// Real requests and replies, recorded by the tests.
const EXAMPLES: &str = include_str!("../../../openapi/examples.json");

pub fn complete(document: &mut Value) {
    let examples: Value = serde_json::from_str(EXAMPLES).unwrap_or_default();
    let mut paths = document["paths"].take();
    let components = &mut document["components"];
    for (path, item) in paths.as_object_mut().into_iter().flatten() {
        for (method, operation) in item.as_object_mut().into_iter().flatten() {
            let mut parameters = path_parameters(path);
            parameters.extend(
                operation["parameters"]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .cloned(),
            );
            parameters.extend(as_paged_list(operation, &mut components["schemas"]));
            if let Some(schema) = operation
                .pointer("/requestBody/content/application~1json/schema")
                .and_then(referent)
            {
                let schema = &components["schemas"][schema];
                operation["requestBody"]["required"] =
                    (schema.get("required").is_some() || schema.get("oneOf").is_some()).into();
            }
            operation["parameters"] = parameters.into();
            // Generators take utoipa's `[{}]` to mean that a token is needed.
            if operation.get("security") == Some(&json!([{}])) {
                operation["security"] = json!([]);
            }
            add_errors(method, path, operation, components);
            add_example(operation, &examples);
        }
    }
    document["paths"] = paths;
}

fn path_parameters(path: &str) -> Vec<Value> {
    let names = path
        .split('/')
        .filter_map(|part| part.strip_prefix('{')?.strip_suffix('}'));
    let schema = |name| {
        if name == "game" {
            json!({ "type": "string", "examples": ["quiz"] })
        } else {
            json!({ "type": "string", "format": "uuid" })
        }
    };
    names
        .map(|name| json!({ "name": name, "in": "path", "required": true, "schema": schema(name) }))
        .collect()
}

/// A handler that declares an array really replies with a page of it. Returns the paging
/// parameters.
fn as_paged_list(operation: &mut Value, schemas: &mut Value) -> Vec<Value> {
    let Some(schema) = operation.pointer_mut("/responses/200/content/application~1json/schema")
    else {
        return vec![];
    };
    let Some(name) = referent(&schema["items"]).map(|item| format!("{item}List")) else {
        return vec![];
    };
    let cursor = json!({
        "type": "string",
        "description": "Pass it as `cursor` for the next page. Absent on the last.",
    });
    schemas[&name] = json!({
        "type": "object",
        "required": ["items"],
        "properties": { "items": schema, "next_cursor": cursor },
    });
    *schema = reference(&name);
    let limit = json!({
        "type": "integer",
        "minimum": 1,
        "maximum": Paging::MAX_LIMIT,
        "default": Paging::DEFAULT_LIMIT,
    });
    vec![
        json!({
            "name": "limit",
            "in": "query",
            "description": "The most items to return.",
            "schema": limit,
        }),
        json!({
            "name": "cursor",
            "in": "query",
            "description": "The `next_cursor` of the page before.",
            "schema": { "type": "string" },
        }),
    ]
}

fn add_errors(method: &str, path: &str, operation: &mut Value, components: &mut Value) {
    let takes = |place: &str| {
        operation["parameters"]
            .as_array()
            .into_iter()
            .flatten()
            .any(|parameter| parameter["in"] == place)
    };
    let implied: [(bool, &[u16]); 6] = [
        (true, &[429, 503]),
        (operation.get("security").is_none(), &[401, 403]),
        (path.contains('{'), &[404]),
        (method != "get", &[409]),
        (
            operation.get("requestBody").is_some(),
            &[400, 408, 413, 415, 422],
        ),
        (takes("query"), &[422]),
    ];
    let Some(responses) = operation["responses"].as_object_mut() else {
        return;
    };
    responses.extend(
        implied
            .iter()
            .filter(|(applies, _)| *applies)
            .flat_map(|(_, statuses)| *statuses)
            .map(|status| (status.to_string(), json!({}))),
    );
    for (status, response) in responses {
        let status: StatusCode = status.parse().unwrap_or_default();
        let reason = status.canonical_reason().unwrap_or_default();
        if status.as_u16() < 400 {
            response["description"] = reason.into();
        } else {
            let name = reason.replace(' ', "");
            *response = json!({ "$ref": format!("#/components/responses/{name}") });
            components["responses"][name] = error_response(status.as_u16(), reason);
        }
    }
}

fn error_response(status: u16, title: &str) -> Value {
    let codes: Vec<Code> = Code::ALL
        .iter()
        .copied()
        .filter(|code| code.status() == status)
        .collect();
    let names: Vec<String> = codes
        .iter()
        .map(|code| format!("`{}`", text::word(code)))
        .collect();
    let example = json!({
        "type": "about:blank",
        "title": title,
        "status": status,
        "code": codes[0],
        "detail": codes[0].remedy().as_str(),
    });
    let mut response = json!({
        "description": format!("{title}: {}.", names.join(", ")),
        "content": {
            "application/problem+json": { "schema": reference("Problem"), "example": example },
        },
    });
    if matches!(status, 429 | 503) {
        response["headers"] = json!({
            "Retry-After": { "description": "Seconds to wait.", "schema": { "type": "integer" } },
        });
    }
    response
}

fn add_example(operation: &mut Value, examples: &Value) {
    let example = operation["operationId"]
        .as_str()
        .map_or(&Value::Null, |id| &examples[id]);
    let bodies = [
        ("/requestBody".into(), &example["request"]),
        (
            format!("/responses/{}", example["status"]),
            &example["response"],
        ),
    ];
    for (pointer, body) in bodies
        .into_iter()
        .filter(|(_, body): &(String, _)| !body.is_null())
    {
        let content = operation
            .pointer_mut(&format!("{pointer}/content"))
            .and_then(Value::as_object_mut);
        if let Some(media) = content.and_then(|content: &mut Map<_, _>| content.values_mut().next())
        {
            media["example"] = body.clone();
        }
    }
}
