//! Users, sign-ins, schools and API keys. It may import `engine`.

pub mod accounts;
pub mod schools;
