//! Writes a struct for each message, with a field for each argument. `t!` builds one of these, so
//! a wrong key or argument doesn't compile, and a message that nothing uses is dead code.

use crate::source::{Message, Messages};

/// The puzzle draws these at random, so the code has a list of them instead of a name for each.
const CLUE_PREFIX: &str = "clue_";

pub fn module(messages: &Messages) -> String {
    let mut code = String::new();
    let mut clues = String::new();
    let mut listing = String::new();
    for (key, message) in messages {
        listing += &format!("({key:?}, &{:?}),", Vec::from_iter(&message.arguments));
        if message.is_retired {
            continue;
        }
        if key.starts_with(CLUE_PREFIX) {
            clues += &format!("Phrase({key:?}),");
        } else {
            code += &definition(key, message);
        }
    }
    code += &format!("pub const CLUES: &[Phrase] = &[{clues}];\n");
    code + &format!("#[cfg(test)] pub const ALL: &[(&str, &[&str])] = &[{listing}];\n")
}

fn definition(key: &str, message: &Message) -> String {
    let each =
        |write: fn(&String) -> String| message.arguments.iter().map(write).collect::<String>();
    let fields = each(|name| format!("pub r#{name}: Text,"));
    let pairs = each(|name| format!("({name:?}, self.r#{name}),"));
    let method = if message.arguments.is_empty() {
        format!("pub const fn phrase(self) -> Phrase {{ Phrase({key:?}) }}")
    } else {
        format!("pub fn message(self) -> Text {{ Text::message({key:?}, [{pairs}]) }}")
    };
    format!("pub struct {key} {{ {fields} }}\nimpl {key} {{ {method} }}\n")
}

/// The keys of the messages that take no arguments, one on each line.
pub fn without_arguments(messages: &Messages) -> String {
    let plain = messages
        .iter()
        .filter(|(_, message)| message.arguments.is_empty());
    plain.flat_map(|(key, _)| [key, "\n"]).collect()
}
