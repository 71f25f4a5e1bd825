//! Adds to each operation what the conventions imply: path parameters, paging, errors and examples.

use actix_web::http::StatusCode;
use serde_json::{Value, json};

use super::json::{reference, referent};
use crate::api::http::school_choice::SCHOOL_PARAMETER;
use crate::service::core::{Code, Paging};
use crate::text;

/// Real requests and replies, recorded by the tests.
const EXAMPLES: &str = include_str!("../../../openapi/examples.json");

/// Bodies that need one field or another, though no one field is required.
const NEED_SOME_FIELD: [&str; 5] = [
    "NewHandover",
    "NewLaunchLink",
    "NewStaff",
    "NewTeacher",
    "NewTransfer",
];

pub fn complete(document: &mut Value) {
    let examples: Value = serde_json::from_str(EXAMPLES).unwrap_or_default();
    let mut paths = document["paths"].take();
    let components = &mut document["components"];
    for (path, item) in paths.as_object_mut().into_iter().flatten() {
        for (method, operation) in item.as_object_mut().into_iter().flatten() {
            add_parameters(path, operation, &mut components["schemas"]);
            say_if_body_is_required(operation, &components["schemas"]);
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

fn add_parameters(path: &str, operation: &mut Value, schemas: &mut Value) {
    let mut parameters = path_parameters(path);
    if let Some(declared) = operation["parameters"].as_array() {
        parameters.extend_from_slice(declared);
    }
    parameters.extend(as_paged_list(operation, schemas));
    operation["parameters"] = parameters.into();
}

/// No body counts as an empty object, so one is required only if that wouldn't do.
fn say_if_body_is_required(operation: &mut Value, schemas: &Value) {
    let body = operation.pointer("/requestBody/content/application~1json/schema");
    let Some(name) = body.and_then(referent) else {
        return;
    };
    let schema = &schemas[name];
    let is_required = schema.get("required").is_some()
        || schema.get("oneOf").is_some()
        || NEED_SOME_FIELD.contains(&name);
    operation["requestBody"]["required"] = is_required.into();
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
    let usual_limit = match name.as_str() {
        "SkillList" => Paging::MAX_LIMIT,
        _ => Paging::DEFAULT_LIMIT,
    };
    let limit = json!({
        "type": "integer",
        "minimum": 1,
        "maximum": Paging::MAX_LIMIT,
        "default": usual_limit,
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

fn implied_errors(method: &str, path: &str, operation: &Value) -> Vec<u16> {
    let mut statuses = vec![429, 503];
    let needs_token = operation.get("security").is_none();
    if needs_token {
        statuses.extend([401, 403]);
    }
    let parameters = || operation["parameters"].as_array().into_iter().flatten();
    if path.contains('{') || parameters().any(|parameter| parameter["name"] == SCHOOL_PARAMETER) {
        statuses.push(404);
    }
    if method != "get" {
        statuses.push(409);
    }
    if operation.get("requestBody").is_some() {
        statuses.extend([400, 408, 413, 415, 422]);
    }
    if parameters().any(|parameter| parameter["in"] != "path") {
        statuses.push(422);
    }
    statuses
}

fn add_errors(method: &str, path: &str, operation: &mut Value, components: &mut Value) {
    let implied = implied_errors(method, path, operation);
    let Some(responses) = operation["responses"].as_object_mut() else {
        return;
    };
    for status in implied {
        responses.insert(status.to_string(), json!({}));
    }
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
    let Some(id) = operation["operationId"].as_str() else {
        return;
    };
    let example = &examples[id];
    let response = format!("/responses/{}", example["status"]);
    set_example(operation, "/requestBody", &example["request"]);
    set_example(operation, &response, &example["response"]);
}

/// Puts the example under the first media type of the body at `pointer`.
fn set_example(operation: &mut Value, pointer: &str, example: &Value) {
    if !example.is_null()
        && let Some(Value::Object(content)) = operation.pointer_mut(&format!("{pointer}/content"))
        && let Some(media) = content.values_mut().next()
    {
        media["example"] = example.clone();
    }
}
