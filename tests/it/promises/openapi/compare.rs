//! Walks two OpenAPI documents side by side, noting whatever would break a client of the old one.

use std::collections::{BTreeSet, HashSet};

use crate::support::Value;

/// Schema keywords that may not change at all. Telling a safe change from a break is not tried.
const FIXED_KEYWORDS: [&str; 11] = [
    "$ref",
    "type",
    "format",
    "const",
    "pattern",
    "multipleOf",
    "uniqueItems",
    "prefixItems",
    "allOf",
    "anyOf",
    "not",
];
const LOWER_LIMITS: [&str; 4] = ["minimum", "exclusiveMinimum", "minLength", "minItems"];
const UPPER_LIMITS: [&str; 4] = ["maximum", "exclusiveMaximum", "maxLength", "maxItems"];

/// Each break, as `place: what happened`.
pub fn breaks(old: &Value, new: &Value) -> BTreeSet<String> {
    let mut comparison = Comparison {
        old,
        new,
        seen: HashSet::new(),
        breaks: BTreeSet::new(),
    };
    comparison.document();
    comparison.breaks
}

/// Each `code` with its status, from the rows of the table in the document's description.
pub fn tabled_codes(document: &Value) -> BTreeSet<(&str, &str)> {
    let description = document["info"]["description"].as_str().unwrap_or_default();
    description
        .lines()
        .filter_map(|row| {
            let (code, rest) = row.strip_prefix("| `")?.split_once("` | ")?;
            let (status, _remedy) = rest.split_once(" | ")?;
            Some((code, status))
        })
        .collect()
}

/// The codes that an error response names, each between backticks.
fn described_codes(response: &Value) -> BTreeSet<&str> {
    let description = response["description"].as_str().unwrap_or_default();
    description.split('`').skip(1).step_by(2).collect()
}

fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

fn is_subset(part: &Value, whole: &Value) -> bool {
    items(part).all(|item| items(whole).any(|other| other == item))
}

/// What `value` refers to, or else `value` itself.
fn resolve<'a>(document: &'a Value, value: &'a Value) -> &'a Value {
    match value["$ref"].as_str() {
        Some(target) => document.pointer(&target[1..]).unwrap_or(&Value::Null),
        None => value,
    }
}

/// The operation's parameter that has the same name and place as `wanted`.
fn matching_parameter<'a>(operation: &'a Value, wanted: &Value) -> &'a Value {
    items(&operation["parameters"])
        .find(|other| other["name"] == wanted["name"] && other["in"] == wanted["in"])
        .unwrap_or(&Value::Null)
}

/// The server may accept more than it did, and may send no more than it said it would.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Direction {
    Request,
    Reply,
}

struct Comparison<'a> {
    old: &'a Value,
    new: &'a Value,
    /// Named schemas that are already compared. Some refer to themselves.
    seen: HashSet<(&'a str, Direction)>,
    breaks: BTreeSet<String>,
}

impl<'a> Comparison<'a> {
    /// Notes a break unless `holds`, which it returns.
    fn require(&mut self, holds: bool, place: &str, what: &str) -> bool {
        if !holds {
            self.breaks.insert(format!("{place}: {what}"));
        }
        holds
    }

    fn require_same(&mut self, keys: &[&str], place: &str, old: &Value, new: &Value) {
        for key in keys {
            self.require(old[key] == new[key], place, &format!("another {key}"));
        }
    }

    fn document(&mut self) {
        let Self { old, new, .. } = *self;
        self.require_same(&["security"], "document", old, new);
        for (name, was) in entries(&old["components"]["securitySchemes"]) {
            let now = &new["components"]["securitySchemes"][name];
            self.require_same(&["type", "scheme", "in", "name"], name, was, now);
        }
        for (code, status) in tabled_codes(old).difference(&tabled_codes(new)) {
            self.require(
                false,
                code,
                &format!("no longer listed with status {status}"),
            );
        }
        for (path, item) in entries(&old["paths"]) {
            for (method, was) in entries(item) {
                self.operation(
                    &format!("{method} {path}"),
                    was,
                    &new["paths"][path][method],
                );
            }
        }
    }

    fn operation(&mut self, place: &str, old: &'a Value, new: &'a Value) {
        if !self.require(!new.is_null(), place, "removed") {
            return;
        }
        self.require_same(&["operationId", "tags", "security"], place, old, new);
        self.parameters(place, old, new);
        self.body(
            &format!("{place} body"),
            &old["requestBody"],
            &new["requestBody"],
        );
        for (status, was) in entries(&old["responses"]) {
            let was = resolve(self.old, was);
            let now = resolve(self.new, &new["responses"][status]);
            let place = format!("{place} {status}");
            self.response(&place, was, now);
            if status.starts_with(['4', '5']) {
                for code in described_codes(was).difference(&described_codes(now)) {
                    self.require(false, &place, &format!("lost the code {code}"));
                }
            }
        }
    }

    fn parameters(&mut self, place: &str, old: &'a Value, new: &'a Value) {
        let place_of =
            |parameter: &Value| format!("{place} {}", parameter["name"].as_str().unwrap());
        for was in items(&old["parameters"]) {
            let place = place_of(was);
            let now = matching_parameter(new, was);
            if self.require(!now.is_null(), &place, "removed or moved") {
                self.require_same(&["style", "explode"], &place, was, now);
                self.schema(&place, &was["schema"], &now["schema"], Direction::Request);
            }
        }
        for now in items(&new["parameters"]).filter(|now| now["required"] == true) {
            let was_required = matching_parameter(old, now)["required"] == true;
            self.require(was_required, &place_of(now), "newly required");
        }
    }

    fn body(&mut self, place: &str, old: &'a Value, new: &'a Value) {
        if new["required"] == true {
            self.require(old["required"] == true, place, "newly required");
        }
        self.content(place, old, new, Direction::Request);
    }

    fn response(&mut self, place: &str, old: &'a Value, new: &'a Value) {
        if !self.require(!new.is_null(), place, "removed") {
            return;
        }
        for (name, was) in entries(&old["headers"]) {
            let now = &new["headers"][name]["schema"];
            self.schema(
                &format!("{place} {name}"),
                &was["schema"],
                now,
                Direction::Reply,
            );
        }
        self.content(place, old, new, Direction::Reply);
    }

    fn content(&mut self, place: &str, old: &'a Value, new: &'a Value, direction: Direction) {
        for (media_type, was) in entries(&old["content"]) {
            let now = &new["content"][media_type];
            if self.require(!now.is_null(), place, &format!("lost {media_type}")) {
                self.schema(place, &was["schema"], &now["schema"], direction);
            }
        }
    }

    fn schema(&mut self, place: &str, old: &'a Value, new: &'a Value, direction: Direction) {
        if old.is_null() || !self.require(!new.is_null(), place, "removed") {
            return;
        }
        self.require_same(&FIXED_KEYWORDS, place, old, new);
        if old.get("default").is_some() {
            self.require_same(&["default"], place, old, new);
        }
        self.limits(place, old, new, direction);
        self.values(place, old, new, direction);
        self.members(place, old, new, direction);
        self.fields(place, old, new, direction);
        self.schema(
            &format!("{place}[]"),
            &old["items"],
            &new["items"],
            direction,
        );
        if let Some(target) = old["$ref"].as_str()
            && self.seen.insert((target, direction))
        {
            let name = target.rsplit('/').next().unwrap();
            self.schema(
                name,
                resolve(self.old, old),
                resolve(self.new, old),
                direction,
            );
        }
    }

    fn limits(&mut self, place: &str, old: &Value, new: &Value, direction: Direction) {
        let is_request = direction == Direction::Request;
        let narrow = if is_request { old } else { new };
        let wide = if is_request { new } else { old };
        let change = if is_request { "tighter" } else { "looser" };
        for key in LOWER_LIMITS {
            let limit = |schema: &Value| schema[key].as_f64().unwrap_or(f64::NEG_INFINITY);
            self.require(
                limit(wide) <= limit(narrow),
                place,
                &format!("a {change} {key}"),
            );
        }
        for key in UPPER_LIMITS {
            let limit = |schema: &Value| schema[key].as_f64().unwrap_or(f64::INFINITY);
            self.require(
                limit(wide) >= limit(narrow),
                place,
                &format!("a {change} {key}"),
            );
        }
    }

    fn values(&mut self, place: &str, old: &Value, new: &Value, direction: Direction) {
        let was = &old["enum"];
        let now = &new["enum"];
        self.require(is_subset(was, now), place, "lost a value");
        match direction {
            Direction::Request => self.require(
                was.is_array() || now.is_null(),
                place,
                "newly limited to a list",
            ),
            Direction::Reply => self.require(
                was.is_null() || is_subset(now, was),
                place,
                "gained a value",
            ),
        };
    }

    /// A union may gain members even in a reply, or no game could ever be added.
    fn members(&mut self, place: &str, old: &'a Value, new: &'a Value, direction: Direction) {
        self.require(
            is_subset(&old["oneOf"], &new["oneOf"]),
            place,
            "lost a member",
        );
        for member in items(&old["oneOf"]) {
            self.schema(place, member, member, direction);
        }
        let was = &old["discriminator"];
        let now = &new["discriminator"];
        self.require_same(&["propertyName"], place, was, now);
        for (tag, target) in entries(&was["mapping"]) {
            self.require(
                now["mapping"][tag] == *target,
                place,
                &format!("another mapping for {tag}"),
            );
        }
    }

    fn fields(&mut self, place: &str, old: &'a Value, new: &'a Value, direction: Direction) {
        let was = &old["required"];
        let now = &new["required"];
        if direction == Direction::Request {
            self.require(is_subset(now, was), place, "requires another field");
            let is_closed = |schema: &Value| schema["additionalProperties"] == false;
            self.require(
                is_closed(old) || !is_closed(new),
                place,
                "refuses unknown fields",
            );
        } else {
            self.require(is_subset(was, now), place, "may leave out a field");
        }
        for (name, field) in entries(&old["properties"]) {
            self.schema(
                &format!("{place}.{name}"),
                field,
                &new["properties"][name],
                direction,
            );
        }
    }
}
