//! The locales that are built in, and finding the nearest to one that is asked for.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::notation::Notation;
use super::settings::{Cues, Settings};

struct BuiltIn {
    tag: &'static str,
    settings: &'static str,
    messages: &'static str,
}

/// The default comes first.
static BUILT_IN: &[BuiltIn] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));
static SETTINGS: LazyLock<Vec<Settings>> = LazyLock::new(|| {
    let read = |one: &BuiltIn| {
        serde_json::from_str(one.settings)
            .unwrap_or_else(|fault| panic!("the locale.json of {}: {fault}", one.tag))
    };
    BUILT_IN.iter().map(read).collect()
});

/// A language as one region writes it. It is stored and sent as its tag, such as `es-419`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locale(pub(super) usize);

impl Locale {
    pub const DEFAULT: Self = Self(0);

    /// With the pseudo-locale.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..BUILT_IN.len()).map(Self)
    }

    /// Those that people can choose from.
    pub fn offered() -> impl Iterator<Item = Self> {
        Self::all().filter(|locale| !locale.settings().is_hidden)
    }

    /// The locale with this tag, or else the main one of its language. An LMS may write `es_mx`.
    pub fn nearest(tag: &str) -> Option<Self> {
        let tag = tag.trim().replace('_', "-");
        let is_named = |locale: &Self| {
            let mut parts = tag.split('-');
            let is_next = |own: &str| parts.next().is_some_and(|it| it.eq_ignore_ascii_case(own));
            locale.tag().split('-').all(is_next)
        };
        let is_main = |locale: &Self| {
            locale.settings().base.is_none()
                && locale.language().eq_ignore_ascii_case(language_of(&tag))
        };
        let named = Self::all().find(is_named);
        named.or_else(|| Self::all().find(is_main))
    }

    pub fn tag(self) -> &'static str {
        BUILT_IN[self.0].tag
    }

    pub fn language(self) -> &'static str {
        language_of(self.tag())
    }

    pub fn settings(self) -> &'static Settings {
        &SETTINGS[self.0]
    }

    pub fn notation(self) -> &'static Notation {
        &self.settings().notation
    }

    /// A pattern for one cue in any language, since a teacher may read one and write in another.
    pub fn any_cue(cue: fn(&Cues) -> &str) -> String {
        let each = Self::offered().map(|locale| cue(&locale.settings().cues));
        let each = Vec::from_iter(BTreeSet::from_iter(each));
        format!("(?i:{})", each.join("|"))
    }

    pub(super) fn messages(self) -> &'static str {
        BUILT_IN[self.0].messages
    }
}

fn language_of(tag: &str) -> &str {
    tag.split('-').next().unwrap_or_default()
}

impl Serialize for Locale {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.tag())
    }
}

/// For what we stored. A locale that has been taken out since gives way to the nearest.
impl<'de> Deserialize<'de> for Locale {
    fn deserialize<D: Deserializer<'de>>(stored: D) -> Result<Self, D::Error> {
        Ok(Self::nearest(&String::deserialize(stored)?).unwrap_or_default())
    }
}
