//! Things made up for people to read and type: nicknames, secret words and class codes.

use crate::locales::{Phrase, t};
use crate::maths::skills::pick;
use crate::text;

/// Without the letters and digits that look alike.
const CODE_CHARACTERS: &[u8] = b"ABCDEFGHJKMNPQRSTUVWXYZ23456789";

fn one_from(list: Phrase) -> &'static str {
    let words: Vec<&str> = list.as_str().split_whitespace().collect();
    pick(&words, &mut rand::rng())
}

pub fn nickname() -> String {
    let adjective = one_from(t!(nickname_adjectives));
    let animal = one_from(t!(nickname_animals));
    let number: u32 = rand::random_range(100..1000);
    t!(nickname, adjective, animal, number).to_string()
}

pub fn secret_words() -> String {
    [(); 3].map(|()| one_from(t!(easy_words))).join("-")
}

/// Secret words as they are hashed, whatever case and separators they were typed with.
pub fn as_issued(typed: &str) -> String {
    text::key(typed)
        .chars()
        .filter(|c| c.is_alphanumeric())
        .collect()
}

pub fn code(length: usize) -> String {
    (0..length)
        .map(|_| char::from(pick(CODE_CHARACTERS, &mut rand::rng())))
        .collect()
}

/// A code as it is stored, whatever case and separators it was typed with.
pub fn typed_code(typed: &str) -> String {
    as_issued(typed).to_uppercase().chars().take(16).collect()
}
