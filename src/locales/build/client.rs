//! Gives the reference client its messages as a JavaScript module, so that it needs no parser.

use std::error::Error;
use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::source::{LOCALE, Source, files_in};

pub fn module(catalogue: &Source) -> String {
    let messages = catalogue.messages.iter();
    let messages: Value = messages
        .map(|(key, message)| (key, message.pattern.clone()))
        .collect();
    format!("export const locale = {LOCALE:?};\nexport const messages = {messages};\n")
}

/// Fails on a `t("key")` that the catalogue lacks. TypeScript checks the arguments.
pub fn check_keys(catalogue: &Source) -> Result<(), Box<dyn Error>> {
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
            if !ends_a_longer_name && !catalogue.messages.contains_key(key) {
                return Err(format!("{}: there is no message `{key}`", file.display()).into());
            }
        }
    }
    Ok(())
}
