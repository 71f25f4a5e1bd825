//! The pseudo-locale: the original with a marked copy of each vowel, as in "Plaāyȳ aāgaāiīn". It is
//! about a third longer, and a word without a mark can't have come from the catalogue.

use crate::folders::Locale;
use crate::source::Message;

const TAG: &str = "en-XA";
const MARKED: [(char, char); 6] = [
    ('a', 'ā'),
    ('e', 'ē'),
    ('i', 'ī'),
    ('o', 'ō'),
    ('u', 'ū'),
    ('y', 'ȳ'),
];
/// People type these back, and an LMS sends the name back.
const LEFT_ALONE: [&str; 2] = ["easy_words", "product_name"];

pub fn of(original: &Locale) -> Locale {
    let mut pseudo = original.clone();
    pseudo.tag = TAG.into();
    pseudo.settings["base"] = original.tag.clone().into();
    pseudo.settings["is_hidden"] = true.into();
    for (key, message) in &mut pseudo.messages {
        if !LEFT_ALONE.contains(&key.as_str()) {
            *message = stretched(message);
        }
    }
    pseudo
}

/// What is between backticks is for programs.
fn stretched(message: &Message) -> Message {
    let mut is_code = false;
    message.rewritten(|text| {
        let mut longer = String::new();
        for letter in text.chars() {
            is_code ^= letter == '`';
            let is_it = |(vowel, _): &(char, char)| vowel.eq_ignore_ascii_case(&letter);
            let marked = MARKED.into_iter().find(is_it).filter(|_| !is_code);
            longer.push(letter);
            longer.extend(marked.map(|(_, marked)| marked));
        }
        longer
    })
}
