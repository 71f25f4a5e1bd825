//! Small operations on JSON Schemas.

use serde_json::{Value, json};

pub fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/components/schemas/{name}") })
}

/// The name of the schema that a `$ref` points to.
pub fn referent(schema: &Value) -> Option<&str> {
    schema["$ref"]
        .as_str()?
        .strip_prefix("#/components/schemas/")
}

/// Adds `part` to `schema`: its properties and required names, and anything else that is missing.
pub fn merge(schema: &mut Value, part: &Value) {
    for (key, value) in part.as_object().into_iter().flatten() {
        match (&mut schema[key], value) {
            (Value::Object(own), Value::Object(more)) => own.extend(more.clone()),
            (Value::Array(own), Value::Array(more)) => {
                let mut missing = more.clone();
                missing.retain(|name| !own.contains(name));
                own.extend(missing);
            }
            (own @ Value::Null, _) => *own = value.clone(),
            _ => {}
        }
    }
}

pub fn visit(value: &mut Value, change: &impl Fn(&mut Value)) {
    change(value);
    match value {
        Value::Object(object) => object.values_mut().for_each(|child| visit(child, change)),
        Value::Array(array) => array.iter_mut().for_each(|child| visit(child, change)),
        _ => {}
    }
}
