//! Things made up for people to read and type: nicknames, secret words and class codes.

use std::sync::LazyLock;

use rand::RngExt;

use crate::maths::generate::pick;
use crate::text;

const ADJECTIVES: &str = "Amber Bold Brave Bright Calm Cheerful Clever Cosmic Curious Daring Dazzling Eager Fearless Friendly \
    Gentle Golden Happy Honest Jolly Keen Kind Lively Loyal Lucky Merry Mighty Nimble Noble Patient Plucky Polite Proud Quick \
    Radiant Silver Sparkling Speedy Splendid Steady Sunny Swift Thoughtful Valiant Wise Witty Zippy";
const ANIMALS: &str = "Badger Bison Cheetah Condor Crane Dolphin Dragon Eagle Falcon Finch Fox Gazelle Gecko Giraffe Hawk \
    Hedgehog Heron Jaguar Kestrel Kingfisher Koala Lemur Leopard Lion Llama Lynx Meerkat Narwhal Ocelot Orca Otter Owl Panther \
    Pelican Penguin Phoenix Puffin Puma Rabbit Robin Seal Sparrow Squirrel Swan Tiger Toucan Turtle Wolf Wombat Zebra";
/// Without the letters and digits that look alike.
const CODE_CHARACTERS: &[u8] = b"ABCDEFGHJKMNPQRSTUVWXYZ23456789";

static EASY_WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| include_str!("easy_words.txt").split_whitespace().collect());

pub fn nickname() -> String {
    let rng = &mut rand::rng();
    let [adjective, animal] = [ADJECTIVES, ANIMALS].map(|list| pick(&list.split_whitespace().collect::<Vec<_>>(), rng));
    format!("{adjective} {animal} {}", rng.random_range(100..1000))
}

pub fn secret_words() -> String {
    [(); 3].map(|()| pick(&EASY_WORDS, &mut rand::rng())).join("-")
}

/// Secret words as they are hashed, whatever case and separators they were typed with.
pub fn as_issued(typed: &str) -> String {
    text::key(typed).chars().filter(|c| c.is_alphanumeric()).collect()
}

pub fn code(length: usize) -> String {
    (0..length).map(|_| char::from(pick(CODE_CHARACTERS, &mut rand::rng()))).collect()
}

/// A code as it is stored, whatever case and separators it was typed with.
pub fn typed_code(typed: &str) -> String {
    as_issued(typed).to_uppercase().chars().take(16).collect()
}
