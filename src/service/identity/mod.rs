//! Who someone is: accounts, passwords, tokens, API keys and schools. It may import `core`.

pub mod accounts;
pub mod api_keys;
mod new_accounts;
pub mod passwords;
pub mod profile;
mod pupil_accounts;
pub mod schools;
pub mod signer;
pub mod tokens;
pub mod users;
pub mod words;
