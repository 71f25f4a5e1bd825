//! Each person reads in their own language.

mod choosing;
mod launching;
mod playing;
mod teaching;

use crate::support::{Client, Value, json};

impl Client {
    pub fn asking_for(&self, languages: &str) -> Self {
        self.with_header("accept-language", languages)
    }

    pub fn choose(&self, locale: &str) -> Value {
        self.patch("/v1/me", json!({ "locale": locale })).is(200)
    }

    /// The locale in which they are answered.
    pub fn reads(&self) -> String {
        self.get("/v1/me").header("content-language").into()
    }
}

/// The words of one of the lists that names and passwords are made from.
fn spanish(list: &str) -> Vec<&'static str> {
    let file = include_str!("../../../../src/locales/es-419/server/words.ftl");
    let lines = file.lines().skip_while(|line| !line.starts_with(list));
    let lines = lines.skip(1).take_while(|line| line.starts_with(' '));
    lines.flat_map(str::split_whitespace).collect()
}
