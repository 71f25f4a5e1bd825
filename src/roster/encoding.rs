//! Turns bytes into text, and refuses names that show it was done with the wrong encoding.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, WINDOWS_1252};
use icu_properties::CodePointMapData;
use icu_properties::props::Script;

use super::columns::Record;
use super::outcome::{Problem, Remedy};
use crate::locales::t;

/// Without it, a short list of Western names is sometimes taken for another alphabet.
const REGION: &[u8] = b"uk";
/// The detector takes half a second for each megabyte that follows the first accent.
const SAMPLE: usize = 64 * 1024;
/// Besides letters and ASCII, what people put in and around names.
const PUNCTUATION: &str = "’‘´·“”„«»–—†";

/// A byte order mark wins over both the caller and the detector.
pub(super) fn decode(
    bytes: &[u8],
    stated: Option<&'static Encoding>,
) -> (String, &'static Encoding) {
    let encoding = stated.unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
        detector.feed(&bytes[..end], end == bytes.len());
        detector.guess(Some(REGION), Utf8Detection::Allow)
    });
    let (text, used, _) = encoding.decode(bytes);
    (text.into_owned(), used)
}

/// `encoding` is absent for a workbook, which can only have been garbled before it was saved.
pub(super) fn refuse_if_garbled(
    record: Record,
    encoding: Option<&'static str>,
) -> Result<(), Problem> {
    let name = record.name();
    let row = record.row.number;
    match encoding {
        _ if !is_garbled(&name, encoding) => Ok(()),
        Some(encoding) => {
            Err(Problem::on(row, t!(name_garbled_by, name, encoding)).settled_by(Remedy::Encoding))
        }
        None => Err(Problem::on(row, t!(name_garbled_before, name))),
    }
}

pub(super) fn is_garbled(name: &str, encoding: Option<&'static str>) -> bool {
    let is_legacy = encoding.is_some_and(|used| !used.starts_with("UTF"));
    name.contains(char::REPLACEMENT_CHARACTER)
        || has_stray_symbol(name)
        || is_utf8_read_as_western(name)
        || (is_legacy && has_unlikely_letters(name))
}

fn neighbours(name: &str) -> impl Iterator<Item = (char, char)> {
    name.chars().zip(name.chars().skip(1).chain([' ']))
}

/// Such as the ³ that Windows-1252 has where Windows-1250 has ł.
fn has_stray_symbol(name: &str) -> bool {
    let is_symbol = |c: char| {
        let (_, _, is_foreign) = WINDOWS_1252.encode(c.encode_utf8(&mut [0; 4]));
        !(c.is_ascii() || c.is_alphabetic() || is_foreign || PUNCTUATION.contains(c))
    };
    neighbours(name).any(|(this, next)| {
        (this.is_alphabetic() && is_symbol(next)) || (is_symbol(this) && next.is_alphabetic())
    })
}

/// Such as “Ãº” for ú.
fn is_utf8_read_as_western(name: &str) -> bool {
    let (bytes, _, is_foreign) = WINDOWS_1252.encode(name);
    let is_plausible = |c: char| c.is_ascii() || c.is_alphabetic() || PUNCTUATION.contains(c);
    let reread = str::from_utf8(&bytes);
    !is_foreign && reread.is_ok_and(|reread| reread != name && reread.chars().all(is_plausible))
}

/// Letters and marks that no spelling puts side by side, as when Mac Roman is read as something
/// else.
fn has_unlikely_letters(name: &str) -> bool {
    let scripts = CodePointMapData::<Script>::new();
    let is_other_script = |c: char| c.is_alphabetic() && scripts.get(c) != Script::Latin;
    neighbours(name).any(|(this, next)| {
        (this.is_lowercase() && "ŠŽŒŸ".contains(next))
            || (this.is_lowercase() && next.is_uppercase() && is_other_script(next))
            || (this.is_ascii_alphabetic() && is_other_script(next))
            || (is_other_script(this) && next.is_ascii_alphabetic())
            || ("–—Ÿ".contains(this) && next.is_lowercase())
            || (this == '‘' && next == ' ')
    })
}
