//! Makes a whole locale of each folder, and checks it against the original.

use std::error::Error;
use std::fs;
use std::path::Path;

use serde_json::Value;

use super::source::{self, Message, Messages};

/// The locale whose messages the code names, and of which the others are translations.
pub const ORIGINAL: &str = "en-GB";
const SETTINGS: &str = "locale.json";

#[derive(Clone)]
pub struct Locale {
    pub tag: String,
    /// Its `locale.json`, over that of its base.
    pub settings: Value,
    pub messages: Messages,
    /// What is wrong with the translation. Each such message is the base's or the original's.
    pub faults: Vec<String>,
}

/// The original comes first. Only the messages in `folders` are read.
pub fn read(root: &Path, folders: &[&str]) -> Result<Vec<Locale>, Box<dyn Error>> {
    let mut written = Vec::new();
    for file in source::files_in(root, "json")? {
        let Some(folder) = file.parent().filter(|_| file.ends_with(SETTINGS)) else {
            continue;
        };
        let settings = serde_json::from_str(&fs::read_to_string(&file)?);
        written.push(Locale {
            tag: folder.strip_prefix(root)?.display().to_string(),
            settings: settings.map_err(|fault| format!("{}: {fault}", file.display()))?,
            messages: source::read(folder, folders)?,
            faults: vec![],
        });
    }
    written.sort_by_key(|locale| (locale.tag != ORIGINAL, locale.base().is_some()));
    let mut whole: Vec<Locale> = Vec::new();
    for locale in written {
        whole.push(match (locale.base(), whole.first()) {
            (Some(tag), _) => {
                let base = whole.iter().find(|other| other.tag == tag);
                let unknown = || format!("the base of {} is no locale", locale.tag);
                locale.over(base.ok_or_else(unknown)?)
            }
            (None, Some(original)) => locale.completed_from(original),
            (None, None) => locale,
        });
    }
    whole[1..].sort_by(|one, other| one.tag.cmp(&other.tag));
    Ok(whole)
}

impl Locale {
    fn base(&self) -> Option<&str> {
        self.settings["base"].as_str()
    }

    /// For a language's main locale, which must have every message.
    fn completed_from(&self, original: &Self) -> Self {
        let mut whole = self.replacing(original.messages.clone());
        let keys = original.messages.keys();
        for key in keys.filter(|key| !self.messages.contains_key(*key)) {
            whole.faults.push(format!("{} lacks `{key}`", self.tag));
        }
        whole
    }

    /// For a region, which holds only what differs from its base.
    fn over(&self, base: &Self) -> Self {
        let mut settings = base.settings.clone();
        merge(&mut settings, &self.settings);
        let [old, new] = [&base.settings, &settings].map(|settings| {
            settings["notation"]["division_sign"]
                .as_str()
                .unwrap_or("÷")
        });
        let inherit = |(key, message): (&String, &Message)| {
            let message = message.rewritten(|text| text.replace(old, new));
            (key.clone(), message)
        };
        let inherited: Messages = base.messages.iter().map(inherit).collect();
        let repeats = self.messages.iter().filter(|(key, message)| {
            let inherited = inherited.get(*key);
            inherited.is_some_and(|other| other.pattern == message.pattern)
        });
        let fault = |(key, _)| format!("{} repeats `{key}` from {}", self.tag, base.tag);
        let repeats = Vec::from_iter(repeats.map(fault));
        let mut whole = self.replacing(inherited);
        whole.faults.extend(repeats);
        Self { settings, ..whole }
    }

    /// Puts each of its messages that fits in the place of one of these.
    fn replacing(&self, mut messages: Messages) -> Self {
        let mut faults = Vec::new();
        for (key, own) in &self.messages {
            let fault = match messages.get_mut(key) {
                None => "is no message of the original".into(),
                Some(other) if other.arguments != own.arguments => {
                    format!("must have the arguments {:?}", other.arguments)
                }
                Some(other) if !other.codes.is_subset(&own.codes) => {
                    format!("must have the variants {:?}", other.codes)
                }
                Some(other) => {
                    *other = own.clone();
                    continue;
                }
            };
            faults.push(format!("{}: `{key}` {fault}", self.tag));
        }
        Self {
            tag: self.tag.clone(),
            settings: self.settings.clone(),
            messages,
            faults,
        }
    }
}

fn merge(settings: &mut Value, changes: &Value) {
    match changes.as_object() {
        Some(fields) => {
            for (name, change) in fields {
                merge(&mut settings[name], change);
            }
        }
        None => *settings = changes.clone(),
    }
}
