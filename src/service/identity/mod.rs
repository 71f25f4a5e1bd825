//! Who someone is: accounts, passwords, tokens, API keys and schools. It may import `core`.

pub mod accounts;
pub mod api_keys;
pub mod audit;
pub mod guessing;
mod new_accounts;
pub mod passwords;
pub mod profile;
mod pupil_accounts;
pub mod schools;
pub mod sign_on;
pub mod signer;
pub mod staff;
pub mod tokens;
pub mod usernames;
pub mod users;
pub mod words;
