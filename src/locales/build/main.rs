//! The build script. It turns the catalogue into code, so that the compiler checks every key and
//! every argument, and builds each locale into the program.

mod client;
mod folders;
mod keys;
mod pseudo;
mod source;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::{ast, serializer};
use folders::Locale;
use source::{Message, Messages};

fn main() {
    println!("cargo::rerun-if-changed=src/locales");
    println!("cargo::rerun-if-changed=src/client");
    if let Err(error) = generate() {
        println!("cargo::error={error}");
    }
}

fn generate() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut folders = vec!["games", "maths"];
    if env::var_os("CARGO_FEATURE_SERVER").is_some() {
        folders.push("server");
        let locales = read(&["client"])?;
        client::check_keys(&locales[0].messages)?;
        fs::write(out.join("client.rs"), client::catalogues(&locales))?;
    }
    let locales = read(&folders)?;
    let original = &locales[0].messages;
    fs::write(out.join("keys.rs"), keys::module(original))?;
    fs::write(out.join("phrases.txt"), keys::without_arguments(original))?;
    fs::write(out.join("locales.rs"), built_in(&locales))?;
    Ok(())
}

/// A fault in a translation only warns here, so that work can go on. A test fails on it.
fn read(folders: &[&str]) -> Result<Vec<Locale>, Box<dyn Error>> {
    let mut locales = folders::read(Path::new("src/locales"), folders)?;
    for fault in locales.iter().flat_map(|locale| &locale.faults).take(10) {
        println!("cargo::warning={fault}");
    }
    locales.push(pseudo::of(&locales[0]));
    Ok(locales)
}

fn built_in(locales: &[Locale]) -> String {
    let entry = |locale: &Locale| {
        let (tag, settings) = (&locale.tag, locale.settings.to_string());
        let messages = as_fluent(&locale.messages);
        format!("BuiltIn {{ tag: {tag:?}, settings: {settings:?}, messages: {messages:?} }},\n")
    };
    format!("&[{}]", String::from_iter(locales.iter().map(entry)))
}

fn as_fluent(messages: &Messages) -> String {
    let entry = |(key, message): (&String, &Message)| {
        ast::Entry::Message(ast::Message {
            id: ast::Identifier { name: key.clone() },
            value: Some(message.pattern.clone()),
            attributes: vec![],
            comment: None,
        })
    };
    let body = messages.iter().map(entry).collect();
    serializer::serialize(&ast::Resource { body })
}
