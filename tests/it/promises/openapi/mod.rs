//! A client of the released HTTP interface keeps working.
//!
//! At a release, copy `openapi/openapi.json` over `openapi/baseline.json`.

mod compare;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use crate::support::{Value, cases, spec};
use compare::{breaks, tabled_codes};

static BASELINE: LazyLock<Value> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../../openapi/baseline.json")).unwrap()
});

#[test]
fn nothing_in_the_released_interface_is_broken() {
    assert!(BASELINE["paths"].as_object().unwrap().len() > 50);
    assert!(tabled_codes(&BASELINE).len() > 40);
    assert_eq!(breaks(&BASELINE, &spec::DOCUMENT), BTreeSet::new());
}

/// The baseline with `json` put at `pointer`, or with what is there removed if `json` is `-`.
fn edited(pointer: &str, json: &str) -> Value {
    let mut document = BASELINE.clone();
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    let key = &key.replace("~1", "/");
    match (document.pointer_mut(parent).expect(pointer), json) {
        (Value::Object(fields), "-") => drop(fields.remove(key)),
        (Value::Array(items), "-") => drop(items.remove(key.parse().unwrap())),
        (Value::Array(items), _) => items.push(json.parse().unwrap()),
        (parent, _) => parent[key] = json.parse().unwrap(),
    }
    assert!(document != *BASELINE, "{pointer} is unchanged");
    document
}

#[test]
fn the_check_notices_each_kind_of_break() {
    for case in cases(include_str!("../../../promises/openapi-breaks.tsv")) {
        let [pointer, json, expected] = case[..] else {
            panic!("{case:?}")
        };
        let found = breaks(&BASELINE, &edited(pointer, json));
        assert!(found.contains(expected), "{pointer}: {found:#?}");
    }
}

#[test]
fn the_check_lets_additions_pass() {
    for case in cases(include_str!("../../../promises/openapi-additions.tsv")) {
        let [pointer, json] = case[..] else {
            panic!("{case:?}")
        };
        let found = breaks(&BASELINE, &edited(pointer, json));
        assert!(found.is_empty(), "{pointer}: {found:#?}");
    }
}

#[test]
fn an_error_code_keeps_its_name_and_status_and_others_may_join_it() {
    let row = "| `game_over` | 409 |";
    let breaks_with = |replacement: &str| {
        let description = BASELINE["info"]["description"].as_str().unwrap();
        let description = Value::from(description.replace(row, replacement));
        breaks(
            &BASELINE,
            &edited("/info/description", &description.to_string()),
        )
    };
    let lost = BTreeSet::from(["game_over: no longer listed with status 409".to_string()]);
    assert_eq!(breaks_with("| `game_ended` | 409 |"), lost);
    assert_eq!(breaks_with("| `game_over` | 410 |"), lost);
    assert!(breaks_with(&format!("| `paused` | 423 | Wait. |\n{row}")).is_empty());
}
