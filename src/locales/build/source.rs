//! Reads Fluent files, and refuses the parts of Fluent that the checks don't cover.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{fs, io};

use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::parser;

const PLURAL_CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub type Pattern = ast::Pattern<String>;
pub type Messages = BTreeMap<String, Message>;

#[derive(Clone)]
pub struct Message {
    pub pattern: Pattern,
    pub arguments: BTreeSet<String>,
    /// The codes that its selectors choose between.
    pub codes: BTreeSet<String>,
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

/// The messages in these folders of one locale's, which needn't have them all.
pub fn read(locale: &Path, folders: &[&str]) -> Result<Messages, Box<dyn Error>> {
    let mut messages = Messages::new();
    let folders = folders.iter().map(|folder| locale.join(folder));
    for folder in folders.filter(|folder| folder.exists()) {
        for file in files_in(&folder, "ftl")? {
            let text = fs::read_to_string(&file)?;
            let added = add(&mut messages, &text, file.ends_with("retired.ftl"));
            added.map_err(|fault| format!("{}: {fault}", file.display()))?;
        }
    }
    Ok(messages)
}

fn add(messages: &mut Messages, text: &str, is_retired: bool) -> Result<(), String> {
    let resource = parser::parse_runtime(text.to_owned()).map_err(|(_, errors)| {
        let line = text[..errors[0].pos.start].lines().count();
        format!("near line {line}: {}", errors[0])
    })?;
    for entry in resource.body {
        let ast::Entry::Message(ast::Message {
            id,
            value: Some(pattern),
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
        let mut message = Message {
            pattern: pattern.clone(),
            arguments: BTreeSet::new(),
            codes: BTreeSet::new(),
            is_retired,
        };
        if !message.note_parts_of(&pattern) {
            return Err(format!(
                "`{key}` may use only text, arguments and selectors"
            ));
        }
        if messages.insert(key.clone(), message).is_some() {
            return Err(format!("`{key}` is defined twice"));
        }
    }
    Ok(())
}

impl Message {
    /// Returns whether they are all of a kind that we support.
    fn note_parts_of(&mut self, pattern: &Pattern) -> bool {
        pattern.elements.iter().all(|element| match element {
            PatternElement::TextElement { .. } => true,
            PatternElement::Placeable { expression } => self.note_placeable(expression),
        })
    }

    fn note_placeable(&mut self, expression: &Expression<String>) -> bool {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { .. }) => true,
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.arguments.insert(id.name.clone());
                true
            }
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                self.arguments.insert(id.name.clone());
                variants.iter().all(|variant| {
                    if let VariantKey::Identifier { name } = &variant.key
                        && !PLURAL_CATEGORIES.contains(&name.as_str())
                    {
                        self.codes.insert(name.clone());
                    }
                    self.note_parts_of(&variant.value)
                })
            }
            _ => false,
        }
    }

    /// The same message with each run of its text changed, in order.
    pub fn rewritten(&self, mut change: impl FnMut(&str) -> String) -> Self {
        let mut message = self.clone();
        rewrite(&mut message.pattern, &mut change);
        message
    }
}

fn rewrite(pattern: &mut Pattern, change: &mut impl FnMut(&str) -> String) {
    for element in &mut pattern.elements {
        match element {
            PatternElement::TextElement { value } => *value = change(value),
            PatternElement::Placeable {
                expression: Expression::Select { variants, .. },
            } => {
                for variant in variants {
                    rewrite(&mut variant.value, change);
                }
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}
