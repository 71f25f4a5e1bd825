//! The parts of the document that follow from the list of games.

use serde_json::{Map, Value, json};
use utoipa::openapi::{RefOr, Schema};

use super::json::{merge, reference};
use crate::games::GAMES;

/// Each game's options, view and question, and all that they refer to.
pub fn schemas() -> Vec<(String, RefOr<Schema>)> {
    let mut all = Vec::new();
    for game in GAMES.iter() {
        let schemas = (game.schemas)();
        let name = |suffix| format!("{}{suffix}", game.type_name);
        all.extend(schemas.parts);
        all.push((name("Start"), schemas.start));
        all.push((name("Session"), schemas.view));
        if game.asks_questions {
            all.push((name("CurrentQuestion"), schemas.question));
        }
    }
    all
}

/// One object holds the options of every game, so each says whose it is, and leaves its limits to
/// the game's own schema.
pub fn add_assignment_options(document: &mut Value) {
    let whole = &mut document["components"]["schemas"]["AssignmentOptions"];
    whole["additionalProperties"] = false.into();
    for game in GAMES.iter() {
        for option in &game.assigned_options {
            let property = &mut whole["properties"][&option.name];
            let earlier = property["description"].as_str().unwrap_or_default();
            let need = if option.is_required { ": required" } else { "" };
            let description = format!("{earlier} {}{need}.", game.type_name);
            *property = option.schema.clone();
            if let Some(property) = property.as_object_mut() {
                property.retain(|key, _| !key.starts_with("min") && !key.starts_with("max"));
            }
            property["description"] = description.trim().into();
        }
    }
}

pub fn add_unions(document: &mut Value) {
    let schemas = &mut document["components"]["schemas"];
    union(schemas, "NewSession", "Start");
    union(schemas, "Session", "Session");
    union(schemas, "Question", "CurrentQuestion");
}

/// Turns `name` into a choice among the games' schemas that end in `suffix`. Each of those gains
/// the properties that `name` had, and a tag with one value.
fn union(schemas: &mut Value, name: &str, suffix: &str) {
    let shared = schemas[name].take();
    let mut mapping = Map::new();
    for game in GAMES.iter() {
        let member_name = format!("{}{suffix}", game.type_name);
        let Some(member) = schemas.get_mut(&member_name) else {
            continue;
        };
        let tag = json!({ "type": "string", "enum": [game.name] });
        let tagged = json!({ "properties": { "game": tag }, "required": ["game"] });
        merge(member, &shared);
        merge(member, &tagged);
        mapping.insert(game.name.into(), reference(&member_name)["$ref"].take());
    }
    schemas[name] = json!({
        "description": shared["description"],
        "oneOf": mapping.values().map(|target| json!({ "$ref": target })).collect::<Vec<_>>(),
        "discriminator": { "propertyName": "game", "mapping": mapping },
    });
}
