//! Plumbing that every use case shares. It imports no other group.

pub mod background;
mod caller;
mod codes;
mod conflicts;
mod error;
pub mod external_ids;
pub mod fields;
pub mod files;
mod list;
pub mod long_reads;
pub mod rates;
mod retry;
pub mod sealer;
pub mod spool;
pub mod turns;
pub mod workers;

pub use caller::{Caller, Cover, Credential, Scope};
pub use codes::Code;
pub use conflicts::until_settled;
pub use error::{Error, FieldError, OrNotFound, Result, name_in};
pub use list::{List, Paging};
pub use rates::Budget;
pub use retry::{Created, Decided, Retry};
