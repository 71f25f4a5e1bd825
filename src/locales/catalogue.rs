//! Looks messages up and fills them in.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub const LOCALE: &str = env!("CATALOGUE_LOCALE");

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    const CHECKED: &str = "the build script has checked the catalogue";
    let source = include_str!(concat!(env!("OUT_DIR"), "/catalogue.ftl"));
    let mut bundle = FluentBundle::new_concurrent(vec![LOCALE.parse().expect(CHECKED)]);
    // Otherwise each argument is wrapped in invisible direction marks, which would reach files
    // and programs that compare text.
    bundle.set_use_isolating(false);
    bundle
        .add_resource(FluentResource::try_new(source.into()).expect(CHECKED))
        .expect(CHECKED);
    bundle
});

/// A key that the catalogue lacks is shown as itself, so that a game can still be read.
pub fn write(out: &mut fmt::Formatter, key: &str, arguments: Option<&FluentArgs>) -> fmt::Result {
    match BUNDLE.get_message(key).and_then(|message| message.value()) {
        Some(pattern) => BUNDLE.write_pattern(out, pattern, arguments, &mut vec![]),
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
        static WORDS: LazyLock<HashMap<&str, String>> = LazyLock::new(|| {
            let keys = include_str!(concat!(env!("OUT_DIR"), "/phrases.txt")).lines();
            keys.map(|key| (key, Phrase(key).to_string())).collect()
        });
        &WORDS[self.0]
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write(out, self.0, None)
    }
}
