//! A pupil's name in its two parts.

use crate::locales::{Text, t};
use crate::text;

/// Words that begin a family name, as in “Vincent van Gogh”.
const PARTICLES: [&str; 18] = [
    "al", "bin", "binti", "da", "de", "del", "della", "den", "der", "di", "dos", "du", "el", "la",
    "le", "ten", "van", "von",
];
const SUFFIXES: [&str; 5] = ["jr", "sr", "ii", "iii", "iv"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name {
    pub given: String,
    /// Some children have only one name.
    pub family: Option<String>,
}

impl Name {
    pub fn new(given: &str, family: Option<&str>) -> Result<Self, Text> {
        if given.contains('\n') || family.is_some_and(|family| family.contains('\n')) {
            return Err(t!(name_runs_on).into());
        }
        let name = Self {
            given: text::tidy(given),
            family: family
                .map(text::tidy)
                .filter(|family| !text::is_blank(family)),
        };
        if text::is_blank(&name.given) {
            return Err(t!(name_lacks_given).into());
        }
        let full = text::name(&name.full()).map_err(|reason| t!(name_unusable, reason))?;
        if full.contains(char::REPLACEMENT_CHARACTER) {
            return Err(t!(name_garbled).into());
        }
        if !full.chars().any(char::is_alphabetic) {
            return Err(t!(name_has_no_letters).into());
        }
        Ok(name)
    }

    /// Reads “Family, Given” or “Given Family”.
    pub fn split(full: &str) -> Result<Self, Text> {
        let (full, suffix) = split_suffix(full.trim());
        let (given, family) = match full.split_once(',') {
            Some((family, given)) if !given.trim().is_empty() => (given, family),
            _ => given_then_family(full.trim_end_matches([',', ' '])),
        };
        Self::new(given, Some(&format!("{family} {suffix}")))
    }

    /// Reads “Family Given”, where nothing but a comma, capitals or a particle shows a long family
    /// name's end.
    pub(super) fn split_family_first(full: &str) -> Result<Self, Text> {
        if full.contains(',') || !full.contains(' ') {
            return Self::split(full);
        }
        let before_last = full.rsplit_once(' ').map(|(family, _)| family);
        let family = leading_capitals(full).or(before_last.filter(|family| is_one_surname(family)));
        let family = family.ok_or_else(|| t!(name_needs_comma, name = full))?;
        Self::new(&full[family.len()..], Some(family))
    }

    pub fn full(&self) -> String {
        match &self.family {
            Some(family) => format!("{} {family}", self.given),
            None => self.given.clone(),
        }
    }
}

/// A form that is equal for names that look the same.
pub fn name_key(name: &str) -> String {
    let seen = name.chars().filter(|c| !text::is_invisible(*c));
    text::key(&seen.collect::<String>())
}

fn is_particle(word: &str) -> bool {
    PARTICLES.contains(&word.to_lowercase().as_str())
}

/// Takes “Jr.” off the end, unless it could be the surname.
fn split_suffix(full: &str) -> (&str, &str) {
    let is_suffix = |word: &str| SUFFIXES.contains(&word.to_lowercase().trim_end_matches('.'));
    match full.rsplit_once([' ', ',']) {
        Some((name, suffix)) if is_suffix(suffix) && name.contains([' ', ',']) => {
            (name.trim_end_matches([',', ' ']), suffix)
        }
        _ => (full, ""),
    }
}

/// The family name begins at the first particle, or else is the last word that isn't in brackets.
fn given_then_family(full: &str) -> (&str, &str) {
    let word_after = |space: usize| full[space + 1..].split(' ').next().unwrap_or_default();
    let spaces = || full.match_indices(' ').map(|(at, _)| at);
    let particle = spaces().find(|at| is_particle(word_after(*at)));
    let last_word = spaces().rfind(|at| !word_after(*at).starts_with('('));
    full.split_at(particle.or(last_word).unwrap_or(full.len()))
}

/// One word, after any particles.
pub(super) fn is_one_surname(text: &str) -> bool {
    text.rsplit(' ').skip(1).all(is_particle)
}

/// The words in capitals that begin a name, if it goes on in small letters.
pub(super) fn leading_capitals(name: &str) -> Option<&str> {
    let first_small = name.find(char::is_lowercase)?;
    let capitals = &name[..name[..first_small].rfind(' ')?];
    let is_worded = |word: &str| word.chars().filter(|c| c.is_uppercase()).count() > 1;
    (capitals.split(' ').any(is_worded) && !capitals.contains('.')).then_some(capitals)
}

/// Takes the number off “12. Given Family”.
pub(super) fn without_number(line: &str) -> &str {
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() < line.len() && rest.starts_with(['.', ')', ' ']) {
        rest[1..].trim_start()
    } else {
        line
    }
}

/// A name without what it has in brackets or quotation marks, and that.
pub(super) fn split_note(name: &str) -> Option<(String, &str)> {
    let (before, rest) = name.split_once(['(', '[', '"', '“'])?;
    let (note, after) = rest.split_once([')', ']', '"', '”'])?;
    Some((text::tidy(&format!("{before}{after}")), note))
}
