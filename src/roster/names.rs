//! A pupil's name in its two parts.

use crate::locales::{Text, t};
use crate::text;

/// Words that begin a family name, as in “Vincent van Gogh”.
const PARTICLES: [&str; 18] = [
    "al", "bin", "binti", "da", "de", "del", "della", "den", "der", "di", "dos", "du", "el", "la",
    "le", "ten", "van", "von",
];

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
            family: family.map(text::tidy).filter(|family| !family.is_empty()),
        };
        if name.given.is_empty() {
            return Err(t!(name_lacks_given).into());
        }
        let full = text::name(&name.full()).map_err(|reason| t!(name_unusable, reason))?;
        if full.contains('\u{FFFD}') {
            return Err(t!(name_garbled).into());
        }
        if !full.chars().any(char::is_alphabetic) {
            return Err(t!(name_has_no_letters).into());
        }
        Ok(name)
    }

    /// Reads “Family, Given” or “Given Family”.
    pub fn split(full: &str) -> Result<Self, Text> {
        if let Some((name, suffix)) = full.rsplit_once(',')
            && ["jr", "sr", "ii", "iii", "iv"].contains(&text::key(suffix).trim_end_matches('.'))
        {
            let name = Self::split(name)?;
            let family = format!("{} {suffix}", name.family.unwrap_or_default());
            return Self::new(&name.given, Some(&family));
        }
        if let Some((family, given)) = full.split_once(',') {
            return if given.trim().is_empty() {
                Self::split(family)
            } else {
                Self::new(given, Some(family))
            };
        }
        let words: Vec<&str> = full.trim().split(' ').collect();
        let is_particle = |at: &usize| PARTICLES.contains(&words[*at].to_lowercase().as_str());
        let last_word = (words.len() - 1).max(1);
        let family_starts = (1..words.len()).find(is_particle).unwrap_or(last_word);
        let (given, family) = words.split_at(family_starts);
        Self::new(&given.join(" "), Some(&family.join(" ")))
    }

    pub fn full(&self) -> String {
        match &self.family {
            Some(family) => format!("{} {family}", self.given),
            None => self.given.clone(),
        }
    }
}
