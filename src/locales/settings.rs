//! What a locale's `locale.json` says. docs/languages.md describes each field.

use serde::Deserialize;

use super::notation::Notation;
use super::phrasebook::Entries;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub name: String,
    pub base: Option<String>,
    #[serde(default)]
    pub is_hidden: bool,
    pub notation: Notation,
    pub answer_words: Entries,
    pub question_words: Entries,
    pub cues: Cues,
}

/// Patterns to look for in a teacher's questions, in any letter case.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cues {
    /// Wording that speaks of a fraction.
    pub fraction: String,
    /// Wording whose answer is a division rounded up, rounded down or its remainder alone.
    pub whole_answer: String,
    /// The word before a question's number.
    pub question: String,
    /// What a question is worth, as in "(2 marks)".
    pub marks: String,
}
