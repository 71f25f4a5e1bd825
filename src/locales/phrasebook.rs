//! Swaps the words that people type among numbers, so that only English has to be parsed.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

/// For each English phrase, the ways to say it in another language, the usual one first.
pub type Entries = BTreeMap<String, Vec<String>>;

/// What to look for, and what to put in its place. The longest come first.
pub struct Phrasebook(Vec<(Vec<char>, &'static str)>);

impl Phrasebook {
    pub fn into_english(entries: impl Iterator<Item = &'static Entries>) -> Self {
        let pairs = entries.flatten().flat_map(|(english, phrases)| {
            // The English is kept whole, or the "a" of "as a decimal" would be taken for Spanish.
            let phrases = phrases.iter().chain([english]);
            phrases.map(|phrase| (phrase.as_str(), english.as_str()))
        });
        Self::of(pairs)
    }

    pub fn from_english(entries: &'static Entries) -> Self {
        let usual = |(english, phrases): (&'static String, &'static Vec<String>)| {
            Some((english.as_str(), phrases.first()?.as_str()))
        };
        Self::of(entries.iter().filter_map(usual))
    }

    fn of(pairs: impl Iterator<Item = (&'static str, &'static str)>) -> Self {
        let mut swaps: Vec<(Vec<char>, _)> = pairs
            .filter(|(from, _)| from.starts_with(char::is_alphabetic))
            .map(|(from, to)| (from.chars().map(plain).collect(), to))
            .collect();
        swaps.sort_by_key(|(from, _)| Reverse(from.len()));
        Self(swaps)
    }

    /// Swaps only whole words, whatever their letter case and accents.
    pub fn translate<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.0.is_empty() || !text.contains(char::is_alphabetic) {
            return text.into();
        }
        let typed = Vec::from_iter(text.nfc());
        let letters = Vec::from_iter(typed.iter().copied().map(plain));
        let is_letter = |at: usize| letters.get(at).is_some_and(|c| c.is_alphabetic());
        let mut translated = String::new();
        let mut at = 0;
        while at < typed.len() {
            let begins_word = is_letter(at) && !at.checked_sub(1).is_some_and(is_letter);
            let fits = |(from, _): &&(Vec<char>, _)| {
                letters[at..].starts_with(from) && !is_letter(at + from.len())
            };
            match begins_word.then(|| self.0.iter().find(fits)).flatten() {
                Some((from, to)) => {
                    translated.push_str(to);
                    at += from.len();
                }
                None => {
                    translated.push(typed[at]);
                    at += 1;
                }
            }
        }
        translated.into()
    }
}

/// In lower case, and without its accent.
fn plain(letter: char) -> char {
    let mut parts = letter.nfd().flat_map(char::to_lowercase);
    parts.next().unwrap_or(letter)
}
