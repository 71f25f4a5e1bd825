//! Users, sign-ins, schools, API keys and other secrets. It may import `trail` and `engine`.

pub mod accounts;
pub mod api_keys;
pub mod guesses;
pub mod identities;
pub mod parent_tokens;
pub mod schools;
pub mod tickets;
