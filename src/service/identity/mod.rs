//! Who someone is: accounts, passwords, tokens, API keys and schools. It may import `core`.

pub mod accounts;
pub mod api_keys;
pub mod passwords;
pub mod schools;
pub mod tokens;
pub mod words;
pub mod profile;
mod pupil_accounts;
pub mod signer;
pub mod users;
