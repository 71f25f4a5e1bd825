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
        match text::name(&name.full()) {
            _ if name.given.is_empty() => Err(t!(name_lacks_given).into()),
            Err(reason) => Err(t!(name_unusable, reason)),
            Ok(full) if full.contains('\u{FFFD}') => Err(t!(name_garbled).into()),
            Ok(full) if !full.chars().any(char::is_alphabetic) => {
                Err(t!(name_has_no_letters).into())
            }
            Ok(_) => Ok(name),
        }
    }

    /// Reads “Family, Given” or “Given Family”.
    pub fn split(full: &str) -> Result<Self, Text> {
        if let Some((name, suffix)) = full.rsplit_once(',')
            && ["jr", "sr", "ii", "iii", "iv"].contains(&text::key(suffix).trim_end_matches('.'))
        {
            let name = Self::split(name)?;
            return Self::new(
                &name.given,
                Some(&format!("{} {suffix}", name.family.unwrap_or_default())),
            );
        }
        if let Some((family, given)) = full.split_once(',') {
            return if given.trim().is_empty() {
                Self::split(family)
            } else {
                Self::new(given, Some(family))
            };
        }
        let words: Vec<&str> = full.trim().split(' ').collect();
        let particle =
            (1..words.len()).find(|&at| PARTICLES.contains(&words[at].to_lowercase().as_str()));
        let (given, family) = words.split_at(particle.unwrap_or((words.len() - 1).max(1)));
        Self::new(&given.join(" "), Some(&family.join(" ")))
    }

    pub fn full(&self) -> String {
        self.family.as_ref().map_or_else(
            || self.given.clone(),
            |family| format!("{} {family}", self.given),
        )
    }
}
