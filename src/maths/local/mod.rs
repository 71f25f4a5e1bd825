//! A teacher types calculations in their own language and notation. They are stored and parsed in
//! English, so that they mean the same to every reader.

use std::sync::LazyLock;

use regex::Regex;

use super::problem::Problem;
use crate::locales::{Locale, PerLocale, Phrasebook};

static INTO_ENGLISH: LazyLock<PerLocale<Phrasebook>> = LazyLock::new(|| {
    PerLocale::new(|locale| {
        Phrasebook::into_english([&locale.settings().question_words].into_iter())
    })
});
static FROM_ENGLISH: LazyLock<PerLocale<Phrasebook>> = LazyLock::new(|| {
    PerLocale::new(|locale| Phrasebook::from_english(&locale.settings().question_words))
});
static EUROS_AFTER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("([0-9][0-9.,]*) ?€").expect("the pattern is fixed"));

/// In Spain, `15% de 1.250,5` is `15% of 1250.5`.
pub fn in_english(typed: &str) -> String {
    let words = INTO_ENGLISH.current().translate(typed);
    let numbers = Locale::current().notation().read(&words);
    let text = EUROS_AFTER.replace_all(&numbers, "€$1");
    text.replace('¿', "").trim().into()
}

/// What the reader would type for a stored expression.
pub fn as_typed_locally(expression: &str) -> String {
    let notation = Locale::current().notation();
    // Another teacher's comma may mark thousands or part a list. Our own form has no such doubt.
    let plain = (!notation.has_decimal_point() && expression.contains(','))
        .then(|| Problem::parse(expression, false).ok())
        .flatten()
        .map(|problem| problem.expression().replace(',', ";"));
    let words = FROM_ENGLISH
        .current()
        .translate(plain.as_deref().unwrap_or(expression));
    notation.write_to_edit(&words)
}

#[cfg(test)]
mod tests;
