//! Checks and tidies the text that people type: names, initials and keys for comparing them.

use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory};
use icu_properties::{CodePointMapData, CodePointSetData};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use crate::locales::{Text, t};

pub const MAX_NAME: usize = 100;

/// Trims, composes accents and turns each run of white space into one space.
pub fn tidy(typed: &str) -> String {
    let is_visible = |c: &char| !matches!(c, '\u{FEFF}' | '\u{200B}');
    let composed: String = typed.nfc().filter(is_visible).collect();
    composed.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Such as a joiner, a direction mark, or a Hangul filler, which counts as a letter.
pub fn is_invisible(c: char) -> bool {
    const BLANK_BRAILLE: char = '\u{2800}';
    let is_format = CodePointMapData::<GeneralCategory>::new().get(c) == GeneralCategory::Format;
    is_format
        || c == BLANK_BRAILLE
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
}

/// Whether there is nothing to see.
pub fn is_blank(text: &str) -> bool {
    text.chars()
        .all(|c| c.is_whitespace() || is_invisible(c) || is_combining_mark(c))
}

pub fn name(typed: &str) -> Result<String, Text> {
    let name = tidy(typed);
    // Direction overrides would rearrange the text around the name.
    let is_control =
        |c: char| c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    match name.chars().count() {
        _ if is_blank(&name) => Err(t!(name_blank).into()),
        length if length > MAX_NAME => Err(t!(name_too_long, most = MAX_NAME)),
        _ if name.chars().any(is_control) => Err(t!(name_has_controls).into()),
        _ => Ok(name),
    }
}

/// Three letters of any script, in upper case. Dots and spaces between them are dropped.
pub fn initials(typed: &str) -> Result<String, Text> {
    let compact: String = typed
        .nfc()
        .filter(|c| *c != '.' && !c.is_whitespace())
        .collect();
    let letters: Vec<&str> = compact.graphemes(true).collect();
    let is_letter = |letter: &&str| {
        letter.starts_with(|c: char| c.is_alphabetic() && !is_invisible(c))
            && letter.chars().count() <= 8
            && letter
                .chars()
                .all(|c| c.is_alphabetic() || is_combining_mark(c))
    };
    if letters.len() != 3 || !letters.iter().all(is_letter) {
        return Err(t!(initials_not_three).into());
    }
    // ß becomes SS in upper case, which would make four.
    let upper = |letter: &str| {
        let upper = letter.to_uppercase();
        if upper.graphemes(true).count() == 1 {
            upper
        } else {
            letter.replace('ß', "ẞ")
        }
    };
    Ok(letters.into_iter().map(upper).collect())
}

/// A form that is equal for texts that differ only in case, width, spacing or kind of apostrophe.
/// Databases disagree about that, so they only ever compare these, byte for byte.
pub fn key(typed: &str) -> String {
    let straight = typed.replace(['’', '‘', 'ʼ', '`', '´'], "'");
    let normal: String = tidy(&straight).nfkc().collect();
    caseless::default_case_fold_str(&normal).nfkc().collect()
}

/// The name that serde gives an enum's variant.
pub fn word(variant: impl serde::Serialize) -> String {
    match serde_json::to_value(variant) {
        Ok(serde_json::Value::String(word)) => word,
        _ => String::new(),
    }
}

pub fn is_username(text: &str) -> bool {
    let is_allowed = |c: char| {
        (c.is_alphanumeric() && !is_invisible(c)) || is_combining_mark(c) || "._-@+".contains(c)
    };
    (3..=64).contains(&text.chars().count()) && text.chars().all(is_allowed) && !is_blank(text)
}
