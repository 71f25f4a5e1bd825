//! What links an LMS to classes, and the grades on their way to it. It may import any group.

pub mod links;
pub mod outbox;
pub mod platforms;
pub mod worksheets;
