//! A client of the released HTTP interface keeps working.

use std::collections::HashSet;

use crate::support::{Value, json, spec};

/// Walks two OpenAPI documents side by side, noting whatever would break a client of the old one.
struct Comparison<'a> {
    documents: [&'a Value; 2],
    seen: HashSet<(String, bool)>,
    breaks: Vec<String>,
}

fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn entries(value: &Value) -> impl Iterator<Item = (&String, &Value)> {
    value.as_object().into_iter().flatten()
}

impl<'a> Comparison<'a> {
    fn breaks(old: &'a Value, new: &'a Value) -> Vec<String> {
        let mut comparison = Self { documents: [old, new], seen: HashSet::new(), breaks: vec![] };
        for (path, item) in entries(&old["paths"]) {
            entries(item).for_each(|(method, operation)| {
                comparison.operation(&format!("{method} {path}"), operation, &new["paths"][path][method])
            });
        }
        comparison.breaks
    }

    fn require(&mut self, holds: bool, place: &str, what: &str) {
        self.breaks.extend((!holds).then(|| format!("{place}: {what}")));
    }

    fn operation(&mut self, place: &str, old: &Value, new: &Value) {
        self.require(
            ["operationId", "tags", "security"].iter().all(|key| old[key] == new[key]),
            place,
            "removed, renamed or secured differently",
        );
        let named = |operation: &Value, name: &Value| {
            items(&operation["parameters"]).find(|other| other["name"] == *name).cloned().unwrap_or_default()
        };
        items(&old["parameters"])
            .for_each(|was| self.schema(place, &was["schema"], &named(new, &was["name"])["schema"], true));
        let newly_required = items(&new["parameters"])
            .any(|now| now["required"] == true && named(old, &now["name"])["required"] != true);
        self.require(
            !newly_required && (new["requestBody"]["required"] != true || old["requestBody"]["required"] == true),
            place,
            "needs more",
        );
        self.content(place, &old["requestBody"], &new["requestBody"], true);
        for (status, response) in entries(&old["responses"]).filter(|(status, _)| status.starts_with('2')) {
            self.require(new["responses"].get(status).is_some(), place, "another status");
            self.content(place, response, &new["responses"][status], false);
        }
    }

    fn content(&mut self, place: &str, old: &Value, new: &Value, is_request: bool) {
        entries(&old["content"]).for_each(|(kind, media)| {
            self.schema(place, &media["schema"], &new["content"][kind]["schema"], is_request)
        });
    }

    fn schema(&mut self, place: &str, old: &Value, new: &Value, is_request: bool) {
        self.require(
            ["$ref", "type", "format"].iter().all(|key| old[key] == new[key]),
            place,
            "removed, or of another type",
        );
        if let Some(target) = old["$ref"].as_str().filter(|target| self.seen.insert((target.to_string(), is_request))) {
            let [old, new] = self.documents.map(|document| document.pointer(&target[1..]).unwrap_or(&Value::Null));
            return self.schema(target, old, new, is_request);
        }
        let within = |key: &str, [part, whole]: [&Value; 2]| {
            items(&part[key]).all(|item| items(&whole[key]).any(|other| other == item))
        };
        self.require(
            within("required", if is_request { [new, old] } else { [old, new] }),
            place,
            "its required fields changed",
        );
        self.require(
            within("enum", [old, new]) && (is_request || within("enum", [new, old])),
            place,
            "its values changed",
        );
        self.require(within("oneOf", [old, new]), place, "lost a member");
        for (key, sign) in [("minimum", 1.0), ("minLength", 1.0), ("maximum", -1.0), ("maxLength", -1.0)]
            .into_iter()
            .filter(|_| is_request)
        {
            self.require(
                new[key].as_f64().map(|limit| limit * sign) <= old[key].as_f64().map(|limit| limit * sign),
                place,
                "a tighter limit",
            );
        }
        items(&old["oneOf"]).for_each(|member| self.schema(place, member, member, is_request));
        old.get("items").into_iter().for_each(|item| self.schema(place, item, &new["items"], is_request));
        entries(&old["properties"]).for_each(|(name, field)| {
            self.schema(&format!("{place}.{name}"), field, &new["properties"][name], is_request)
        });
    }
}

#[test]
fn nothing_in_the_released_interface_is_broken() {
    let baseline: Value = serde_json::from_str(include_str!("../../../openapi/baseline.json")).unwrap();
    assert!(entries(&baseline["paths"]).count() > 50);
    assert_eq!(Comparison::breaks(&baseline, &spec::DOCUMENT), [""; 0]);
}

#[test]
fn the_check_notices_each_kind_of_break() {
    for (pointer, value) in [
        ("/paths/~1v1~1odds", json!({})),
        ("/components/schemas/QuizSession/properties/age", json!(null)),
        ("/components/schemas/QuizSession/required", json!([])),
        ("/components/schemas/SessionStatus/enum/0", json!("paused")),
        ("/components/schemas/NewAnswer/required", json!(["answer", "version"])),
        ("/components/schemas/NewMove/properties/digit/maximum", json!(8)),
    ] {
        let mut changed = spec::DOCUMENT.clone();
        *changed.pointer_mut(pointer).unwrap() = value;
        assert!(!Comparison::breaks(&spec::DOCUMENT, &changed).is_empty(), "{pointer}");
    }
}
