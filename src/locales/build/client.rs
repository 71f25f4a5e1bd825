//! Gives the reference client its messages as JSON, so that it needs no parser.

use std::error::Error;
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde_json::{Value, json};

use crate::folders::Locale;
use crate::source::{Messages, Pattern, files_in};

/// A list of each locale's tag and file.
pub fn catalogues(locales: &[Locale]) -> String {
    let is_offered = |locale: &&Locale| locale.settings["is_hidden"] != true;
    let offered = locales.iter().filter(is_offered);
    let offered = Value::from_iter(offered.map(|one| json!([one.tag, one.settings["name"]])));
    let entry = |locale: &Locale| {
        let messages = locale.messages.iter();
        let messages = messages.map(|(key, message)| (key, as_data(&message.pattern)));
        let catalogue = json!({
            "locale": locale.tag,
            "offered": offered,
            "notation": locale.settings["notation"],
            "messages": Value::from_iter(messages),
        });
        format!("({:?}, {:?}),\n", locale.tag, catalogue.to_string())
    };
    format!("&[{}]", String::from_iter(locales.iter().map(entry)))
}

/// In the form that `client/common/text.js` reads.
fn as_data(pattern: &Pattern) -> Value {
    let part = |element: &PatternElement<String>| match element {
        PatternElement::TextElement { value } => json!(value),
        PatternElement::Placeable { expression } => placeable(expression),
    };
    pattern.elements.iter().map(part).collect()
}

fn placeable(expression: &Expression<String>) -> Value {
    match expression {
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            json!(unescape_unicode_to_string(value))
        }
        Expression::Inline(InlineExpression::VariableReference { id }) => {
            json!({ "variable": id.name })
        }
        Expression::Select {
            selector: InlineExpression::VariableReference { id },
            variants,
        } => {
            let mut choice = json!({ "selector": id.name });
            for variant in variants {
                let (VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name }) =
                    &variant.key;
                choice["variants"][name] = as_data(&variant.value);
                if variant.default {
                    choice["default"] = json!(name);
                }
            }
            choice
        }
        _ => unreachable!("anything else is refused when it is read"),
    }
}

/// Fails on a `t("key")` that the catalogue lacks. TypeScript checks the arguments.
pub fn check_keys(messages: &Messages) -> Result<(), Box<dyn Error>> {
    for file in files_in(Path::new("src/client"), "js")? {
        let script = fs::read_to_string(&file)?;
        let calls = ["t(\"", "tParts(\""]
            .into_iter()
            .flat_map(|call| script.match_indices(call));
        for (at, call) in calls {
            let ends_a_longer_name = script[..at].ends_with(char::is_alphanumeric);
            let key = script[at + call.len()..]
                .split('"')
                .next()
                .unwrap_or_default();
            if !ends_a_longer_name && !messages.contains_key(key) {
                return Err(format!("{}: there is no message `{key}`", file.display()).into());
            }
        }
    }
    Ok(())
}
