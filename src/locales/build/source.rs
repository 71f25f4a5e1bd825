//! Reads the catalogue's files, and refuses the parts of Fluent that the checks don't cover.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{fs, io};

use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::parser;
use serde_json::{Value, json};

pub const LOCALE: &str = "en-GB";

#[derive(Default)]
pub struct Source {
    /// All the files, one after another.
    pub text: String,
    pub messages: BTreeMap<String, Message>,
}

pub struct Message {
    pub arguments: BTreeSet<String>,
    /// The message as data, in the form that `client/common/text.js` reads.
    pub pattern: Value,
    /// Whether it is in a `retired.ftl`: no code says it any more, but stored games may name it.
    pub is_retired: bool,
}

/// Every file with this extension in the folder or below it, in a fixed order.
pub fn files_in(folder: &Path, extension: &str) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(files_in(&path, extension)?);
        } else if path.extension().is_some_and(|found| found == extension) {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}

impl Source {
    pub fn read(folders: &[&str]) -> Result<Self, Box<dyn Error>> {
        let mut source = Self::default();
        for folder in folders {
            for file in files_in(&Path::new("src/locales").join(LOCALE).join(folder), "ftl")? {
                let added = source.add(&fs::read_to_string(&file)?, file.ends_with("retired.ftl"));
                added.map_err(|fault| format!("{}: {fault}", file.display()))?;
            }
        }
        Ok(source)
    }

    fn add(&mut self, text: &str, is_retired: bool) -> Result<(), String> {
        let resource = parser::parse_runtime(text).map_err(|(_, errors)| {
            let line = text[..errors[0].pos.start].lines().count();
            format!("near line {line}: {}", errors[0])
        })?;
        for entry in resource.body {
            let ast::Entry::Message(ast::Message {
                id,
                value: Some(value),
                attributes,
                ..
            }) = entry
            else {
                return Err("every entry must be a message with a value".into());
            };
            let key = id.name;
            if key.contains('-') || !attributes.is_empty() {
                return Err(format!("`{key}` must be in snake_case, with no attributes"));
            }
            let mut arguments = BTreeSet::new();
            let pattern = as_data(&value, &mut arguments)
                .ok_or_else(|| format!("`{key}` may use only text, arguments and selectors"))?;
            if self
                .messages
                .insert(
                    key.into(),
                    Message {
                        arguments,
                        pattern,
                        is_retired,
                    },
                )
                .is_some()
            {
                return Err(format!("`{key}` is defined twice"));
            }
        }
        self.text.extend([text, "\n"]);
        Ok(())
    }
}

fn as_data(pattern: &ast::Pattern<&str>, arguments: &mut BTreeSet<String>) -> Option<Value> {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Some(json!(value)),
        PatternElement::Placeable { expression } => placeable(expression, arguments),
    };
    pattern.elements.iter().map(part).collect()
}

fn placeable(expression: &Expression<&str>, arguments: &mut BTreeSet<String>) -> Option<Value> {
    match expression {
        Expression::Inline(InlineExpression::StringLiteral { value }) => Some(json!(
            fluent_syntax::unicode::unescape_unicode_to_string(value)
        )),
        Expression::Inline(InlineExpression::VariableReference { id }) => {
            arguments.insert(id.name.into());
            Some(json!({ "variable": id.name }))
        }
        Expression::Select {
            selector: InlineExpression::VariableReference { id },
            variants,
        } => {
            arguments.insert(id.name.into());
            let mut choice = json!({ "selector": id.name });
            for variant in variants {
                let (VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name }) =
                    variant.key;
                choice["variants"][name] = as_data(&variant.value, arguments)?;
                if variant.default {
                    choice["default"] = name.into();
                }
            }
            Some(choice)
        }
        _ => None,
    }
}
