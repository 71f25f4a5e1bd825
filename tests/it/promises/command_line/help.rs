//! Reads the command line's whole shape from its `--help` pages.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Not;

use serde::{Deserialize, Serialize};

/// Keyed by flag, or by place and name as in `1 FILE`. Subcommands are the values of `COMMAND`.
pub type Arguments = BTreeMap<String, Argument>;

/// Keyed by the words that call each command, as in `arithmus user add`.
pub type Commands = BTreeMap<String, Arguments>;

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Argument {
    pub short: Option<String>,
    pub takes_value: bool,
    #[serde(skip_serializing_if = "Not::not")]
    pub required: bool,
    pub env: Option<String>,
    pub default: Option<String>,
    /// Absent when the help lists none.
    pub values: Option<BTreeSet<String>>,
}

/// Reads every command, given a way to get each one's help page.
pub fn read(page_of: impl Fn(&str) -> String) -> Commands {
    let mut commands = Commands::new();
    let mut unread = vec!["arithmus".to_string()];
    while let Some(command) = unread.pop() {
        let arguments = read_page(&page_of(&command));
        let subcommands = arguments
            .get("COMMAND")
            .and_then(|slot| slot.values.as_ref());
        // The built-in `help` command has no page of its own.
        let with_pages = subcommands
            .into_iter()
            .flatten()
            .filter(|name| *name != "help");
        unread.extend(with_pages.map(|name| format!("{command} {name}")));
        commands.insert(command, arguments);
    }
    commands
}

fn read_page(page: &str) -> Arguments {
    let (_about, page) = page.split_once("Usage:").unwrap_or_default();
    let (usage, listing) = page.split_once('\n').unwrap_or_default();
    let usage: Vec<&str> = usage.split_whitespace().collect();
    let mut arguments = Arguments::new();
    let mut positionals = 0;
    for entry in entries(listing) {
        let first = entry.head[0];
        if first.starts_with('-') {
            let flag = entry
                .head
                .iter()
                .rfind(|word| word.starts_with('-'))
                .unwrap();
            let argument = Argument {
                short: first.strip_suffix(',').map(String::from),
                required: usage.contains(flag),
                ..entry.argument()
            };
            arguments.insert(flag.to_string(), argument);
        } else if first.starts_with(['<', '[']) {
            positionals += 1;
            let name = first.trim_matches(['<', '>', '[', ']', '.']);
            let argument = Argument {
                required: first.starts_with('<'),
                ..entry.argument()
            };
            arguments.insert(format!("{positionals} {name}"), argument);
        } else {
            let slot = arguments.entry("COMMAND".into()).or_default();
            slot.takes_value = true;
            slot.required = usage.contains(&"<COMMAND>");
            slot.values.get_or_insert_default().insert(first.into());
        }
    }
    arguments
}

/// One subcommand, positional or flag as a page lists it.
struct Entry<'a> {
    /// The words that name it, such as `--role` and `<ROLE>`.
    head: Vec<&'a str>,
    description: Vec<&'a str>,
}

fn entries(listing: &str) -> Vec<Entry<'_>> {
    let mut entries: Vec<Entry> = vec![];
    // Headings have no indent, and descriptions have more than the names above them.
    for line in listing.lines().filter(|line| line.starts_with(' ')) {
        let text = line.trim();
        if line.starts_with("        ") || text.is_empty() {
            entries.last_mut().unwrap().description.push(text);
        } else {
            let (head, description) = text.split_once("  ").unwrap_or((text, ""));
            entries.push(Entry {
                head: head.split(' ').collect(),
                description: vec![description],
            });
        }
    }
    entries
}

impl Entry<'_> {
    fn argument(&self) -> Argument {
        Argument {
            takes_value: self.placeholder().is_some(),
            env: self
                .note("env")
                .map(|note| note.split('=').next().unwrap().into()),
            default: self.note("default").map(String::from),
            values: self.values(),
            ..Argument::default()
        }
    }

    fn placeholder(&self) -> Option<&str> {
        let word = self.head.iter().find(|word| word.starts_with(['<', '[']))?;
        Some(word.trim_matches(['<', '>', '[', ']', '.']))
    }

    /// The text of a note such as `[default: 90]`.
    fn note(&self, label: &str) -> Option<&str> {
        let opening = format!("[{label}: ");
        let (_, rest) = self
            .description
            .iter()
            .find_map(|line| line.split_once(&opening))?;
        // A value may hold brackets of its own, as an IPv6 address does.
        rest.split_once("] ")
            .map(|(text, _)| text)
            .or(rest.strip_suffix(']'))
    }

    /// Values are shown in a note, in a placeholder such as `<on|off>`, or as a list of bullets.
    fn values(&self) -> Option<BTreeSet<String>> {
        let values: Vec<&str> = if let Some(note) = self.note("possible values") {
            note.split(", ").collect()
        } else if let Some(choices) = self.placeholder().filter(|name| name.contains('|')) {
            choices.split('|').collect()
        } else {
            let bullets = self
                .description
                .iter()
                .filter_map(|line| line.strip_prefix("- "));
            bullets
                .filter_map(|bullet| bullet.split(':').next())
                .collect()
        };
        (!values.is_empty()).then(|| values.into_iter().map(String::from).collect())
    }
}
