//! Turns serde's complaints about a request into errors that name the field.

use serde_json::{Map, Value};
use serde_path_to_error::{Deserializer, Path, Segment, Track};

use crate::games::Start;
use crate::service::{Code, Error, FieldError, Result};
use crate::service::play::history::known_game;

pub fn missing(names: impl Iterator<Item = impl std::fmt::Display>) -> Error {
    let error = |name| FieldError {
        pointer: Some(format!("/{name}")),
        detail: format!("`{name}` is required."),
        ..Default::default()
    };
    let errors: Vec<FieldError> = names.map(error).collect();
    Code::InvalidField
        .because(errors.iter().map(|error| error.detail.as_str()).collect::<Vec<_>>().join(" "))
        .listing(errors)
}

pub fn explain(path: &Path, error: &impl std::fmt::Display) -> Error {
    let mut parts: Vec<String> = (path.iter())
        .map(|segment| if let Segment::Seq { index } = segment { index.to_string() } else { segment.to_string() })
        .map(|part| part.replace('~', "~0").replace('/', "~1"))
        .collect();
    let message = error.to_string();
    if let Some(name) = message.strip_prefix("missing field `") {
        parts.push(name.trim_end_matches('`').into());
        return missing([parts.join("/")].iter());
    }
    Error::field(&parts.join("/"), plain_words(&message))
}

pub fn plain_words(message: &str) -> String {
    let numbers = ["i64", "u32", "u8", "usize"].map(|name| (format!("expected {name}"), "expected a whole number"));
    let message = numbers
        .iter()
        .fold(message.replace("unknown variant", "unknown value"), |message, (from, to)| message.replace(from, to));
    let mut letters = message.chars().take(400);
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

/// A game's options, from the fields of a request.
pub fn start(game: &str, options: Map<String, Value>) -> Result<Start> {
    known_game(game).map_err(|reason| Error::field("game", reason))?;
    let mut track = Track::new();
    let read = Start::read(game, Deserializer::new(Value::Object(options), &mut track)).ok_or(Code::NotFound)?;
    read.map_err(|error| explain(&track.path(), &error))
}
