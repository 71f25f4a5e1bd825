//! Turns serde's complaints about a request into errors that name the field.

use serde::{Deserialize, Deserializer};
use serde_path_to_error::{Path, Segment};

use super::codes::Code;
use super::error::{Error, FieldError, Result};
use crate::games::registry::{Entry, Options, OptionsError};
use crate::games::{self, Start};
use crate::locales::{Locale, Text, t};
use crate::model::Time;

pub fn missing<'a>(names: impl Iterator<Item = &'a String>) -> Error {
    let error = |name: &String| FieldError {
        pointer: Some(format!("/{name}")),
        detail: t!(field_required, field = name),
        ..Default::default()
    };
    let errors: Vec<FieldError> = names.map(error).collect();
    let all = Text::default().then_all(errors.iter().map(|error| error.detail.clone()));
    Code::InvalidField.because(all).listing(errors)
}

pub fn explain(path: &Path, error: &impl std::fmt::Display) -> Error {
    let mut parts: Vec<String> = path.iter().map(pointer_part).collect();
    let message = error.to_string();
    if let Some(name) = message.strip_prefix("missing field `") {
        parts.push(name.trim_end_matches('`').into());
        return missing([parts.join("/")].iter());
    }
    Error::field(&parts.join("/"), plain_words(&message))
}

/// One step of a JSON pointer, escaped.
fn pointer_part(segment: &Segment) -> String {
    match segment {
        Segment::Seq { index } => index.to_string(),
        _ => segment.to_string().replace('~', "~0").replace('/', "~1"),
    }
}

/// serde writes these for programmers, in English, so they have no place in the catalogue.
pub fn plain_words(message: &str) -> Text {
    let mut message = message.replace("unknown variant", "unknown value");
    for integer in ["i64", "u32", "u8", "usize"] {
        message = message.replace(&format!("expected {integer}"), "expected a whole number");
    }
    let mut letters = message.trim_end_matches('.').chars().take(400);
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    Text::Verbatim(capital.chain(letters).chain(['.']).collect())
}

/// For `#[serde(default, deserialize_with)]`. chrono's own complaints don't say what is missing.
pub fn time<'de, D: Deserializer<'de>>(field: D) -> std::result::Result<Option<Time>, D::Error> {
    let unreadable = || serde::de::Error::custom(t!(bad_time));
    let text = Option::<String>::deserialize(field).map_err(|_| unreadable())?;
    let read = |text: String| text.parse().map_err(|_| unreadable());
    text.map(read).transpose()
}

/// The locale that a request's `locale` field asks for. An empty one means none.
pub fn locale(field: Option<&str>, otherwise: Option<Locale>) -> Result<Option<Locale>> {
    let unknown = || {
        let choices = Vec::from_iter(Locale::offered().map(Locale::tag)).join(", ");
        Error::field("locale", t!(unknown_choice, choices))
    };
    match field {
        None => Ok(otherwise),
        Some("") => Ok(None),
        Some(tag) => Locale::nearest_for_reader(tag)
            .map(Some)
            .ok_or_else(unknown),
    }
}

pub fn game_named(name: &str) -> std::result::Result<&'static Entry, Text> {
    Entry::named(name).ok_or_else(|| t!(unknown_choice, choices = games::NAMES.join(", ")))
}

impl From<OptionsError> for Error {
    fn from(error: OptionsError) -> Self {
        match error {
            OptionsError::Unreadable(error) => explain(error.path(), error.inner()),
            OptionsError::Refused(refusal) => refusal.into(),
        }
    }
}

/// A game's options, from the fields of a request.
pub fn start(game: &str, options: Options) -> Result<Start> {
    let game = game_named(game).map_err(|reason| Error::field("game", reason))?;
    Ok((game.read_start)(options)?)
}
