//! Looks messages up in the reader's locale, and fills them in.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::locale::Locale;
use super::reader::PerLocale;

type Bundle = FluentBundle<FluentResource>;

static BUNDLES: LazyLock<PerLocale<Bundle>> = LazyLock::new(|| PerLocale::new(bundle));
/// The words of each message that has no arguments.
static WORDS: LazyLock<PerLocale<HashMap<&str, String>>> = LazyLock::new(|| {
    PerLocale::new(|_| {
        let keys = include_str!(concat!(env!("OUT_DIR"), "/phrases.txt")).lines();
        keys.map(|key| (key, Phrase(key).to_string())).collect()
    })
});

fn bundle(locale: Locale) -> Bundle {
    const CHECKED: &str = "the build script has checked the catalogue";
    let mut bundle = FluentBundle::new_concurrent(vec![locale.tag().parse().expect(CHECKED)]);
    // Otherwise each argument is wrapped in invisible direction marks, which would reach files
    // and programs that compare text.
    bundle.set_use_isolating(false);
    // Fluent writes numbers alike in every locale.
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) if number.value.abs() >= 1000.0 => {
            let notation = Locale::current().notation();
            Some(notation.write(&number.as_string()).into())
        }
        _ => None,
    }));
    let messages = FluentResource::try_new(locale.messages().into()).expect(CHECKED);
    bundle.add_resource(messages).expect(CHECKED);
    bundle
}

/// A key that the catalogue lacks is shown as itself, so that a game can still be read.
pub fn write(out: &mut fmt::Formatter, key: &str, arguments: Option<&FluentArgs>) -> fmt::Result {
    let bundle = BUNDLES.current();
    match bundle.get_message(key).and_then(|message| message.value()) {
        Some(pattern) => bundle.write_pattern(out, pattern, arguments, &mut vec![]),
        None => out.write_str(key),
    }
}

/// A message with no arguments, by its key. It can stand in a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(pub(super) &'static str);

impl Phrase {
    pub fn key(self) -> &'static str {
        self.0
    }

    /// Its words, for the public types that hold a `&'static str`.
    pub fn as_str(self) -> &'static str {
        &WORDS.current()[self.0]
    }

    /// The one that has these words in the default locale.
    pub(super) fn with_words(words: &str) -> Option<Self> {
        let mut all = Locale::DEFAULT.scope(|| WORDS.current()).iter();
        all.find_map(|(key, own)| (own == words).then_some(Self(key)))
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write(out, self.0, None)
    }
}
