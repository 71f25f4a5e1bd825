//! Something to say, kept as keys and arguments until someone reads it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Serialize};

use super::catalogue::{self, Phrase};
use super::locale::Locale;

/// Fluent's numbers are floating point, which is exact up to here.
const LARGEST_EXACT: u128 = 1 << 53;

type Name = Cow<'static, str>;

/// It has no conversion from a string, so that a sentence can't bypass the catalogue unnoticed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Text {
    /// Shown as it is: a name, another program's words, or what an earlier release stored.
    Verbatim(String),
    /// An argument that can choose a plural.
    Number(i64),
    /// One after another, with a space between.
    Sentences(Vec<Text>),
    Message {
        key: Name,
        #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
        args: BTreeMap<Name, Text>,
    },
    /// Numbers and signs, kept as Britain writes them and shown in the reader's notation.
    Maths { maths: String },
}

impl Text {
    pub fn verbatim(words: impl ToString) -> Self {
        Self::Verbatim(words.to_string())
    }

    pub fn maths(written: impl ToString) -> Self {
        Self::Maths {
            maths: written.to_string(),
        }
    }

    pub(super) fn is_decimal(&self) -> bool {
        matches!(self, Self::Maths { maths } if maths.contains('.'))
    }

    /// For a text that the first release may have stored as English words: whether it did, and the
    /// reader has another language.
    pub fn needs_translating(&self) -> bool {
        matches!(self, Self::Verbatim(_))
            && Locale::current().language() != Locale::DEFAULT.language()
    }

    /// Turns English words that the first release stored back into their message, if one has them.
    pub fn recognised(self) -> Self {
        match &self {
            Self::Verbatim(words) => Phrase::with_words(words).map_or(self, Self::from),
            _ => self,
        }
    }

    pub(super) fn message<const N: usize>(
        key: &'static str,
        args: [(&'static str, Text); N],
    ) -> Self {
        let args = args.map(|(name, value)| (name.into(), value));
        Self::Message {
            key: key.into(),
            args: args.into(),
        }
    }

    /// Adds a sentence after this text.
    pub fn then(self, next: impl Into<Text>) -> Self {
        let mut sentences = match self {
            Self::Sentences(sentences) => sentences,
            first => vec![first],
        };
        sentences.push(next.into());
        Self::Sentences(sentences)
    }

    /// Adds any number of sentences after this text.
    pub fn then_all(self, more: impl IntoIterator<Item = impl Into<Text>>) -> Self {
        more.into_iter().fold(self, Self::then)
    }

    fn as_argument(&self) -> FluentValue<'_> {
        match self {
            Self::Verbatim(words) => words.into(),
            Self::Number(number) => number.into(),
            Self::Maths { maths } => Locale::current().notation().write(maths).into(),
            nested => nested.to_string().into(),
        }
    }
}

/// No sentences at all.
impl Default for Text {
    fn default() -> Self {
        Self::Sentences(vec![])
    }
}

impl From<Phrase> for Text {
    fn from(phrase: Phrase) -> Self {
        Self::message(phrase.key(), [])
    }
}

impl fmt::Display for Text {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Verbatim(words) => out.write_str(words),
            Self::Number(number) => Self::maths(number).fmt(out),
            Self::Maths { maths } => out.write_str(&Locale::current().notation().write(maths)),
            Self::Sentences(sentences) => {
                for (at, sentence) in sentences.iter().enumerate() {
                    write!(out, "{}{sentence}", if at == 0 { "" } else { " " })?;
                }
                Ok(())
            }
            Self::Message { key, args } => {
                let args = args
                    .iter()
                    .map(|(name, value)| (&**name, value.as_argument()));
                catalogue::write(out, key, Some(&FluentArgs::from_iter(args)))
            }
        }
    }
}

/// What can fill a gap in a message.
pub trait Argument {
    fn to_text(&self) -> Text;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_text(&self) -> Text {
        T::to_text(self)
    }
}

impl Argument for Text {
    fn to_text(&self) -> Text {
        self.clone()
    }
}

impl Argument for Phrase {
    fn to_text(&self) -> Text {
        (*self).into()
    }
}

impl Argument for str {
    fn to_text(&self) -> Text {
        Text::verbatim(self)
    }
}

impl Argument for String {
    fn to_text(&self) -> Text {
        Text::verbatim(self)
    }
}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn to_text(&self) -> Text {
                match *self as i128 {
                    exact if exact.unsigned_abs() <= LARGEST_EXACT => Text::Number(exact as i64),
                    huge => Text::maths(huge),
                }
            }
        }
    )*};
}

numbers!(u8, u16, u32, usize, i32, i64, i128);
