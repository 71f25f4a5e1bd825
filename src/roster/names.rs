//! A pupil's name in its two parts.

use serde::{Deserialize, Serialize};

use crate::locales::{Text, t};
use crate::text;

/// Words that begin a family name, as in “Vincent van Gogh”.
const PARTICLES: [&str; 20] = [
    "al", "bin", "binti", "da", "de", "del", "della", "den", "der", "di", "dos", "du", "el", "la",
    "le", "st", "st.", "ten", "van", "von",
];
const SUFFIXES: [&str; 5] = ["jr", "sr", "ii", "iii", "iv"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
        if let [family, suffix, given] = full.split(',').collect::<Vec<_>>()[..]
            && is_suffix(suffix.trim())
        {
            return Self::new(given, Some(&format!("{family} {suffix}")));
        }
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

fn is_suffix(word: &str) -> bool {
    SUFFIXES.contains(&word.to_lowercase().trim_end_matches('.'))
}

/// Takes “Jr.” off the end, unless it could be the surname.
fn split_suffix(full: &str) -> (&str, &str) {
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
    let is_shouted = |word: &&str| {
        let word = word.trim_start_matches("Mc").trim_start_matches("Mac");
        word.chars().count() > 1
            && word.contains(char::is_uppercase)
            && !word.contains(|c: char| c.is_lowercase() || c == '.')
    };
    let with_spaces: usize = name
        .split(' ')
        .take_while(is_shouted)
        .map(|word| word.len() + 1)
        .sum();
    let goes_on = name.get(with_spaces..)?.contains(char::is_lowercase);
    name.get(..with_spaces.checked_sub(1)?).filter(|_| goes_on)
}

/// Takes the number off “12. Given Family”, or a bullet.
pub(super) fn without_number(line: &str) -> &str {
    const MARKS: [char; 8] = ['.', ')', ' ', '-', '–', '•', '·', '*'];
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.starts_with(MARKS) {
        rest.trim_start_matches(MARKS)
    } else {
        line
    }
}

/// A name without what it has in brackets or quotation marks, and that.
pub(super) fn split_note(name: &str) -> Option<(String, &str)> {
    let is_address = name.contains('@');
    let (before, rest) = name.split_once(|c| "([\"“".contains(c) || (is_address && c == '<'))?;
    let (note, after) = rest.split_once([')', ']', '"', '”', '>'])?;
    Some((text::tidy(&format!("{before}{after}")), note))
}
