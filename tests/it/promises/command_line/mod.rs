//! A script that uses the released commands, flags and environment variables keeps working.
//!
//! At a release, record them again: `cargo test --test it record_the_command_line -- --ignored`.

mod help;

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};

use crate::support::{Database, cases};
use help::{Argument, Arguments, Commands};

const RECORD: &str = "tests/promises/command-line.json";

/// The form on file, which lists just once what every command takes.
#[derive(Serialize, Deserialize)]
struct Record {
    every_command: Arguments,
    commands: Commands,
}

impl Record {
    fn of(mut commands: Commands) -> Self {
        let mut every_command = commands["arithmus"].clone();
        for arguments in commands.values() {
            every_command.retain(|name, argument| arguments.get(name) == Some(argument));
        }
        for arguments in commands.values_mut() {
            arguments.retain(|name, _| !every_command.contains_key(name));
        }
        Self {
            every_command,
            commands,
        }
    }

    fn load() -> Commands {
        let text = std::fs::read_to_string(RECORD).unwrap();
        let mut record: Self = serde_json::from_str(&text).unwrap();
        for arguments in record.commands.values_mut() {
            arguments.extend(record.every_command.clone());
        }
        record.commands
    }
}

fn todays_page(command: &str) -> String {
    let args: Vec<&str> = command.split(' ').skip(1).chain(["--help"]).collect();
    Database::sqlite().cli(&args, "")
}

/// Each break, as `command argument: what happened`.
fn breaks(old: &Commands, new: &Commands) -> BTreeSet<String> {
    let mut breaks = BTreeSet::new();
    for (command, old) in old {
        let Some(new) = new.get(command) else {
            breaks.insert(format!("{command}: removed"));
            continue;
        };
        for name in old.keys().chain(new.keys()) {
            let changes = match (old.get(name), new.get(name)) {
                (Some(was), Some(now)) => breaking_changes(was, now),
                (None, Some(now)) if now.required => vec!["newly required"],
                (None, _) => vec![],
                (Some(_), None) => vec!["removed"],
            };
            breaks.extend(
                changes
                    .iter()
                    .map(|what| format!("{command} {name}: {what}")),
            );
        }
    }
    breaks
}

fn breaking_changes(was: &Argument, now: &Argument) -> Vec<&'static str> {
    let lost_a_value = match (&was.values, &now.values) {
        (Some(was), Some(now)) => !was.is_subset(now),
        // A list that appears limits the values, and one that goes leaves them unchecked.
        (was, now) => was != now,
    };
    let changes = [
        (
            was.short.is_some() && was.short != now.short,
            "another short flag",
        ),
        (
            was.takes_value != now.takes_value,
            "gained or lost its value",
        ),
        (!was.required && now.required, "newly required"),
        (was.env.is_some() && was.env != now.env, "another variable"),
        (
            !was.required && was.default != now.default,
            "another default",
        ),
        (lost_a_value, "other possible values"),
    ];
    changes
        .into_iter()
        .filter_map(|(happened, what)| happened.then_some(what))
        .collect()
}

#[test]
fn nothing_in_the_released_command_line_is_broken() {
    let released = Record::load();
    assert!(released.len() > 15);
    assert_eq!(breaks(&released, &help::read(todays_page)), BTreeSet::new());
}

/// Edits today's help pages, so that the reading is tested along with the comparison.
#[test]
fn the_check_notices_each_kind_of_break_and_lets_additions_pass() {
    let pages = RefCell::new(HashMap::new());
    let today = help::read(|command| {
        let page = todays_page(command);
        pages.borrow_mut().insert(command.to_string(), page.clone());
        page
    });
    let pages = pages.into_inner();
    for case in cases(include_str!("../../../promises/command-line-edits.tsv")) {
        let [text, replacement, expected] = case[..] else {
            panic!("{case:?}")
        };
        let replacement = replacement.replace("\\n", "\n");
        let edited = help::read(|command| {
            pages
                .get(command)
                .map(|page| page.replace(text, &replacement))
                .unwrap_or_default()
        });
        assert!(edited != today, "{case:?} changed nothing");
        let found = breaks(&today, &edited);
        match expected {
            "none" => assert!(found.is_empty(), "{case:?}: {found:#?}"),
            _ => assert!(found.contains(expected), "{case:?}: {found:#?}"),
        }
    }
}

#[test]
#[ignore = "run once for each release"]
fn record_the_command_line() {
    let today = help::read(todays_page);
    let text = serde_json::to_string_pretty(&Record::of(today.clone())).unwrap();
    std::fs::write(RECORD, text + "\n").unwrap();
    assert_eq!(Record::load(), today);
}
