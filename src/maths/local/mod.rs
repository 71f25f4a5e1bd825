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
static EUROS_AFTER: LazyLock<Regex> = LazyLock::new(|| pattern("([0-9][0-9.,]*) ?€"));
static EUROS_BEFORE: LazyLock<Regex> = LazyLock::new(|| pattern("€([0-9][0-9.,]*)"));

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is fixed")
}

/// In Spain, `15% de 1.250,5` is `15% of 1250.5`.
pub fn in_english(typed: &str) -> String {
    let notation = Locale::current().notation();
    let mut text = INTO_ENGLISH.current().translate(typed).replace('¿', "");
    // These take only whole numbers, so a comma among them parts the list.
    if !notation.has_decimal_point() && ["gcd", "lcm"].iter().any(|word| text.contains(word)) {
        text = text.replace(',', ";");
    }
    let text = notation.read(&text.replace("(with remainder)", "with remainder"));
    EUROS_AFTER.replace_all(text.trim(), "€$1").into()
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
    let typed = notation.write_to_edit(&words);
    match notation.has_decimal_point() {
        true => typed,
        false => EUROS_BEFORE.replace_all(&typed, "$1 €").into(),
    }
}

#[cfg(test)]
mod tests;
