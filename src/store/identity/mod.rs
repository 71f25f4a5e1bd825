//! Users, sign-ins, schools, API keys and short-lived secrets. It may import `engine`.

pub mod accounts;
pub mod schools;
pub mod tickets;
