//! Usernames that we make up.

use super::users::username_key;
use crate::model::RealmId;
use crate::roster::Name;
use crate::store::User;
use crate::text;

/// The given name and an initial, in letters that any keyboard has.
pub fn easy_username(name: Option<&Name>, otherwise: &str) -> String {
    let mut username = String::new();
    if let Some(name) = name {
        let first_name = name.given.split(' ').next().unwrap_or_default();
        username += &easy_letters(first_name, 16);
        username += &easy_letters(name.family.as_deref().unwrap_or_default(), 1);
    }
    if text::is_username(&username) {
        username
    } else {
        otherwise.into()
    }
}

fn easy_letters(name: &str, most: usize) -> String {
    let latin = deunicode::deunicode_with_tofu(name, "").to_ascii_lowercase();
    let letters = latin.chars().filter(char::is_ascii_alphanumeric);
    letters.take(most).collect()
}

/// `base`, and then `base` with one number after another, without end.
pub fn numbered(base: &str) -> impl Iterator<Item = String> {
    (1_u32..).map(move |n| match n {
        1 => base.into(),
        2..10 => format!("{base}{n}"),
        // Counting up one by one would be slow in a school with many children of one name.
        _ => format!("{base}{}", rand::random_range(10..n * n * n)),
    })
}

/// For staff who are signed on by their school's own system. Colleagues share classes with them by
/// it. It must be free in every school, so a clash is left to chance and to a retry.
pub fn staff_username(name: Option<&Name>) -> String {
    let number: u32 = rand::random_range(100_000..1_000_000);
    format!("{}.{number}", easy_username(name, "staff"))
}

pub fn with_username(user: User, realm_id: RealmId, username: String) -> User {
    User {
        realm_id,
        username_key: Some(username_key(&username)),
        username: Some(username),
        ..user
    }
}
