//! Every sentence that a player or teacher reads, as [Fluent](https://projectfluent.org) files.
//!
//! Code names a message with `t!`, and gets a [`Text`] that can be stored and put into words later,
//! in the reader's [`Locale`].

mod catalogue;
mod locale;
mod notation;
mod phrasebook;
mod reader;
mod settings;
mod text;

pub use catalogue::Phrase;
pub use locale::Locale;
pub use notation::Notation;
pub use phrasebook::Phrasebook;
pub use reader::PerLocale;
pub use text::{Argument, Text};

/// A struct for each message, written by the build script.
#[allow(non_camel_case_types, reason = "each struct is named as its key is")]
pub mod keys {
    use super::{Phrase, Text};

    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

/// A message of the catalogue: `t!(key)` is a [`Phrase`], and `t!(key, count = 3, name)` a
/// [`Text`].
macro_rules! t {
    ($key:ident) => {
        $crate::locales::keys::$key {}.phrase()
    };
    ($key:ident $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $crate::locales::keys::$key {
            $($name: $crate::locales::t!(@argument $name $($value)?),)+
        }
        .message()
    };
    (@argument $name:ident) => {
        $crate::locales::Argument::to_text(&$name)
    };
    (@argument $name:ident $value:expr) => {
        $crate::locales::Argument::to_text(&$value)
    };
}

pub(crate) use t;

/// For `#[serde(serialize_with)]`: sends a text's words, where by itself it would send its keys.
pub fn in_words<S: serde::Serializer>(text: &Text, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(text)
}

/// Such as `a, b and c`.
pub fn all_of(items: impl IntoIterator<Item = impl Argument>) -> Text {
    series(items, |earlier, last| t!(list_and, earlier, last))
}

fn series(items: impl IntoIterator<Item = impl Argument>, end: fn(Text, Text) -> Text) -> Text {
    let mut items: Vec<Text> = items.into_iter().map(|item| item.to_text()).collect();
    let last = items.pop().unwrap_or_default();
    // Where decimals have commas, a list of them needs another mark.
    let comma: fn(Text, Text) -> Text = match items.iter().chain([&last]).any(Text::is_decimal) {
        true => |earlier, next| t!(list_decimals, earlier, next),
        false => |earlier, next| t!(list_comma, earlier, next),
    };
    match items.into_iter().reduce(comma) {
        Some(earlier) => end(earlier, last),
        None => last,
    }
}

/// Such as `a, b or c`.
pub fn one_of(items: impl IntoIterator<Item = impl Argument>) -> Text {
    series(items, |earlier, last| t!(list_or, earlier, last))
}

#[cfg(all(test, feature = "server"))]
mod tests;
